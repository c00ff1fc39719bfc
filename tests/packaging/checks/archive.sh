#!/usr/bin/env bash
# The .tar.gz, unpacked anywhere.
# shellcheck source=tests/packaging/expect.sh
. "$(dirname "$0")/../expect.sh"

prefix="$PWD/żółta łódź"
mkdir "$prefix"
tar -C "$prefix" --strip-components 1 -xf "$packages"/*.tar.gz
expect_main_job "$prefix/bin/ebertan"
expect_studio "$prefix/bin/ebertan" studio --port 0 --no-open
expect_installed_games "$prefix"
cmake -S "$tests/packaging/attached" -B attached -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
cmake --build attached

# A bundled game needs nothing more of the package.
rm -r "$prefix"
mv found/bundle moved
expect_game moved/game
expect_studio attached/bundle/attached
