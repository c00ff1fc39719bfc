#!/usr/bin/env bash
# The .tar.gz, unpacked anywhere.
# shellcheck source=tests/packaging/expect.sh
. "$(dirname "$0")/../expect.sh"

prefix="$PWD/żółta łódź"
mkdir "$prefix"
tar -C "$prefix" --strip-components 1 -xf "$packages"/*.tar.gz
expect_main_job "$prefix/bin/ebertan"
expect_studio "$prefix/bin/ebertan"
expect_installed_games "$prefix"

# A bundled game needs nothing more of the package.
rm -r "$prefix"
mv found/bundle moved
expect_game moved/game
