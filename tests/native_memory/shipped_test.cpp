// The shipped native plugins keep all that changes in the host's memory.
#include "support/stage.hpp"

#include <algorithm>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Fair : Stage {
    Fair() : Stage({.size = sizeof(ebt_world_options), .reloadable = 1}) {
        const auto spawn = [](const std::string& behaviour, const std::string& more) {
            return R"(<Spawn count="6"><Name>)" + behaviour + "</Name><FSM>" + behaviour +
                   "</FSM><Actions>Spells</Actions>" + more + "</Spawn>";
        };
        const std::string errand = R"(<Task><Place x="3" z="3"/><Place x="20" z="20"/></Task>)";
        load(R"(<Map width="24" depth="24"><Terrain name="ice" slippery="1"/></Map>)" +
             spawn("BasicFSM", "<Character>Adept</Character><Selector>Planner</Selector>" + errand) +
             spawn("GuardFSM", "<Character>Novice</Character><Selector>Planner</Selector>") +
             spawn("BeastFSM", "<Character>Wolf</Character>") +
             spawn("PatrolFSM", "<Character>Patroller</Character>") +
             spawn("VillagerFSM", "<Character>Villager</Character>") +
             spawn("Surefoot", "<Character>Villager</Character>" + errand));
    }
};

} // namespace

TEST_CASE_FIXTURE(Fair, "the shipped behaviours and the planner go on alike from a snapshot and from a save") {
    run(20);
    const Snapshot snapshot = world.snapshot();
    const std::string save = world.save();
    run(200);
    const uint64_t straight = world.hash();
    REQUIRE_FALSE(events(EBT_EVENT_DEATH).empty());

    for (const ebt_npc_info& npc : world.npcs()) {
        world.remove(npc.npc);
    }
    run(1);
    world.restore(snapshot);
    run(200);
    CHECK(world.hash() == straight);

    world.load((folder.path() / "scenario.xml").string(),
               {.size = sizeof(ebt_load_options), .save = save.data(), .save_size = save.size()});
    run(200);
    CHECK(world.hash() == straight);
    CHECK(events(EBT_EVENT_FAULT).empty());
}

TEST_CASE_FIXTURE(Fair, "the planner takes up actions that a reload has changed") {
    std::string spells = read_file(folder.path() / "actions/Spells.xml");
    spells.insert(spells.rfind("</"), R"(<Action name="Jab" seconds="0.1" range="20" damage="90"/>)");
    folder.write("actions/Spells.xml", spells);
    REQUIRE(world.reload());
    run(100);
    const std::vector<Happening> casts = events(EBT_EVENT_CAST);
    CHECK(std::ranges::any_of(
        casts, [](const Happening& cast) { return cast.name == "Jab" && cast.npc.starts_with("GuardFSM"); }));
    CHECK(events(EBT_EVENT_FAULT).empty());
}
