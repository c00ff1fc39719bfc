// What players must see of a fight, from the shipped machines, characters and selector together.
#include "arena.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace ebertan::test {
namespace {

constexpr uint64_t seeds = 40;
const Names rivals{"Nathaniel", "Ton", "Mikel", "Vala"};

struct Fighter {
    std::string character;
    std::string machine = "BasicFSM";
    std::string actions = "Spells";
};

const Fighter guard{"Guard", "GuardFSM"};
const Fighter wolf{"Wolf", "BeastFSM", "Fangs"};

std::string fighter_xml(const std::string& name, const Fighter& fighter, ebt_cell cell, int side) {
    const std::string task = task_xml({63 - cell.x, cell.z}) + task_xml({cell.x, 2});
    return npc_xml(name, cell, fighter.character,
                   "<FSM>" + fighter.machine + "</FSM><Actions>" + fighter.actions + "</Actions><Side>" +
                       std::to_string(side) + "</Side>" + (fighter.machine == "BasicFSM" ? task : ""));
}

// Runs A against B, who swap seats on odd seeds, until one is dead or two minutes are up.
void duel(Arena& arena, const Fighter& a, const Fighter& b, uint64_t seed) {
    const bool swapped = seed % 2 == 1;
    const std::string west = fighter_xml(swapped ? "B" : "A", swapped ? b : a, {29, 32}, 1);
    const std::string east = fighter_xml(swapped ? "A" : "B", swapped ? a : b, {35, 32}, 2);
    arena.load(west + east, seed);
    arena.run_until([&] { return !arena.alive("A") || !arena.alive("B"); }, seconds(120));
}

struct Score {
    uint64_t wins = 0;
    uint64_t losses = 0;
};

Score score(const Fighter& a, const Fighter& b) {
    Arena arena;
    Score total;
    for (uint64_t seed = 0; seed < seeds; ++seed) {
        duel(arena, a, b, seed);
        total.wins += arena.alive("A") && !arena.alive("B") ? 1 : 0;
        total.losses += arena.alive("B") && !arena.alive("A") ? 1 : 0;
    }
    return total;
}

// What Ton, kept in Conflict, first casts at this enemy once it has taken a share of one of his variables.
std::string answer_to(const std::string& enemy, const std::string& variable, float share) {
    Arena arena;
    arena.folder.write("machines/Own.xml", R"(<BasicFSM>
        <State name="Stand"><Successor>Conflict</Successor></State>
        <State name="Conflict"><AllActions/></State></BasicFSM>)");
    arena.load(npc_xml("Ton", {32, 32}, "Ton"));
    arena.write_blow(share * arena.variable("Ton", variable.c_str()), variable);
    arena.write_character("Sturdy", R"(hp="2700" level="8" power="7" defense="9")");
    arena.write_character("Dying", R"(hp="200" level="8" power="7" defense="9")");
    arena.load(
        npc_xml("Ton", {32, 32}, "Ton",
                R"(<FSM every="10">BasicFSM</FSM><Parameters machine="Own"/><Actions>Spells</Actions>)") +
        puppet_xml("Foe", {26, 32}, enemy, "Ton", with_blow));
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
        const Fighter a{rivals[seed % 4]};
        const Fighter b{rivals[seed / 4 % 4]};
        INFO(a.character, " against ", b.character, ", seed ", seed);
        duel(arena, a, b, seed);
        const bool decided = !arena.alive("A") || !arena.alive("B");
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
    CHECK(answer_to("Sturdy", "hp", 0.2F) == "Fireball");
    CHECK(answer_to("Sturdy", "hp", 0.8F) == "Heal");
    CHECK(answer_to("Dying", "hp", 0.8F) == "Fireball");
}

TEST_CASE("a fighter prays only when mana is short") {
    CHECK(answer_to("Sturdy", "mana", 0.3F) == "Fireball");
    CHECK(answer_to("Sturdy", "mana", 0.6F) == "Fireball");
    CHECK(answer_to("Sturdy", "mana", 0.99F) == "MoonPrayer");
}

TEST_CASE("the stronger usually wins: a rival beats a guard, and a guard beats a beast") {
    const std::vector<std::pair<Fighter, Fighter>> pairs{
        {{"Adept"}, {"Novice"}}, {{"Vala"}, guard}, {{"Ton"}, guard}, {guard, wolf}};
    for (const auto& pair : pairs) {
        const Score result = score(pair.first, pair.second);
        INFO(pair.first.character, " against ", pair.second.character, ": ", result.wins, " to ",
             result.losses);
        CHECK(result.wins >= seeds / 2);
        CHECK(result.wins >= 4 * result.losses);
    }
}

TEST_CASE("between equals either may win") {
    const Score result = score({"Ton"}, {"Ton"});
    CHECK(result.wins >= seeds / 5);
    CHECK(result.losses >= seeds / 5);
}

TEST_CASE("a three-way fight ends, and nobody flaps between states") {
    Arena arena;
    for (uint64_t seed = 0; seed < seeds; ++seed) {
        INFO("seed ", seed);
        arena.load(fighter_xml("A", {"Ton"}, {27, 30}, 1) + fighter_xml("B", {"Mikel"}, {36, 30}, 2) +
                       fighter_xml("C", {"Vala"}, {30, 37}, 3),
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
