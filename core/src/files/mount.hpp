#pragma once

#include <optional>
#include <string>
#include <vector>

#include <ebertan/ebertan.h>

namespace ebertan::core {

// A path within a game's own file system.
class MountedPath {
public:
    MountedPath(const ebt_file_system& system, std::string path) : system_(system), path_(std::move(path)) {}

    // Nothing if it is not there.
    [[nodiscard]] std::optional<ebt_file_info> info() const;
    [[nodiscard]] std::optional<std::string> read(size_t count) const;
    [[nodiscard]] std::vector<std::string> names() const;

private:
    ebt_file_system system_;
    std::string path_;
};

} // namespace ebertan::core
