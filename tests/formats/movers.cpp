#include "formats/desk.hpp"

#include <doctest/doctest.h>

using namespace ebertan::core;
using namespace ebertan::test;

namespace {

// Its heights are 0, 1, 2, 3 and 4.
struct Slope : Desk {
    Slope() { folder.write("slope.pgm", "P2 5 1 4\n0 1 2 3 4"); }

    static std::string map(const std::string& children) {
        return "<Map heights='slope.pgm' heightScale='4'>" + children + "</Map>";
    }

    const std::string wood = map("<Terrain name='plain'/><Terrain name='forest' above='2'/>");
};

} // namespace

TEST_CASE_FIXTURE(Slope, "the first band that holds a height wins, and the plainest kind takes the rest") {
    const MapDefinition ground = read(map(R"(<Terrain name="house" colour="#804020" obstacle="5"/>
        <Terrain name="water" below="1"/><Terrain name="peak" above="4"/><Terrain name="hill" above="3"/>
        <Terrain name="road" colour="C0C0C0"/><Terrain name="plain"/><Obstacle x="3" z="0" width="2" height="7"/>)"))
                                     .map;
    REQUIRE(errors() == "");
    CHECK(ground.painted == std::vector<TerrainKind>{1, 5, 5, 3, 2});
    CHECK(ground.kinds[0].obstacle == 5);
    CHECK(ground.kinds[4].colour == 0xC0C0C0U);
    CHECK(ground.obstacles.at(0).area.beyond() == Cell{5, 1});
    CHECK(ground.obstacles.at(0).height == 7);
}

TEST_CASE_FIXTURE(Slope, "faults in the terrain are named") {
    for (const auto& [children, message] : std::vector<std::pair<std::string, std::string>>{
             {"<Terrain name='a'/><Terrain name='A'/>", R"(already a terrain kind "a")"},
             {"<Terrain name='a' colour='#0000ff'/><Terrain name='b' colour='#0000FF'/>",
              "same colour, #0000ff"},
             {"<Terrain name='a' colour='blue'/>", R"(colour "blue" is not a colour)"},
             {"<Terrain name='a' below='3'/>", "the height 3 at (3, 0) is in no terrain kind's band"},
             {"<Terrain name='a' above='3' below='2'/>", "no height is both above 3 and below 2"},
             {"<Obstacle x='4' z='0' width='2' height='1'/>", "covers (5, 0), which is off the map of 5 by 1"},
             {"<Obstacle x='-1' z='0' height='1'/>", "covers (-1, 0)"}}) {
        const std::string told = errors_of(map(children));
        CHECK_MESSAGE(contains(told, message), told);
    }
}

TEST_CASE_FIXTURE(Slope, "an NPC's mover is its own, or its character's, from the scenario or from a file") {
    folder.write("movers/Rover.xml",
                 "<Mover climb='1'><Cost terrain='forest'>7</Cost><Cost terrain='lava'>9</Cost></Mover>");
    folder.write("movers/Spare.xml", "<Mover><Script engine='lua'>hooks.lua</Script></Mover>");
    folder.write("scripts/hooks.lua", "");
    folder.write("characters/Scout.xml", "<NPC><Attributes hp='1'/><Mover>Rover</Mover></NPC>");
    const ScenarioDefinition scenario =
        read(wood + npc("A") + npc("B", "", "Scout") + npc("C", "<Mover>Cart</Mover>", "Scout") +
             npc("D", "<Mover>rover.xml</Mover>") + R"(<Navigation paths="fast" budget="50" prepare="yes"/>
             <Mover name="Cart" drop="2" slopeCost="0,5" hooks="Wheels"><Cost terrain="Forest"> Impassable </Cost></Mover>
             <Mover file="Spare"/>)");
    REQUIRE(errors() == "");
    CHECK(diagnostics.warnings().empty());
    REQUIRE(scenario.movers.size() == 4);
    const auto mover_of = [&](size_t group) { return scenario.movers.at(scenario.groups.at(group).mover); };
    CHECK(mover_of(0).name == "");
    CHECK(mover_of(1).name == "Rover");
    CHECK(mover_of(1).costs == std::vector<float>{1, 7});
    CHECK(mover_of(1).climb == 1);
    CHECK(mover_of(1).drop == unlimited);
    CHECK(mover_of(2).costs == std::vector<float>{1, impassable});
    CHECK(mover_of(2).slope_cost == 0.5F);
    CHECK(mover_of(2).hooks.value_or(HooksDefinition{}).name == "Wheels");
    CHECK(mover_of(3).name == "Rover");
    CHECK(scenario.movers[2].hooks.value_or(HooksDefinition{}).script == folder.path() / "scripts/hooks.lua");
    CHECK(scenario.navigation.algorithm == PathAlgorithm::Fast);
    CHECK(scenario.navigation.budget == 50);
    CHECK(scenario.navigation.prepare);
}

TEST_CASE_FIXTURE(Slope, "faults in movers are named") {
    for (const std::string cost : {"-1", "0", "nan", "inf", ""}) {
        CHECK(
            contains(errors_of(wood + "<Mover name='Cart'><Cost terrain='forest'>" + cost + "</Cost></Mover>"),
                     R"(scenario.xml:1: the cost of "forest" for the mover "Cart": )"));
    }
    for (const auto& [elements, message] : std::vector<std::pair<std::string, std::string>>{
             {"<Mover name='Cart'><Cost terrain='lava'>2</Cost></Mover>", R"(unknown terrain kind "lava")"},
             {"<Mover name='Cart'><Cost terrain='plain'>2</Cost><Cost terrain='plain'>2</Cost></Mover>",
              "already has a cost"},
             {"<Mover name='Cart'/><Mover name='Cart'/>", R"(already a mover "Cart")"},
             {"<Mover name='Cart'/>" + npc("A", "<Mover>Catr</Mover>"), R"(did you mean "Cart"?)"},
             {"<Mover name='Cart' hooks='a'><Script>b</Script></Mover>", "not both"},
             {"<Mover>Rover</Mover>", R"(write <Mover file="Rover"/>)"}}) {
        const std::string told = errors_of(wood + elements);
        CHECK_MESSAGE(contains(told, message), told);
    }
    folder.write("movers/Rover.xml", "<Mover><Cost terrain='forrest'>7</Cost></Mover>");
    CHECK(errors_of(wood + "<Mover file='Rover'/>") == "");
    CHECK(contains(diagnostics.warnings().at(0), R"(did you mean "forest"?)"));
}
