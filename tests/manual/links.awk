# Part of links_test.sh. It reads a list of paths, then grep's list of mentions, and then the Markdown files.

function complain(where, problem) {
    print where ": " problem
    problems++
}

# The path from the top of the source, without "." and "..".
function resolve(folder, path,    parts, count, i, kept, depth) {
    count = split(path ~ /^\// ? path : folder "/" path, parts, "/")
    for (i = 1; i <= count; i++) {
        if (parts[i] == ".." && depth > 0 && kept[depth] != "..") {
            depth--
        } else if (parts[i] != "" && parts[i] != ".") {
            kept[++depth] = parts[i]
        }
    }
    path = depth > 0 ? kept[1] : "."
    for (i = 2; i <= depth; i++) {
        path = path "/" kept[i]
    }
    return path
}

# GitHub's rule: lower case, a hyphen for each space, and no punctuation but hyphens and underscores.
# This reads bytes, so of what lies beyond ASCII it knows Latin-1 and the general punctuation.
function anchor_of(heading,    code) {
    sub(/^#+ +/, "", heading)
    sub(/( +#+)? *$/, "", heading)
    gsub(/\]\([^)]*\)/, "", heading)
    gsub(/\302[\240-\251\253-\264\266-\271\273-\277]|\303[\227\267]|\342[\200-\257][\200-\277]/, "", heading)
    for (code = 128; code <= 158; code++) {
        gsub(sprintf("\303%c", code), sprintf("\303%c", code + 32), heading)
    }
    heading = tolower(heading)
    gsub(/[^a-z0-9_ \200-\377-]/, "", heading)
    gsub(/ /, "-", heading)
    return heading
}

function add_heading(heading,    anchor, repeats) {
    anchor = anchor_of(heading)
    repeats = headings[FILENAME, anchor]++
    anchors[FILENAME "#" anchor (repeats > 0 ? "-" repeats : "")] = 1
}

function add_link(where, folder, target,    hash, path) {
    if (target ~ /^[a-z]+:/) {
        return
    }
    hash = index(target "#", "#")
    path = substr(target, 1, hash - 1)
    gsub(/%20/, " ", path)
    link_place[++links] = where
    link_path[links] = path == "" ? FILENAME : resolve(folder, path)
    link_anchor[links] = substr(target, hash)
    if (FILENAME == "README.md") {
        in_readme[link_path[links]] = 1
    }
}

# Adds a link for each match of `opening`, which is followed by its target.
function add_links(text, opening,    folder) {
    folder = resolve(FILENAME, "..")
    while (match(text, opening)) {
        text = substr(text, RSTART + RLENGTH)
        match(text, /^[^ )"]*/)
        add_link(FILENAME ":" FNR, folder, substr(text, 1, RLENGTH))
    }
}

reading == "paths" {
    exists[$0] = 1
    next
}

reading == "mentions" {
    split($0, fields, ":")
    sub(/^(docs\/|\]\()/, "", fields[3])
    add_link(fields[1] ":" fields[2], "docs", fields[3])
    next
}

FNR == 1 { in_code = 0 }
/^ *```/ { in_code = !in_code; next }
in_code { next }
/^#+ / { add_heading($0) }

{
    gsub(/`[^`]*`/, "")
    add_links($0, "\\]\\(")
    add_links($0, "^\\[[^]^]+\\]: +")
    add_links($0, "<(a|img) ([^>]* )?(href|src)=\"")
}

END {
    exists["."] = 1
    for (i = 1; i <= links; i++) {
        if (!(link_path[i] in exists)) {
            complain(link_place[i], "there is no " link_path[i])
        } else if (link_path[i] ~ /\.md$/ && link_anchor[i] != "" && !((link_path[i] link_anchor[i]) in anchors)) {
            complain(link_place[i], link_path[i] " has no heading " link_anchor[i])
        }
    }
    for (path in exists) {
        if (path ~ /^docs\/.*\.md$/ && !(path in in_readme)) {
            complain("README.md", "it does not link to " path)
        }
    }
    print links + 0 " links, " problems + 0 " problems"
    exit problems > 0 || links == 0
}
