#!/usr/bin/env bash
# The .deb. It is unpacked here and not installed, so the system stays as it is.
# shellcheck source=tests/packaging/expect.sh
. "$(dirname "$0")/../expect.sh"

package=$(echo "$packages"/*.deb)
expect "Inst ebertan" apt-get install --simulate --reinstall "$package"
dpkg-deb --extract "$package" root
expect_main_job root/usr/bin/ebertan
expect_studio root/usr/bin/ebertan studio --port 0 --no-open

# It depends on the packages of the libraries that its files need, and on no others.
needed=$(find root -type f \( -name '*.so*' -o -name ebertan \) -exec objdump -p {} + |
    sed -n '/libebertan/d; s|^ *NEEDED *|*/|p' | sort -u)
owners=$(xargs -d '\n' dpkg-query --search <<<"$needed" | sed -n "s|:$(dpkg --print-architecture): .*||p" | sort -u)
depends=$(dpkg-deb --field "$package" Depends | sed 's/, /\n/g')
for owner in $owners; do
    expect "$owner" echo "$depends"
done
test "$(wc -l <<<"$owners")" = "$(wc -l <<<"$depends")"
