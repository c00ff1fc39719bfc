#include "trial/trial_world.hpp"

#include "host.hpp"

#include <algorithm>

namespace ebertan::cli {

TrialWorld::TrialWorld(std::vector<std::string> plugin_folders, bool no_native_mods,
                       const std::filesystem::path& home)
    : world_(make_world(std::move(plugin_folders), no_native_mods, home)) {}

World TrialWorld::make_world(std::vector<std::string> plugin_folders, bool no_native_mods,
                             const std::filesystem::path& home) {
    if (std::error_code ignored; !home.empty() && std::filesystem::is_directory(home / "plugins", ignored)) {
        plugin_folders.push_back((home / "plugins").string());
    }
    auto options = defaults<ebt_world_options>();
    options.log_data = &warnings_;
    options.log = [](void* data, uint32_t /*level*/, const char* message) {
        auto& warnings = *static_cast<std::vector<std::string>*>(data);
        if (std::ranges::find(warnings, message) == warnings.end()) {
            warnings.emplace_back(message);
        }
    };
    return world_with_plugins(plugin_folders, no_native_mods, options);
}

} // namespace ebertan::cli
