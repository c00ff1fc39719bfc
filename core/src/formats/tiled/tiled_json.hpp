#pragma once

#include "formats/xml/xml_parser.hpp"

namespace ebertan::core {

// The elements that Tiled would have written for a map, a tileset or a template that it saved as JSON, in the
// layout of today or of before Tiled 1.2. The root is named `expected` unless the file says what it is.
// Throws InputError.
XmlNode parse_tiled_json(std::string text, std::string_view expected, const std::string& file);

} // namespace ebertan::core
