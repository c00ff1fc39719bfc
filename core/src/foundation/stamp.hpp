#pragma once

#include <cstdint>
#include <filesystem>

namespace ebertan::core {

// Enough of a file to notice that it has changed: its full time, as two builds can end in one second, and its
// size. All zero for a file that is not there.
struct Stamp {
    std::filesystem::file_time_type time{};
    uint64_t size = 0;

    bool operator==(const Stamp&) const = default;
};

inline Stamp stamp_of(const std::filesystem::path& path) {
    std::error_code error;
    const auto time = std::filesystem::last_write_time(path, error);
    return error ? Stamp() : Stamp{time, std::filesystem::file_size(path, error)};
}

} // namespace ebertan::core
