#pragma once

#include <ebertan/ebertan.hpp>

#include <filesystem>

namespace ebertan::cli {

// A world in which to try files out. It keeps its warnings, where others print theirs.
class TrialWorld {
public:
    // Unless `home` is empty, its `plugins` are searched as those beside a scenario are.
    TrialWorld(std::vector<std::string> plugin_folders, bool no_native_mods, const std::filesystem::path& home);
    TrialWorld(const TrialWorld&) = delete;
    TrialWorld& operator=(const TrialWorld&) = delete;

    World& world() { return world_; }

    // Each only once.
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

private:
    World make_world(std::vector<std::string> plugin_folders, bool no_native_mods,
                     const std::filesystem::path& home);

    std::vector<std::string> warnings_;
    World world_;
};

} // namespace ebertan::cli
