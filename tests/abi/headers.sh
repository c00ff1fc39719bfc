#!/bin/sh
# headers.sh SOURCE COMPILER...: each public header compiles alone, as strict C++17, and a .h as strict C99 too.
# None uses a name that Unreal Engine, Qt or <windows.h> takes for a macro.
set -eu
cd "$1"
shift

# compile COMPILER LANGUAGE STANDARD HEADER
compile() {
    echo "$1 -std=$3 $4"
    printf '#include "%s"\n' "$4" "$4" | "$1" -x "$2" -std="$3" -fsyntax-only -pedantic-errors -Wall -Wextra \
        -Wshadow -Wconversion -Wundef -Werror -I core/include -I plugin_api/include -
}

compile_among_macros() {
    echo "$compiler, among macros"
    {
        cat "$@" | grep '^#include <' | grep -v ebertan/
        printf '#define %s(...) @\n' check verify ensure min max
        printf '#define %s @\n' near far small interface signals slots emit
        printf '#include "%s"\n' "$@"
    } | "$compiler" -x c++ -std=c++17 -fsyntax-only -I core/include -I plugin_api/include -
}

headers=$(find core/include plugin_api/include plugins/include -type f)
for compiler in "$@"; do
    for header in $headers; do
        case $header in *.h) compile "$compiler" c c99 "$header" ;; esac
        compile "$compiler" c++ c++17 "$header"
    done
    # shellcheck disable=SC2086 # a word for each header
    compile_among_macros $headers
done
