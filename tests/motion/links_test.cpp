#include "motion/trails.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

// A wall from north to south at x = 20, with a gap of so many cells at its south end.
std::string parted(const std::string& links, int gap = 0) {
    return R"(<Map width="44" depth="40"><Obstacle x="20" z="0" height="3" depth=")" +
           std::to_string(40 - gap) + R"("/>)" + links + "</Map>";
}

constexpr auto ladder = R"(<Link from="19 6" to="21 6" kind="ladder" seconds="2"/>)";

} // namespace

TEST_CASE_FIXTURE(Trails, "a link is told as an event, takes its time, and leads both ways") {
    load(parted(ladder) + puppet_xml("Ann", {15, 6}));
    const std::vector<ebt_pose> trail = walk_to({25, 6});
    REQUIRE(events(EBT_EVENT_LINK).size() == 1);
    const Happening link = events(EBT_EVENT_LINK).front();
    CHECK(link.name == "ladder");
    CHECK(link.animation == "ladder");
    CHECK(link.value == 2);
    CHECK(link.cell.x == 21);
    const std::vector<Happening> moves = events(EBT_EVENT_MOVE);
    REQUIRE(moves.size() == 9);
    CHECK(moves[4].tick == link.tick);
    CHECK(moves[5].tick == link.tick + 60);
    CHECK(trail[link.tick + 30].position.x == doctest::Approx(20.4).epsilon(0.01));
    CHECK(reaches({15, 9}));
}

TEST_CASE_FIXTURE(Trails, "a one-way link has no way back, and a teleport takes no time") {
    load(parted(R"(<Link from="4 16" to="40 2" seconds="0" oneWay="true"/>)") + puppet_xml("Ann", {4, 14}));
    CHECK(reaches({40, 4}));
    CHECK(world.info().tick < 75);
    CHECK_FALSE(reaches({4, 14}));
    CHECK(movement() == EBT_MOVEMENT_NO_PATH);
}

TEST_CASE_FIXTURE(Trails, "a link is taken only where it saves time") {
    const auto takes_it = [&](const std::string& seconds, Cell from, Cell to) {
        load(parted(R"(<Link from="19 6" to="21 6" seconds=")" + seconds + R"("/>)", 2) +
             puppet_xml("Ann", from));
        REQUIRE(reaches(to));
        return !events(EBT_EVENT_LINK).empty();
    };
    CHECK(takes_it("20", {18, 6}, {22, 6}));
    CHECK_FALSE(takes_it("40", {18, 6}, {22, 6}));
    CHECK_FALSE(takes_it("1", {15, 30}, {25, 30}));
    CHECK_FALSE(takes_it("0", {15, 6}, {15, 12}));
}

TEST_CASE_FIXTURE(Trails, "links lead on from each other, for NPCs, their questions and the game's") {
    load(
        parted(
            R"(<Obstacle x="30" z="0" depth="40" height="3"/><Link from="29 20" to="31 20" kind="door" seconds="1"/>)" +
            std::string(ladder)) +
        puppet_xml("Ann", {15, 6}));
    Cell nearest{};
    on["*"] = [&](Npc npc) { nearest = npc.nearest_reachable({35, 20}); };
    run(1);
    CHECK(nearest.x == 35);
    const ebt_path path = world.find_path({.size = sizeof(ebt_path_query), .from = {15, 6}, .to = {35, 20}});
    CHECK(path.cell_count == 5 + 15 + 5);
    CHECK(path.cost == doctest::Approx(4 + 4 + 6 + 8 * std::sqrt(2) + 2 + 4));
    CHECK(reaches({35, 20}));
    CHECK(events(EBT_EVENT_LINK).size() == 2);
}

TEST_CASE_FIXTURE(Trails, "an NPC chooses again when its link is walled up") {
    load(parted(ladder + std::string(R"(<Link from="19 30" to="21 30" kind="door"/>)")) +
         puppet_xml("Ann", {5, 6}));
    walk_to({25, 6}, Pace::Walk, 60);
    world.edit_map({.size = sizeof(ebt_map_edit), .corner = {21, 6}, .has_obstacle = 1, .obstacle = 3});
    CHECK(reaches({25, 6}));
    CHECK(events(EBT_EVENT_LINK).at(0).name == "door");
}

TEST_CASE_FIXTURE(Trails, "crowds cross one link both ways") {
    load(parted(R"(<Link from="19 6" to="21 6" seconds="0.3"/>)") +
         spawn_xml("West", 20, R"(x="8" z="1" width="6" depth="10")") +
         spawn_xml("East", 20, R"(x="27" z="1" width="6" depth="10")"));
    send([](Cell from) { return Cell{40 - from.x, from.z + 14}; });
    CHECK(run_until([&] { return count(EBT_MOVEMENT_ARRIVED) == 40; }, 30 * 60));
    CHECK(events(EBT_EVENT_LINK).size() == 40);
}

TEST_CASE_FIXTURE(Trails, "a faulty link is refused with its line") {
    CHECK(contains(refusal(parted("\n<Link from=\"4 16\" to=\"50 2\"/>")),
                   "scenario.xml:2: the link's end 50,2 is off the map"));
    CHECK(contains(refusal(parted(R"(<Link from="4" to="5 2"/>)")), R"(from "4" is not a place)"));
    CHECK(contains(refusal(parted(R"(<Link from="4 2" to="4,2"/>)")), "leads from a cell to itself"));
    CHECK(refusal(parted(R"(<Link from="4 2" to="20 2"/>)")) == "");
    CHECK(contains(log.back(), "there is an obstacle at its end 20,2"));
}
