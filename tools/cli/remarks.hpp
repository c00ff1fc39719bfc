// What the library has to say of a file.
#pragma once

#include <ebertan/ebertan.hpp>

#include <functional>

namespace ebertan::cli {

// Makes an empty world with some choice of plugins. The options give all the rest.
using MakeWorld = std::function<World(ebt_world_options)>;

struct Remark {
    enum class Level : uint8_t { Error, Warning };

    Level level;
    uint32_t line;       // in that file, from 1; or 0
    std::string text;    // it starts with its own place only if that is in another file
    std::string message; // "file:line: cause"
};

// It stands in for what the disk holds.
struct UnsavedFile {
    std::string path;
    std::string_view bytes;
};

// Those of ebt_world_check_file, and then any on the plugins. With an `unsaved` file, which may be `file` or
// one that it includes, the lines are that one's. It throws only if no world can be made.
std::vector<Remark> remarks_on(const std::string& file, const ebt_check_options& options,
                               const MakeWorld& make_world,
                               const std::optional<UnsavedFile>& unsaved = std::nullopt);

} // namespace ebertan::cli
