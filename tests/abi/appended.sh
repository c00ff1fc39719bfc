#!/bin/sh
# appended.sh CC OLD NEW...: the C headers in the folders NEW differ from those in OLD only by appending.
set -eu
cc=$1 old=$2
shift 2
here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LC_ALL=C

mkdir "$work/new"
for folder in "$@"; do
    cp -R "$folder/." "$work/new"
done

facts() {
    {
        "$cc" -E -P -I "$1" "$1/ebertan/ebertan.h" | awk -f "$here/facts.awk"
        "$cc" -E -dM -I "$1" "$1/ebertan/ebertan.h" | grep '^#define EBT_' | grep -v EBT_ABI_VERSION
    } | sort
}
facts "$old" >"$work/old"

# An old program's `size` covers the padding at its struct's end, which may hold anything. So no field may go there.
{
    echo '#include <ebertan/ebertan.h>'
    echo '#include <stdio.h>'
    echo 'int main(void) {'
    awk '$1 == "field" && $3 == 1 { print "printf(\"" $2 " %zu\\n\", sizeof(" $2 "));" }' "$work/old"
    echo '}'
} >"$work/sizes.c"
"$cc" -I "$old" "$work/sizes.c" -o "$work/sizes"
"$work/sizes" >"$work/old_sizes"

compare() {
    facts "$1" >"$work/now"
    comm -23 "$work/old" "$work/now" | sed 's/^/gone or changed: /' | grep . && return 1
    {
        echo '#include <ebertan/ebertan.h>'
        comm -13 "$work/old" "$work/now" | grep '^field' | sed 's/( \* \([a-z0-9_]*\) ) (.*/\1/; s/ \[.*//' |
            awk 'NR == FNR { size[$1] = $2; next }
                 $2 in size { printf "_Static_assert(offsetof(%s, %s) >= %d, \"in old padding\");\n", $2, $NF, size[$2] }' \
                "$work/old_sizes" -
        awk 'NR == FNR { size[$1] = $2; next }
             $1 == "closed" { printf "_Static_assert(sizeof(%s) == %d, \"has grown\");\n", $2, size[$2] }' \
            "$work/old_sizes" "$work/old"
    } | "$cc" -x c -fsyntax-only -I "$1" -
}

compare "$work/new"

# expect VERDICT EDIT: what comes of the old headers, once sed has made EDIT.
expect() {
    rm -rf "$work/edited"
    cp -R "$old" "$work/edited"
    sed -i "$2" "$work"/edited/ebertan/*.h
    verdict=passes
    compare "$work/edited" >/dev/null 2>&1 || verdict=fails
    if [ "$verdict" != "$1" ] || diff -r "$old" "$work/edited" >/dev/null; then
        echo "The check itself is wrong: it $verdict after $2"
        exit 1
    fi
}

expect passes 's/^} ebt_swap;/    void (*later)(int);\n    uint32_t more;\n&/'
expect passes 's/EBT_FAILED = 5/&, EBT_LATER = 6/'
expect passes 's/^EBT_API void ebt_map_close.*/&\nEBT_API void ebt_later(void);/'
expect passes 's/^    } as;/        const float* later;\n&/'
expect fails 's/^    } as;/        double wider[2];\n&/'
expect fails 's/^    const char\* from;/    const char* early;\n&/'
expect fails 's/^    float max_hp;/    double max_hp;/'
expect fails 's/EBT_FAILED = 5/EBT_FAILED = 6/'
expect fails 's/^} ebt_cell;/    int64_t y;\n&/'
expect fails 's/^} ebt_behaviour_options;/    uint32_t in_padding;\n&/'
expect fails 's/ebt_world_tick(ebt_world\* world/&, uint32_t count/'
expect fails '/^EBT_API void ebt_map_close/d'
expect fails 's|"ebt.xml/1"|"ebt.xml/2"|'
