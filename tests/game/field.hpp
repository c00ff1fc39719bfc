// A world that a game has built from its own heights, with no files but the installed characters and actions.
#pragma once

#include "support/puppet.hpp"

namespace ebertan::test {

struct Field : PuppetStage {
    static constexpr uint32_t side = 32;

    // It rises eastwards by a tenth of a unit a cell, and a cell is two units wide.
    explicit Field(bool game_flies_missiles = false) {
        std::vector<float> heights(size_t{side} * side);
        std::vector<float> obstacles(heights.size());
        for (size_t cell = 0; cell < heights.size(); ++cell) {
            heights[cell] = static_cast<float>(cell % side) / 10;
        }
        obstacles[20 * side + 10] = 9;
        const ebt_ground_source ground{sizeof(ground), side, side, 2, heights.data(), obstacles.data()};
        world.supply("characters/Mage.xml", R"(<NPC><Attributes hp="1000" mana="100"/></NPC>)");
        world.supply("actions/Bolts.xml", R"(<Actions><Action name="Bolt" damage="100" mana="30"/></Actions>)");
        world.load({.size = sizeof(ebt_load_options),
                    .ground = &ground,
                    .game_flies_missiles = game_flies_missiles ? 1U : 0U});
    }

    ebt_npc add(const char* name, Cell cell, const char* behaviour, uint32_t its_side = 1) {
        const ebt_behaviour_options driven{.size = sizeof(driven), .name = behaviour};
        return world.add({.size = sizeof(ebt_npc_options),
                          .cell = cell,
                          .name = name,
                          .character = "Mage",
                          .actions = "Bolts",
                          .has_side = 1,
                          .side = its_side,
                          .behaviour = behaviour == nullptr ? nullptr : &driven});
    }
};

} // namespace ebertan::test
