# shellcheck shell=bash
# What the checks share. Each starts in an empty folder, and is given these by run.sh.
set -euo pipefail
: "${source:?}" "${tests:?}" "${packages:?}" "${hash:?}" "${ticks:?}"
trap 'echo "${BASH_SOURCE[0]##*/}:$LINENO: failed: $BASH_COMMAND"' ERR

# expect TEXT COMMAND...
expect() {
    local output status=0
    output=$("${@:2}") || status=$?
    if [[ $status != 0 || $output != *"$1"* ]]; then
        printf '%s\n' "${output:0:2000}" "status $status; expected '$1' from: ${*:2}"
        exit 1
    fi
}

# The program plays the default scenario to the same end, prints the cost table, and runs a shipped tree.
expect_main_job() {
    expect "$hash" "$@" run
    expect plugin "$@" bench --npcs 100 --kind plugin
    expect Equal "$@" compare patrol --npcs 100 --ticks 30 --swap PatrolFSM=tree:Patrol
}

# The studio serves its page, with each file that the page names, and the notices of what is bundled; and its world.
expect_studio() (
    local line server address='' file page token
    exec 4< <(exec "$@")
    server=$!
    trap 'kill "$server"' EXIT
    while [[ $address != http* ]]; do
        read -r -t 60 -u 4 line
        address=${line%%#*}
    done
    local get=(curl --fail --silent --show-error --noproxy '*')
    page=$("${get[@]}" "$address")
    expect studio.js echo "$page"
    while read -r file; do
        "${get[@]}" --output /dev/null "$address$file"
    done < <(grep -oP '(src|href)="\K[^"]+' <<<"$page")
    expect "==== react " "${get[@]}" "${address}licences.txt"

    token=${line#*token=}
    get+=(--header "X-Ebertan-Token: ${token%$'\r'}" --header "Content-Type: application/json")
    expect "{}" "${get[@]}" --data '{"do": "seek", "tick": 0}' "${address}api/control"
    expect Nathaniel "${get[@]}" "${address}api/scene"
    expect "has no states" "${get[@]}" --data '{"path": "machines/A.xml", "text": "<Machine/>"}' "${address}api/review"
)

expect_game() {
    expect "$hash" "$@" "$ticks"
}

# Builds the game against what is installed in PREFIX, with CMake and then with pkg-config.
expect_installed_games() {
    cmake -S "$tests/packaging/game" -B found -G Ninja -DCMAKE_PREFIX_PATH="$1" -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON
    cmake --build found
    expect_game found/bundle/game

    local flags
    # shellcheck disable=SC2162 # pkg-config puts a backslash before a space, and before each byte of an accent
    LC_ALL=C read -a flags < <(PKG_CONFIG_PATH=$1/lib/pkgconfig pkg-config --cflags --libs ebertan)
    cc -std=c99 "$tests/packaging/game/game.c" "${@:2}" "${flags[@]}" -Wl,-rpath,"$1/lib" -o "$1/bin/game"
    expect_game "$1/bin/game"
}
