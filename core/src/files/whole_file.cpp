#include "files/whole_file.hpp"

#include "foundation/diagnostics.hpp"

#include <cerrno>
#include <cstdio>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <fmt/core.h>

namespace ebertan::core {
namespace {

std::FILE* create_file(const std::filesystem::path& path) {
#ifdef _WIN32
    return _wfopen(path.c_str(), L"wb");
#else
    return std::fopen(path.c_str(), "wbx");
#endif
}

bool reaches_the_disk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

std::error_code write_new_file(const std::filesystem::path& path, std::string_view bytes) {
    std::FILE* file = create_file(path);
    if (file == nullptr) {
        return {errno, std::generic_category()};
    }
    const bool written =
        std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && reaches_the_disk(file);
    const int cause = errno;
    const bool closed = std::fclose(file) == 0;
    return written && closed ? std::error_code()
                             : std::error_code(written ? errno : cause, std::generic_category());
}

} // namespace

void write_whole_file(const std::filesystem::path& path, std::string_view bytes) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::path target = fs::is_symlink(path, error) ? fs::weakly_canonical(path, error) : path;
    if (fs::exists(target, error) && !fs::is_regular_file(target, error)) {
        throw std::runtime_error(fmt::format(R"(cannot write "{}": it is not a plain file)", to_utf8(path)));
    }
    const fs::path draft =
        target.parent_path() /
        path_from_utf8(fmt::format(".{}.{:08x}.part", to_utf8(target.filename()), std::random_device()()));
    error = write_new_file(draft, bytes);
    if (!error) {
        fs::rename(draft, target, error);
    }
    if (error) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw std::runtime_error(fmt::format(R"(cannot write "{}": {})", to_utf8(path), error.message()));
    }
}

} // namespace ebertan::core
