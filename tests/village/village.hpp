// A stage for villagers, with an asker who keeps the answers that reach it.
#pragma once

#include "support/puppet.hpp"

namespace ebertan::test {

constexpr uint32_t second = 30; // ticks

struct Answer {
    std::string text;
    ebt_npc about = 0;
    ebt_cell cell{};
    double tick = 0;
};

// Villagers are of side 8. Side 1 (Adept) and side 2 (Novice) are neutral to them, and any other is an enemy.
class Village : public PuppetStage {
public:
    Village();

    // Loads these elements, and an Asker in the corner at (63, 0).
    void settle(const std::string& elements);

    // Sends a question from the Asker, and waits for the answer. `about` is a character's name.
    Answer ask(const std::string& villager, const std::string& topic, const std::string& about = "");

    void kill(const std::string& name) { world.set_variable(world.find(name), "hp", 0); }
    [[nodiscard]] float distance_to(const std::string& name, ebt_cell cell) const {
        return distance(npc(name).cell, cell);
    }
    bool run_until_state(const std::string& name, const std::string& wanted, uint32_t most_ticks) {
        return run_until([&] { return state(name) == wanted; }, most_ticks);
    }

private:
    std::optional<Answer> answer_;
};

std::string villager_xml(const std::string& name, ebt_cell cell, const std::string& parameters = "");

// A villager who stays where it is, awake, all day.
std::string idler_xml(const std::string& name, ebt_cell cell, const std::string& parameters = "");

// An Adept who walks to a place.
std::string walker_xml(const std::string& name, ebt_cell from, ebt_cell to);

} // namespace ebertan::test
