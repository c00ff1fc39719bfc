#include "navigation/walkabout.hpp"

using namespace ebertan;
using namespace ebertan::test;

TEST_CASE_FIXTURE(Walkabout, "two groups of 100 cross a gorge three cells wide in opposite directions") {
    for (uint64_t seed = 1; seed <= 4; ++seed) {
        CAPTURE(seed);
        const bool one_goal_each = seed % 2 == 0;
        load_drawn(walled(80, 31, 25, 30, 3),
                   spawn_xml("West", 100, R"(x="2" z="5" width="15" depth="21")") +
                       spawn_xml("East", 100, R"(x="63" z="5" width="15" depth="21")",
                                 seed > 2 ? "<Side>2</Side>" : "") +
                       R"(<Neutral sides="1 2"/>)",
                   seed);
        send([&](Cell from) {
            return one_goal_each ? Cell{from.x < 40 ? 70 : 9, 15} : Cell{79 - from.x, from.z};
        });
        REQUIRE(all_arrive(4000));
        for (const ebt_npc_info& info : world.npcs()) {
            CHECK(distance(info.cell, goals.at(info.npc)) <= (one_goal_each ? 8 : 0));
        }
    }
}

TEST_CASE_FIXTURE(Walkabout, "two friends pass each other in a corridor one cell wide") {
    load_drawn({"999.99999999999", "...............", "999999999999999"},
               puppet_xml("Ann", {0, 1}) + puppet_xml("Bob", {14, 1}));
    send([](Cell from) { return Cell{14 - from.x, 1}; });
    REQUIRE(all_arrive(200));
    CHECK(npc("Ann").cell.x == 14);
    CHECK(npc("Bob").cell.x == 0);
}

TEST_CASE_FIXTURE(Walkabout, "two enemies who meet in a corridor block each other, until one has fallen") {
    for (const int32_t length : {14, 15}) {
        load_drawn({std::string(static_cast<size_t>(length) + 1, '.'),
                    "999999999999999" + std::string(static_cast<size_t>(length) - 14, '9')},
                   puppet_xml("Ann", {0, 0}) + puppet_xml("Bob", {length, 0}, "Novice"));
        send([&](Cell from) { return Cell{length - from.x, 0}; });
        CHECK_FALSE(all_arrive(600));
        CHECK(count(EBT_MOVEMENT_BLOCKED) == 2);
        CHECK(npc("Ann").cell.x + 1 == npc("Bob").cell.x);

        world.set_variable(world.find("Bob"), "hp", 0);
        CHECK(run_until([&] { return npc("Ann").cell.x == length; }, 100));
    }
}

TEST_CASE_FIXTURE(Walkabout, "of two enemies who meet in a corridor, one goes round by another") {
    load_drawn({"...............", ".9999999999999.", ".9999999999999.", "..............."},
               puppet_xml("Ann", {0, 0}) + puppet_xml("Bob", {14, 0}, "Novice"));
    send([](Cell from) { return Cell{14 - from.x, 0}; });
    REQUIRE(all_arrive(600));
    CHECK(npc("Ann").cell.x == 14);
    CHECK(npc("Bob").cell.x == 0);
    CHECK(events(EBT_EVENT_MOVE).size() > 2 * 14 + 10);
}

TEST_CASE_FIXTURE(Walkabout, "a follower is not beside its target while a diagonal wall is between them") {
    load_drawn({"9.....", ".9....", "..9...", "...9..", "......"},
               puppet_xml("Ann", {0, 1}) + npc_xml("Bob", {1, 0}, "Novice"));
    on["Ann"] = [bob = world.find("Bob")](Npc npc) { npc.approach(bob, 1); };
    run(200);
    CHECK(npc("Ann").cell.x == 2);
    CHECK(npc("Ann").cell.z <= 1);
}

TEST_CASE_FIXTURE(Walkabout, "of two equally near cells beside a wall, the one on its own side is nearest") {
    std::map<int32_t, int32_t> nearest;
    on["*"] = [&](Npc npc) { nearest[npc.cell().x] = npc.nearest_reachable({15, 2}).x; };
    load_drawn(walled(30, 21, 15, 1, 1), puppet_xml("West", {4, 2}) + puppet_xml("East", {20, 2}));
    run(1);
    CHECK(nearest == std::map<int32_t, int32_t>{{4, 14}, {20, 16}});
}

TEST_CASE_FIXTURE(Walkabout, "a friend who stands in a corridor steps into the bay, and back") {
    load_drawn({"999.999", ".......", "9999999"}, puppet_xml("Ann", {0, 1}) + puppet_xml("Bob", {3, 1}));
    send([](Cell from) { return Cell{from.x == 0 ? 6 : 3, 1}; });
    REQUIRE(all_arrive(200));
    CHECK(npc("Ann").cell.x == 6);
    REQUIRE(events(EBT_EVENT_MOVE, "Bob").size() == 2);
    CHECK(events(EBT_EVENT_MOVE, "Bob")[0].cell.z == 0);
}

TEST_CASE_FIXTURE(Walkabout, "an enemy who holds a door is not pushed aside, so another door is found") {
    std::vector<std::string> rows = walled(60, 61, 30, 1, 1);
    const std::string cast = puppet_xml("Ann", {20, 30}) + npc_xml("Bob", {30, 30}, "Novice");
    send([](Cell /*from*/) { return Cell{40, 30}; });
    load_drawn(rows, cast);
    CHECK_FALSE(all_arrive(300));
    CHECK(count(EBT_MOVEMENT_BLOCKED) == 1);

    rows[0][30] = '.';
    load_drawn(rows, cast);
    CHECK(all_arrive(1000));
    CHECK(npc("Ann").cell.x == 40);
    CHECK(events(EBT_EVENT_MOVE, "Bob").empty());
}

TEST_CASE_FIXTURE(Walkabout, "500 leave a room by one door, and settle around their goal") {
    // At the nearer goal, the crowd grows back to the door.
    for (const Cell goal : {Cell{55, 20}, Cell{41, 20}}) {
        CAPTURE(goal.x);
        load_drawn(walled(80, 41, 30, 1, 1), spawn_xml("N", 500, R"(x="0" z="0" width="30" depth="41")"));
        send([&](Cell /*from*/) { return goal; });
        REQUIRE(all_arrive(12000));
        int inside = 0;
        for (const ebt_npc_info& info : world.npcs()) {
            CHECK(distance(info.cell, goal) < 15); // a full circle of 500 has a radius of 12.6
            inside += info.cell.x < 30 ? 1 : 0;
        }
        CHECK(inside <= (goal.x == 55 ? 0 : 25));
    }
}

TEST_CASE_FIXTURE(Walkabout, "everyone on a ring with no free cell moves on at once") {
    load_drawn({"...", ".9.", "..."}, spawn_xml("N", 8, R"(x="0" z="0" width="3" depth="3")"));
    send([](Cell from) { return Cell{2 - from.z, from.x}; }); // a quarter turn
    REQUIRE(all_arrive(200));
    for (const ebt_npc_info& info : world.npcs()) {
        CHECK(distance(info.cell, goals.at(info.npc)) == 0);
    }
}

TEST_CASE_FIXTURE(Walkabout, "a walker does not crawl behind a line of standing ones") {
    load_drawn(walled(40, 3, 0, 0, 0),
               puppet_xml("Ann", {0, 1}) + spawn_xml("Line", 30, R"(x="5" z="1" width="30" depth="1")"));
    send([](Cell from) { return from.x == 0 ? Cell{39, 1} : from; });
    CHECK(all_arrive(39 * 8 + 30)); // a step at a run takes 8 ticks
    CHECK(events(EBT_EVENT_MOVE).size() == 39);
}

TEST_CASE_FIXTURE(Walkabout, "in random mazes, half full of friends, everyone gets to its own goal") {
    for (uint32_t seed = 1; seed <= 6; ++seed) {
        CAPTURE(seed);
        // Pillars on every other cell, some of them longer, leave corridors one cell wide that all connect.
        std::vector<std::string> rows(15, std::string(15, '.'));
        for (size_t z = 1; z < 15; z += 2) {
            for (size_t x = 1; x < 15; x += 2) {
                rows[z][x] = '9';
                rows[z][x + 1] = x < 13 && (x * 7 + z * 13 + seed) % 3 == 0 ? '9' : '.';
            }
        }
        load_drawn(rows, spawn_xml("N", 60, R"(x="0" z="0" width="15" depth="15")"), seed);
        std::vector<Cell> places;
        for (const ebt_npc_info& info : world.npcs()) {
            places.push_back(info.cell);
        }
        send([&, next = size_t{17}](Cell /*from*/) mutable { return places[next++ % places.size()]; });
        CHECK(all_arrive(3000));
    }
}

TEST_CASE_FIXTURE(Walkabout, "a corridor that two enemies hold is left for another") {
    load_drawn({"...........", ".999999999.", ".999999999.", "..........."},
               puppet_xml("Ann", {0, 0}) + npc_xml("Bob", {4, 0}, "Novice") + npc_xml("Cat", {6, 0}, "Novice"));
    send([](Cell /*from*/) { return Cell{10, 0}; });
    CHECK(all_arrive(400));
    CHECK(npc("Ann").cell.x == 10);
}

TEST_CASE_FIXTURE(Walkabout,
                  "one who is stuck lets a friend by who goes another way, and keeps its place otherwise") {
    const std::vector<std::string> junction{".......", "999.999", "999.999", "999.999"};
    const std::string cast =
        puppet_xml("Ann", {3, 1}) + puppet_xml("Bob", {3, 3}) + npc_xml("Foe", {2, 0}, "Novice");
    load_drawn(junction, cast);
    send([](Cell from) { return Cell{from.z == 1 ? 0 : 6, 0}; });
    run(300);
    CHECK(npc("Bob").cell.x == 6);

    load_drawn(junction, cast);
    send([](Cell /*from*/) { return Cell{0, 0}; });
    run(300);
    CHECK(events(EBT_EVENT_MOVE).size() == 3);
}

TEST_CASE_FIXTURE(Walkabout, "an NPC comes within its distance of a goal that it cannot stand on") {
    on["Ann"] = [](Npc npc) { npc.go_to({9, 0}, Pace::Run, 3); };
    load_drawn({"........999"}, puppet_xml("Ann", {0, 0}));
    run(100);
    CHECK(npc("Ann").cell.x == 6);
}
