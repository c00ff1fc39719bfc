// A world whose files are edited while it runs.
#pragma once

#include "persistence/fray.hpp"

namespace ebertan::test {

struct Workshop : Stage {
    Workshop() : Stage({.size = sizeof(ebt_world_options), .reloadable = 1}) {}

    // In place, as `cp` does, and a microsecond later than before, as in two builds within a second.
    void rewrite(const std::string& name, const std::string& contents) {
        const std::filesystem::path path = folder.path() / name;
        const bool is_new = !std::filesystem::exists(path);
        const auto before = is_new ? std::filesystem::file_time_type() : std::filesystem::last_write_time(path);
        folder.write(name, contents);
        if (!is_new) {
            std::filesystem::last_write_time(path, before + std::chrono::microseconds(1));
        }
    }

    // Replaces the first `from` in a file.
    void edit(const std::string& name, const std::string& from, const std::string& to) {
        std::string text = read_file(folder.path() / name);
        rewrite(name, text.replace(text.find(from), from.size(), to));
    }

    // Reloads and ticks. Gives why the reload failed, or nothing.
    std::string failure_of_reload() {
        const bool is_reloaded = world.reload();
        run(1);
        return is_reloaded ? "" : "refused: " + events(EBT_EVENT_RELOAD).back().text;
    }
};

inline std::string script_saying(const std::string& word) {
    return "states = { 'Talk' }\nfunction think(me) me.count = (me.count or 0) + 1; say('" + word +
           " ' .. me.count) end";
}

} // namespace ebertan::test
