#!/usr/bin/env bash
# libraries.sh PLATFORM PREFIX [DEBIAN_PACKAGE...]: fills PREFIX with what the preset PLATFORM builds with.
#
# `gcc` and `clang` come from conda-forge. `arm64` is those Debian packages, unpacked and not installed.
set -euo pipefail

platform=$1 prefix=$2
shift 2

conda_libraries=(cli11 cpp-httplib doctest libboost-devel libpng libutf8proc lua=5.4 luajit nlohmann_json tinyxml2 zlib
    zstd)

# from_conda_forge FOLDER PACKAGE...
from_conda_forge() {
    micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$@"
}

get_gcc() {
    from_conda_forge "$prefix" gcc gxx fmt tbb-devel "${conda_libraries[@]}"
    # Each build of spdlog asks for one minor version of fmt, which would hold that back.
    from_conda_forge "$work/spdlog" --no-deps spdlog
    cp -a "$work"/spdlog/{include,lib} "$prefix"
}

# Without oneTBB, whose binary is for libstdc++.
get_clang() {
    from_conda_forge "$prefix" clang clangxx libcxx-devel fmt=11 'spdlog>=1.15' "${conda_libraries[@]}"
    # This Clang looks in include/ before all else, where Lua's headers would hide LuaJIT's.
    mkdir "$prefix/include/lua"
    mv "$prefix"/include/{lauxlib.h,lua.h,lua.hpp,luaconf.h,lualib.h} "$prefix/include/lua"
    sed -i 's|^includedir=.*|&/lua|' "$prefix/lib/pkgconfig/lua.pc"
}

# This apt has its own lists, and takes nothing to be installed, so it fetches all that the packages need.
get_arm64() {
    local package link apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
        -o Dir::State::status=/dev/null -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work"
        -o "APT::Sandbox::User=$(id -un)" -o Debug::NoLocking=true)
    mkdir -p "$prefix" "$work"/{lists,archives}/partial
    "${apt[@]}" update
    "${apt[@]}" install --yes --download-only --no-install-recommends "$@"
    for package in "$work"/archives/*.deb; do
        dpkg-deb --extract "$package" "$prefix"
    done
    find "$prefix" -type l -lname '/*' | while read -r link; do
        ln -sfn "$prefix$(readlink "$link")" "$link"
    done
}

recipe="$(declare -f "get_$platform") ${conda_libraries[*]} $*"
[[ ! -f $prefix/recipe || $(<"$prefix/recipe") != "$recipe" ]] || exit 0
echo "==> Installing the libraries for $platform in $prefix"
rm -rf "$prefix"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"get_$platform" "$@"
echo "$recipe" >"$prefix/recipe"
