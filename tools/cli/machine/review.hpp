// What is wrong with a machine's or a tree's file, and what a machine would be in Lua.
#pragma once

#include "remarks.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ebertan::cli {

struct ReviewSettings {
    MakeWorld make_world = [](ebt_world_options options) { return World(options); };
    std::filesystem::path scenario_folder; // its `plugins` are searched too; "." is the current one
    // The scenario's. For a list that is empty, those of its folder's files and the installed ones.
    std::vector<std::string> variables;
    std::vector<std::string> actions;
};

struct StateFile {
    std::string name; // such as "Patrol.lua"; never a path
    std::string text;
};

struct Review {
    std::vector<Remark> remarks; // in line order
    std::vector<StateFile>
        files; // in the order of the states; none if there is an error, or if Lua has no form for it
};

// Reviews `bytes` as the contents of the machine `name`, such as "Patrol", which is only ever used as text.
// It writes nothing, and any number of threads may call it at once. A fault of the machine is a remark; it
// throws only if no world can be made.
Review review_machine(std::string_view name, std::string_view bytes, const ReviewSettings& settings);

// Likewise for the tree in `file`, from whose folder it includes others. It is checked as a part of `whole`,
// which is a tree that includes it, or else itself.
Review review_tree(const std::filesystem::path& file, std::string_view bytes,
                   const std::filesystem::path& whole, const ReviewSettings& settings);

// What a load would find as `folder`/`name`: in any letter case, and among mods and the installed files too.
std::optional<std::filesystem::path> file_found(const char* folder, const std::string& name,
                                                const ReviewSettings& settings);

// With the plugins and the characters that a scenario which uses it would have. What cannot be exported is an
// error only if it `must_export`.
Review review_file(const std::filesystem::path& file, const MakeWorld& make_world, bool must_export);

} // namespace ebertan::cli
