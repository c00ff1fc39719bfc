#include "support/puppet.hpp"

#include <set>

#include <utility>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Errands : PuppetStage {
    Errands() {
        on["Ann"] = [](Npc npc) { npc.follow_task(); };
    }

    std::string story_of(const std::string& tasks, uint32_t ticks = 900, const std::string& others = "") {
        load(puppet_xml("Ann", {0, 0}, "Adept", tasks) + others);
        run(ticks);
        std::string story;
        for (const Happening& event : events(EBT_EVENT_TASK)) {
            story += event.text + " " + std::to_string(event.cell.x) + ", ";
        }
        return story;
    }
};

} // namespace

TEST_CASE_FIXTURE(PuppetStage, "an NPC covers as many cells a second as its speed says, diagonals too") {
    on["Walker"] = [](Npc npc) { npc.go_to({63, 0}); };
    on["Runner"] = [](Npc npc) { npc.go_to({63, 2}, Pace::Run); };
    on["Slant"] = [](Npc npc) { npc.go_to({50, 55}); };
    load(puppet_xml("Walker", {0, 0}) + puppet_xml("Runner", {0, 2}) + puppet_xml("Slant", {0, 5}));
    run(360);
    CHECK(npc("Walker").cell.x == 24);
    CHECK(npc("Runner").cell.x == 45);
    CHECK(npc("Slant").cell.x == 17);
}

TEST_CASE_FIXTURE(PuppetStage, "a walker goes around those who stand in its way") {
    on["Ann"] = [](Npc npc) { npc.go_to({20, 10}); };
    load(
        puppet_xml("Ann", {10, 10}) +
        R"(<Spawn count="7"><Name>Wall</Name><Character>Novice</Character><Area x="15" z="7" width="1" depth="7"/></Spawn>)");
    run(400);
    CHECK(npc("Ann").cell.x == 20);
    CHECK(events(EBT_EVENT_MOVE).size() == events(EBT_EVENT_MOVE, "Ann").size());
}

TEST_CASE_FIXTURE(PuppetStage, "no cell ever holds two") {
    on["*"] = [](Npc npc) {
        if (!npc.under_way()) {
            npc.go_to({static_cast<int32_t>(npc.random(0) * 12), static_cast<int32_t>(npc.random(1) * 12)},
                      Pace::Run);
        }
    };
    load(
        R"(<Map width="12" depth="12"/><Spawn count="70"><Name>N</Name><Character>Adept</Character><FSM>Puppet</FSM></Spawn>)");
    for (int tick = 0; tick < 300; ++tick) {
        run(1);
        std::set<std::pair<int32_t, int32_t>> cells;
        for (const ebt_npc_info& info : world.npcs()) {
            cells.emplace(info.cell.x, info.cell.z);
        }
        REQUIRE(cells.size() == 70);
    }
    CHECK(events(EBT_EVENT_MOVE).size() > 1000);
}

TEST_CASE_FIXTURE(PuppetStage, "a follower stops at its distance, and one who flees gets away") {
    on["Ann"] = [](Npc npc) { npc.approach(npc.nearest_enemy(), 4); };
    on["Cat"] = [](Npc npc) { npc.flee(); };
    load(puppet_xml("Ann", {0, 0}) + npc_xml("Bob", {12, 0}, "Novice") + puppet_xml("Cat", {40, 40}) +
         npc_xml("Dog", {38, 40}, "Novice"));
    run(300);
    CHECK(npc("Ann").cell.x == 8);
    CHECK(distance(npc("Cat").cell, npc("Dog").cell) > 14);
}

TEST_CASE_FIXTURE(Errands, "an ordered task is walked in order, and an unordered one by the nearest place") {
    const std::string places = R"(<Place x="9" z="1"/><Place x="3" z="0"/></Task>)";
    CHECK(story_of(R"(<Task ordered="true">)" + places) == "started 9, reached 9, reached 3, done 3, ");
    CHECK(story_of(R"(<Task ordered="false">)" + places) == "started 3, reached 3, reached 9, done 9, ");
}

TEST_CASE_FIXTURE(Errands, "a task that times out makes way for the next") {
    CHECK(story_of(R"(<Task seconds="2"><Place x="50" z="0"/></Task><Task><Place x="1" z="5"/></Task>)") ==
          "started 50, timed out 50, started 1, reached 1, done 1, ");
    CHECK(events(EBT_EVENT_TASK).at(1).tick == 61);
}

TEST_CASE_FIXTURE(Errands, "a task can loop, with a wait at each place") {
    CHECK(story_of(R"(<Task loop="true"><Place x="1" z="0" wait="3"/><Place x="2" z="0"/></Task>)", 120) ==
          "started 1, reached 1, reached 2, reached 1, ");
    CHECK(events(EBT_EVENT_TASK).at(2).tick - events(EBT_EVENT_TASK).at(1).tick == 91);
}

TEST_CASE_FIXTURE(Errands, "a place that is taken counts as reached from beside it") {
    CHECK(story_of(R"(<Task><Place x="5" z="0"/></Task>)", 300, npc_xml("Bob", {5, 0}, "Novice")) ==
          "started 5, reached 5, done 5, ");
    CHECK(npc("Ann").cell.x == 4);
}

TEST_CASE_FIXTURE(PuppetStage, "on slippery ground half the steps go ahead, and a quarter to each side") {
    on["Ann"] = [](Npc npc) { npc.go_to({npc.cell().x + 1, npc.cell().z}, Pace::Run); };
    load(R"(<Map width="900" depth="200"><Terrain name="ice" slippery="yes" hazard="1"/></Map>)" +
         puppet_xml("Ann", {0, 100}));
    run(8000);
    std::map<int32_t, double> shares; // by the step's southward part
    int32_t z = 100;
    const std::vector<Happening> steps = events(EBT_EVENT_MOVE);
    for (const Happening& step : steps) {
        shares[step.cell.z - std::exchange(z, step.cell.z)] += 1.0 / static_cast<double>(steps.size());
    }
    CHECK(std::abs(shares[0] - 0.5) < 0.04);
    CHECK(std::abs(shares[-1] - 0.25) < 0.04);
    CHECK(std::abs(shares[1] - 0.25) < 0.04);
    CHECK(events(EBT_EVENT_HIT).size() == steps.size());
    CHECK(events(EBT_EVENT_HIT).at(0).name == "ice");
}
