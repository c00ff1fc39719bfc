# shellcheck shell=bash disable=SC2034,SC2154
# What ./dev installs, and how. It is sourced, and uses that script's `root`, `build` and `say`.

# Outside the checkout, as it is large and every checkout can use the same.
cache=${XDG_CACHE_HOME:-${HOME:-$build}/.cache}/ebertan
dotnet_cache=$cache/dotnet
cached_dotnet=$dotnet_cache/lib/dotnet/dotnet
cached_godot=$cache/godot/godot

# One that is added here needs its name in libraries.sh too.
library_packages=(doctest-dev libboost-dev libcli11-dev libcpp-httplib-dev libfmt-dev liblua5.4-dev libluajit-5.1-dev
    libpng-dev libspdlog-dev libtbb-dev libtinyxml2-dev libutf8proc-dev libzstd-dev nlohmann-json3-dev zlib1g-dev)
build_packages=(g++ make cmake ninja-build ccache pkg-config "${library_packages[@]}")
example_packages=(love xvfb xauth libgl1-mesa-dri)
# Two examples are built on these, and left out where they are missing.
engine_packages=(libbox2d-dev librecast-dev)
test_packages=(libxml2-utils locales "${engine_packages[@]}")
packaging_packages=(dpkg-dev file)
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev)
arm64_packages=(g++-aarch64-linux-gnu qemu-user)
# Without its preloader, Wine fails to start whenever Linux happens to put the heap where Windows has a fixed page.
package_test_packages=(curl git jq wine wine64 wine64-preloader)
lint_packages=(git clang-format-19 lua-check shellcheck "${engine_packages[@]}")

install() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        say "This is not Debian or Ubuntu, so nothing is installed. You need your system's form of: $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "There is no sudo here. As root, run: apt-get install ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    say "Installing${as_root[*]:+ through sudo}: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
    rm -f "$build/compile_commands.json" # so that the next build looks again for what it did not find
}

# A Node.js from elsewhere is left alone, as Debian's npm would conflict with it.
install_node() {
    command -v npm >/dev/null || install nodejs npm
}

install_chromium() {
    command -v chromium >/dev/null || command -v chromium-browser >/dev/null || install chromium
}

has_own_dotnet_sdk() {
    PATH=${DOTNET_ROOT:+$DOTNET_ROOT:}$PATH dotnet --list-sdks 2>/dev/null | grep -E '^[1-9][0-9]\.' >/dev/null
}

install_dotnet() {
    [[ ! -x $cached_dotnet ]] && ! has_own_dotnet_sdk || return 0
    if ! command -v micromamba >/dev/null; then
        say "Skipping C# scripts: there is no .NET SDK 10 or later, and no micromamba to get one"
        return
    fi
    say "Installing the .NET SDK in $dotnet_cache"
    # It is moved into place when whole, so that a download that is cut short leaves nothing to be found.
    local partial=$dotnet_cache.$$
    if ! micromamba create -y -q -p "$partial" --override-channels -c conda-forge 'dotnet-sdk>=10' >&2; then
        rm -rf "$partial"
        say "Skipping C# scripts: micromamba could not install the .NET SDK"
        [[ -z ${CI:-} ]] || exit 1
        return
    fi
    mv -T "$partial" "$dotnet_cache" 2>/dev/null || rm -rf "$partial" # another checkout was quicker
}

# Sets GODOT, which CMake reads, unless there is no Godot 4.6 or later.
find_godot() {
    local program version
    for program in "${GODOT:-}" godot godot4 "$cached_godot"; do
        version=$("$program" --headless --version 2>/dev/null) || continue
        if sort --check=quiet --version-sort <<<$'4.6\n'"$version"; then
            GODOT=$(command -v "$program")
            export GODOT
            return
        fi
    done
    return 1
}

install_godot() {
    ! find_godot || return 0
    if [[ ! -e $cached_godot && -e /usr/share/keyrings/debian-archive-keyring.gpg ]]; then
        say "Unpacking Godot in ${cached_godot%/*}"
        "$root/tools/dev/godot.sh" "${cached_godot%/*}" >&2 || [[ -z ${CI:-} ]] || exit 1
    fi
    find_godot || say "Skipping the Godot add-on: there is no Godot 4.6 or later. GODOT can name one"
}

# Of clang and its tools: the newest that the project is tried with, where the system has it.
llvm_version() {
    if apt-cache show clang-22 >/dev/null 2>&1; then echo 22; else echo 19; fi
}
