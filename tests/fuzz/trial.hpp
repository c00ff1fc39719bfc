#pragma once

#include <ebertan/ebertan.hpp>

#include <filesystem>
#include <map>

namespace ebertan::fuzz {

// The contents of all that is under a folder of the project, by their paths from there.
std::map<std::string, std::string> files_under(const std::filesystem::path& folder);

// A few bytes may rightly ask for gigabytes. Sizes that are far past the limits are tried, as they are refused.
bool asks_for_a_large_world(std::string_view bytes);

// The small scenarios of world/, held in memory, and what must hold of any load. A broken promise is thrown.
class Trial {
public:
    Trial();

    [[nodiscard]] World& world() { return world_; }
    [[nodiscard]] const std::map<std::string, std::string>& files() const { return files_; }

    // For every trial from now on.
    void add(const std::string& name, std::string_view bytes);

    // Gives whether it loaded. A refusal must blame the input, and say why.
    bool load(const std::string& scenario, const ebt_load_options& options = defaults<ebt_load_options>());

    // What has loaded must run, answer all that a game asks, and go on the same from a save of itself.
    void play(const std::string& scenario, uint32_t ticks);

    // Loads and plays, with these bytes in place of one of the files.
    bool play_with(const std::string& name, std::string_view bytes, const std::string& scenario,
                   uint32_t ticks);

    void supply(const std::string& name, std::string_view bytes);

    static std::string path_of(const std::string& name) { return "in-memory/" + name; }

private:
    std::map<std::string, std::string> files_;
    World world_;
    World twin_;
};

void expect(bool holds, std::string_view promise);

// Gives whether the call succeeded.
bool expect_success_or_refusal(ebt_status status);

} // namespace ebertan::fuzz
