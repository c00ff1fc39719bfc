#!/bin/sh
# exports.sh INCLUDE CORE PLUGINS: the core exports just what its headers declare, and a plugin just its entry.
set -eu
include=$1 core=$2 plugins=$3

exports() {
    case $1 in
    *.dll) x86_64-w64-mingw32-objdump -p "$1" | sed -n '/Ordinal\/Name Pointer/,/^$/s/^\s*\[ *[0-9]*\] //p' ;;
    *) nm --dynamic --defined-only --format=just-symbols "$1" ;;
    esac | sort
}

# expect LIBRARY NAMES
expect() {
    found=$(exports "$1")
    if [ "$found" != "$2" ]; then
        echo "$1 lacks these names, or should not export them:"
        printf '%s\n' "$found" "$2" | sort | uniq -u
        exit 1
    fi
}

expect "$core" "$(cat "$include"/ebertan/*.h | tr '\n' ' ' | grep -o 'EBT_API [a-z][^(;]*(' | grep -o 'ebt_[a-z0-9_]*($' |
    tr -d '(' | sort)"
for plugin in "$plugins"/*; do
    expect "$plugin" ebt_plugin
done
