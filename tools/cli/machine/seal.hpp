// The first line of an exported file, by which a later export knows that nobody's work is in it.
#pragma once

#include <string>
#include <string_view>

namespace ebertan::cli {

// `text`, under that line.
std::string sealed(std::string_view text);

// Whether it is as `sealed` left it, but for its line ends.
bool is_sealed(std::string_view file);

} // namespace ebertan::cli
