#pragma once

#include <string>
#include <string_view>

namespace ebertan::core {

// Throws InputError if the markup in `text` passes a limit. It allocates nothing, so it comes before a tree is
// built. Bad syntax is left to the parser.
void check_xml_size(std::string_view text, const std::string& file);

} // namespace ebertan::core
