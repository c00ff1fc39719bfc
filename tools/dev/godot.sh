#!/usr/bin/env bash
# godot.sh FOLDER: makes FOLDER/godot start Godot 4, on a Debian that has only Godot 3.
#
# It unpacks the package of Debian's unstable suite with all that it needs, down to the C library, and installs nothing.
set -euo pipefail

folder=$1
# shellcheck disable=SC2016 # the variable is apt's
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | head -n 1)
work=$folder.$$
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{lists,archives}/partial "$work/tree"
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror unstable main" >"$work/sources.list"

# This apt has its own lists, and takes nothing to be installed, so it fetches all that the packages need.
apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o Dir::State::status=/dev/null -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work"
    -o "APT::Sandbox::User=$(id -un)" -o Debug::NoLocking=true -o Acquire::Languages=none)
"${apt[@]}" update
"${apt[@]}" install --yes --download-only --no-install-recommends godot libgl1 libgl1-mesa-dri
for package in "$work"/archives/*.deb; do
    dpkg-deb --extract "$package" "$work/tree"
done
cat >"$work/tree/godot" <<'SCRIPT'
#!/bin/sh
tree=$(dirname "$(readlink -f "$0")")
for loader in "$tree"/usr/lib/*/ld-linux*; do
    libraries=${loader%/*}
done
export LIBGL_DRIVERS_PATH="$libraries/dri"
exec "$loader" --library-path "$libraries:$libraries/pulseaudio" "$tree/usr/bin/godot" "$@"
SCRIPT
chmod +x "$work/tree/godot"
mv -T "$work/tree" "$folder"
