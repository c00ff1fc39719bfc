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

# The Godot add-on's .zip holds what is installed, and its libraries find each other wherever it is unpacked.
for zip in "$packages"/ebertan-godot-*-linux.zip; do
    [[ -e $zip ]] || { echo "The Godot add-on was not built, and is not checked" >&3 && break; }
    cmake -E tar xf "$zip"
    diff <(find addons ! -type d | sort) <(tar -tf "$packages"/*.tar.gz | sed -n '\|/$|d; s|.*/share/ebertan/godot/||p' | sort)
    expect "$PWD/addons/ebertan/bin/linux/libssl" ldd addons/ebertan/bin/linux/libebertan_studio.so
done
