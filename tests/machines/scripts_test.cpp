// The shipped scripts: rival.lua, boss.lua and monster.lua.
#include "arena.hpp"

#include <doctest/doctest.h>

namespace ebertan::test {
namespace {

constexpr ebt_cell lair{32, 32};

std::string scripted_xml(const std::string& name, ebt_cell cell, const std::string& character,
                         const std::string& script, const std::string& more = "") {
    const std::string actions = script == "monster" ? "Fangs" : "Spells";
    return npc_xml(name, cell, character,
                   "<Script>" + script + ".lua</Script><Actions>" + actions + "</Actions>" + more);
}

std::string monster_xml(const std::string& parameters) {
    return scripted_xml("Monster", lair, "Equal", "monster", "<Parameters " + parameters + "/>");
}

TEST_CASE("the boss warns an intruder by name, kills it, and goes back") {
    Arena arena;
    arena.load(scripted_xml("Boss", lair, "Boss", "boss") + puppet_xml("Pip", {45, 32}, "Equal"));
    arena.run(seconds(30));
    CHECK(arena.states_entered("Boss") == Names{"Warn", "Fight", "Return", "Watch"});
    CHECK(contains(arena.events(EBT_EVENT_SAY).at(0).text, "Pip"));
    CHECK(arena.events(EBT_EVENT_CAST).at(0).tick >= seconds(2));
    CHECK_FALSE(arena.alive("Pip"));
    CHECK(arena.distance_to("Boss", lair) == 0);
}

TEST_CASE("a wounded boss rages, hits harder, and does not heal") {
    const auto first_hit = [](Arena& arena, float hp) {
        arena.load(scripted_xml("Boss", lair, "Boss", "boss") + puppet_xml("Pip", {38, 32}, "Giant"));
        arena.world.set_variable(arena.world.find("Boss"), "hp", hp);
        arena.run(seconds(12));
        CHECK(arena.npc("Boss").hp <= hp);
        return arena.events(EBT_EVENT_HIT, "Pip").at(0).value;
    };
    Arena arena;
    const float calm = first_hit(arena, 3000);
    CHECK(first_hit(arena, 300) == doctest::Approx(1.25 * calm));
    CHECK(arena.state("Boss") == "Rage");
}

TEST_CASE("two rivals who are ordered to kill the boss mostly do") {
    Arena arena;
    const std::string order = R"(<Task target="Boss"/>)";
    int falls = 0;
    for (uint64_t seed = 0; seed < 10; ++seed) {
        arena.load(scripted_xml("Boss", lair, "Boss", "boss") + rival_xml("Ton", {21, 28}, "Ton", order) +
                       scripted_xml("Vala", {21, 36}, "Vala", "rival", order),
                   seed);
        falls += arena.run_until([&] { return !arena.alive("Boss"); }, seconds(60)) ? 1 : 0;
    }
    CHECK(falls >= 8);
}

TEST_CASE("the scripted rival kills what it meets and goes on, but flees when beaten") {
    Arena arena;
    const std::string orla = scripted_xml("Orla", {4, 32}, "Equal", "rival", task_xml({40, 32}));
    arena.load(orla + puppet_xml("Foe", {25, 35}, "Equal"));
    arena.run(seconds(40));
    CHECK(arena.states_entered("Orla") == Names{"Fight", "Travel"});
    CHECK(arena.distance_to("Orla", {40, 32}) == 0);

    arena.write_blow(900);
    arena.load(orla + puppet_xml("Foe", {12, 32}, "Giant", "Orla", with_blow));
    CHECK(arena.run_until_state("Orla", "Flee", seconds(1)));
}

TEST_CASE("a monster left alone roams its range") {
    Arena arena;
    arena.load(monster_xml(R"(range="4")"));
    arena.run(seconds(60));
    const std::vector<Happening> steps = arena.events(EBT_EVENT_MOVE);
    CHECK(steps.size() > 10);
    for (const Happening& step : steps) {
        CHECK(distance(step.cell, lair) < 6);
    }
}

TEST_CASE("a monster's parameters decide whether it hunts, keeps the peace or flees") {
    Arena arena;
    const std::string pip = puppet_xml("Pip", {37, 32}, "Weakling");
    arena.load(monster_xml(R"(range="0" cry="Grrr!")") + pip);
    arena.run(seconds(15));
    CHECK(arena.states_entered("Monster") == Names{"Attack", "Return", "Lurk"});
    CHECK(arena.events(EBT_EVENT_SAY).at(0).text == "Grrr!");
    CHECK_FALSE(arena.alive("Pip"));

    arena.load(monster_xml(R"(range="0" near="0")") + pip);
    arena.run(seconds(5));
    CHECK(arena.states_entered("Monster").empty());

    arena.write_blow(500);
    arena.load(monster_xml(R"(range="0" near="0" wounded="0.6")") +
               puppet_xml("Pip", {37, 32}, "Weakling", "Monster", with_blow));
    arena.run(seconds(2));
    CHECK(arena.states_entered("Monster") == Names{"Flee"});
}

TEST_CASE("a badly hurt monster keeps away from an enemy at its lair, and comes back once it has healed") {
    Arena arena;
    arena.write_blow(900);
    arena.load(monster_xml(R"(range="0" near="2" wounded="0.9")") +
               puppet_xml("Pip", {28, 32}, "Giant", "Monster", with_blow));
    arena.run(seconds(30));
    CHECK(arena.states_entered("Monster") == Names{"Flee", "Lurk"});
    CHECK(arena.distance_to("Monster", lair) > 10);

    arena.world.set_variable(arena.world.find("Monster"), "hp", arena.npc("Monster").max_hp);
    arena.run(seconds(30));
    CHECK(arena.distance_to("Monster", lair) == 0);
}

} // namespace
} // namespace ebertan::test
