// Saves a stage's world, loads it into another, and edits its scripts while it runs.
#pragma once

#include "lua/script_stage.hpp"

#include <random>

namespace ebertan::test {

inline ebt_load_options from_save(const std::string& bytes) {
    return {.size = sizeof(ebt_load_options), .save = bytes.data(), .save_size = bytes.size()};
}

inline std::string scenario_of(const Stage& stage) {
    return (stage.folder.path() / "scenario.xml").string();
}

inline Texts logged(const Stage& stage) {
    Texts lines;
    for (const Happening& event : stage.events(EBT_EVENT_LOG)) {
        lines.push_back(event.npc + ": " + event.text);
    }
    return lines;
}

// At each of `stops` random ticks, a new world takes over from the last one's save. It must end as `straight`
// does, which has just been loaded and is never restored.
inline void check_relay(Stage& straight, const std::string& scenario, uint32_t seed, uint32_t longest_leg,
                        uint32_t stops = 3) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    straight.run(static_cast<uint32_t>(random() % longest_leg));
    std::string bytes = straight.world.save();
    for (uint32_t stop = 0; stop < stops; ++stop) {
        const auto leg = 1 + static_cast<uint32_t>(random() % longest_leg);
        Stage next;
        next.world.load(scenario, from_save(bytes));
        CHECK((next.world.save() == bytes));
        const auto logged_before = static_cast<ptrdiff_t>(logged(straight).size());
        next.run(leg);
        straight.run(leg);
        bytes = next.world.save();
        const Texts lines = logged(straight);
        CHECK(logged(next) == Texts(lines.begin() + logged_before, lines.end()));
        CHECK(next.world.hash() == straight.world.hash());
        CHECK((bytes == straight.world.save()));
        CHECK(next.log.empty());
    }
    for (const Happening& fault : straight.events(EBT_EVENT_FAULT)) {
        FAIL_CHECK(fault.text);
    }
}

class EditedStage : public ScriptStage {
public:
    EditedStage(const std::string& engine, const std::string& source)
        : ScriptStage(engine, source, {.size = sizeof(ebt_world_options), .reloadable = 1}) {}

    // Reloads, and runs a tick. Returns why the reload failed, or nothing.
    std::string edit(const std::string& source, const std::string& file = "test.lua") {
        const std::filesystem::path path = folder.path() / "scripts" / file;
        const auto before = std::filesystem::last_write_time(path);
        folder.write("scripts/" + file, source);
        std::filesystem::last_write_time(path, before + std::chrono::seconds(1));
        const size_t earlier = events(EBT_EVENT_RELOAD).size();
        world.reload();
        run(1);
        return events(EBT_EVENT_RELOAD).at(earlier).text;
    }

    [[nodiscard]] std::string last_line() const {
        const std::string all = account();
        return all.substr(all.rfind('\n') + 1);
    }
};

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

} // namespace ebertan::test
