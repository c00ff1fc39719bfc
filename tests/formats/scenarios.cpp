// What scenario, character and action files mean.
#include "formats/desk.hpp"

#include <random>
#include <set>

#include <doctest/doctest.h>
#include <fmt/format.h>

using namespace ebertan::core;
using namespace ebertan::test;

namespace {

std::string spawn(const std::string& name, const std::string& attributes, const std::string& more = "") {
    return fmt::format("<Spawn {}><Name>{}</Name><Character>Adept</Character>{}</Spawn>\n", attributes, name,
                       more);
}

std::string describe(const CharacterDefinition& character) {
    std::string text;
    for (const VariableDefinition& variable : character.variables) {
        text += fmt::format("{} {}/{} {} {}{}; ", variable.name, variable.start, variable.maximum,
                            variable.regain, variable.rest, variable.is_public ? "" : " private");
    }
    return text;
}

// Costs | on the caster | on the target | on a backfire
std::string describe(const ActionDefinition& action) {
    std::string text;
    for (const auto* changes : {&action.costs, &action.on_caster, &action.on_target, &action.on_backfire}) {
        text += '|';
        for (const VariableChange& change : *changes) {
            text += fmt::format(" {} {} ", change.variable, change.amount);
        }
    }
    return text;
}

struct Workbench : Desk {
    CharacterDefinition character(const std::string& elements) {
        folder.write("characters/Mine.xml", "<NPC>" + elements + "</NPC>");
        return read(npc("A", "", "Mine")).characters.at(0);
    }

    std::vector<ActionDefinition> actions(const std::string& elements) {
        folder.write("actions/Mine.xml", "<Actions>" + elements + "</Actions>");
        return read(npc("A", "<Actions>Mine</Actions>")).action_sets.at(0).actions;
    }
};

} // namespace

TEST_CASE_FIXTURE(Desk, "the sample duel is read with its map, characters and spells") {
    const auto duel = read_scenario(sample("duel.xml"), Files({sample("")}), 0, diagnostics);
    REQUIRE(errors().empty());
    CHECK(diagnostics.warnings().empty());
    CHECK(duel.title == "duel");
    CHECK(duel.seed == 7);
    CHECK(duel.map.heights.width == 32);
    CHECK(duel.map.height_scale == 4);
    REQUIRE(duel.groups.size() == 2);
    CHECK(duel.groups[0].position == Cell{4, 16});
    CHECK(duel.groups[0].place_source.line == 7);
    CHECK(duel.groups[0].behaviour->name == "BasicFSM");
    CHECK(duel.groups[0].behaviour->script.empty());
    CHECK(duel.groups[1].behaviour->script == sample("scripts/hothead.lua"));
    CHECK(duel.characters.at(duel.groups[1].character).name == "Novice");
    CHECK(describe(duel.characters[0]) ==
          "hp 2400/2400 2.4 0; mana 600/600 0.6 0; energy 100/100 0 10; level 7/1000 0 0; power 7/1000 0 0; "
          "defense 7/1000 0 0; live 60/100 0 0; kill 70/100 0 0; ");
    REQUIRE(duel.action_sets.size() == 1);
    const auto& spells = duel.action_sets[0].actions;
    CHECK(describe(spells.at(0)) == "| mana 18  energy 3 || hp -395 | hp -60 ");
    CHECK(describe(spells.at(2)) == "| mana 60  energy 4 | hp 200 ||");
    CHECK(describe(spells.at(3)) == "| energy 10 | mana 190 ||");
    CHECK(spells[0].missile_speed == 24);
    CHECK(spells[2].missile_speed == 0);
}

TEST_CASE_FIXTURE(Desk, "every setting of a scenario reaches its definition") {
    const auto scenario = read_whole(R"(<Scenario title="Siege" timeLimit="90">
        <Map width="20" depth="30" cellSize="2"/>
        <Combat evenness="5"/><Rating wounds="2" survivor="3" shortage="4" second="6"/>
        <Allied sides="2 1"/><Neutral sides="1, 5, 6"/></Scenario>)");
    REQUIRE(errors().empty());
    CHECK(scenario.title == "Siege");
    CHECK(scenario.time_limit == 90);
    CHECK(scenario.map.cell_size == 2);
    CHECK(scenario.map.heights.depth == 30);
    CHECK(scenario.map.heights.samples == std::vector<float>(600));
    CHECK(scenario.combat.evenness == 5);
    const RatingDefinition& rating = scenario.rating;
    CHECK(std::vector{rating.wounds, rating.survivor, rating.shortage, rating.second} ==
          std::vector<float>{2, 3, 4, 6});
    std::string sides;
    for (const SidesDefinition& pair : scenario.sides) {
        sides += fmt::format("{}{}{} ", pair.first, pair.relation == Relation::Ally ? '+' : '~', pair.second);
    }
    CHECK(sides == "1+2 1~5 1~6 5~6 ");
}

TEST_CASE_FIXTURE(Desk, "every setting of a spawn reaches its definition") {
    const auto scenario = read(spawn("Raider", R"(count="3")", R"(
        <Script engine="luajit" start="WAIT_STATE" every="5">sentry</Script><Parameters leash=" 12 "/>
        <Area x="1" z="2" width="3" depth="4"/><Side>9</Side><Respawn seconds="3"/>
        <Task ordered="no" loop="yes" seconds="8"><Place x="5" z="6" wait="1,5"/><Place x="7" z="8"/></Task>
        <Task><Place x="0" z="0"/></Task>)"));
    REQUIRE(errors().empty());
    const GroupDefinition& group = scenario.groups.at(0);
    CHECK(group.count == 3);
    CHECK_FALSE(group.position);
    CHECK(group.area->corner == Cell{1, 2});
    CHECK(Cell{group.area->width, group.area->depth} == Cell{3, 4});
    CHECK(group.side == 9U);
    CHECK(group.respawn_seconds == 3.0F);
    CHECK(group.behaviour->script == sample("scripts/sentry"));
    CHECK(group.behaviour->engine == "luajit");
    CHECK(group.behaviour->start == "WAIT_STATE");
    CHECK(group.behaviour->every == 5);
    CHECK(group.behaviour->parameters.at(0).text == "12");
    REQUIRE(group.tasks.size() == 2);
    CHECK_FALSE(group.tasks[0].ordered);
    CHECK(group.tasks[0].loops);
    CHECK(group.tasks[0].seconds == 8);
    CHECK(group.tasks[0].places.at(0).wait_seconds == 1.5F);
    CHECK(group.tasks[0].places.at(1).cell == Cell{7, 8});
}

TEST_CASE_FIXTURE(Desk, "a scenario that lacks something or contradicts itself is refused") {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"<NPC/>", "<NPC> needs a <Position>"},
        {npc(""), "Name is empty"},
        {npc("A", "<Task/>"), "<Task> needs a <Place>"},
        {npc("A", "<Task><Place x='1'/></Task>"), R"(<Place> needs the attribute "z")"},
        {npc("A", "<FSM>B</FSM><Script>sentry</Script>"), "either an <FSM> or a <Script>"},
        {npc("A", "<FSM every='0'>B</FSM>"), R"(every "0" is out of range)"},
        {npc("A", "<Parameters a='1'/>"), "<Parameters> needs an <FSM>, a <Tree> or a <Script>"},
        {"<Map width='3'/>", "<Map> needs just one of"},
        {"<Map heights='a.png' width='3' depth='3'/>", "<Map> needs just one of"},
        {"<Map cellsPerNPC='1e9'/>" + npc("A"), "the most is 16384"},
        {"<Allied sides='1 2'/><Neutral sides='2 1'/>", "sides 1 and 2 are both allied and neutral"},
        {"<Allied sides='1'/>", "must list from 2"},
        {spawn("A", ""), R"(needs either the attribute "count" or "share")"},
        {spawn("A", "share='1'"), "a share needs a <Population>"},
        {spawn("A", "count='2000000'") + npc("B"), "more than 2000000 NPCs"},
        {"<Population npcs='2'/>" + spawn("A", "count='3'"), "too small for the 3 NPCs"},
        {"<Population npcs='4'/>" + spawn("A", "count='3'"), "needs a <Spawn> with a share"}};
    for (const auto& [elements, fault] : faults) {
        CHECK_MESSAGE(contains(errors_of(elements), fault), errors());
    }
    CHECK(contains(errors_of("", 10), "cannot be sized"));
    CHECK(errors_of_whole("<Scenario/>") == "scenario.xml:1: <Scenario> needs a <Map>");
    CHECK(errors_of_whole("<Scenario format='2'><New/></Scenario>") ==
          "scenario.xml:1: format 2 needs a newer Ebertan; this one reads format 1");
}

TEST_CASE_FIXTURE(Desk, "shares make up the population exactly, on the smallest square with the room") {
    const std::string elements = "<Population npcs='101'/><Map cellsPerNPC='40'/>" + npc("Hero") +
                                 spawn("A", "share='60'") + spawn("B", "share='25'") + spawn("C", "share='15'");
    CHECK(read(elements).groups.at(1).count == 60);
    for (const uint32_t size : {1U, 2U, 3U, 10U, 997U, 10'000U}) {
        const auto scenario = read(elements, size);
        REQUIRE(errors().empty());
        const auto& groups = scenario.groups;
        CHECK(groups[0].count + groups[1].count + groups[2].count + groups[3].count == size);
        CHECK(std::abs(groups[2].count - 0.25 * (size - 1)) <= 1);
        const auto side = static_cast<uint32_t>(scenario.map.heights.width);
        CHECK(side * side >= 40 * size);
        CHECK((side - 1) * (side - 1) < 40 * size);
    }
}

TEST_CASE_FIXTURE(Desk, "a scenario without shares grows by copies, and shrinks by its spawns, in proportion") {
    using Counts = std::vector<std::pair<std::string, uint32_t>>;
    const auto counts_at = [&](uint32_t size, const std::string& more = "") {
        Counts counts;
        for (const auto& group :
             read(more + npc("A") + spawn("A", "count='6'") + spawn("B", "count='3'"), size).groups) {
            counts.emplace_back(group.name, group.count);
        }
        return counts;
    };
    const Counts grown{{"A", 1}, {"A", 6}, {"B", 3}, {"A#", 9}, {"A1#", 54}, {"B1#", 27}};
    CHECK(counts_at(100) == grown);
    CHECK(counts_at(100, "<Population npcs='10'/>") == grown);
    CHECK(counts_at(10) == Counts{{"A", 1}, {"A", 6}, {"B", 3}});
    CHECK(counts_at(4) == Counts{{"A", 1}, {"A", 2}, {"B", 1}});
    CHECK(errors().empty());
    CHECK(contains(errors_of(npc("A") + npc("B"), 1), "too small for the 2 <NPC> elements"));
    CHECK(contains(errors_of(npc("A"), 2'000'001), "too large"));
}

TEST_CASE_FIXTURE(Desk, "a map is mirrored until its copied NPCs have the room that the first had") {
    const std::string map = "<Map width='4' depth='3'><Obstacle x='0' z='2' height='5'/>"
                            "<Link from='0 0' to='3 1'/></Map>";
    const auto grown = read(map + npc("A"), 4).map;
    REQUIRE(errors().empty());
    REQUIRE(std::pair(grown.heights.width, grown.heights.depth) == std::pair(8, 6));
    std::vector<float> obstacles(48);
    obstacles[16] = obstacles[23] = obstacles[24] = obstacles[31] = 5; // the ends of the middle rows
    CHECK(grown.obstacle_heights == obstacles);
    REQUIRE(grown.links.size() == 4);
    CHECK(grown.links.back().from == Cell{7, 5});
    CHECK(grown.links.back().to == Cell{4, 4});

    CHECK(read("<Map width='20' depth='20'/>" + npc("A"), 10).map.heights.samples.size() == 400);
    CHECK(read("<Map cellsPerNPC='9'/>" + npc("A"), 100).map.heights.samples.size() == 900);
}

TEST_CASE_FIXTURE(Desk, "names clash exactly when a list of them all holds one twice") {
    CHECK(errors_of(npc("Raider2") + spawn("Raider", "count='3'")) ==
          R"(scenario.xml:2: the name "Raider2" is already taken, on line 1)");
    const std::vector<std::string> stems{"A", "A0", "A1", "A2", "A01", "A10", "A11", "A21", "B"};
    std::mt19937 random(1);
    for (int round = 0; round < 300; ++round) {
        std::string elements;
        std::multiset<std::string> names;
        for (int group = 0; group < 3; ++group) {
            const std::string& stem = stems[random() % stems.size()];
            const bool is_spawn = random() % 2 == 0;
            const auto count = random() % 25;
            elements += is_spawn ? spawn(stem, fmt::format("count='{}'", count)) : npc(stem);
            for (size_t number = 1; number <= (is_spawn ? count : 1); ++number) {
                names.insert(is_spawn ? stem + std::to_string(number) : stem);
            }
        }
        const bool are_distinct = std::set(names.begin(), names.end()).size() == names.size();
        CHECK_MESSAGE(errors_of(elements).empty() == are_distinct, elements);
    }
}

TEST_CASE_FIXTURE(Desk, "a character file is read once, however it is spelt") {
    const auto scenario = read(npc("A") + npc("B", "", "Novice") + npc("C", "", "Adept.xml"));
    CHECK(scenario.characters.size() == 2);
    CHECK(scenario.groups.at(2).character == scenario.groups[0].character);
}

TEST_CASE_FIXTURE(Workbench, "a character needs only hp, and may declare variables of its own") {
    const auto soldier = character(R"(<Type>beast</Type><Attributes hp="50" hpRegain="-1" energyRest="4"/>
        <Speed walk="1" run="5"/><Senses sight="30" eye="2" looks="4" listed="3"/>
        <Variable name="ammo" max="12"/><Variable name="fear" max="0.7" start="0.7" regain="2" rest="-3" public="no"/>)");
    REQUIRE(errors().empty());
    CHECK(describe(soldier) == "hp 50/50 -1 0; energy 100/100 0 4; live 50/100 0 0; kill 50/100 0 0; "
                               "ammo 12/12 0 0; fear 0.7/0.7 2 -3 private; ");
    CHECK(soldier.type == CharacterType::Beast);
    CHECK(std::vector{soldier.walk_speed, soldier.run_speed, soldier.senses.sight, soldier.senses.eye_height,
                      soldier.senses.looks} == std::vector<float>{1, 5, 30, 2, 4});
    CHECK(soldier.senses.listed == 3);
    CHECK(character("<Type>2</Type><Attributes hp='1'/>").type == CharacterType::Guard);
}

TEST_CASE_FIXTURE(Workbench, "a character's faults are reported in its own file") {
    character(R"(<Type>Gaurd</Type>
        <Attributes hp="1,000" manaRegain="1"/>
        <Variable name="ammo" max="3" start="4"/>
        <Variable name="Energy" max="3"/>)");
    CHECK(errors() == R"(characters/Mine.xml:1: unknown Type "Gaurd"; did you mean "Guard"?
characters/Mine.xml:2: hp "1,000" is ambiguous; write 1000 or 1.000
characters/Mine.xml:2: manaRegain needs the attribute "mana"
characters/Mine.xml:3: start "4" is out of range: it must be from 0 to 3
characters/Mine.xml:4: this character already has a variable "Energy")");
}

TEST_CASE_FIXTURE(Workbench, "an action may spend and change any variable, even one that its character lacks") {
    const auto list =
        actions(R"(<Action name="Shoot" mana="0" range="30" speed="0" success="0.7" backfire="0.3">
        <Cost variable="arrows" amount="1"/><Effect variable="fear" amount="-5"/>
        <Effect variable="fear" amount="9" on="Target"/><Effect variable="hp" amount="-2" when="backfires"/>
        </Action>)");
    REQUIRE(errors().empty());
    CHECK(diagnostics.warnings().empty());
    CHECK(describe(list.at(0)) == "| arrows 1 | fear -5 | fear 9 | hp -2 ");
    CHECK(list[0].range == 30);
    CHECK(list[0].missile_speed == 0);
}

TEST_CASE_FIXTURE(Workbench, "an action that is probably a typo gets a warning") {
    actions(R"(<Action name="Pray" range="3"><Cost variable="Mana" amount="1"/></Action>)");
    CHECK(errors().empty());
    REQUIRE(diagnostics.warnings().size() == 2);
    CHECK(contains(diagnostics.warnings()[0], "has an effect on a target"));
    CHECK(contains(diagnostics.warnings()[1], R"(Mine.xml:1: unknown variable "Mana"; did you mean "mana"?)"));
}

TEST_CASE_FIXTURE(Workbench, "an action that contradicts itself or another is refused") {
    actions(R"(<Action name="A" success="0.9" backfire="0.2"/>
        <Action name="A"/>
        <Action name="B" mana="1"><Cost variable="mana" amount="2"/></Action>
        <Action name="C"><Effect variable="hp" amount="1" on="target" when="backfires"/></Action>)");
    CHECK(errors() == R"(actions/Mine.xml:1: success 0.9 and backfire 0.2 add up to more than 1
actions/Mine.xml:2: this file already has an action "A"
actions/Mine.xml:3: this action already changes "mana" in the same way
actions/Mine.xml:4: a backfire can affect only the caster)");
}
