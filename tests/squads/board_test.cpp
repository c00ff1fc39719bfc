#include "squads/camp.hpp"

using namespace ebertan;
using namespace ebertan::test;

TEST_CASE_FIXTURE(Camp,
                  "writes land after the think: the first setter wins, and all that is added goes on top") {
    load(R"(<Squad name="Red"/>)" + soldiers(3, {9, 9}));
    std::vector<uint32_t> types_read;
    on["*"] = [&](Npc npc) {
        const uint32_t rank = npc.squad().value_or(ebt_squad{}).rank;
        npc.write_board(EBT_BOARD_SQUAD, "count", number_value(1), EBT_WRITE_ADD);
        npc.write_board(EBT_BOARD_SQUAD, "scout", npc_value(npc.self()));
        if (rank > 0 && npc.tick() == 1) {
            npc.write_board(EBT_BOARD_SQUAD, "count", number_value(7));
            npc.write_board(EBT_BOARD_SQUAD, "count", number_value(100.0 * rank));
        }
        types_read.push_back(npc.read_board(EBT_BOARD_SQUAD, "count").type);
    };
    run(1);
    CHECK(types_read == std::vector<uint32_t>(3, EBT_TYPE_NONE));
    CHECK(world.read_squad_board("Red", "count").as.number == 103);
    CHECK(world.read_squad_board("Red", "scout").as.npc == world.find("S0"));
    run(10);
    CHECK(world.read_squad_board("Red", "count").as.number == 133);

    world.remove(world.find("S0"));
    CHECK(world.read_squad_board("Red", "scout").type == EBT_TYPE_NONE);
}

TEST_CASE_FIXTURE(Camp, "each squad and each side has its own board, and one with no squad uses its side's") {
    load(R"(<Squad name="Red"/><Squad name="Blue"/>)" + soldier("Ann", {1, 1}) +
         soldier("Bob", {3, 1}, "Blue") + soldier("Cy", {5, 1}, "") + puppet_xml("Ogre", {40, 40}, "Ogre"));
    on["*"] = [](Npc npc) {
        npc.write_board(EBT_BOARD_SQUAD, "near", number_value(1), EBT_WRITE_ADD);
        npc.write_board(EBT_BOARD_SIDE, "all", number_value(1), EBT_WRITE_ADD);
    };
    run(1);
    CHECK(world.read_squad_board("Red", "near").as.number == 1);
    CHECK(world.read_squad_board("Blue", "all").type == EBT_TYPE_NONE);
    CHECK(world.read_side_board(1, "near").as.number == 1);
    CHECK(world.read_side_board(1, "all").as.number == 3);
    CHECK(world.read_side_board(2, "all").as.number == 1);
}

TEST_CASE_FIXTURE(Camp, "a behaviour reads the names, places and points that a game writes") {
    load(soldier("Ann", {1, 1}, ""));
    const Point tower{1.5F, 7, -2};
    world.write_side_board(1, "plan", name_value("ambush"));
    world.write_side_board(1, "gate", place_value({4, 16}));
    world.write_side_board(1, "tower", point_value(&tower));
    std::string told;
    on["Ann"] = [&](Npc npc) {
        told = npc.read_board(EBT_BOARD_SIDE, "plan").as.name +
               std::to_string(npc.read_board(EBT_BOARD_SIDE, "gate").as.place.z) +
               std::to_string(static_cast<int>(npc.read_board(EBT_BOARD_SIDE, "tower").as.point->y));
        npc.write_board(EBT_BOARD_SIDE, "plan", {});
    };
    run(1);
    CHECK(told == "ambush167");
    CHECK(world.read_side_board(1, "plan").type == EBT_TYPE_NONE);
}

TEST_CASE_FIXTURE(Camp, "a write that makes no sense, or has no room, is refused") {
    load(soldier("Ann", {1, 1}, ""));
    CHECK_THROWS_WITH(world.write_side_board(1, "", number_value(1)), doctest::Contains("key is empty"));
    CHECK_THROWS_WITH(world.write_side_board(1, "a", number_value(NAN)), doctest::Contains("finite"));
    CHECK_THROWS_WITH(world.write_side_board(1, "a", name_value("b"), EBT_WRITE_ADD),
                      doctest::Contains("only a number"));
    CHECK_THROWS_WITH(world.write_side_board(1, "a", point_value(nullptr)), doctest::Contains("no point"));
    CHECK_THROWS_WITH(world.write_squad_board("Red", "a", number_value(1)), doctest::Contains("squad"));

    on["Ann"] = [](Npc npc) {
        npc.write_board(EBT_BOARD_SIDE, std::to_string(npc.tick()).c_str(), number_value(1));
    };
    run(257);
    REQUIRE(events(EBT_EVENT_REFUSED).size() == 1);
    CHECK(contains(events(EBT_EVENT_REFUSED).front().text, "the most is 256"));
    CHECK_THROWS_WITH(world.write_side_board(1, "a", number_value(1)), doctest::Contains("256"));
    CHECK_NOTHROW(world.write_side_board(1, "256", number_value(2)));
}
