#!/bin/sh
# flags.sh EBERTAN LIST: each line of LIST is a command, a colon, and flags that its help must still name.
set -eu
status=0
while IFS=: read -r command flags; do
    # shellcheck disable=SC2086 # "new plugin" is two words
    help=$("$1" $command --help)
    for flag in $flags; do
        if ! printf '%s\n' "$help" | grep -qE -e "^ +(-.,)?$flag( |$)"; then
            echo "ebertan $command has lost $flag"
            status=1
        fi
    done
done <"$2"
exit $status
