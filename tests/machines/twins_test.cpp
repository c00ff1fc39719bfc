// The shipped statecharts and trees that are twins of native behaviours.
#include "support/twins.hpp"

#include <array>
#include <random>

using namespace ebertan::test;

namespace {

constexpr std::array guard_twins{"<FSM>GuardChart</FSM>", "<Tree>GuardTree</Tree>"};

// Guards of all sorts of settings, whom the game keeps startling, alarming and sending on errands.
uint64_t troubled_guard_hash(const std::string& mind, uint32_t seed) {
    constexpr uint32_t guard_count = 8;
    std::mt19937 random(seed);
    const auto below = [&](uint32_t count) { return static_cast<int32_t>(random() % count); };
    const auto somewhere = [&] { return ebt_cell{below(40), below(40)}; };
    const auto setting = [&](const char* name, uint32_t halves) {
        return ' ' + std::string(name) + "='" + std::to_string(below(halves) / 2.0) + "'";
    };
    std::string elements =
        R"(<Map width="40" depth="40"><Obstacle x="10" z="19" width="20" depth="1" height="9"/></Map>
        <Spawn count="3"><Name>Beast</Name><FSM>BeastFSM</FSM><Character>Wolf</Character>
            <Actions>Fangs</Actions><Respawn seconds="8"/></Spawn>)";
    for (int32_t index = 0; index < int32_t{guard_count}; ++index) {
        std::string more = mind + "<Actions>Spells</Actions><Respawn seconds='2'/><Parameters";
        more += index % 2 == 0 ? " round='5 5; 30 8; 20 30'" : "";
        for (const auto& [name, halves] :
             {std::pair("pause", 5U), {"leash", 30U}, {"search", 6U}, {"call", 3U}, {"callEvery", 6U}}) {
            more += setting(name, halves);
        }
        elements +=
            npc_xml("Guard" + std::to_string(index), {5 * index, 10 + (index % 2 * 20)}, "Sentry", more + "/>");
    }
    Stage stage;
    stage.load(elements, seed);
    for (int round = 0; round < 150; ++round) {
        const ebt_npc guard = stage.world.find("Guard" + std::to_string(below(guard_count)));
        const ebt_cell cell = somewhere();
        const int32_t trouble = stage.world.npc(guard).alive == 0 ? 0 : below(8);
        if (trouble < 3) {
            stage.world.stimulate({.size = sizeof(ebt_stimulus), .kind = "noise", .cell = cell, .radius = 10});
        } else if (trouble == 3) {
            stage.world.send({.size = sizeof(ebt_message), .to = guard, .kind = "help", .cell = cell});
        } else if (trouble == 4) {
            const ebt_task_place place{.size = sizeof(ebt_task_place), .cell = {cell.x, cell.z / 3}, .wait = 1};
            stage.world.give_task(
                guard,
                {.size = sizeof(ebt_task), .place_count = 1, .places = &place, .place_stride = sizeof(place)});
        }
        stage.run(1 + static_cast<uint32_t>(below(30)));
    }
    CHECK(stage.events(EBT_EVENT_FAULT).empty());
    return stage.world.hash();
}

} // namespace

TEST_CASE("the patrol tree acts exactly as PatrolFSM") {
    CHECK(patrol_hash("<Tree>Patrol</Tree>") == patrol_hash("<FSM>PatrolFSM</FSM>"));
}

TEST_CASE("the guard's statechart and tree act exactly as GuardFSM, through all of its states") {
    std::set<std::string> states;
    for (uint64_t seed = 1; seed <= 8; ++seed) {
        const uint64_t native = guard_hash("<FSM>GuardFSM</FSM>", seed, states);
        for (const std::string twin : guard_twins) {
            CAPTURE(seed);
            CAPTURE(twin);
            CHECK(guard_hash(twin, seed, states) == native);
        }
    }
    CHECK(states.size() == 7);
}

TEST_CASE("the guard's statechart and tree act exactly as GuardFSM, whatever its settings and its troubles") {
    for (uint32_t seed = 1; seed <= 12; ++seed) {
        const uint64_t native = troubled_guard_hash("<FSM>GuardFSM</FSM>", seed);
        for (const std::string twin : guard_twins) {
            CAPTURE(seed);
            CAPTURE(twin);
            CHECK(troubled_guard_hash(twin, seed) == native);
        }
    }
}
