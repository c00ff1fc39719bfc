#pragma once

#include <string>

namespace ebertan::core {

// Respells each closing tag that differs from its opening one only in letter case, as XML itself allows no
// such thing. Lines stay where they were, and from any other fault on, the text is left to the parser.
std::string with_matching_tags(std::string xml);

} // namespace ebertan::core
