#!/usr/bin/env bash
# emulating_arm64.sh COMMAND...: runs COMMAND where a program for 64-bit ARM starts like any other, under qemu.
#
# Tests start the command line, and it starts itself, so it is not enough to put qemu before each test. The rule
# holds only in a namespace of the command's own, which takes Linux 6.7.
set -euo pipefail

# The first 20 bytes of such a program, and which of their bits count.
header='\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\xb7\x00'
mask='\xff\xff\xff\xff\xff\xff\xff\x00\xff\xff\xff\xff\xff\xff\xff\xff\xfe\xff\xff\xff'

# shellcheck disable=SC2016
exec unshare --map-root-user --mount bash -ec '
    mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
    echo "$1" >/proc/sys/fs/binfmt_misc/register
    exec "${@:2}"' emulating_arm64 ":arm64:M::$header:$mask:$(command -v qemu-aarch64):" "$@"
