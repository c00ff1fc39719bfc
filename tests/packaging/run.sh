#!/usr/bin/env bash
# run.sh BUILD [CHECK...]: runs the checks of checks/, or some, with the source and build trees out of reach.
#
# Each must play the default scenario to the hash that BUILD gives. `./dev test-packages` makes what they need.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
build=$1
shift
checks=("$@")
((${#checks[@]} > 0)) || checks=(archive debian fetch_content windows)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset EBERTAN_PLUGIN_PATH CMAKE_PREFIX_PATH LD_LIBRARY_PATH PKG_CONFIG_PATH

# A repository of the files as they are now, committed or not.
export source=$work/source
mkdir "$source"
git -C "$root" ls-files -z --cached --others --exclude-standard |
    tar -C "$root" --null --files-from - --ignore-failed-read -c | tar -C "$source" -x
git -C "$source" init -q -b main
git -C "$source" add -A
git -C "$source" -c user.name=test -c user.email=test@invalid -c commit.gpgsign=false commit -q -m Ebertan
cp -r "$root/tests" "$work/tests"
export tests=$work/tests packages=$work/packages
mkdir "$packages"
find "$build" "$root/build-windows" -maxdepth 2 -path '*/packages/ebertan*' -type f -exec cp {} "$packages" \; || true

"$build/bin/ebertan" run --json >"$work/reference.json"
hash=$(jq -r .hash "$work/reference.json") ticks=$(jq .ticks "$work/reference.json")
export hash ticks

# Empty folders cover the trees, in a mount namespace that only the check sees.
out_of_reach() {
    local as_root=()
    ((EUID == 0)) || as_root=(--map-root-user)
    if ! unshare --mount "${as_root[@]}" true 2>/dev/null; then
        echo "This system allows no mount namespace, so the source and build trees stay within reach" >&3
        "$@"
        return
    fi
    # shellcheck disable=SC2016
    unshare --mount "${as_root[@]}" bash -ec 'for tree in "$1" "$2"; do mount -t tmpfs none "$tree"; done; "${@:3}"' \
        out_of_reach "$build" "$root" "$@"
}

failed=0
TIMEFORMAT='%0R s, of which the processor %0U + %0S s'
for check in "${checks[@]}"; do
    mkdir "$work/$check"
    cd "$work/$check"
    echo "==> $check"
    if ! time out_of_reach bash "$tests/packaging/checks/$check.sh" 3>&1 >"$work/log" 2>&1; then
        tail -n 60 "$work/log"
        failed=$((failed + 1))
    fi
done
echo "packaging: $((${#checks[@]} - failed)) passed, $failed failed"
((failed == 0))
