#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace ebertan::studio {

// Throws if it cannot be read, or is larger than `most_bytes`.
std::string bytes_of(const std::filesystem::path& file);

// Sorted, and without links. None if it is no folder.
std::vector<std::filesystem::path> plain_files_in(const std::filesystem::path& folder);

// Whether `path` is `folder` or lies below it, once the links of both are followed.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

} // namespace ebertan::studio
