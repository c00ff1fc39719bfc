#!/usr/bin/env bash
# run.sh GODOT ADDON EBERTAN PLUGIN [CASE]: tests the add-on in a copy of the demo, and then in an export of that.
set -euo pipefail

godot=$1 addon=$2 ebertan=$3 plugin=$4 only=${5:-}
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
project="$work/żółta łódź"
export XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config XDG_CACHE_HOME=$work/cache
unset EBERTAN_PLUGIN_PATH

# Godot ends with 0 after most errors, so its output is searched for them.
quietly() {
    if ! "$godot" --headless --path "$project" "$@" >"$work/log" 2>&1 || grep -qE 'ERROR|WARNING' "$work/log"; then
        cat "$work/log"
        return 1
    fi
}

# Many cases print errors on purpose.
run_cases() {
    "$godot" --headless --script res://tests/run.gd "$@" >"$work/log" 2>&1 || { cat "$work/log" && false; }
    grep -E '^(ok|[0-9]+ passed)' "$work/log"
}

hash_of() {
    "$ebertan" run "$@" --json | sed -n 's/.*"hash": *"\([0-9a-f]*\)".*/\1/p'
}

mkdir -p "$project/addons"
tar -C "$root/examples/godot" --exclude=./addons --exclude=./.godot -c . | tar -C "$project" -x
cp -r "$root/tests/godot/project/." "$project"
cp -r "$root/benchmarks/godot" "$project/benchmark"
cp -r "$addon" "$project/addons/ebertan"
cp "$plugin" "$project/addons/ebertan"
install -D -m 644 "$root/config/maps/ebertan.png" "$project/tests/files/maps/hills.png"
cat "$project/types.cfg" >>"$project/project.godot"

EBERTAN_HASH=$(hash_of ebertan --ticks 600)
PATROL_HASH=$(hash_of patrol --ticks 30)
HILLS_HASH=$(hash_of "$project/tests/files/hills.xml" --ticks 200)
export EBERTAN_HASH PATROL_HASH HILLS_HASH

quietly --import
run_cases --path "$project" --fixed-fps 60 -- "$only"
[[ -z $only ]] || exit 0
run_cases --path "$project" --editor -- editor

# There is no export template here, so the game's program is a stand-in, and Godot itself runs the pack.
mkdir -p "$work/game/addons/ebertan/bin"
cp /bin/true "$project/template"
quietly --export-release Linux "$work/game/game.x86_64"
rm -r "$project"
cd "$work/game"
test ! -e libebertan_studio.so
ln -s "$PWD" addons/ebertan/bin/linux
run_cases --main-pack game.pck --fixed-fps 60 -- files

# All that it needs lies beside it, but for the C and C++ runtimes.
ldd libebertan_godot.so ebertan/plugins/*.so | grep -F '=>' >"$work/needed"
if grep -vE "=> $work/game/|^\s*lib(c|m|gcc_s|stdc\+\+)\.so" "$work/needed"; then
    exit 1
fi
