#include "files/folder_names.hpp"

#ifndef _WIN32
#include <cerrno>
#include <memory>

#include <dirent.h>
#endif

namespace ebertan::core {

std::vector<std::filesystem::path> folder_names(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> names;
#ifdef _WIN32
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        names.push_back(entry->path().filename());
    }
#else
    // libstdc++'s directory_iterator allocates in a noexcept function, and so ends the game if that fails.
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(folder.c_str()), closedir);
    if (!listing && errno == ENOMEM) {
        throw std::bad_alloc();
    }
    while (const dirent* entry = listing ? readdir(listing.get()) : nullptr) {
        if (const std::string_view name = entry->d_name; name != "." && name != "..") {
            names.emplace_back(name);
        }
    }
#endif
    return names;
}

} // namespace ebertan::core
