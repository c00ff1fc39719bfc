#!/usr/bin/env bash
# Checks the links of every Markdown file, and the pages of the manual that other files name. It does not need git.
#
#     links_test.sh SOURCE_FOLDER
set -euo pipefail
export LC_ALL=C
here=$(cd "$(dirname "$0")" && pwd)
cd "$1"

# Every file and folder, but for what a build or a tool has made.
paths() {
    find . -mindepth 1 \( -name .git -o -name .cache -o -name .godot -o -name node_modules -o -path './build*' \
        -o -path ./ebertan-studio -o -path ./examples/godot/addons \
        -o -type d -exec test -e '{}/CMakeCache.txt' \; \) -prune -o "$@" -print | sed 's|^\./||' | sort
}

# A source file names a page by its path from the top, or in a Markdown link that is generated into the manual.
mentions() {
    paths -type f ! -name '*.md' | tr '\n' '\0' |
        xargs -0 grep -IHnoE '(docs/|\]\()[A-Za-z0-9_-]+\.md(#[A-Za-z0-9_-]+)?' || true
}

pages=()
while IFS= read -r page; do
    pages+=("$page")
done < <(paths -type f -name '*.md')

awk -f "$here/links.awk" reading=paths <(paths) reading=mentions <(mentions) reading=pages "${pages[@]}"
