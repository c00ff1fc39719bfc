#!/usr/bin/env bash
# tidy.sh BUILD [FOLDER...]: runs clang-tidy on the sources of a finished build, or on those in some folders.
#
# Most of clang-tidy's time goes on the standard headers. So the sources of a folder are checked as one
# file, and the names in their anonymous namespaces must differ. A folder that has passed is checked again
# only once something in it is rebuilt, or the checks change.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
build=$1
shift

# 22 is four times as quick as 19, as it does not check the system's headers.
tidy=$(command -v clang-tidy-22 || echo clang-tidy-19)

# Lines of: source, object.
compiled() {
    sed -n 's|^ *"command": .* -o \(.*\.o\) -c "\?\([^"\\]*\).*$|\2\t\1|p' "$build/compile_commands.json" |
        grep -vF "$build/" | sort
}

# A group is a folder and a language, as in core/src/world/*.cpp.
check_group() {
    local stamp=$build/tidy/${1//[^[:alnum:]]/_} stale=0 first="" last="" others=() source object
    [[ $stamp -nt $root/.clang-tidy ]] || stale=1
    while IFS=$'\t' read -r source object; do
        [[ "${source%/*}/*.${source##*.}" == "$root/$1" ]] || continue
        [[ $stamp -nt $build/$object ]] || stale=1
        if [[ -z $first ]]; then
            first=$source
        elif [[ $source != "$last" ]]; then
            others+=(--extra-arg=-include "--extra-arg=$source")
        fi
        last=$source
    done < <(compiled)
    ((stale)) || return 0
    echo "$1"
    # Warnings are the compiler's job, and here would be about names that only the joined files share.
    "$tidy" -p "$build" --quiet --extra-arg=-w "${others[@]}" "$first" 2> >(grep -v 'warnings\? generated' >&2) &&
        touch "$stamp"
}

mkdir -p "$build/tidy"
export -f compiled check_group
export root build tidy
patterns=()
for folder in "${@:-}"; do
    patterns+=(-e "^$folder")
done
compiled | cut -f 1 | cut -c $((${#root} + 2))- | sed 's|[^/]*\.\([^./]*\)$|*.\1|' | sort -u | grep "${patterns[@]}" |
    xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c 'check_group "$@"' check_group
