#include "check/stored.hpp"

#include "output/text.hpp"
#include "trial/stand_in.hpp"

#include <fstream>

namespace ebertan::cli {

std::optional<std::string> kind_of_stored(const std::filesystem::path& file) {
    std::string signature(8, '\0');
    std::ifstream(file, std::ios::binary).read(signature.data(), std::ssize(signature));
    if (signature == "EBT-SAVE" || signature == "EBT-PLAY") {
        return signature == "EBT-SAVE" ? "save" : "recording";
    }
    const std::string extension = lower_case(file.extension().string());
    if (extension == ".sav" || extension == ".save") {
        return "save";
    }
    if (extension == ".rec" || extension == ".recording") {
        return "recording";
    }
    return std::nullopt;
}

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
