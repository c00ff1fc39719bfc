#include "arena.hpp"

#include <doctest/doctest.h>
#include <ebertan/plugin/npc.hpp>

#include <algorithm>

namespace ebertan::test {
namespace {

constexpr ebt_cell home{20, 32};

std::string guard_xml(const std::string& parameters = "", const std::string& actions = "Spells") {
    return npc_xml("Guard", home, "Equal",
                   "<FSM>GuardFSM</FSM><Actions>" + actions + "</Actions><Parameters " + parameters + "/>");
}

std::string beast_xml(const std::string& parameters = "", const std::string& actions = "Fangs") {
    return npc_xml("Beast", home, "Wolf",
                   "<FSM>BeastFSM</FSM><Actions>" + actions + "</Actions><Parameters " + parameters + "/>");
}

// A giant who starts beside `home` and walks off to the east.
std::string passer_by_xml() {
    return puppet_xml("Foe", {23, 32}, "Giant", "", task_xml({63, 32}));
}

float farthest_from_home(const Arena& arena, const std::string& name) {
    float farthest = 0;
    for (const Happening& step : arena.events(EBT_EVENT_MOVE, name)) {
        farthest = std::max(farthest, distance(step.cell, home));
    }
    return farthest;
}

TEST_CASE("a guard left alone keeps its post") {
    Arena arena;
    arena.load(guard_xml() + npc_xml("Friend", {22, 32}, "Equal"));
    arena.run(seconds(10));
    CHECK(arena.events(EBT_EVENT_MOVE).empty());
    CHECK(arena.casts("Guard").empty());
}

TEST_CASE("a guard walks its round in order, again and again, and pauses at each place") {
    const std::vector<ebt_cell> round{{24, 32}, {24, 36}, {20, 36}};
    Arena arena;
    arena.load(guard_xml(R"(round="24 32; 24 36; 20 36" pause="3")"));
    for (size_t place = 0; place < 7; ++place) {
        REQUIRE(arena.run_until_state("Guard", "Patrol", seconds(1)));
        REQUIRE(arena.run_until_state("Guard", "Watch", seconds(5)));
        arena.run(seconds(3) - 2);
        CHECK(arena.state("Guard") == "Watch");
        CHECK(arena.distance_to("Guard", round[place % round.size()]) == 0);
    }
}

TEST_CASE("a guard kills an enemy that it sees, with any actions, and returns to its post") {
    for (const std::string actions : {"Spells", "Fangs"}) {
        INFO(actions);
        Arena arena;
        arena.load(guard_xml(R"(leash="15")", actions) + puppet_xml("Foe", {33, 32}, "Weakling"));
        arena.run(seconds(20));
        CHECK_FALSE(arena.alive("Foe"));
        CHECK(arena.states_entered("Guard") == Names{"Chase", "Fight", "Return", "Watch"});
        CHECK(arena.distance_to("Guard", home) == 0);
    }
}

TEST_CASE("a guard takes up its round again after a fight") {
    Arena arena;
    arena.load(guard_xml(R"(round="50 32; 20 32")") + puppet_xml("Foe", {45, 40}, "Weakling"));
    CHECK(arena.run_until([&] { return arena.distance_to("Guard", {50, 32}) == 0; }, seconds(35)));
    CHECK_FALSE(arena.alive("Foe"));
}

TEST_CASE("a guard chases no further than its leash") {
    for (const std::string actions : {"Spells", "Fangs"}) {
        for (const int leash : {0, 5, 12}) {
            INFO(actions, " on a leash of ", leash);
            Arena arena;
            arena.load(guard_xml("leash=\"" + std::to_string(leash) + '"', actions) + passer_by_xml());
            arena.run(seconds(40));
            CHECK(farthest_from_home(arena, "Guard") <= leash);
            CHECK(arena.state("Guard") == "Watch");
            CHECK(arena.distance_to("Guard", home) == 0);
            if (leash == 12) {
                CHECK(farthest_from_home(arena, "Guard") > 6);
            }
        }
    }
}

TEST_CASE("a guard stays put for an enemy that it could not reach") {
    Arena arena;
    arena.load(guard_xml(R"(leash="5")", "Fangs") + puppet_xml("Foe", {30, 32}, "Giant"));
    arena.run(seconds(10));
    CHECK(arena.states_entered("Guard").empty());
}

TEST_CASE("a beast roams its range, and no further") {
    Arena arena;
    arena.load(beast_xml(R"(range="5" pause="1")"));
    arena.run(seconds(60));
    CHECK(arena.events(EBT_EVENT_MOVE).size() > 30);
    CHECK(farthest_from_home(arena, "Beast") > 3);
    CHECK(farthest_from_home(arena, "Beast") < 6); // a path between two spots may bulge by part of a cell
}

TEST_CASE("a beast in a corner of the map asks for nothing off it") {
    Arena arena;
    arena.load(npc_xml("Beast", {0, 0}, "Wolf", "<FSM>BeastFSM</FSM>"));
    arena.run(seconds(60));
    CHECK_FALSE(arena.events(EBT_EVENT_MOVE).empty());
    CHECK(arena.events(EBT_EVENT_REFUSED).empty());
}

TEST_CASE("a beast kills what comes near, with any actions, and leaves alone what it merely sees") {
    for (const std::string actions : {"Spells", "Fangs"}) {
        INFO(actions);
        Arena arena;
        arena.load(npc_xml("Beast", home, "Novice",
                           R"(<FSM>BeastFSM</FSM><Parameters range="0" near="5"/><Actions>)" + actions +
                               "</Actions>") +
                   puppet_xml("Near", {16, 32}, "Weakling") + puppet_xml("Far", {30, 32}, "Weakling"));
        arena.run(seconds(20));
        CHECK_FALSE(arena.alive("Near"));
        CHECK(arena.npc("Far").hp == 100);
        CHECK(arena.distance_to("Beast", home) == 0);
    }
}

TEST_CASE("a beast that is hit from afar attacks, and one that is badly hurt flees") {
    Arena arena;
    const std::string elements = beast_xml() + puppet_xml("Foe", {31, 32}, "Giant", "Beast", with_blow);

    arena.write_blow(100);
    arena.load(elements);
    arena.run(seconds(6));
    CHECK(arena.state("Beast") == "Attack");
    CHECK(arena.npc("Foe").hp < arena.npc("Foe").max_hp);

    arena.write_blow(950);
    arena.load(elements);
    REQUIRE(arena.run_until_state("Beast", "Flee", seconds(1)));
    REQUIRE(arena.run_until_state("Beast", "Return", seconds(10)));
    CHECK(arena.distance_to("Beast", {31, 32}) > 14);
    CHECK(arena.casts("Beast").empty());
}

TEST_CASE("a beast gives up a hunt at the end of its leash, and goes home") {
    Arena arena;
    arena.load(beast_xml(R"(range="3" leash="10")") + passer_by_xml());
    arena.run(seconds(30));
    CHECK(farthest_from_home(arena, "Beast") > 10);
    CHECK(farthest_from_home(arena, "Beast") < 13);
    CHECK(arena.distance_to("Beast", home) < 4);
}

TEST_CASE("a guard and a beast that have no actions cause no trouble") {
    Arena arena;
    arena.load(npc_xml("Guard", home, "Adept", "<FSM>GuardFSM</FSM>") +
               npc_xml("Beast", {24, 32}, "Novice", "<FSM>BeastFSM</FSM>"));
    arena.run(seconds(20));
    CHECK(arena.states_entered("Beast").at(0) == "Flee");
    CHECK(farthest_from_home(arena, "Guard") <= 10);
    CHECK(arena.log.empty());
}

} // namespace
} // namespace ebertan::test
