#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace ebertan::test {
namespace {

constexpr uint32_t two_minutes = 3600;

// In `map.pgm`, 0 is plain, 1 is ice, 2 is fire and 9 is a wall.
const std::string icy_map = R"(<Map heights="map.pgm" heightScale="9">
    <Terrain name="ice" above="0.5" below="1.5" slippery="true"/>
    <Terrain name="fire" above="1.5" below="2.5" hazard="50"/>
    <Terrain name="wall" above="8" obstacle="5"/>
    <Terrain name="plain"/></Map>)";

std::string surefoot_xml(ebt_cell from, ebt_cell to, const std::string& parameters = "") {
    return npc_xml("Wary", from, "Adept",
                   "<FSM>Surefoot</FSM><Parameters " + parameters + R"(/><Task><Place x=")" +
                       std::to_string(to.x) + R"(" z=")" + std::to_string(to.z) + R"("/></Task>)");
}

float hp_lost(const Stage& stage, const std::string& name) {
    float lost = 0;
    for (const Happening& hit : stage.events(EBT_EVENT_HIT, name)) {
        lost += hit.value;
    }
    return lost;
}

// How Wary's task ends.
std::string ending(Stage& stage, uint32_t most_ticks = two_minutes) {
    stage.run(1);
    stage.run_until([&] { return stage.state("Wary") == "Stand"; }, most_ticks);
    return stage.events(EBT_EVENT_TASK, "Wary").back().text;
}

TEST_CASE("on the shipped ice, Surefoot always gets across and loses far less hp than a plain walker") {
    constexpr uint64_t seeds = 40;
    World world;
    float wary = 0;
    float hasty = 0;
    uint64_t crossings = 0;
    for (uint64_t seed = 0; seed < seeds; ++seed) {
        auto options = defaults<ebt_load_options>();
        options.has_seed = 1;
        options.seed = seed;
        world.load("ice", options);
        const ebt_npc surefoot = world.find("Wary");
        while (world.info().finished == 0) {
            world.tick();
            for (const ebt_event& event : world.events()) {
                (event.npc == surefoot ? wary : hasty) += event.type == EBT_EVENT_HIT ? event.value : 0;
                crossings += event.npc == surefoot && std::string_view(event.text) == "done" ? 1 : 0;
            }
        }
    }
    MESSAGE("mean hp lost: ", wary / seeds, " against ", hasty / seeds);
    CHECK(crossings == seeds);
    CHECK(wary < hasty / 5);
}

TEST_CASE("caution decides between a short way through fire and a long way round") {
    Stage stage;
    std::vector<std::string> rows(12, "0002000");
    rows.back() = "0000000";
    stage.draw_map(rows);
    stage.load(icy_map + surefoot_xml({0, 0}, {6, 0}));
    CHECK(ending(stage) == "done");
    CHECK(hp_lost(stage, "Wary") == 0);

    stage.load(icy_map + surefoot_xml({0, 0}, {6, 0}, R"(caution="0.1")"));
    CHECK(ending(stage) == "done");
    CHECK(hp_lost(stage, "Wary") == 50);
}

TEST_CASE("on firm ground it leaves the path to the host") {
    Stage stage;
    stage.load(surefoot_xml({1, 1}, {62, 50}));
    CHECK(ending(stage) == "done");
    const std::vector<Happening> changes = stage.events(EBT_EVENT_STATE, "Wary");
    REQUIRE(changes.size() == 3);
    CHECK(changes[1].name == "Walk");
}

TEST_CASE("it crosses ice far wider than its window, unhurt") {
    Stage stage;
    std::vector<std::string> rows(15, std::string(200, '1'));
    for (size_t x = 10; x < 190; x += 9) {
        rows[7][x] = rows[6][x] = '2';
    }
    stage.draw_map(rows);
    stage.load(icy_map + surefoot_xml({0, 7}, {199, 7}));
    CHECK(ending(stage, 4 * two_minutes) == "done");
    CHECK(hp_lost(stage, "Wary") == 0);
}

TEST_CASE("it finds its way out of a dead end that is deeper than its window") {
    Stage stage;
    std::vector<std::string> rows(11, std::string(70, '1'));
    rows[3].replace(4, 57, 57, '9');
    rows[7] = rows[3];
    rows[4][60] = rows[5][60] = rows[6][60] = '9';
    stage.draw_map(rows);
    stage.load(icy_map + surefoot_xml({40, 5}, {68, 5}));
    CHECK(ending(stage, 4 * two_minutes) == "done");
}

TEST_CASE("a place that it cannot reach ends its task") {
    Stage stage;
    stage.draw_map({"1111911", "1211911", "1111911"});
    stage.load(icy_map + surefoot_xml({0, 0}, {6, 1}));
    CHECK(ending(stage) == "unreachable");
}

TEST_CASE("it gets past someone who stands in its way") {
    Stage stage;
    stage.draw_map({"0000002", "0000000", "0000000"});
    stage.load(icy_map + surefoot_xml({0, 1}, {6, 1}) + npc_xml("Idler", {3, 1}, "Adept"));
    CHECK(ending(stage) == "done");
    CHECK(stage.npc("Wary").cell.x == 6);
}

TEST_CASE("less work in a think means more thinks before the first step") {
    const auto first_step = [](const std::string& work) {
        Stage stage;
        stage.draw_map({"11111", "11211", "11111"});
        stage.load(icy_map + surefoot_xml({0, 1}, {4, 1}, "work=\"" + work + '"'));
        CHECK(ending(stage) == "done");
        const std::vector<Happening> changes = stage.events(EBT_EVENT_STATE);
        return std::find_if(changes.begin(), changes.end(),
                            [](const Happening& change) { return change.name == "Steer"; })
            ->tick;
    };
    CHECK(first_step("1000000") <= 2);
    CHECK(first_step("100") > 100);
}

} // namespace
} // namespace ebertan::test
