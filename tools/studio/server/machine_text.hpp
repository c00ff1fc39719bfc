// Between a machine's or a tree's bytes and the text that the page edits.
#pragma once

#include <string>
#include <string_view>

namespace ebertan::studio {

// As the core reads it: UTF-8, with every line ending in \n. Errors name `file`.
std::string decoded(std::string_view bytes, const std::string& file);

// Always UTF-8, and a declaration is made to say so. The line ends and any UTF-8 mark are those of `old_bytes`.
std::string encoded(std::string text, std::string_view old_bytes = "");

} // namespace ebertan::studio
