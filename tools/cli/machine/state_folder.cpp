#include "machine/state_folder.hpp"

#include "file_bytes.hpp"
#include "machine/seal.hpp"
#include "output/text.hpp"
#include "utf8_path.hpp"
#include "whole_file.hpp"

#include <set>

namespace ebertan::cli {
namespace {

namespace fs = std::filesystem;

// All that the Lua plugins would load, and all that a state's file could replace on any file system.
std::set<fs::path> lua_files_in(const fs::path& folder) {
    std::set<fs::path> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string name = lower_case(entry.path().filename().string());
        if (name.ends_with(".lua") && !name.starts_with('.')) {
            files.insert(entry.path());
        }
    }
    return files;
}

void check_all_exported(const std::set<fs::path>& files) {
    std::string message;
    for (const fs::path& file : files) {
        if (!fs::is_regular_file(fs::symlink_status(file)) || !is_sealed(file_bytes(file))) {
            message += file.string() + ": was not written by an export, or has been edited since\n";
        }
    }
    if (!message.empty()) {
        throw std::runtime_error(message + "Nothing was written, as every Lua file of the folder is a state. "
                                           "Move these away, or choose another folder.");
    }
}

} // namespace

std::vector<std::string> replace_state_files(const fs::path& folder, const std::vector<StateFile>& files) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        throw std::system_error(error, folder.string() + ": cannot be made a folder");
    }
    std::set<fs::path> earlier = lua_files_in(folder);
    check_all_exported(earlier);
    for (const StateFile& file : files) {
        earlier.erase(folder / utf8_path(file.name));
    }
    // These go first: where letter case does not count, one may be a new state's file too.
    std::vector<std::string> removed;
    for (const fs::path& file : earlier) {
        fs::remove(file);
        removed.push_back(file.filename().string());
    }
    for (const StateFile& file : files) {
        write_whole_file(folder / utf8_path(file.name), file.text);
    }
    return removed;
}

} // namespace ebertan::cli
