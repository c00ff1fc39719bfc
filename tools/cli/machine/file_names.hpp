#pragma once

#include <string>
#include <string_view>

namespace ebertan::cli {

// For the file of a machine's `number`-th state: its name, if that does on every file system, or else one like
// it that no other state can get.
std::string file_stem_of(std::string_view state, size_t number);

} // namespace ebertan::cli
