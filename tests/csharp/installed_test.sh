#!/bin/sh
# Runs a C# script from an installed and moved Ebertan: with .NET, without it, and with a part missing.
set -eu
cmake=$1 build=$2

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset EBERTAN_PLUGIN_PATH

"$cmake" --install "$build" --prefix "$work/first" >/dev/null
prefix="$work/an odd place"
mv "$work/first" "$prefix"
ebertan="$prefix/bin/ebertan"
cd "$work"
mkdir empty home temporary
export HOME="$work/home" TMPDIR="$work/temporary"

# expect STATUS TEXT COMMAND…
expect() {
    wanted=$1 text=$2 status=0
    shift 2
    "$@" >output 2>&1 || status=$?
    if [ "$status" != "$wanted" ] || ! grep -qF -- "$text" output; then
        echo "expected status $wanted and '$text', but got status $status from: $*"
        cat output
        exit 1
    fi
}

expect 0 Microsoft.CodeAnalysis.LICENSE.txt find "$prefix" -name "*.txt" -size +0
expect 0 Coward "$ebertan" new script Coward --language csharp
expect 0 "Leave me alone!" "$ebertan" run Coward/scenario.xml
if [ -n "$(find home temporary -mindepth 1)" ]; then
    echo "files were left behind:"
    find home temporary -mindepth 1
    exit 1
fi

# What a script finds in the temporary folder, in the game's environment, and in its culture.
cat >Coward/scripts/Coward.cs <<'END'
using System;
using System.Runtime.InteropServices;
using Ebertan;
enum State { Wait }
class Spy : Behaviour<State>
{
    [DllImport("libc")] static extern nint getenv(string name);

    public override State Think(Npc npc, State state)
    {
        int channels = System.IO.Directory.GetFileSystemEntries(System.IO.Path.GetTempPath()).Length;
        string? Variable(string name) => Marshal.PtrToStringUTF8(getenv("DOTNET_" + name));
        npc.Say($"channels: {channels > 0}; [{Variable("EnableDiagnostics_IPC")}] "
                + $"[{Variable("SYSTEM_GLOBALIZATION_INVARIANT")}]; "
                + $"{double.Parse("2.5")} {"title".ToUpper()} {Math.Sign("a".CompareTo("B"))}");
        return state;
    }
}
END
unset DOTNET_EnableDiagnostics DOTNET_SYSTEM_GLOBALIZATION_INVARIANT
set -- "$ebertan" run Coward/scenario.xml --ticks 1
expect 0 "channels: False; [] []; 2.5 TITLE 1" "$@"
expect 0 "channels: True; [] [];" env DOTNET_EnableDiagnostics=1 "$@"
expect 0 "channels: False; [1] [false]; 2.5 TITLE 1" \
    env DOTNET_EnableDiagnostics_IPC=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=false LC_ALL=tr_TR.UTF-8 "$@"

expect 0 csharp env DOTNET_ROOT="$work/empty" "$ebertan" plugins
expect 0 PatrolFSM env DOTNET_ROOT="$work/empty" "$ebertan" run patrol --npcs 10 --ticks 1
expect 1 "C# scripts cannot run: there is no .NET runtime in $work/empty" \
    env DOTNET_ROOT="$work/empty" "$ebertan" run Coward/scenario.xml

find "$prefix" -name Microsoft.CodeAnalysis.CSharp.dll -delete
expect 1 Microsoft.CodeAnalysis.CSharp "$ebertan" run Coward/scenario.xml
find "$prefix" -name Ebertan.Scripting.dll -delete
expect 1 "Ebertan.Scripting.dll, a part of the csharp plugin, is missing" "$ebertan" run Coward/scenario.xml
