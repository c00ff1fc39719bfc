// Scenes in which a twin of PatrolFSM or of GuardFSM must come to the same hash. `mind` is its element in an
// NPC.
#pragma once

#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <set>

namespace ebertan::test {

inline uint64_t patrol_hash(const std::string& mind) {
    Stage stage;
    const auto spawn = [&](const std::string& side) {
        return R"(<Spawn count="50"><Character>Patroller</Character><Actions>Patrol</Actions><Respawn seconds="0.1"/>)"
               "<Name>Side" +
               side + "_</Name><Side>" + side + "</Side>" + mind + "</Spawn>";
    };
    stage.load(spawn("1") + spawn("2"));
    stage.run(400);
    CHECK(stage.events(EBT_EVENT_FAULT).empty());
    CHECK_FALSE(stage.events(EBT_EVENT_DEATH).empty());
    return stage.world.hash();
}

// Guards at posts, on a round and on a task, among walls and beasts that keep coming back.
inline uint64_t guard_hash(const std::string& mind, uint64_t seed, std::set<std::string>& states) {
    Stage stage;
    std::vector<std::string> rows(40, std::string(40, '.'));
    rows[14].replace(8, 9, 9, '9');
    rows[25].replace(20, 9, 9, '9');
    stage.draw_map(rows);
    const auto guard = [&](const std::string& name, ebt_cell cell, const std::string& more) {
        return npc_xml(name, cell, "Adept", mind + R"(<Actions>Spells</Actions><Respawn seconds="3"/>)" + more);
    };
    stage.load(
        R"(<Map heights="map.pgm" heightScale="9"/>)" +
            guard("Post", {12, 10}, R"(<Parameters leash="6.3" search="1.7"/>)") +
            guard("Round", {30, 30}, R"(<Parameters round="30 30; 8 30; 20 20" pause="0.7" call="25.1"/>)") +
            guard("Tasked", {30, 8}, R"(<Task><Place x="35" z="20" wait="1"/><Place x="5" z="5"/></Task>)") +
            R"(<Spawn count="2"><Name>Beast</Name><FSM>BeastFSM</FSM><Character>Novice</Character>
                      <Actions>Spells</Actions><Respawn seconds="15"/></Spawn>)",
        seed);
    stage.run(3000);
    CHECK(stage.events(EBT_EVENT_FAULT).empty());
    for (const char* name : {"Post", "Round", "Tasked"}) {
        for (const Happening& entered : stage.events(EBT_EVENT_STATE, name)) {
            states.insert(entered.name);
        }
    }
    return stage.world.hash();
}

} // namespace ebertan::test
