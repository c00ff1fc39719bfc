#include "server/disk.hpp"

#include "file_bytes.hpp"
#include "server/refusal.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ebertan::studio {

namespace fs = std::filesystem;

std::string bytes_of(const fs::path& file) {
    if (fs::file_size(file) > most_bytes) {
        throw Refusal(HttpStatus::TooLarge,
                      fmt::format("{}: it is larger than {} MiB", file.string(), most_mebibytes));
    }
    return cli::file_bytes(file);
}

std::vector<fs::path> plain_files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (fs::is_regular_file(entry.symlink_status(ignored))) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

bool is_within(const fs::path& path, const fs::path& folder) {
    const fs::path relative =
        fs::weakly_canonical(fs::absolute(path)).lexically_relative(fs::weakly_canonical(folder));
    return !relative.empty() && *relative.begin() != "..";
}

} // namespace ebertan::studio
