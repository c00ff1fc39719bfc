// What is wrong with a machine file, and what it would be in Lua.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ebertan::cli {

struct ReviewSettings {
    std::vector<std::string> plugin_folders; // searched before EBERTAN_PLUGIN_PATH and the installed one
    bool no_native_mods = false;
    std::filesystem::path scenario_folder; // its `plugins` are searched too; "." is the current one
    // The scenario's. For a list that is empty, those of its folder's files and the installed ones.
    std::vector<std::string> variables;
    std::vector<std::string> actions;
};

struct Remark {
    enum class Level : uint8_t { Error, Warning };

    Level level;
    uint32_t line; // of the element at fault, from 1; or 0
    std::string text;
};

struct StateFile {
    std::string name; // such as "Patrol.lua"; never a path
    std::string text;
};

struct Review {
    std::vector<Remark> remarks;  // in line order
    std::vector<StateFile> files; // in the order of the states; none if there is an error
};

// Reviews `bytes` as the contents of the machine `name`, such as "Patrol", which is only ever used as text.
// It writes nothing, and any number of threads may call it at once. A fault of the machine is a remark; it
// throws only if no world can be made.
Review review_machine(std::string_view name, std::string_view bytes, const ReviewSettings& settings);

} // namespace ebertan::cli
