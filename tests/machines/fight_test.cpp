// What players must see of a fight, from the shipped machines, characters and selector together.
#include "arena.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace ebertan::test {
namespace {

constexpr uint64_t seeds = 40;
const Names rivals{"Nathaniel", "Ton", "Mikel", "Vala"};

// BasicFSM crosses the field, and then turns north.
std::string fighter_xml(const std::string& name, const std::string& character, ebt_cell cell, int side) {
    return npc_xml(name, cell, character,
                   "<FSM>BasicFSM</FSM><Actions>Spells</Actions><Side>" + std::to_string(side) + "</Side>" +
                       task_xml({63 - cell.x, cell.z}) + task_xml({cell.x, 2}));
}

// What Ton, kept in Conflict, first casts at an enemy who has this much of 2,700 hp left, once it has taken a
// share of one of his variables.
std::string answer_to(float enemy_hp, const std::string& variable, float share) {
    Arena arena;
    arena.folder.write("machines/Own.xml", R"(<BasicFSM>
        <State name="Stand"><Successor>Conflict</Successor></State>
        <State name="Conflict"><AllActions/></State></BasicFSM>)");
    arena.load(npc_xml("Ton", {32, 32}, "Ton"));
    arena.write_blow(share * arena.variable("Ton", variable.c_str()), variable);
    arena.write_character("Sturdy", R"(hp="2700" level="8" power="7" defense="9")");
    arena.load(
        npc_xml("Ton", {32, 32}, "Ton",
                R"(<FSM every="10">BasicFSM</FSM><Parameters machine="Own"/><Actions>Spells</Actions>)") +
        puppet_xml("Foe", {26, 32}, "Sturdy", "Ton", with_blow));
    arena.world.set_variable(arena.world.find("Foe"), "hp", enemy_hp);
    arena.run(seconds(3));
    const uint32_t struck = arena.events(EBT_EVENT_CAST, "Foe").at(0).tick;
    const std::vector<Happening> casts = arena.events(EBT_EVENT_CAST, "Ton");
    const auto answer =
        std::find_if(casts.begin(), casts.end(), [&](const Happening& cast) { return cast.tick > struck; });
    return answer == casts.end() ? "" : answer->name;
}

TEST_CASE("rivals attack first, survive two hits, and end their fights") {
    Arena arena;
    uint64_t deaths = 0;
    for (uint64_t seed = 0; seed < seeds; ++seed) {
        const std::string& a = rivals[seed % 4];
        const std::string& b = rivals[seed / 4 % 4];
        INFO(a, " against ", b, ", seed ", seed);
        arena.load(fighter_xml("A", a, {29, 32}, 1) + fighter_xml("B", b, {35, 32}, 2), seed);
        const bool decided =
            arena.run_until([&] { return !arena.alive("A") || !arena.alive("B"); }, seconds(120));
        deaths += decided ? 1 : 0;
        for (const std::string name : {"A", "B"}) {
            const Names casts = arena.casts(name);
            CHECK(casts.at(0) == "Fireball");
            CHECK((arena.alive(name) || arena.events(EBT_EVENT_HIT, name).size() > 2));
            CHECK((decided || arena.state(name) == "Stand" || arena.state(name) == "Go"));
        }
    }
    CHECK(deaths > seeds / 2);
}

TEST_CASE("a fighter heals when hurt, unless the enemy is nearly dead") {
    CHECK(answer_to(2700, "hp", 0.2F) == "Fireball");
    CHECK(answer_to(2700, "hp", 0.8F) == "Heal");
    CHECK(answer_to(200, "hp", 0.8F) == "Fireball");
    CHECK(answer_to(600, "hp", 0.8F) == "Fireball");
}

TEST_CASE("a fighter prays only when mana is short") {
    CHECK(answer_to(2700, "mana", 0.3F) == "Fireball");
    CHECK(answer_to(2700, "mana", 0.6F) == "Fireball");
    CHECK(answer_to(2700, "mana", 0.99F) == "MoonPrayer");
}

TEST_CASE("a three-way fight ends, and nobody flaps between states") {
    Arena arena;
    for (uint64_t seed = 0; seed < seeds; ++seed) {
        INFO("seed ", seed);
        arena.load(fighter_xml("A", "Ton", {27, 30}, 1) + fighter_xml("B", "Mikel", {36, 30}, 2) +
                       fighter_xml("C", "Vala", {30, 37}, 3),
                   seed);
        arena.run(seconds(120));
        CHECK_FALSE(arena.events(EBT_EVENT_DEATH).empty());
        for (const std::string name : {"A", "B", "C"}) {
            CHECK((!arena.alive(name) || arena.state(name) == "Stand" || arena.state(name) == "Go"));
            const std::vector<Happening> changes = arena.events(EBT_EVENT_STATE, name);
            for (size_t change = 4; change < changes.size(); ++change) {
                CHECK(changes[change].tick - changes[change - 4].tick > seconds(2));
            }
        }
    }
    CHECK(arena.log.empty());
}

} // namespace
} // namespace ebertan::test
