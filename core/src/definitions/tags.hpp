#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ebertan::core {

// The words of a list such as "bench work", each once. Throws BadValue.
std::vector<std::string> parse_tags(std::string_view text);

} // namespace ebertan::core
