#pragma once

#include "foundation/diagnostics.hpp"

#include <string>
#include <vector>

namespace ebertan::xml {
struct Part;
}

namespace ebertan::core {

// An attribute, or the name and text of an element. The text is trimmed.
struct XmlField {
    std::string name;
    std::string text;
    int line = 0;
    bool is_read = false;
    bool is_reported = false; // as a typo for one that is missing
};

struct XmlNode {
    XmlField own;
    std::vector<XmlField> attributes;
    std::vector<XmlNode> children;
    const xml::Part* description = nullptr; // once it is read, in a file that has one
    int text_line = 0;
    bool is_text_read = false;
};

// The root element of `text`, which is UTF-8. Throws InputError if there is no tree to be had, and adds
// lesser faults to `diagnostics`.
XmlNode parse_xml(std::string text, const std::string& file, Diagnostics& diagnostics);

} // namespace ebertan::core
