#include "village.hpp"

#include <doctest/doctest.h>

namespace ebertan::test {
namespace {

// Ton walks east past Oda, and leaves her sight near (33, 24).
std::string passing_xml() {
    return idler_xml("Oda", {20, 20}) + walker_xml("Ton", {18, 24}, {60, 24});
}

void plant_rumour(Village& village, const std::string& listener, const std::string& about, const char* word) {
    village.world.send({.size = sizeof(ebt_message),
                        .to = village.world.find(listener),
                        .about = village.world.find(about),
                        .kind = "gossip",
                        .text = word,
                        .cell = {20, 60}});
    village.run(2);
}

TEST_CASE("asked about Ton, one who saw him pass says where and when, and one who did not says so") {
    Village village;
    village.settle(R"(<Object name="northBridge" x="35" z="24"/><Object name="well" x="20" z="21"/>)" +
                   passing_xml() + idler_xml("Bram", {20, 60}));
    village.run(130 * second);

    const Answer answer = village.ask("Oda", "", "Ton");
    CHECK(answer.text == "I saw Ton by the north bridge 2 minutes ago, heading east.");
    CHECK(answer.about == village.world.find("Ton"));
    CHECK(distance(answer.cell, {33, 24}) <= 1);
    ebt_cell truly{};
    for (const Happening& step : village.events(EBT_EVENT_MOVE, "Ton")) {
        truly = step.tick < answer.tick ? step.cell : truly;
    }
    CHECK(distance(answer.cell, truly) == 0);
    CHECK(village.ask("Oda", "Ton").text == answer.text);

    const Answer ignorant = village.ask("Bram", "Ton");
    CHECK(ignorant.text == "I haven't seen Ton, nor heard a word.");
    CHECK(ignorant.tick == 0);
}

TEST_CASE("with no object near, a villager gives the direction") {
    const std::vector<std::pair<ebt_cell, std::string>> cases{
        {{30, 20}, "north"}, {{37, 23}, "north-east"}, {{40, 32}, "east"}, {{37, 37}, "south-east"},
        {{28, 40}, "south"}, {{23, 37}, "south-west"}, {{20, 30}, "west"}, {{23, 23}, "north-west"}};
    Village village;
    for (const auto& [cell, direction] : cases) {
        village.settle(idler_xml("Oda", {30, 30}) + puppet_xml("Ton", cell));
        village.run(2 * second);
        CHECK(village.ask("Oda", "Ton").text == "I saw Ton just " + direction + " of here just now.");
    }
}

TEST_CASE("an object's name is spoken as words") {
    Village village;
    for (const auto& [name, spoken] : std::map<std::string, std::string>{
             {"Ebertan", "by Ebertan "}, {"well", "by the well "}, {"LakeObelisk", "by the Lake Obelisk "}}) {
        village.settle(R"(<Object x="30" z="35" name=")" + name + R"("/>)" + idler_xml("Oda", {30, 30}) +
                       puppet_xml("Ton", {30, 36}));
        CHECK(contains(village.ask("Oda", "Ton").text, spoken));
    }
}

TEST_CASE("a villager sees nothing through a wall, or in its sleep") {
    Village village;
    village.settle(R"(<Map heights="flat.pgm"><Obstacle x="0" z="22" width="64" height="5"/></Map>)" +
                   passing_xml() + villager_xml("Sleeper", {28, 28}, R"(hour="2" range="0")"));
    village.run(20 * second);
    CHECK(village.ask("Oda", "Ton").tick == 0);
    CHECK(village.ask("Sleeper", "Ton").cell.x < 22); // at most what it saw as it lay down
}

TEST_CASE("gossip passes from mouth to mouth, marked with who told it, and leaves the witness a witness") {
    Village village;
    // The wall hides Ton from all but Oda.
    village.settle(R"(<Map heights="flat.pgm"><Obstacle x="0" z="19" width="64" height="5"/></Map>)" +
                   passing_xml() + idler_xml("Bram", {20, 18}) + idler_xml("Edda", {20, 15}) +
                   idler_xml("Farmer1", {20, 12}) + idler_xml("Ulf", {20, 9}) + idler_xml("Hermit", {20, 5}));
    village.run(30 * second);

    const Answer seen = village.ask("Oda", "Ton");
    CHECK(seen.text.starts_with("I saw Ton"));
    CHECK(contains(village.ask("Bram", "Ton").text, "Oda told me that Ton was"));
    const Answer third_hand = village.ask("Edda", "Ton");
    CHECK(contains(third_hand.text, "Bram told me that Ton was"));
    CHECK(third_hand.text.ends_with("heading east."));
    CHECK(third_hand.tick == seen.tick);
    CHECK(distance(third_hand.cell, seen.cell) == 0);
    CHECK(contains(village.ask("Ulf", "Ton").text, "a neighbour told me"));
    CHECK(village.ask("Hermit", "Ton").tick == 0);
}

TEST_CASE("a villager trusts its own eyes over a rumour, until that is much newer or tells of a death") {
    Village village;
    village.settle(passing_xml());
    village.run(15 * second);
    plant_rumour(village, "Oda", "Ton", "west");
    CHECK(village.ask("Oda", "Ton").text.starts_with("I saw Ton"));
    village.run(30 * second);
    plant_rumour(village, "Oda", "Ton", "west");
    CHECK(village.ask("Oda", "Ton").text == "Not with my own eyes, but someone told me that Ton was a good way "
                                            "south of here just now, heading west.");

    village.settle(passing_xml());
    village.run(15 * second);
    plant_rumour(village, "Oda", "Ton", "dead");
    CHECK(village.ask("Oda", "Ton").text.starts_with("Someone told me that Ton fell"));
}

TEST_CASE("a villager knows of a death that it saw, and not of one out of sight") {
    Village village;
    village.settle(passing_xml() + puppet_xml("Mikel", {20, 10}));
    village.run(15 * second);
    village.kill("Ton");
    village.kill("Mikel");
    village.run(second);
    CHECK(village.ask("Oda", "Mikel").text == "I saw Mikel fall just north of here just now.");
    CHECK(village.ask("Oda", "Ton").text.ends_with("heading east."));
    CHECK(contains(village.ask("Oda", "").text, "Mikel is dead"));
}

TEST_CASE("a villager does not know on waking who died in the night") {
    Village village;
    village.settle(villager_xml("Oda", {20, 20}, R"(day="48" hour="21")") + puppet_xml("Ton", {20, 10}));
    REQUIRE(village.run_until_state("Oda", "Sleep", 10 * second));
    village.run(second);
    village.kill("Ton");
    REQUIRE(village.run_until_state("Oda", "Home", 30 * second));
    village.run(second);
    CHECK(village.ask("Oda", "Ton").text.starts_with("I saw Ton just north"));
}

TEST_CASE("a villager who flees keeps an eye on its pursuer") {
    Village village;
    village.on["Thief"] = [](Npc npc) { npc.go_to({60, 30}, Pace::Run); };
    village.settle(idler_xml("Oda", {14, 30}, R"(calm="1")") +
                   puppet_xml("Thief", {10, 30}, "Novice", "<Side>6</Side>"));
    village.run(2 * second);
    REQUIRE(village.state("Oda") == "Flee");
    village.kill("Thief");
    REQUIRE(village.run_until_state("Oda", "Walk", 3 * second));
    const Answer answer = village.ask("Oda", "Thief");
    CHECK(answer.text.starts_with("I saw Thief fall"));
    CHECK(village.distance_to("Thief", answer.cell) <= 2);
}

TEST_CASE("a villager remembers the last eight, and no run of beasts makes it forget a wizard") {
    Village village;
    std::string strangers;
    for (int number = 0; number < 10; ++number) {
        strangers += puppet_xml("Wizard" + std::to_string(number), {60, 50 + number});
    }
    village.settle(idler_xml("Oda", {20, 20}) + strangers);
    for (int number = 0; number < 10; ++number) {
        plant_rumour(village, "Oda", "Wizard" + std::to_string(number), "north");
    }
    for (int number = 0; number < 10; ++number) {
        CHECK((village.ask("Oda", "Wizard" + std::to_string(number)).tick != 0) == (number >= 2));
    }

    village.folder.write("characters/Deer.xml",
                         R"(<NPC><Side>2</Side><Type>Beast</Type><Attributes hp="9"/></NPC>)");
    village.settle(passing_xml() +
                   R"(<Spawn count="20"><Name>Deer</Name><Character>Deer</Character><FSM>Puppet</FSM>
        <Area x="0" z="55" width="20" depth="5"/><Task><Place x="20" z="10"/></Task></Spawn>)");
    village.run(40 * second);
    CHECK(village.ask("Oda", "Ton").text.starts_with("I saw Ton"));
}

TEST_CASE("a villager knows itself, the asker, and a neighbour in plain view") {
    Village village;
    village.settle(idler_xml("Oda", {20, 20}) + idler_xml("Bram", {25, 20}));
    CHECK(village.ask("Oda", "Oda").text == "Oda? You're looking at me.");
    CHECK(contains(village.ask("Oda", "", "Asker").text, "where you are"));
    CHECK(village.ask("Oda", "Bram").text.starts_with("I saw Bram just east of here"));
}

} // namespace
} // namespace ebertan::test
