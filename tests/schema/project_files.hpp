#pragma once

#include <algorithm>
#include <filesystem>
#include <vector>

namespace ebertan::test {

inline const std::filesystem::path project_folder = PROJECT_FOLDER;

// Those with this extension, at any depth, sorted.
inline std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder,
                                                      const char* extension) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == extension) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace ebertan::test
