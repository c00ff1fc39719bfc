#!/bin/sh
# Installs Ebertan, builds one of the examples against it, runs it, and checks what it prints.
set -eu
example=$1 cmake=$2 build=$3
tests=$(cd "$(dirname "$0")" && pwd)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset EBERTAN_PLUGIN_PATH CMAKE_PREFIX_PATH
"$cmake" --install "$build" --prefix "$work/prefix" >/dev/null
cp -R "$tests/../../examples/$example" "$work/game"
cd "$work"

build() {
    "$cmake" -S game -B build -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
    "$cmake" --build build
}

run() {
    status=0
    "$@" >output || status=$?
    cat output
    return $status
}

# Each pattern must match a line of the output, below the line that the one before it matched.
expect_in_order() {
    line=0
    for pattern in "$@"; do
        found=$(tail -n "+$((line + 1))" output | grep -nE -m 1 -- "$pattern" | cut -d : -f 1)
        if [ -z "$found" ]; then
            echo "expected '$pattern' after line $line"
            exit 1
        fi
        line=$((line + found))
    done
}

# expect_none_before PATTERN LATER_PATTERN
expect_none_before() {
    if sed -E "/$2/q" output | grep -E -- "$1"; then
        echo "expected no '$1' before '$2'"
        exit 1
    fi
}

expect_none() {
    if grep -E -- "$1" output; then
        echo "expected no '$1'"
        exit 1
    fi
}

# The game has written game.rec and game.svg. Its recording must play without it, to the hash that it printed.
expect_recording_and_picture() {
    hash=$(sed -n 's/^hash //p' output)
    [ -n "$hash" ]
    grep -q '</svg>' game.svg
    if command -v xmllint >/dev/null; then xmllint --noout game.svg; fi
    rm -r game build
    run prefix/bin/ebertan replay game.rec
    expect_in_order "hash $hash"
}

case $example in
game_loop)
    [ "$(wc -l <game/game_loop.c)" -lt 60 ]
    build
    run build/game_loop
    expect_in_order 'enters Investigate and plays "stalk"' 'enters Search' '^5 s: .* at [89]\.5 2\.[0-9] ' \
        'enters Return' 'enters Watch' '^15 s: .* at 2\.5 0\.5 4\.5$' 'at 2\.5 0\.5 8\.5$' 'at 2\.5 0\.5 12\.5$'
    ;;
stealth)
    build
    run build/stealth
    expect_in_order 'creeps in' 'throws a pebble' 'Alba: Round -> Investigate' 'takes the jewel' \
        'Alba says, "Thief! To arms!"' 'Shoot .*; bolts: 1' 'Shoot .*; bolts: 0' 'Alba: Attack -> Reload' \
        'Alba: Reload works; bolts: 2' 'Alba: Return -> Round'
    expect_in_order 'To arms' 'Bruno: Round -> Investigate' 'The thief escapes' 'Bruno: Return -> Round'
    expect_in_order 'The thief loses [0-9]+ hp'
    expect_none_before 'To arms' 'takes the jewel'

    run build/stealth --upright
    expect_in_order 'strolls in' 'To arms'
    expect_none_before 'throws a pebble' 'To arms'
    ;;
box2d)
    build
    run build/box2d --record game.rec --picture game.svg
    expect_in_order 'Ada is thrown' 'Ada: task reached at [78]\.. [23]\.' 'Ada is thrown' 'Ada is thrown' \
        'Ada: task done at 3[67]\.. 1[67]\.' 'Ada ends with 80 hp at 3[67]\.. 1[67]\.'
    expect_in_order 'Boar hits Bert from behind for 36 hp' 'Bert: Watch -> Investigate' 'Cora: Watch -> Investigate' \
        'Cora hits Boar' 'Boar falls' 'Bert ends with [1-9][0-9]* hp at 22\.. 13\.' 'Boar ends with 0 hp'
    expect_in_order 'Bert: [A-Za-z]+ -> Fight' 'Bert hits Boar for 11 hp'
    expect_none_before 'Bert: ' 'Boar hits Bert'
    expect_recording_and_picture
    ;;
two_floors)
    build
    run build/two_floors --record game.rec --picture game.svg
    expect_in_order 'Guard, upstairs: task reached at -[89]\.. 2\.. [23]\.' \
        'Guard, downstairs: task reached at -[01]\.. -[12]\.. -[45]\.' 'Thief makes a run for it' \
        'Guard, downstairs: Watch -> Chase' 'Guard, upstairs: Chase -> Fight' 'Guard hits Thief upstairs' \
        'Thief is caught' 'Hound has been between the heights 2\.. and 2\..$' '[1-9][0-9]* of them blocked'
    # Until then the thief is well within the range of both, on the other side of the floor.
    expect_none_before '> (Chase|Fight|Attack)' 'makes a run'
    expect_none 'Hound.* -> '
    expect_recording_and_picture
    ;;
love)
    cp "$tests/autopilot.lua" game/
    echo 'require("autopilot")' >>game/main.lua
    export EBERTAN_PREFIX="$work/prefix" XDG_DATA_HOME="$work/data" SDL_VIDEODRIVER=x11
    run xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' love game 1
    expect_in_order '^[A-Za-z0-9]+ answers: .' '^Your Fireball costs [A-Za-z0-9]+ [1-9][0-9]* hp' '^You (win|lose)'
    expect_in_order '^Your Heal works'
    expect_in_order '^You are done with [A-Za-z]+Obelisk'
    ;;
*)
    echo "there is no test of the example $example"
    exit 2
    ;;
esac
