#pragma once

#include <filesystem>
#include <string>

namespace ebertan::studio {

// The file to open for what the user has named. What is installed is never edited: it is copied to a folder in
// the current one, where files that are there already are kept, and the user is told.
std::filesystem::path file_to_work_on(const std::string& scenario);

} // namespace ebertan::studio
