#include "village.hpp"

#include <doctest/doctest.h>

#include <set>

namespace ebertan::test {
namespace {

void make_stimulus(Village& village, const char* kind, ebt_cell cell) {
    village.world.stimulate(
        {.size = sizeof(ebt_stimulus), .kind = kind, .cell = cell, .radius = 20, .value = 1});
}

std::string crowd_xml(int count, const std::string& parameters) {
    return R"(<Spawn count=")" + std::to_string(count) +
           R"("><Name>Villager</Name><Character>Villager</Character><FSM>VillagerFSM</FSM>)" + parameters +
           "</Spawn>";
}

TEST_CASE("a villager goes from home to work, to the gathering and to bed, day after day") {
    Village village;
    village.settle(villager_xml("Oda", {10, 10}, R"(day="120" hour="7" stroll="0" workplaces="16 10"
                                                   gatherings="60 60; 13 14")"));
    const std::vector<std::pair<std::string, ebt_cell>> day{
        {"Work", {16, 10}}, {"Gather", {13, 14}}, {"Home", {10, 10}}, {"Sleep", {10, 10}}, {"Home", {10, 10}}};
    for (size_t period = 0; period < 2 * day.size(); ++period) {
        const auto& [state, place] = day[period % day.size()];
        REQUIRE(village.run_until_state("Oda", state, 50 * second));
        CHECK(village.distance_to("Oda", place) == 0);
    }
    const uint32_t hour = 5 * second;
    CHECK(village.world.info().tick >= 47 * hour);
    CHECK(village.world.info().tick <= 48 * hour + second);
}

TEST_CASE("each villager picks its own workplace from the list, even one that is a wall") {
    Village village;
    village.settle(R"(<Map heights="flat.pgm"><Obstacle x="49" z="49" width="3" depth="3" height="4"/></Map>)" +
                   crowd_xml(20, R"(<Parameters day="9000" hour="10" workplaces="10 10; 50 50"/>)"));
    village.run(60 * second);
    std::set<bool> picked;
    for (int number = 1; number <= 20; ++number) {
        const std::string name = "Villager" + std::to_string(number);
        picked.insert(village.distance_to(name, {10, 10}) < 6);
        CHECK(std::min(village.distance_to(name, {10, 10}), village.distance_to(name, {50, 50})) < 6);
    }
    CHECK(picked.size() == 2);
}

TEST_CASE("a plain spawn of villagers lives a whole day, and asks for nothing senseless") {
    Village village;
    village.settle(crowd_xml(30, ""));
    village.run(240 * second);
    std::map<std::string, std::set<std::string>> entered_by;
    for (const Happening& event : village.events(EBT_EVENT_STATE)) {
        entered_by[event.name].insert(event.npc);
    }
    for (const char* state : {"Work", "Gather", "Home", "Sleep"}) {
        CHECK(entered_by[state].size() == 30);
    }
    CHECK(village.events(EBT_EVENT_REFUSED).empty());
    CHECK(village.events(EBT_EVENT_FAULT).empty());
}

TEST_CASE("a villager's task comes before its daily round") {
    Village village;
    village.settle(
        npc_xml("Oda", {10, 10}, "Villager", R"(<FSM>VillagerFSM</FSM><Task><Place x="40" z="10"/></Task>)"));
    CHECK(village.run_until([&] { return village.distance_to("Oda", {40, 10}) == 0; }, 20 * second));
    village.run(30 * second);
    CHECK(village.distance_to("Oda", {10, 10}) < 15);
}

TEST_CASE("a villager runs from a fight that it hears, hides, and comes back; a mere noise leaves it calm") {
    Village village;
    village.settle(idler_xml("Oda", {30, 30}));
    make_stimulus(village, "noise", {26, 30});
    village.run(second);
    CHECK(village.events(EBT_EVENT_MOVE, "Oda").empty());

    make_stimulus(village, "fight", {26, 30});
    REQUIRE(village.run_until_state("Oda", "Flee", second));
    CHECK(village.ask("Oda", "").text == "Not now! Get away while you can!");
    REQUIRE(village.run_until_state("Oda", "Hide", 5 * second));
    CHECK(village.distance_to("Oda", {26, 30}) >= 12);
    REQUIRE(village.run_until_state("Oda", "Home", 15 * second));
    CHECK(village.distance_to("Oda", {30, 30}) == 0);
}

TEST_CASE("a cornered villager hides where it is") {
    Village village;
    village.settle(idler_xml("Oda", {0, 0}));
    make_stimulus(village, "fight", {3, 3});
    village.run(second);
    CHECK(village.state("Oda") == "Hide");
    CHECK(village.events(EBT_EVENT_REFUSED).empty());
}

TEST_CASE("a villager runs from a silent fight that it sees, and remembers it") {
    Village village;
    village.on["Ton"] = [](Npc npc) { npc.aim_at(npc.nearest_enemy()); };
    village.settle(idler_xml("Oda", {30, 30}, R"(calm="60")") + puppet_xml("Ton", {24, 30}) +
                   puppet_xml("Vala", {20, 30}, "Novice"));
    village.run(10 * second);
    CHECK(village.distance_to("Oda", {24, 30}) > 14);
    village.kill("Vala");
    REQUIRE(village.run_until_state("Oda", "Walk", 60 * second));
    CHECK(contains(village.ask("Oda", "Ton").text, "I saw Ton fighting"));
}

TEST_CASE("a villager flees from an enemy, and never fights though it could") {
    Village village;
    village.settle(
        npc_xml("Oda", {30, 30}, "Adept", "<FSM>VillagerFSM</FSM><Side>8</Side><Actions>Spells</Actions>") +
        puppet_xml("Wolf", {27, 30}, "Novice", "<Side>6</Side>"));
    REQUIRE(village.run_until_state("Oda", "Flee", second));
    REQUIRE(village.run_until_state("Oda", "Hide", 5 * second));
    CHECK(village.distance_to("Oda", {27, 30}) > 8);
    village.run(20 * second);
    CHECK(village.events(EBT_EVENT_CAST).empty());
}

TEST_CASE("a villager who is asked stops, faces the asker, and then walks on") {
    Village village;
    village.settle(villager_xml("Oda", {10, 0}, R"(hour="12" stroll="0" workplaces="10 20")"));
    REQUIRE(village.run_until_state("Oda", "Walk", second));
    village.ask("Oda", "");
    const ebt_cell stopped = village.npc("Oda").cell;
    village.run(3 * second);
    CHECK(village.state("Oda") == "Talk");
    CHECK(village.distance_to("Oda", stopped) == 0);
    CHECK(village.npc("Oda").heading == doctest::Approx(90).epsilon(0.05));
    REQUIRE(village.run_until_state("Oda", "Work", 15 * second));
    CHECK(village.distance_to("Oda", {10, 20}) == 0);
}

TEST_CASE("a villager answers a game that names no asker") {
    Village village;
    village.settle(idler_xml("Oda", {30, 30}));
    village.world.send(
        {.size = sizeof(ebt_message), .to = village.world.find("Oda"), .kind = "ask", .text = "Nobody"});
    village.run(2);
    CHECK(village.events(EBT_EVENT_SAY).at(0).text == "I know nothing about that.");
    CHECK(village.events(EBT_EVENT_FAULT).empty());
}

TEST_CASE("a villager who greets does so once for each visit") {
    Village village;
    village.settle(
        idler_xml("Matheel", {30, 30}, R"(greet="4" dialogue="Matheel")") +
        puppet_xml("Ton", {20, 32}, "Adept", R"(<Task><Place x="40" z="32"/><Place x="30" z="32"/></Task>)"));
    village.run(40 * second);
    const std::vector<Happening> said = village.events(EBT_EVENT_SAY);
    REQUIRE(said.size() == 2);
    CHECK(contains(said[0].text, "Ton"));
}

} // namespace
} // namespace ebertan::test
