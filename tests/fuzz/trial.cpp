#include "fuzz/trial.hpp"

#include "support/folder.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>

namespace ebertan::fuzz {
namespace {

bool is_finite(ebt_point point) {
    return std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z);
}

void look_at_everything(World& world) {
    for (const ebt_npc_info& npc : world.npcs()) {
        expect(npc.hp >= 0 && npc.hp <= npc.max_hp, "hp is from 0 to its maximum");
        (void)world.inspect(npc.npc);
        (void)world.activity(npc.npc);
    }
    for (const ebt_pose& pose : world.poses()) {
        expect(is_finite(pose.position) && std::isfinite(pose.heading), "a pose is finite");
    }
    for (const ebt_missile& missile : world.missiles()) {
        expect(is_finite(missile.position), "a missile's position is finite");
    }
}

} // namespace

std::map<std::string, std::string> files_under(const std::filesystem::path& folder) {
    const std::filesystem::path root = EBERTAN_SOURCE_DIR / folder;
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        if (entry.is_regular_file()) {
            files[entry.path().lexically_relative(root).generic_string()] = test::read_file(entry.path());
        }
    }
    return files;
}

bool asks_for_a_large_world(std::string_view bytes) {
    std::string text;
    for (const char letter : bytes) {
        if (letter != '\0' && std::isspace(static_cast<unsigned char>(letter)) == 0) {
            text += letter == ',' ? '.' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        }
    }
    for (const std::string_view size : {"width=", "depth=", "count=", "npcs=", "cellspernpc="}) {
        for (size_t at = text.find(size); at != std::string::npos; at = text.find(size, at + 1)) {
            const double value = std::strtod(&text[std::min(at + size.size() + 1, text.size())], nullptr);
            if (value > 80 && value < 1e9) {
                return true;
            }
        }
    }
    return false;
}

void expect(bool holds, std::string_view promise) {
    if (!holds) {
        throw std::logic_error("it is not true that " + std::string(promise));
    }
}

bool expect_success_or_refusal(ebt_status status) {
    if (status != EBT_BAD_INPUT) {
        throw_if_failed(status);
        return true;
    }
    expect(*ebt_error_message() != '\0', "a refusal has a message");
    return false;
}

Trial::Trial() {
    for (const auto& [name, bytes] : files_under("tests/fuzz/world")) {
        add(name, bytes);
    }
}

void Trial::add(const std::string& name, std::string_view bytes) {
    files_[name] = bytes;
    supply(name, bytes);
}

void Trial::supply(const std::string& name, std::string_view bytes) {
    world_.supply(path_of(name), bytes);
    twin_.supply(path_of(name), bytes);
}

bool Trial::load(const std::string& scenario, const ebt_load_options& options) {
    return expect_success_or_refusal(ebt_world_load(world_.get(), path_of(scenario).c_str(), &options));
}

void Trial::play(const std::string& scenario, uint32_t ticks) {
    look_at_everything(world_);
    for (uint32_t tick = 0; tick < ticks; ++tick) {
        world_.tick();
    }
    look_at_everything(world_);

    const std::string save = world_.save();
    twin_.load(path_of(scenario),
               {.size = sizeof(ebt_load_options), .save = save.data(), .save_size = save.size()});
    expect(twin_.hash() == world_.hash(), "a save loads to the same hash");
    world_.tick();
    twin_.tick();
    expect(twin_.hash() == world_.hash(), "a loaded world goes on as the saved one does");
}

bool Trial::play_with(const std::string& name, std::string_view bytes, const std::string& scenario,
                      uint32_t ticks) {
    supply(name, bytes);
    const bool loaded = load(scenario);
    if (loaded) {
        play(scenario, ticks);
    }
    supply(name, files_.at(name));
    return loaded;
}

} // namespace ebertan::fuzz
