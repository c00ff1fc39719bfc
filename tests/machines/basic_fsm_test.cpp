#include "arena.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace ebertan::test {
namespace {

constexpr ebt_cell middle{32, 32};
const std::string far_task = task_xml({62, 32});

// The state of Orla, of 1,000 hp, two seconds after an enemy has taken `damage` from her.
std::string state_after(float damage, const std::string& enemy, const std::string& priors = "",
                        const std::string& task = far_task) {
    Arena arena;
    arena.write_character("Orla", R"(hp="1000")", priors);
    arena.write_blow(damage);
    arena.load(rival_xml("Orla", middle, "Orla", task, "Go") +
               puppet_xml("Foe", {26, 32}, enemy, "Orla", with_blow));
    arena.run(seconds(2));
    return arena.state("Orla");
}

TEST_CASE("a rival walks its task and then stands") {
    Arena arena;
    arena.load(rival_xml("Orla", middle, "Equal", task_xml({40, 36})));
    arena.run(seconds(8));
    CHECK(arena.states_entered("Orla") == Names{"Go", "Stand"});
    CHECK(arena.distance_to("Orla", {40, 36}) == 0);
    CHECK(arena.casts("Orla").empty());
}

TEST_CASE("a rival runs when its time is short") {
    Arena arena;
    arena.load(rival_xml("Idle", {2, 2}, "Equal", task_xml({62, 2}, 100)) +
               rival_xml("Late", {2, 60}, "Equal", task_xml({62, 60}, 20)));
    arena.run(seconds(8));
    CHECK(arena.npc("Late").cell.x > arena.npc("Idle").cell.x + 8);
}

TEST_CASE("a rival without a task does not attack, even when hit") {
    Arena arena;
    arena.write_blow(500);
    arena.load(rival_xml("Orla", middle, "Equal") + puppet_xml("Foe", {26, 32}, "Equal", "Orla", with_blow));
    arena.run(seconds(5));
    CHECK(arena.npc("Orla").hp == 500);
    CHECK(arena.states_entered("Orla").empty());
    CHECK(arena.casts("Orla").empty());
}

TEST_CASE("a rival kills the weakest enemy first, and then goes on") {
    Arena arena;
    arena.load(rival_xml("Orla", middle, "Equal", far_task) + puppet_xml("Strong", {35, 30}, "Equal") +
               puppet_xml("Weak", {32, 41}, "Weakling"));
    REQUIRE(arena.run_until_state("Orla", "Conflict", seconds(1)));
    REQUIRE(arena.run_until_state("Orla", "Stand", seconds(60)));
    const std::vector<Happening> deaths = arena.events(EBT_EVENT_DEATH);
    REQUIRE(deaths.size() == 2);
    CHECK(deaths.front().npc == "Weak");
    CHECK(arena.states_entered("Orla") == Names{"Go", "Conflict", "Go", "Stand"});
}

TEST_CASE("a rival with an order to attack hunts that character down, whoever else is about") {
    Arena arena;
    std::string side = "9";
    SUBCASE("an enemy") {}
    SUBCASE("one of its own side") {
        side = "1";
    }
    arena.load(rival_xml("Orla", {4, 32}, "Equal", R"(<Task kind="attack" target="Mark"/>)") +
               npc_xml("Mark", {50, 32}, "Equal", "<Side>" + side + "</Side>") +
               puppet_xml("Weak", {56, 35}, "Weakling"));
    REQUIRE(arena.run_until([&] { return !arena.alive("Mark"); }, seconds(60)));
    CHECK(arena.events(EBT_EVENT_CAST, "Orla").at(0).other == "Mark");
    CHECK(arena.alive("Weak"));
}

TEST_CASE("a rival turns on an attacker that it has not seen") {
    Arena arena;
    SUBCASE("behind its back") {
        arena.write_character("Orla", R"(hp="1000" mana="1000")", R"(<Senses fov="90"/>)");
    }
    SUBCASE("beyond its sight") {
        arena.write_character("Orla", R"(hp="1000" mana="1000")", R"(<Senses sight="6"/>)");
    }
    arena.write_blow(10);
    arena.load(rival_xml("Orla", middle, "Orla", "<Heading>90</Heading>" + far_task, "Go") +
               puppet_xml("Foe", {22, 32}, "Equal", "Orla", with_blow));
    CHECK(arena.run_until([&] { return !arena.alive("Foe"); }, seconds(20)));
}

TEST_CASE("a rival's state events name animations") {
    Arena arena;
    arena.load(rival_xml("Orla", middle, "Equal", task_xml({34, 32})));
    Names animations;
    for (uint32_t tick = 0; tick < seconds(3); ++tick) {
        arena.world.tick();
        for (const ebt_event& event : arena.world.events()) {
            if (event.type == EBT_EVENT_STATE) {
                animations.emplace_back(event.animation);
            }
        }
    }
    CHECK(animations == Names{"walk", "idle"});
}

TEST_CASE("in Conflict a rival closes in, and keeps stepping aside") {
    Arena arena;
    arena.load(rival_xml("Orla", middle, "Equal", far_task) + puppet_xml("Foe", {45, 32}, "Giant"));
    arena.run(seconds(5));
    const size_t steps = arena.events(EBT_EVENT_MOVE, "Orla").size();
    arena.run(seconds(20));
    CHECK(arena.distance_to("Orla", {45, 32}) < 9);
    CHECK(arena.events(EBT_EVENT_MOVE, "Orla").size() >= steps + 5);
}

TEST_CASE("a rival that has no attack walks past its enemies") {
    Arena arena;
    arena.load(npc_xml("Orla", middle, "Equal", "<FSM>BasicFSM</FSM>" + far_task) +
               puppet_xml("Foe", {45, 35}, "Equal"));
    arena.run(seconds(20));
    CHECK(arena.states_entered("Orla") == Names{"Go", "Stand"});
}

TEST_CASE("only enemies that target a rival outnumber it, and allies even the odds") {
    Arena arena;
    const std::string orla = rival_xml("Orla", middle, "Equal", far_task, "Go");
    std::string expected = "Conflict";
    SUBCASE("two bystanders") {
        arena.load(orla + attackers_xml(2, ""));
    }
    SUBCASE("two attackers and an ally") {
        arena.load(orla + attackers_xml(2, "Orla") + npc_xml("Friend", {32, 35}, "Equal"));
    }
    SUBCASE("two attackers") {
        arena.load(orla + attackers_xml(2, "Orla"));
        expected = "Defense";
    }
    arena.run(seconds(3));
    CHECK(arena.states_entered("Orla") == Names{expected});
}

TEST_CASE("wounds send a rival to Defense and then to RunAway, but only before a stronger enemy") {
    CHECK(state_after(400, "Giant") == "Conflict");
    CHECK(state_after(750, "Giant") == "Defense");
    CHECK(state_after(880, "Giant") == "RunAway");
    CHECK(state_after(880, "Weakling") == "Conflict");
}

TEST_CASE("the priorities tilt the choice of state") {
    CHECK(state_after(750, "Giant", R"(<Priors live="10" kill="90"/>)") == "Conflict");
    CHECK(state_after(750, "Giant", R"(<Priors live="90" kill="10"/>)") == "RunAway");
}

TEST_CASE("a rival whose time is running out does not flee") {
    CHECK(state_after(880, "Giant", "", task_xml({62, 32}, 10)) == "Defense");
}

TEST_CASE("an outnumbered rival takes long turns at Defense and Conflict") {
    Arena arena;
    arena.load(rival_xml("Orla", middle, "Equal", far_task, "Go") + attackers_xml(2, "Orla"));
    arena.run(seconds(5));
    const Names casts = arena.casts("Orla");
    CHECK(std::count(casts.begin(), casts.end(), "Fireball") == 0);
    arena.run(seconds(17));
    CHECK(arena.states_entered("Orla") == Names{"Defense", "Conflict", "Defense", "Conflict"});
}

TEST_CASE("a rival that runs away gets out of sight, and takes up its task again") {
    Arena arena;
    arena.load(rival_xml("Orla", middle, "Equal", far_task, "Go") + attackers_xml(4, "Orla"));
    arena.run(seconds(20));
    CHECK(arena.states_entered("Orla") == Names{"RunAway", "Go", "Stand"});
    CHECK(arena.distance_to("Orla", {62, 32}) == 0);
}

TEST_CASE("a rival out of energy stands and casts nothing until it has rested") {
    Arena arena;
    arena.load(rival_xml("Orla", middle, "Equal", far_task, "Go") + drainer_xml("Orla") +
               attackers_xml(1, "Orla"));
    REQUIRE(arena.run_until_state("Orla", "Weakness", seconds(1)));
    const Names casts = arena.casts("Orla");
    const ebt_cell cell = arena.npc("Orla").cell;
    arena.run(seconds(2));
    CHECK(arena.state("Orla") == "Weakness");
    CHECK(arena.casts("Orla") == casts);
    CHECK(arena.distance_to("Orla", cell) == 0);
    REQUIRE(arena.run_until_state("Orla", "Conflict", seconds(5)));
    CHECK(arena.variable("Orla", "energy") > 25);
}

TEST_CASE("a tired rival rests while it is alone, and fights on while it is not") {
    Arena arena;
    arena.write_blow(75, "energy");
    const std::string orla = rival_xml("Orla", middle, "Equal", far_task, "Go") + drainer_xml("Orla");

    arena.load(orla + attackers_xml(1, "Orla"));
    arena.run(seconds(5));
    CHECK(arena.states_entered("Orla") == Names{"Conflict"});

    arena.load(orla);
    arena.run(seconds(10));
    CHECK(arena.states_entered("Orla") == Names{"Weakness", "Go"});
    CHECK(arena.variable("Orla", "energy") >= 80);
}

TEST_CASE("a wounded rival heals on its way") {
    Arena arena;
    arena.write_blow(600);
    arena.load(rival_xml("Orla", middle, "Equal", far_task, "Go") +
               puppet_xml("Foe", {26, 32}, "Weakling", "Orla", with_blow));
    REQUIRE(arena.run_until_state("Orla", "Stand", seconds(40)));
    CHECK(arena.npc("Orla").hp >= 800);
}

} // namespace
} // namespace ebertan::test
