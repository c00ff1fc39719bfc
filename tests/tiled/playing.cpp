#include "drawing_board.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>

using namespace ebertan::test;

namespace {

struct ReloadableStage : Stage {
    ReloadableStage() : Stage({.size = sizeof(ebt_world_options), .reloadable = 1}) {}
};

} // namespace

TEST_CASE_FIXTURE(Stage, "the shipped level brings the pedlar over the ford to the market") {
    world.load("ford");
    CHECK(npc("Gatekeeper").cell == ebt_cell{33, 9});
    CHECK(run_until([&] { return npc("Watchman").cell.x == 38; }, 1350));
    CHECK(run_until([&] { return npc("Pedlar").cell.x > 30 && npc("Pedlar").cell.z < 8; }, 1350));
    CHECK(log.empty());
}

TEST_CASE_FIXTURE(DrawingBoard, "a Tiled map loads by itself as its ground, with the movers nearby") {
    folder.write("movers/Boat.xml", "<Mover><Cost terrain='water'>0.5</Cost></Mover>");
    draw(layer("1,2,0,0,0,0") + "<objectgroup><object type='NPC'/></objectgroup>");
    const auto scenario = ebertan::core::read_scenario(folder.path() / "level.tmx", files, 0, diagnostics);
    REQUIRE(errors() == "");
    CHECK(scenario.map.painted == std::vector<uint8_t>{1, 2, 0, 0, 0, 0});
    CHECK(scenario.movers.at(1).costs == std::vector<float>{1, 0.5, 1});
    CHECK(scenario.groups.empty());
}

TEST_CASE_FIXTURE(ReloadableStage, "a reload takes up an edited map or tileset") {
    const auto draw = [&](const std::string& csv) {
        folder.write("level.tmx", "<map width='2' height='1' tilewidth='8' tileheight='8'>"
                                  "<tileset firstgid='1' source='tiles.tsx'/>" +
                                      layer(csv) + "</map>");
    };
    folder.write("tiles.tsx", "<tileset><tile id='0' type='water'/></tileset>");
    draw("1,0");
    load("<Map tiled='level.tmx'><Terrain name='plain'/><Terrain name='water'/></Map>");
    CHECK_FALSE(world.reload());
    draw("1, 2");
    CHECK(world.reload());
    folder.write("tiles.tsx", "<tileset><tile id='0' type='water'/><tile id='1' type='plain'/></tileset>");
    CHECK(world.reload());
    CHECK(world.ground().kinds[1] == 0);
    draw("1,  1");
    CHECK(world.reload());
    CHECK(world.ground().kinds[1] == 1);
}
