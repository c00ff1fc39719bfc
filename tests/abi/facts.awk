# Turns preprocessed C into a line for each thing that a compiled program relies on: a field and its place in its
# struct, a constant, a typedef or a function. Spacing is dropped, but for one space between two words.
function tidy(text) {
    gsub(/[^A-Za-z0-9_ ]/, " & ", text)
    gsub(/ +/, " ", text)
    gsub(/^ | $/, "", text)
    return text
}

# Splits `text` at each `separator` that is in no braces.
function split_outside(text, separator, parts,    at, letter, depth, count, part) {
    for (at = 1; at <= length(text); ++at) {
        letter = substr(text, at, 1)
        depth += (letter == "{") - (letter == "}")
        if (letter == separator && depth == 0) {
            parts[++count] = tidy(part)
            part = ""
        } else {
            part = part letter
        }
    }
    return count
}

function body_of(declaration) {
    sub(/^[^{]*[{]/, "", declaration)
    sub(/[}][^}]*$/, "", declaration)
    return declaration
}

# A union may gain members, so each is a fact of its own.
function tell_field(name, place, field,    members, count, at) {
    if (field ~ /^union/) {
        count = split_outside(body_of(field), ";", members)
        for (at = 1; at <= count; ++at) print "member", name, place, at, members[at]
        sub(/[{].*[}] /, "", field)
    }
    print "field", name, place, field
}

function tell(declaration,    parts, count, at, name) {
    if (declaration ~ /^enum/) {
        count = split_outside(body_of(declaration) ",", ",", parts)
        for (at = 1; at <= count; ++at) {
            if (parts[at] != "") print "constant", parts[at]
        }
    } else if (declaration ~ /[{]/) {
        match(declaration, /ebt_[a-z0-9_]+/)
        name = substr(declaration, RSTART, RLENGTH)
        count = split_outside(body_of(declaration), ";", parts)
        for (at = 1; at <= count; ++at) tell_field(name, at, parts[at])
        if (parts[1] != "uint32_t size") print "closed", name, "with", count, "fields"
    } else {
        print "declaration", declaration
    }
}

{ source = source " " $0 }

END {
    total = split_outside(source, ";", declarations)
    for (each = 1; each <= total; ++each) {
        if (declarations[each] ~ /ebt_|EBT_/) tell(declarations[each])
    }
}
