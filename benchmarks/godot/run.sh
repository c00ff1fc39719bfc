#!/usr/bin/env bash
# run.sh [BUILD]: runs bench.gd in an empty project, with the add-on and the Godot of that build.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
build=$(cd "${1:-$here/../../build}" && pwd)
godot=$(sed -n 's/^EBERTAN_GODOT:[A-Z]*=//p' "$build/CMakeCache.txt")
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT

cp -r "$build/share/ebertan/godot/addons" "$here"/*.gd "$project"
touch "$project/project.godot"
"${godot:?this build has no Godot}" --headless --quiet --path "$project" --import
"$godot" --headless --no-header --path "$project" --script bench.gd -- "$build/bin/ebertan"
