#pragma once

#include <optional>
#include <string>

namespace ebertan::core {

// A closing tag that matches none of the elements that are open there.
struct StrayTag {
    size_t offset;
    std::string name;
};

// Mends what tinyxml2 would refuse: a closing tag that differs from its opening one only in letter case, and an
// instruction to an editor, such as <?xml-model ...?>, which is blanked. Lines stay where they were, and from
// any other fault on, the text is left to the parser. Gives that fault if it is a stray tag.
std::optional<StrayTag> mend_markup(std::string& xml);

} // namespace ebertan::core
