#include "arena.hpp"

#include <doctest/doctest.h>
#include <ebertan/plugin/npc.hpp>

#include <algorithm>
#include <map>
#include <set>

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

// A guard who sees 90 degrees ahead, and looks west unless `more` says otherwise.
std::string sentry_xml(Arena& arena, const std::string& parameters = "",
                       const std::string& actions = "Spells") {
    arena.write_character("Sentry", R"(hp="1000" hpRegain="0" mana="1000")", R"(<Senses fov="90"/>)");
    return npc_xml("Guard", home, "Sentry",
                   "<FSM>GuardFSM</FSM><Heading>270</Heading><Actions>" + actions + "</Actions><Parameters " +
                       parameters + "/>");
}

void make_noise(Arena& arena, ebt_cell cell, float loudness = 1) {
    arena.world.stimulate(
        {.size = sizeof(ebt_stimulus), .kind = "noise", .cell = cell, .radius = 40, .value = loudness});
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

TEST_CASE("a guard walks a looping task, and watches each place's heading while it waits") {
    Arena arena;
    arena.load(npc_xml("Guard", home, "Equal", R"(<FSM>GuardFSM</FSM><Task loop="true">
        <Place x="26" z="32" wait="2" heading="180"/><Place x="20" z="32" wait="2" heading="45"/></Task>)"));
    for (size_t place = 0; place < 4; ++place) {
        REQUIRE(arena.run_until_state("Guard", "Patrol", seconds(3)));
        REQUIRE(arena.run_until_state("Guard", "Watch", seconds(5)));
        arena.run(seconds(1));
        CHECK(arena.npc("Guard").cell.x == (place % 2 == 0 ? 26 : 20));
        CHECK(arena.npc("Guard").heading == (place % 2 == 0 ? 180 : 45));
    }
}

TEST_CASE("a guard looks into a noise, looks all around, and takes up its post and heading again") {
    Arena arena;
    arena.load(sentry_xml(arena));
    make_noise(arena, {27, 32});
    REQUIRE(arena.run_until_state("Guard", "Search", seconds(5)));
    CHECK(arena.distance_to("Guard", {27, 32}) < 2);

    std::set<int> quarters;
    arena.run_until(
        [&] {
            quarters.insert(static_cast<int>(arena.npc("Guard").heading + 45) / 90 % 4);
            return arena.state("Guard") != "Search";
        },
        seconds(5));
    CHECK(quarters.size() == 4);

    arena.run(seconds(6));
    CHECK(arena.states_entered("Guard") == Names{"Investigate", "Search", "Return", "Watch"});
    CHECK(arena.distance_to("Guard", home) == 0);
    CHECK(arena.npc("Guard").heading == 270);
}

TEST_CASE("a guard goes towards the loudest noise, but no further than its leash") {
    for (const int leash : {0, 6}) {
        Arena arena;
        arena.load(sentry_xml(arena, "leash=\"" + std::to_string(leash) + '"'));
        make_noise(arena, {20, 50}, 2);
        make_noise(arena, {20, 30}, 1);
        REQUIRE(arena.run_until_state("Guard", "Search", seconds(5)));
        arena.run(20);
        CHECK(arena.npc("Guard").heading == 180);
        CHECK(arena.npc("Guard").cell.z >= home.z + leash - 1);
        make_noise(arena, {20, 50});
        arena.run(seconds(15));
        CHECK(farthest_from_home(arena, "Guard") <= leash);
        CHECK(arena.state("Guard") == "Watch");
    }
}

TEST_CASE("a guard misses an enemy at its back, until that one strikes") {
    Arena arena;
    arena.load(sentry_xml(arena) + puppet_xml("Foe", {26, 32}, "Weakling"));
    arena.run(seconds(5));
    CHECK(arena.states_entered("Guard").empty());

    arena.write_blow(10);
    arena.load(sentry_xml(arena) + puppet_xml("Foe", {26, 32}, "Weakling", "Guard", with_blow));
    arena.run(seconds(10));
    CHECK(arena.states_entered("Guard").at(0) == "Investigate");
    CHECK_FALSE(arena.alive("Foe"));
}

TEST_CASE("a guard searches where it last saw an enemy, and not where that one has gone") {
    Arena arena;
    arena.write_character("Ghost", R"(hp="1000")", R"(<Variable name="visibility" max="1"/>)");
    arena.load(guard_xml(R"(leash="30")", "Fangs") +
               puppet_xml("Foe", {32, 32}, "Ghost", "", task_xml({32, 62})));
    REQUIRE(arena.run_until_state("Guard", "Chase", seconds(1)));
    const ebt_cell last_seen = arena.npc("Foe").cell;
    arena.world.set_variable(arena.world.find("Foe"), "visibility", 0);
    REQUIRE(arena.run_until_state("Guard", "Search", seconds(6)));
    CHECK(arena.distance_to("Guard", last_seen) < 2.5);
    CHECK(arena.distance_to("Foe", last_seen) > 4);
    CHECK(arena.run_until_state("Guard", "Watch", seconds(15)));
}

TEST_CASE("a guard's call brings the allies within earshot, and only those") {
    Arena arena;
    const auto ally = [](const std::string& name, ebt_cell cell) {
        return npc_xml(name, cell, "Equal", "<FSM>GuardFSM</FSM><Actions>Spells</Actions>");
    };
    const std::string others =
        ally("Near", {8, 32}) + ally("Far", {2, 8}) + puppet_xml("Foe", {26, 32}, "Giant");

    arena.load(guard_xml() + others);
    arena.run(seconds(8));
    CHECK(arena.states_entered("Near").at(0) == "Investigate");
    CHECK(arena.state("Near") == "Fight");
    CHECK(arena.states_entered("Far").empty());

    arena.load(guard_xml(R"(call="0")") + others);
    arena.run(seconds(8));
    CHECK(arena.states_entered("Near").empty());
}

TEST_CASE("a guard answers the game's alarm, but not an enemy's call") {
    Arena arena;
    arena.load(guard_xml() + puppet_xml("Foe", {60, 60}, "Equal"));
    ebt_message alarm{.size = sizeof(ebt_message),
                      .audience = EBT_TO_ALL,
                      .from = arena.world.find("Foe"),
                      .kind = "help",
                      .cell = {25, 32}};
    arena.world.send(alarm);
    CHECK_FALSE(arena.run_until_state("Guard", "Investigate", seconds(1)));
    alarm.from = 0;
    arena.world.send(alarm);
    CHECK(arena.run_until_state("Guard", "Investigate", seconds(1)));
}

TEST_CASE("the state events of a guard and of a beast name animations") {
    Arena arena;
    arena.load(guard_xml() + npc_xml("Beast", {50, 50}, "Wolf", "<FSM>BeastFSM</FSM>"));
    make_noise(arena, {25, 32});
    std::map<std::string, std::string> animations;
    arena.run_until(
        [&] {
            for (const ebt_event& event : arena.world.events()) {
                if (event.type == EBT_EVENT_STATE) {
                    animations[event.name] = event.animation;
                }
            }
            return false;
        },
        seconds(10));
    CHECK(animations["Investigate"] == "stalk");
    CHECK(animations["Search"] == "look");
    CHECK(animations["Roam"] == "walk");
}

TEST_CASE("a pack hunts the prey that one of it has found, and does not pass the call on") {
    Arena arena;
    const auto pack = [](const std::string& call) {
        const std::string beast =
            R"(<FSM>BeastFSM</FSM><Actions>Fangs</Actions><Parameters range="0" leash="40" call=")" + call +
            R"("/>)";
        return npc_xml("Finder", {31, 28}, "Equal", beast) + npc_xml("Mate", {20, 32}, "Equal", beast) +
               npc_xml("Distant", {10, 32}, "Equal", beast) + puppet_xml("Prey", {36, 32}, "Giant");
    };
    arena.load(pack("12"));
    arena.run(seconds(8));
    REQUIRE_FALSE(arena.casts("Mate").empty());
    CHECK(arena.events(EBT_EVENT_CAST, "Mate").front().other == "Prey");
    CHECK(arena.events(EBT_EVENT_MOVE, "Distant").empty());

    arena.load(pack("0"));
    arena.run(seconds(8));
    CHECK(arena.state("Finder") == "Attack");
    CHECK(arena.casts("Mate").empty());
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
    REQUIRE(arena.run_until_state("Beast", "Rest", seconds(10)));
    CHECK(arena.distance_to("Beast", {31, 32}) > 14);
    CHECK(arena.casts("Beast").empty());
}

TEST_CASE("a badly hurt beast keeps away from an enemy at its den, and comes back once it has healed") {
    Arena arena;
    arena.write_blow(900);
    arena.load(npc_xml("Beast", home, "Equal", "<FSM>BeastFSM</FSM><Actions>Fangs</Actions>") +
               puppet_xml("Foe", {17, 32}, "Giant", "Beast", with_blow));
    REQUIRE(arena.run_until_state("Beast", "Flee", seconds(1)));
    arena.run(seconds(60));
    CHECK(std::ranges::count(arena.states_entered("Beast"), "Flee") == 1);
    CHECK(arena.state("Beast") == "Rest");
    CHECK(arena.distance_to("Beast", home) > 10);

    arena.world.set_variable(arena.world.find("Beast"), "hp", 1000);
    CHECK(arena.run_until_state("Beast", "Attack", seconds(30)));
}

TEST_CASE("a beast that flees for want of an attack goes home afterwards") {
    Arena arena;
    arena.load(npc_xml("Beast", home, "Wolf", "<FSM>BeastFSM</FSM>") + puppet_xml("Foe", {17, 32}, "Giant"));
    REQUIRE(arena.run_until_state("Beast", "Flee", seconds(1)));
    CHECK(arena.run_until_state("Beast", "Return", seconds(10)));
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
