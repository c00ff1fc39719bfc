#include "check/stored.hpp"

#include "trial/stand_in.hpp"

namespace ebertan::cli {

void load_save(World& world, const std::string& file, const std::optional<std::string>& scenario) {
    auto options = defaults<ebt_load_options>();
    options.save_file = file.c_str();
    if (scenario) {
        world.load(*scenario, options);
        return;
    }
    // A load looks for the scenario only once it has found the save whole.
    world.supply(stand_in_file, "");
    try {
        world.load(stand_in_file, options);
    } catch (const Error& error) {
        if (!std::string_view(error.what()).starts_with(stand_in_file)) {
            throw;
        }
    }
}

void load_recording(World& world, const std::string& file, const std::optional<std::string>& scenario) {
    auto options = defaults<ebt_load_options>();
    options.recording_file = file.c_str();
    if (scenario) {
        world.load(*scenario, options);
    } else {
        world.load(options);
    }
}

} // namespace ebertan::cli
