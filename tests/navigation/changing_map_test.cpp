#include "navigation/walkabout.hpp"

#include <random>

using namespace ebertan;
using namespace ebertan::test;

TEST_CASE_FIXTURE(Walkabout, "a shut door means no path, and the NPC sets out when it opens") {
    load_drawn(walled(21, 9, 10, 1, 0), puppet_xml("Ann", {2, 2}));
    send([](Cell /*from*/) { return Cell{18, 2}; });
    run(1);
    CHECK(world.info().path_work <= 1); // answered without a search
    CHECK_FALSE(all_arrive(30));
    CHECK(count(EBT_MOVEMENT_NO_PATH) == 1);
    edit({10, 7}, 1, 1, "plain");
    CHECK(all_arrive(300));
    CHECK(npc("Ann").cell.x == 18);
}

TEST_CASE_FIXTURE(Walkabout, "a task behind a wall ends as unreachable, and the next one starts") {
    on["Ann"] = [](Npc npc) { npc.follow_task(); };
    load_drawn(walled(21, 9, 10, 1, 0),
               puppet_xml("Ann", {2, 2}, "Adept",
                          R"(<Task><Place x="18" z="2"/></Task><Task><Place x="3" z="2"/></Task>)"));
    run(60);
    CHECK(events(EBT_EVENT_TASK).at(1).text == "unreachable");
    CHECK(events(EBT_EVENT_TASK).back().text == "done");
}

TEST_CASE_FIXTURE(Walkabout, "an NPC can ask for the nearest cell that it can reach") {
    on["Ann"] = [](Npc npc) { npc.go_to(npc.nearest_reachable({18, 6}), Pace::Run); };
    load_drawn(walled(21, 9, 10, 1, 0), puppet_xml("Ann", {2, 2}));
    run(120);
    CHECK(npc("Ann").cell.x == 9);
    CHECK(npc("Ann").cell.z == 6);
}

TEST_CASE_FIXTURE(Walkabout, "an NPC turns as soon as a wall rises far ahead on its path") {
    std::vector<std::string> rows = walled(60, 21, 50, 1, 1);
    rows[0][50] = '.';
    load_drawn(rows, puppet_xml("Ann", {0, 10}));
    send([](Cell /*from*/) { return Cell{59, 10}; });
    run(40);
    edit({50, 10}, 1, 1, "wall");
    REQUIRE(all_arrive(1000));
    CHECK(events(EBT_EVENT_MOVE).size() <= 61); // by way of the shut door it would be 69
}

TEST_CASE_FIXTURE(Walkabout, "a cost that the game raises sends a walker around") {
    std::vector<std::string> rows(9, "....................555.....");
    rows[8] = std::string(28, '.');
    load_drawn(rows, R"(<Mover name="Cart"/>)" + puppet_xml("Ann", {0, 0}, "Adept", "<Mover>Cart</Mover>"));
    send([](Cell /*from*/) { return Cell{27, 0}; });
    run(20);
    world.set_terrain_cost("Cart", "mud", 50);
    REQUIRE(all_arrive(600));
    for (const Happening& move : events(EBT_EVENT_MOVE)) {
        CHECK(rows[move.cell.z][move.cell.x] == '.');
    }
}

TEST_CASE_FIXTURE(Walkabout, "an NPC on whom a wall rises steps out of it") {
    load_drawn(walled(9, 9, 0, 0, 0), puppet_xml("Ann", {2, 2}));
    edit({2, 2}, 1, 1, "wall");
    send([](Cell /*from*/) { return Cell{8, 2}; });
    run(100);
    CHECK(npc("Ann").cell.x == 8);
}

TEST_CASE_FIXTURE(Walkabout, "a wall that rises hides what is behind it") {
    bool sees = false;
    on["Ann"] = [&](Npc npc) { sees = npc.sees_enemy(); };
    load_drawn(walled(9, 3, 0, 0, 0), puppet_xml("Ann", {0, 1}) + npc_xml("Bob", {8, 1}, "Novice"));
    run(5);
    CHECK(sees);
    edit({4, 0}, 1, 3, "wall");
    run(5);
    CHECK_FALSE(sees);
}

TEST_CASE_FIXTURE(Walkabout, "nobody walks through walls that come and go, and all arrive once they are gone") {
    for (const char* paths : {"exact", "fast"}) {
        CAPTURE(paths);
        std::vector<std::string> rows = walled(100, 70, 50, 1, 2);
        rows[20].replace(10, 30, 30, '5');
        load_drawn(rows, R"(<Mover name="Cart"><Cost terrain="mud">3</Cost></Mover>
                            <Navigation prepare="true" budget="3000" paths=")" +
                             std::string(paths) + R"("/>)" +
                             spawn_xml("N", 60, R"(x="0" z="0" width="20" depth="70")", "<Mover>Cart</Mover>"));
        send([](Cell from) { return from.z % 2 == 0 ? Cell{90, 35} : Cell{99 - from.x, from.z}; });
        std::mt19937 random(3);
        for (int change = 0; change < 300; ++change) {
            const auto x = static_cast<int32_t>(random() % 60) + 20;
            const Cell cell{x, static_cast<int32_t>(random() % 70)};
            const auto npcs = world.npcs();
            if (std::none_of(npcs.begin(), npcs.end(),
                             [&](const auto& info) { return distance(info.cell, cell) == 0; })) {
                edit(cell, 1, 1, change % 4 == 0 ? "plain" : "wall");
            }
            all_arrive(2);
        }
        edit({20, 0}, 60, 70, "plain");
        CHECK(all_arrive(2000));
    }
}

TEST_CASE_FIXTURE(Walkabout, "a bad edit or query is refused by name, and changes nothing") {
    load_drawn(walled(9, 9, 4, 1, 1), "");
    const uint64_t before = world.hash();
    CHECK_THROWS_WITH(edit({8, 8}, 2, 1, "wall"),
                      doctest::Contains("the area of 2 by 1 at 8,8 reaches off the map"));
    CHECK_THROWS_WITH(edit({1, 1}, 1, 1, "wal"), doctest::Contains(R"(did you mean "wall"?)"));
    CHECK_THROWS_WITH(
        world.edit_map({.size = sizeof(ebt_map_edit), .kind = "wall", .has_height = 1, .height = NAN}),
        doctest::Contains("height is nan"));
    CHECK_THROWS_WITH(world.set_terrain_cost(nullptr, "mud", -1), doctest::Contains("cost is -1"));
    CHECK_THROWS_WITH(world.set_terrain_cost(nullptr, "mud", NAN), doctest::Contains("cost is nan"));
    CHECK_THROWS_WITH(world.set_terrain_cost("Cart", "mud", 1), doctest::Contains(R"(unknown mover "Cart")"));
    CHECK_THROWS_WITH(std::ignore = world.find_path({.size = sizeof(ebt_path_query), .to = {9, 0}}),
                      doctest::Contains("the goal 9,0 is off the map"));
    CHECK(world.hash() == before);
    edit({1, 1}, 1, 1, "wall");
    CHECK(world.hash() != before);
}

TEST_CASE_FIXTURE(Walkabout, "fast finds a path whenever one exists, over cliffs and between edits") {
    constexpr uint32_t side = 270;
    std::mt19937 random(5);
    const auto below = [&](uint32_t bound) { return static_cast<int32_t>(random() % bound); };
    std::vector<std::string> rows(side, std::string(side, '0'));
    for (int plateau = 0; plateau < 400; ++plateau) {
        const Cell corner{below(side - 20), below(side - 20)};
        const auto height = static_cast<char>('0' + below(6));
        for (int32_t z = corner.z + below(20); z >= corner.z; --z) {
            rows[z].replace(corner.x, 20, 20, height);
        }
    }
    draw_map(rows);
    load(
        R"(<Map heights="map.pgm" heightScale="9"/><Mover name="Goat" climb="1.5" drop="3.5" slopeCost="1"/>)" +
        npc_xml("Billy", {0, 269}, "Adept", "<Mover>Goat</Mover>"));
    world.prepare_paths("Goat", EBT_PATH_FAST);

    std::map<std::string, int> answers;
    for (int trip = 0; trip < 60; ++trip) {
        if (trip % 5 == 4) {
            world.edit_map({.size = sizeof(ebt_map_edit),
                            .corner = {below(side), 0},
                            .depth = 60,
                            .has_obstacle = 1,
                            .obstacle = 2});
        }
        run(10);
        ebt_path_query query{
            sizeof(query), EBT_PATH_GREEDY, {below(side), below(side)}, {below(side), below(side)}, "Goat"};
        const bool exists = world.find_path(query).cell_count != 0;
        query.algorithm = EBT_PATH_FAST;
        const ebt_path fast = world.find_path(query);
        CHECK((fast.cell_count != 0) == exists);
        ++answers[exists ? fast.method : "none"];
    }
    CHECK(answers["portals"] > 10);

    CHECK(answers["none"] > 3);
}

TEST_CASE_FIXTURE(Walkabout, "an NPC in a wall waits for room to step out, and climbs no cliff to do so") {
    load_drawn({"..5"}, R"(<Mover name="Cart" climb="0.1"/>)" + npc_xml("Bob", {0, 0}, "Adept") +
                            puppet_xml("Ann", {1, 0}, "Adept", "<Mover>Cart</Mover>"));
    edit({1, 0}, 1, 1, "wall");
    send([](Cell /*from*/) { return Cell{2, 0}; });
    run(30);
    CHECK(events(EBT_EVENT_MOVE).empty());
    CHECK(count(EBT_MOVEMENT_BLOCKED) == 1);
}

TEST_CASE_FIXTURE(Walkabout,
                  "edits beside a path do not disturb its walker, and one far ahead does not stop it") {
    load_drawn(walled(300, 9, 0, 0, 0), R"(<Mover name="Cart"><Cost terrain="mud">30</Cost></Mover>)" +
                                            puppet_xml("Ann", {0, 4}, "Adept", "<Mover>Cart</Mover>"));
    send([](Cell /*from*/) { return Cell{299, 4}; });
    run(2);
    const ebt_npc ann = world.find("Ann");
    const auto fewest_steps_in = [&](uint32_t ticks) {
        uint32_t fewest = UINT32_MAX;
        for (uint32_t tick = 0; tick < ticks; ++tick) {
            run(1);
            fewest = std::min(fewest, world.inspect(ann).path_count);
        }
        return fewest;
    };
    for (int32_t x = 20; x < 120; ++x) {
        edit({x, 3}, 1, 1, "wall");
        edit({x, 5}, 1, 1, "mud");
    }
    edit({200, 0}, 1, 4, "wall");
    world.prepare_paths("Cart", EBT_PATH_FAST);
    const uint64_t work = world.profile().nodes;
    CHECK(fewest_steps_in(30) > 280);
    CHECK(world.profile().nodes == work);

    edit({250, 4}, 5, 1, "mud");
    CHECK(fewest_steps_in(30) > 0);
    REQUIRE(all_arrive(4000));
    for (const Happening& move : events(EBT_EVENT_MOVE)) {
        CHECK((move.cell.z != 4 || move.cell.x < 250 || move.cell.x >= 255));
    }
}
