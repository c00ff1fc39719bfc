#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace ebertan::test {
namespace {

using Amounts = std::vector<std::pair<const char*, float>>;

ebt_world_options with_debug_log() {
    auto options = defaults<ebt_world_options>();
    options.log_level = EBT_LOG_DEBUG;
    return options;
}

// Orla plans and never retreats. Her enemy Brann stands still, though she cannot know that he will.
class Duel : public Stage {
public:
    Duel() : Stage(with_debug_log()) {
        folder.write("machines/Bold.xml",
                     R"(<BasicFSM><State name="Conflict"><AllActions/></State></BasicFSM>)");
    }

    static std::string planner_xml(const std::string& name, ebt_cell cell, const std::string& character,
                                   const std::string& actions = "Spells") {
        return npc_xml(name, cell, character,
                       R"(<FSM start="Conflict">BasicFSM</FSM><Parameters machine="Bold"/>)"
                       "<Selector>Planner</Selector><Actions>" +
                           actions + "</Actions>");
    }

    void begin(const std::string& character, const std::string& actions = "Spells", ebt_cell brann = {36, 30}) {
        load(planner_xml("Orla", {30, 30}, character, actions) +
             npc_xml("Brann", brann, character, "<Side>2</Side><Actions>" + actions + "</Actions>"));
    }

    std::string first_cast(const Amounts& own, const Amounts& enemy = {}) {
        for (const auto& [name, amount] : own) {
            world.set_variable(world.find("Orla"), name, amount);
        }
        for (const auto& [name, amount] : enemy) {
            world.set_variable(world.find("Brann"), name, amount);
        }
        run(30);
        const std::vector<Happening> casts = events(EBT_EVENT_CAST, "Orla");
        return casts.empty() ? "" : casts.front().name;
    }

    bool kills_brann() {
        return run_until([&] { return npc("Brann").alive == 0; }, 3600);
    }

    [[nodiscard]] ptrdiff_t tables_solved() const {
        return std::count_if(log.begin(), log.end(),
                             [](const std::string& line) { return contains(line, "solved"); });
    }
};

std::string opening(const Amounts& own, const Amounts& enemy = {}) {
    Duel duel;
    duel.begin("Adept");
    return duel.first_cast(own, enemy);
}

TEST_CASE("the planner opens with its best blow, and finishes with its surest") {
    CHECK(opening({}) == "Fireball");
    CHECK(opening({{"hp", 300}}, {{"hp", 40}}) == "FireDrop");
}

TEST_CASE("the planner prays when it is out of mana") {
    CHECK(opening({{"mana", 0}}) == "MoonPrayer");
}

TEST_CASE("the planner heals only if that is faster than the enemy hurts it") {
    CHECK(opening({{"hp", 900}}, {{"hp", 1100}}) == "Fireball");

    Duel duel;
    duel.folder.write("actions/Salve.xml", R"(<Actions>
        <Action name="Jab" damage="395" seconds="1.8" success="0.85"/>
        <Action name="Salve" heal="1200" seconds="1.8"/></Actions>)");
    duel.begin("Adept", "Salve");
    CHECK(duel.first_cast({{"hp", 790}}, {{"hp", 1100}}) == "Salve");
}

TEST_CASE("with nobody to fight, the planner heals, prays, or waits") {
    const auto alone = [](const Amounts& own) {
        Duel duel;
        duel.begin("Novice", "Spells", {63, 63});
        return duel.first_cast(own);
    };
    CHECK(alone({{"hp", 500}, {"mana", 70}}) == "Heal");
    CHECK(alone({{"mana", 20}}) == "MoonPrayer");
    CHECK(alone({}).empty());
}

TEST_CASE("the planner copes with any actions and characters") {
    Duel duel;
    std::string character = R"(<Attributes hp="1000"/>)";
    std::string actions;
    SUBCASE("no mana") {
        actions = R"(<Action name="Bite" damage="90" seconds="1" energy="2" range="1.5" speed="0"/>)";
    }
    SUBCASE("ammunition, and instant shots") {
        character += R"(<Variable name="ammo" max="3"/>)";
        actions = R"(<Action name="Shoot" damage="40" success="0.5"><Cost variable="ammo" amount="1"/></Action>
                     <Action name="Reload" seconds="1"><Effect variable="ammo" amount="3"/></Action>)";
    }
    SUBCASE("a best blow that it can never pay for") {
        actions = R"(<Action name="Doom" damage="1e9" mana="10"/><Action name="Kick" damage="50" seconds="1"/>
                     <Action name="Pray" manaGain="1e9"/>)";
    }
    SUBCASE("more blows to a kill than a table holds") {
        actions = R"(<Action name="Tickle" damage="8"/><Action name="Rest" heal="0.1"/><Action name="Wave"/>)";
    }
    duel.folder.write("characters/Odd.xml", "<NPC><Side>1</Side>" + character + "</NPC>");
    duel.folder.write("actions/Odd.xml", "<Actions>" + actions + "</Actions>");
    duel.begin("Odd", "Odd");
    CHECK(duel.kills_brann());
    CHECK(duel.events(EBT_EVENT_FAULT).empty());
}

TEST_CASE("a planner with no attack needs no table, and still heals") {
    Duel duel;
    duel.folder.write("actions/Meek.xml", R"(<Actions><Action name="Heal" heal="100" seconds="1"/></Actions>)");
    duel.begin("Adept", "Meek");
    CHECK(duel.first_cast({{"hp", 100}}) == "Heal");
    CHECK(duel.tables_solved() == 0);
}

TEST_CASE("fighters who are alike share a table") {
    Duel duel;
    duel.load(Duel::planner_xml("A", {1, 1}, "Adept") + Duel::planner_xml("B", {2, 1}, "Novice") +
              Duel::planner_xml("C", {3, 1}, "Adept") + Duel::planner_xml("D", {4, 1}, "Novice"));
    CHECK(duel.tables_solved() == 2);
}

} // namespace
} // namespace ebertan::test
