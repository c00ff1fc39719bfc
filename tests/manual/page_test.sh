#!/usr/bin/env bash
# Follows a page of the manual as a reader does: from top to bottom, in an empty folder, with an installed Ebertan.
#
#     page_test.sh PAGE PREFIX CMAKE [HEADING]
#
# With a heading, it starts there.
#
# Every fenced block of the page must be one of these:
#
#     ```sh      Commands, which must succeed. A `cd` stays in effect.
#     ```text    Lines that the last commands printed, in this order. Other lines may lie between them. `...` stands
#                for any text, and the number of spaces does not count.
#     ```diff    An edit. The first line names the file, and then one `-` line is replaced by one `+` line.
#     any other  A whole file. Its first line is a comment that holds only its path.
#
# A comment on the line above a block, which GitHub does not show, changes the rule:
#
#     <!-- this fails -->         The commands must end with status 1.
#     <!-- the figures vary -->   Any number matches any other.
set -euo pipefail

page=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
PATH=$(cd "$2/bin" && pwd):$PATH:$(dirname "$3")
unset EBERTAN_PLUGIN_PATH CMAKE_PREFIX_PATH

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/reader"
cd "$work/reader"

# The block that is being read: the line of its opening fence, its language, the line above it, and its contents.
start=0 language='' note='' block=()
excerpts=0

fail() {
    echo "$page:$start: $*"
    exit 1
}

named_file() {
    local comment='^ ?(<!--|--|//|/\*|#) ([A-Za-z0-9_/]+\.[a-z]+)( -->| \*/)?$'
    [[ ${block[0]} =~ $comment ]] || fail "the block's first line names no file"
    file=${BASH_REMATCH[2]}
}

write_file() {
    named_file
    printf '%s\n' "${block[@]}" >"$file" || fail "the page has not made the folder of $file"
}

edit_file() {
    named_file
    [[ ${#block[@]} == 3 && ${block[1]} == -* && ${block[2]} == +* ]] || fail "an edit needs one - line and one + line"
    local text old=${block[1]:1} new=${block[2]:1}
    text=$(<"$file")
    [[ $text == *"$old"* ]] || fail "$file has no line: $old"
    printf '%s\n' "${text%%"$old"*}$new${text#*"$old"}" >"$file"
}

run_commands() {
    local status=0 expected=0
    [[ $note != '<!-- this fails -->' ]] || expected=1
    printf '$ %s\n' "${block[@]}"
    printf '%s\n' "${block[@]}" 'pwd >&3' >"$work/commands"
    "$BASH" -e -o pipefail "$work/commands" </dev/null >"$work/output" 2>&1 3>"$work/folder" || status=$?
    cat "$work/output"
    ((status == expected)) || fail "the commands ended with status $status, and not $expected"
    ((status != 0)) || cd "$(<"$work/folder")"
}

# Takes out of a text what need not match.
simplify() {
    local figures=''
    [[ $note != '<!-- the figures vary -->' ]] || figures='s/[0-9]+([.,][0-9]+)*/0/g'
    sed -E -e 's/ +/ /g; s/^ //; s/ $//' -e "$figures"
}

check_excerpt() {
    local wanted printed pattern
    while IFS= read -r wanted; do
        [[ -n $wanted && $wanted != ... ]] || continue
        pattern=$(sed -E 's/[][\\*?+@!()]/\\&/g; s/\.\.\./*/g' <<<"$wanted")
        while IFS= read -r -u 4 printed; do
            # shellcheck disable=SC2053 # it is a pattern
            [[ $printed != $pattern ]] || continue 2
        done
        fail "the output lacks this line, or has it earlier: $wanted"
    done < <(printf '%s\n' "${block[@]}" | simplify) 4< <(simplify <"$work/output")
    excerpts=$((excerpts + 1))
}

number=0 above='' awaited=${4:-}
while IFS= read -r line; do
    number=$((number + 1))
    if [[ -n $awaited ]]; then
        [[ $line != "#"*" $awaited" ]] || awaited=''
    elif ((start == 0)); then
        if [[ $line == '```'* ]]; then
            start=$number language=${line:3} note=$above block=()
        elif [[ $line =~ ^\ +'```' ]]; then
            start=$number
            fail "an indented block would not be tested"
        fi
    elif [[ $line != '```' ]]; then
        block+=("$line")
    else
        case $language in
        sh) run_commands ;;
        text) check_excerpt ;;
        diff) edit_file ;;
        *) write_file ;;
        esac
        start=0
    fi
    above=$line
done <"$page"

((start == 0)) || fail "the block is never closed"
((excerpts > 0)) || fail "the page shows no output"
echo "All $excerpts excerpts match."
