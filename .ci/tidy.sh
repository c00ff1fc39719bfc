#!/usr/bin/env bash
# tidy.sh BUILD [FOLDER...]: runs clang-tidy on the sources of a finished build, or on those in some folders.
#
# It checks what the compiler is given, which is mostly a folder joined into one file. One that has passed is
# checked again only once it is rebuilt, or the checks change.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
build=$1
shift

# 22 is four times as quick as 19, as it does not check the system's headers.
tidy=$(command -v clang-tidy-22 || echo clang-tidy-19)

# Lines of: the first of our sources in a unit, the unit, its object.
units() {
    local unit object source
    sed -n 's|^ *"command": .* -o \(.*\.o\) -c "\?\([^"\\]*\).*$|\2\t\1|p' "$build/compile_commands.json" |
        sort -u -t $'\t' -k 1,1 | while IFS=$'\t' read -r unit object; do
        source=$unit
        [[ $unit != */Unity/* ]] || source=$(sed -n 's|^#include "\(.*\)"$|\1|p' "$unit" | grep -vF -m 1 "$build/" || true)
        [[ -z $source || $source == "$build"/* ]] || printf '%s\t%s\t%s\n' "${source#"$root"/}" "$unit" "$object"
    done
}

check_unit() {
    local source unit object
    IFS=$'\t' read -r source unit object <<<"$1"
    local stamp=$build/tidy/${object//[^[:alnum:]]/_}
    [[ $stamp -nt $root/.clang-tidy && $stamp -nt $build/$object ]] && return
    echo "${source%/*}"
    # A joined file lies in the build, where clang-tidy would not find the settings of its sources.
    local settings=$root/${source%%/*}/.clang-tidy
    [[ -f $settings ]] || settings=$root/.clang-tidy
    # Warnings are the compiler's job.
    "$tidy" -p "$build" --config-file="$settings" --quiet --extra-arg=-w "$unit" \
        2> >(grep -v 'warnings\? generated' >&2) && touch "$stamp"
}

mkdir -p "$build/tidy"
export -f check_unit
export root build tidy
patterns=()
for folder in "${@:-}"; do
    patterns+=(-e "^$folder")
done
units | grep "${patterns[@]}" | xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c 'check_unit "$@"' check_unit
