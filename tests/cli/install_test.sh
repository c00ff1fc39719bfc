#!/bin/sh
# Does as a new user does: installs Ebertan, builds a plugin in an empty directory, and runs it.
set -eu
language=$1 cmake=$2 build=$3 c_example=$4 clang=$5

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset EBERTAN_PLUGIN_PATH CMAKE_PREFIX_PATH

# Nothing may depend on where it was installed.
"$cmake" --install "$build" --prefix "$work/first" >/dev/null
prefix="$work/an odd place"
mv "$work/first" "$prefix"
ebertan="$prefix/bin/ebertan"
mkdir -p "$work/game/plugins"
cd "$work/game"

# expect TEXT COMMAND…
expect() {
    text=$1
    shift
    "$@" >"$work/output"
    if ! grep -qF -- "$text" "$work/output"; then
        echo "expected '$text' from: $*"
        cat "$work/output"
        exit 1
    fi
}

if [ "$language" = cpp ]; then
    behaviour=Coward deed="Pip flees."
    expect "cmake -S Coward" "$ebertan" new plugin Coward
    "$cmake" -S Coward -B build
    "$cmake" --build build
    expect "$deed" "$ebertan" run Coward/scenario.xml --plugins build
else
    behaviour=Greeter deed='Pip says, "Well met!"'
    "$cmake" -S "$c_example" -B build -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_C_COMPILER="$clang" \
        -DCMAKE_C_FLAGS="-std=c99 -Wall -Wextra -Wpedantic -Werror"
    "$cmake" --build build
fi

cat >meeting.xml <<XML
<Scenario format="1" timeLimit="10">
  <Map width="32" depth="32"/>
  <NPC>
    <Name>Pip</Name><FSM>$behaviour</FSM><Character>Ton</Character>
    <Position><X>12</X><Z>16</Z></Position>
  </NPC>
  <NPC>
    <Name>Stranger</Name><Character>Vala</Character>
    <Position><X>16</X><Z>16</Z></Position>
  </NPC>
</Scenario>
XML

if "$ebertan" run meeting.xml; then
    echo "$behaviour ran before its library was in place"
    exit 1
fi
cp build/*.so plugins/
expect "$deed" "$ebertan" run meeting.xml
expect "\"name\":\"$behaviour\"" "$ebertan" bench meeting.xml --json
expect "$behaviour" "$ebertan" plugins --plugins plugins
