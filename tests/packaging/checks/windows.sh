#!/usr/bin/env bash
# The .zip for Windows, under Wine.
# shellcheck source=tests/packaging/expect.sh
. "$(dirname "$0")/../expect.sh"

# Wine would otherwise offer to download its .NET and its browser.
export WINEPREFIX=$PWD/wine WINEDEBUG=-all,err+all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY
trap 'wineserver --kill || true' EXIT
mkdir "$WINEPREFIX"
wineserver --persistent
wineboot --init

cmake -E tar xf "$packages"/ebertan-[0-9]*.zip
prefix="$PWD/żółta łódź"
mv ebertan-* "$prefix"
ebertan=(wine "$prefix/bin/ebertan.exe")
sh "$tests/abi/exports.sh" "$prefix/include" "$prefix/bin/libebertan.dll" "$prefix/lib/ebertan/plugins"
expect "żółta łódź/lib/ebertan/plugins/lua.dll" "${ebertan[@]}" plugins --json
expect_main_job "${ebertan[@]}"
expect_studio "${ebertan[@]}" studio --port 0 --no-open

# The Godot add-on. There is no Godot for Windows here, so a stand-in loads it.
for zip in "$packages"/ebertan-godot-*-windows.zip; do
    [[ -e $zip ]] || { echo "The Godot add-on was not built, and is not checked" >&3 && break; }
    cmake -E tar xf "$zip"
    x86_64-w64-mingw32-gcc-posix "$tests/packaging/godot/stand_in.c" -o addons/ebertan/bin/windows/stand_in.exe
    expect "it asks for print_error" wine addons/ebertan/bin/windows/stand_in.exe
    test -f addons/ebertan/world.gd -a -f addons/ebertan/bin/windows/ebertan/plugins/lua.dll
done

# The studio on a game, from its bundle.
cmake -S "$tests/packaging/attached" -B attached -G Ninja --toolchain "$source/cmake/windows/mingw.cmake" \
    -DCMAKE_PREFIX_PATH="$prefix"
cmake --build attached
expect_studio wine attached/bundle/attached.exe

# Arguments, and files in every kind of encoding.
mkdir "crème brûlée"
scenario='<Scenario format="1" timeLimit="1"><Map width="8" depth="8"/>
<NPC><Name>Żółw</Name><FSM>BasicFSM</FSM><Character>Ton</Character><Position><X>1</X><Z>1</Z></Position></NPC>
</Scenario>'
for encoding in UTF-8 windows-1250 ISO-8859-2 UTF-16 UTF-16BE UTF-32; do
    iconv -t "$encoding" <<<"<?xml version='1.0' encoding='$encoding'?>$scenario" >"crème brûlée/żółw.xml"
    expect Żółw "${ebertan[@]}" run "crème brûlée/żółw.xml" --events "crème brûlée/świat.jsonl"
done
test -f "crème brûlée/świat.jsonl"
printf '<Scenario>\r\n\xF3\r\n</Scenario>' >żle.xml
expect "żle.xml:2: this line is not valid UTF-8" echo "$("${ebertan[@]}" run żle.xml 2>&1 || true)"

# A console, whose code page is not UTF-8 at first.
expect Żółw script --quiet --return --command "${ebertan[*]@Q} run 'crème brûlée/żółw.xml'" /dev/null </dev/null

# A game, which has no manifest to make its environment UTF-8.
cmake -S "$tests/packaging/game" -B game -G Ninja --toolchain "$source/cmake/windows/mingw.cmake" \
    -DCMAKE_PREFIX_PATH="$prefix"
cmake --build game
mv game/bundle/ebertan/plugins "wtyczki 插件"
EBERTAN_PLUGIN_PATH="Z:$PWD/wtyczki 插件" expect_game wine game/bundle/game.exe

# A .dll is written over while it is in use: by a broken one, a changed one, and then the first again.
cmake -S "$tests/packaging/reload" -B reload -G Ninja --toolchain "$source/cmake/windows/mingw.cmake" \
    -DCMAKE_PREFIX_PATH="$prefix"
cmake --build reload
cp reload/reload.exe "$prefix/bin"
mkdir plugins
cp reload/voice.dll plugins
head -c 5000 reload/voice.dll >cut.dll
LC_ALL=C sed 's/old voice/new voice/' reload/voice.dll >new.dll
echo "${scenario/BasicFSM/Voice}" >voice.xml
expect "old voice 1; old voice 2; new voice 3; old voice 4; " wine "$prefix/bin/reload.exe" voice.xml \
    'copy /y /b '{cut,new,'reload\voice'}'.dll plugins\voice.dll >nul'
test "$(ls -A plugins)" = voice.dll
