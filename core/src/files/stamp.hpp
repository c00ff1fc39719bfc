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

Stamp stamp_of(const std::filesystem::path& path);

} // namespace ebertan::core
