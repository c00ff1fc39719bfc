#!/usr/bin/env bash
# dependencies.sh PREFIX: gives PREFIX the libraries that a MinGW build needs, out of the system's own packages.
#
# Debian packages only zlib for MinGW. The rest are built from their source packages, or are only headers.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
prefix=$1
[[ $prefix/complete -nt $0 ]] && exit
rm -rf "$prefix"
mkdir -p "$prefix"/{include,lib/pkgconfig}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Source packages are off by default. These ask the mirrors that apt already uses, and change none of its files.
apt_options=(-o "Dir::Etc::SourceList=$work/none" -o "Dir::Etc::SourceParts=$work/parts"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")

list_sources() {
    local file
    mkdir -p parts lists/partial cache
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ ! -f $file ]] || sed -E '/^deb-src/d; s/^deb\b/deb-src/; s/^Types:.*/Types: deb-src/' "$file" >"parts/${file##*/}"
    done
    apt-get "${apt_options[@]}" -qq update || echo "Going on with the mirrors that answered" >&2
}

# A mirror may list an update whose source it lacks, so this takes the newest that it has.
fetch() {
    local version
    for version in $(apt-cache "${apt_options[@]}" --only-source showsrc "$1" | sed -n 's/^Version: //p' | sort -urV); do
        if apt-get "${apt_options[@]}" -qq --only-source source "$1=$version" >/dev/null; then
            echo "Using $1 $version"
            return
        fi
    done
    echo "No mirror has the source package $1" >&2
    return 1
}

# build FOLDER [OPTION...]
build() {
    cmake -S "$1" -B "$1/mingw" -G Ninja --toolchain "$here/mingw.cmake" --log-level=ERROR -Wno-deprecated \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_PREFIX_PATH="$prefix" \
        -DBUILD_SHARED_LIBS=OFF "${@:2}"
    cmake --build "$1/mingw" --target install >"$work/log" || { cat "$work/log" && false; }
}

# Lua has no CMake project.
build_lua() (
    cd "$1/src"
    : >lua5.4-deb-multiarch.h # Debian's luaconf.h includes it, for the paths of Linux
    rm lua.c luac.c
    x86_64-w64-mingw32-gcc-posix -O2 -c ./*.c
    x86_64-w64-mingw32-ar rcs "$prefix/lib/liblua.a" ./*.o
    cp lua.h lua.hpp luaconf.h lualib.h lauxlib.h lua5.4-deb-multiarch.h "$prefix/include"
    printf '%s\n' 'Name: Lua' 'Description: Lua' 'Version: 5.4' "Cflags: -I\${pcfiledir}/../../include" \
        "Libs: -L\${pcfiledir}/.. -llua" >"$prefix/lib/pkgconfig/lua5.4.pc"
)

# The headers are linked one library at a time, as the compiler must not see the C library's beside them.
borrow_headers() {
    ln -s /usr/include/{boost,CLI,nlohmann} "$prefix/include"
    mkdir -p "$prefix"/{share/cmake,lib/x86_64-w64-mingw32/cmake}
    cp -r /usr/share/cmake/{CLI11,nlohmann_json} "$prefix/share/cmake"
    cp -r /usr/lib/*/cmake/{Boost-*,boost_headers-*} "$prefix/lib/x86_64-w64-mingw32/cmake"
}

list_sources
for package in fmtlib spdlog tinyxml2 libpng1.6 libzstd utf8proc lua5.4 cpp-httplib; do
    fetch "$package"
done
borrow_headers
build fmtlib-*/ -DFMT_TEST=OFF -DFMT_DOC=OFF
build spdlog-*/ -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_EXAMPLE=OFF -DCMAKE_UNITY_BUILD=ON
build tinyxml2-*/ -Dtinyxml2_BUILD_TESTING=OFF
build libpng1.6-*/ -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
build libzstd-*/build/cmake -DZSTD_BUILD_SHARED=OFF -DZSTD_BUILD_PROGRAMS=OFF -DZSTD_LEGACY_SUPPORT=OFF \
    -DZSTD_MULTITHREAD_SUPPORT=OFF
build utf8proc-*/
build cpp-httplib-*/ -DHTTPLIB_USE_{OPENSSL,ZLIB,BROTLI}_IF_AVAILABLE=OFF
build_lua lua5.4-*/
touch "$prefix/complete"
