// Routes and sight from the game, with no map.
#include "brain/engine.hpp"

#include <limits>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Tower : Engine {
    Tower() {
        options.game_moves = options.game_routes = 1;
        on["Ann"] = [this](Npc npc) { npc.go_to_point(goal); };
    }

    Point goal{-10, upstairs, -6};
};

} // namespace

TEST_CASE_FIXTURE(Tower, "a goal right overhead is reached by the stairs, whoever moves the body") {
    for (const uint32_t game_moves : {0U, 1U}) {
        for (const uint32_t interval : {1U, 7U}) {
            CAPTURE(game_moves);
            CAPTURE(interval);
            options.game_moves = game_moves;
            route_interval = interval;
            open(at_xml("Ann", "-10 0 -6"));
            CHECK(world.info().width == 0);
            CHECK(npc("Ann").cell.x == -10);
            REQUIRE(arrives("Ann", 30 * 37));
            CHECK(world.info().tick > 30 * 33);
            CHECK(apart(npc("Ann").position, goal) < 0.3F);
            CHECK(routes_asked == 1);
        }
    }
}

TEST_CASE_FIXTURE(Tower, "a request waits until it is answered, and says who goes where") {
    open(R"(<Mover name="Cart"/>)" + at_xml("Ann", "1 0 2", "<FSM>Puppet</FSM><Mover>Cart</Mover>"));
    run(40);
    REQUIRE(world.route_requests().size() == 1);
    const ebt_route_request request = *world.route_requests().begin();
    CHECK(request.npc == world.find("Ann"));
    CHECK(apart(request.from, {1, 0, 2}) == 0);
    CHECK(apart(request.to, goal) == 0);
    CHECK(std::string(request.mover) == "Cart");
    CHECK(movement("Ann") == EBT_MOVEMENT_UNDER_WAY);
    world.report_route(request.request, way(request.from, request.to));
    CHECK(world.route_requests().empty());
    run(1);
    CHECK(world.inspect(request.npc).way_point_count == 3);
}

TEST_CASE_FIXTURE(Tower, "a behaviour that knows only cells stays on its own floor") {
    open(at_xml("High", "-10 4 -6") + at_xml("Low", "-10 0 -6"));
    on["*"] = [](Npc npc) { npc.go_to({-3, -8}); };
    REQUIRE(arrives("High", 150));
    CHECK(apart(npc("High").position, {-2.5F, upstairs, -7.5F}) < 0.25F);
    CHECK(apart(npc("Low").position, {-2.5F, 0, -7.5F}) < 0.25F);
}

TEST_CASE_FIXTURE(Tower,
                  "the shipped guard walks a task over both floors, and the shipped beast roams its own") {
    open(
        R"(<Allied sides="5 6"/>)" +
        at_xml(
            "Guard", "16 0 3",
            R"(<FSM>GuardFSM</FSM><Side>5</Side><Task><Place point="16 4 3"/><Place x="14" y="0" z="-3"/></Task>)",
            "Guard") +
        at_xml("Beast", "-30 4 -30", R"(<FSM>BeastFSM</FSM><Side>6</Side><Parameters pause="0.2"/>)"));
    REQUIRE(play_until([&] { return events(EBT_EVENT_TASK).size() == 2; }, 30 * 12));
    CHECK(apart(npc("Guard").position, {16, upstairs, 3}) < 0.3F);
    REQUIRE(play_until([&] { return events(EBT_EVENT_TASK).size() == 4; }, 30 * 12));
    CHECK(events(EBT_EVENT_TASK).back().text == "done");
    CHECK(apart(npc("Guard").position, {14.5F, 0, -2.5F}) < 0.3F);
    CHECK(events(EBT_EVENT_MOVE, "Beast").size() > 10);
    CHECK(npc("Beast").position.y == upstairs);
    CHECK(log.empty());
}

TEST_CASE_FIXTURE(Tower, "the shipped guard looks into a noise upstairs, and comes back down to his post") {
    open(at_xml("Guard", "16.5 0 3.5", R"(<FSM>GuardFSM</FSM><Parameters leash="30" search="1"/>)", "Guard"));
    play(5);
    world.stimulate({.size = sizeof(ebt_stimulus),
                     .kind = "noise",
                     .radius = 20,
                     .has_position = 1,
                     .position = {18, upstairs, -3}});
    REQUIRE(play_until([&] { return apart(npc("Guard").position, {18, upstairs, -3}) < 2.5F; }, 30 * 15));
    REQUIRE(play_until([&] { return apart(npc("Guard").position, {16.5F, 0, 3.5F}) < 0.3F; }, 30 * 20));
}

TEST_CASE_FIXTURE(Tower,
                  "one who has followed another upstairs keeps to that floor, but for the cell that it left") {
    open(at_xml("Ann", "16.5 0 3.5") + at_xml("Bob", "12 4 3", ""));
    on["Ann"] = [bob = world.find("Bob")](Npc npc) { npc.approach(bob, 1.5F); };
    REQUIRE(arrives("Ann", 30 * 15));
    for (const Point point : {Point{10.5F, upstairs, -3.5F}, Point{16.5F, 0, 3.5F}, Point{10.5F, 0, -3.5F}}) {
        on["Ann"] = [cell = world.cell_at(point)](Npc npc) { npc.go_to(cell); };
        REQUIRE(arrives("Ann", 30 * 20));
        CHECK(apart(npc("Ann").position, point) < 0.3F);
    }
}

TEST_CASE_FIXTURE(Tower, "a route that ends in mid-air comes to no path") {
    goal = {3, upstairs, 0};
    find_way = [](Point from, Point to) { return std::vector{from, to}; };
    is_open = [](Point point) { return point.y < 0.1F; };
    open(at_xml("Ann", "3 0 0"));
    CHECK(play_until([&] { return movement("Ann") == EBT_MOVEMENT_NO_PATH; }, 30 * 5));
}

TEST_CASE_FIXTURE(Tower, "it keeps the game's route when it is pushed, and asks again when it is far off") {
    open(at_xml("Ann", "-10 0 -6"));
    play(60);
    push("Ann", -1, 2);
    play(60);
    CHECK(routes_asked == 1);
    push("Ann", 0, 8);
    REQUIRE(arrives("Ann", 30 * 37));
    CHECK(routes_asked == 2);
}

TEST_CASE_FIXTURE(Tower, "no route, a route that ends short and one with a NaN all mean no path") {
    const float nan = std::numeric_limits<float>::quiet_NaN();
    for (const std::vector<Point>& route : std::vector<std::vector<Point>>{{}, {{1, 0, 0}}, {{nan, 0, 0}}}) {
        find_way = [&](Point /*from*/, Point /*to*/) { return route; };
        open(at_xml("Ann", "0 0 0"));
        CHECK(play_until([&] { return movement("Ann") == EBT_MOVEMENT_NO_PATH; }, 40));
        play(300);
        CHECK(movement("Ann") == EBT_MOVEMENT_NO_PATH);
        CHECK(routes_asked <= 7);
        find_way = way;
        CHECK(arrives("Ann", 30 * 40));
    }
    CHECK(contains(log.front(), "Ann: its route counts as none"));
}

TEST_CASE_FIXTURE(Tower, "a route for one who has gone, or has changed its mind, harms nobody") {
    open(at_xml("Ann", "0 0 0"));
    run(1);
    const uint32_t first = world.route_requests().begin()->request;
    goal = {50, 0, 50};
    run(1);
    REQUIRE(world.route_requests().size() == 1);
    const uint32_t second = world.route_requests().begin()->request;
    world.report_route(first, {{-9, 0, 0}});
    CHECK(world.route_requests().size() == 1);

    world.remove(world.find("Ann"));
    CHECK(world.route_requests().empty());
    const ebt_behaviour_options puppet{.size = sizeof(puppet), .name = "Puppet"};
    world.add({.size = sizeof(ebt_npc_options),
               .name = "Bob",
               .behaviour = &puppet,
               .has_position = 1,
               .position = {3, 4, 3}});
    world.report_route(second, {{50, 0, 50}});
    world.report_route(777, {{50, 0, 50}});
    play(10);
    CHECK(apart(npc("Bob").position, {3, 4, 3}) == 0);
}

TEST_CASE_FIXTURE(Tower, "a chaser catches one who runs, though the game takes its time over routes") {
    route_interval = 10;
    open(at_xml("Ann", "0 0 0") + at_xml("Bob", "10 0 0", ""));
    on["Ann"] = [bob = world.find("Bob")](Npc npc) { npc.approach(bob, 1.5F); };
    CHECK(play_until(
        [&] {
            push("Bob", 0, 0.05F);
            return apart(npc("Ann").position, npc("Bob").position) < 1.6F;
        },
        30 * 8));
    CHECK(routes_asked < 16);
}

TEST_CASE_FIXTURE(Tower, "without a map or the game's routes, the way is straight") {
    options.game_routes = 0;
    options.cell_size = 100;
    goal = {-900, 0, 1200};
    open(at_xml("Ann", "0 0 0"));
    REQUIRE(arrives("Ann", 30 * 8));
    CHECK(world.info().tick > 30 * 7);
    CHECK(apart(npc("Ann").position, goal) <= 20);
    CHECK(world.cell_at({-150, 7, 250}).x == -2);
}

TEST_CASE_FIXTURE(Tower, "the game is asked in one batch, and only about those in range and in view") {
    own_sight();
    folder.write("characters/Watcher.xml",
                 R"(<NPC><Side>9</Side><Attributes hp="9"/><Senses sight="10" fov="90"/></NPC>)");
    folder.write("characters/Blind.xml", R"(<NPC><Side>1</Side><Attributes hp="9"/><Senses sight="0"/></NPC>)");
    open(at_xml("Eye", "0 0 0", "<Heading>90</Heading>", "Watcher") + at_xml("Near", "9.9 0 0", "", "Blind") +
         at_xml("Far", "10.1 0 0", "", "Blind") + at_xml("Behind", "-3 0 0", "", "Blind") +
         at_xml("Above", "5 4 1", "", "Blind") + at_xml("Sky", "5 40 1", "", "Blind"));
    run(1);
    CHECK(batches == 1);
    REQUIRE(rays.size() == 2);
    CHECK(rays[0].other == world.find("Above"));
    CHECK(apart(rays[0].from, {0, 1.7F, 0}) == 0);
    CHECK(apart(rays[1].to, {9.9F, 1.7F, 0}) == 0);
    const ebt_npc_details details = world.inspect(world.find("Eye"));
    REQUIRE(details.enemy_count == 1);
    CHECK(details.enemies[0] == world.find("Near"));
    CHECK_FALSE(world.sees(world.find("Eye"), world.find("Above")));
}

TEST_CASE_FIXTURE(Tower, "in a crowd, an NPC lists the nearest whom the game says it sees") {
    own_sight();
    open(
        at_xml("Eye", "0.5 0 0.5", "<FSM>Puppet</FSM><Side>2</Side>") +
        R"(<Spawn count="100"><Name>Up</Name><Character>Adept</Character><Area x="-5" y="4" z="-5" width="10" depth="10"/></Spawn>
            <Spawn count="20"><Name>Down</Name><Character>Adept</Character><Area x="8" z="-2" width="4" depth="5"/></Spawn>)");
    std::vector<float> distances;
    uint32_t counted = 0;
    on["Eye"] = [&](Npc npc) {
        counted = npc.enemy_count();
        for (const ebt_sighting& seen : npc.enemies()) {
            distances.push_back(seen.position.y == 0 ? seen.distance : -1);
        }
    };
    run(1);
    REQUIRE(distances.size() == 8);
    CHECK(distances.front() == 8);
    CHECK(std::ranges::is_sorted(distances));
    CHECK(counted == 20);
}

TEST_CASE_FIXTURE(Tower, "the game's sight may stand over a map of ours") {
    options.game_moves = options.game_routes = 0;
    own_sight();
    open(R"(<Map width="20" depth="5"><Obstacle x="5" z="0" depth="5" height="9"/></Map>)" +
         puppet_xml("Eye", {2, 2}) + puppet_xml("Foe", {8, 2}, "Adept", "<Side>2</Side>"));
    run(1);
    CHECK(world.inspect(world.find("Eye")).enemy_count == 1);
    const std::string save = world.save();
    CHECK_THROWS_WITH(
        world.load(scenario, {.size = sizeof(ebt_load_options), .save = save.data(), .save_size = save.size()}),
        doctest::Contains("cast_rays must be given again"));
}

TEST_CASE_FIXTURE(Tower, "a push towards a wall does not cut short a route that doubles back behind it") {
    goal = {0, 0, 2.4F};
    find_way = [](Point /*from*/, Point to) {
        return std::vector<Point>{{10.3F, 0, 1.5F}, {10.3F, 0, 2.3F}, to};
    };
    is_open = [](Point point) { return point.x > 10 || point.z < 1.8F || point.z > 2; };
    open(at_xml("Ann", "0 0 0"));
    play(10);
    push("Ann", 0, 1.4F);
    REQUIRE(arrives("Ann", 30 * 12));
    CHECK(apart(npc("Ann").position, goal) < 0.3F);
}

TEST_CASE_FIXTURE(Tower, "a noise that has only a cell is on the floor of whoever hears it") {
    open(at_xml("Guard", "0 50 0", "<FSM>GuardFSM</FSM>", "Guard"));
    world.stimulate({.size = sizeof(ebt_stimulus), .kind = "noise", .cell = {5, 0}, .radius = 10});
    run(2);
    REQUIRE(world.route_requests().size() == 1);
    CHECK(apart(world.route_requests().begin()->to, {5.5F, 50, 0.5F}) == 0);
}

TEST_CASE_FIXTURE(Tower,
                  "bodies that Ebertan moves along routes keep to their height, and slide past each other") {
    options.game_moves = 0;
    goal = {10, 0, 0};
    open(at_xml("Ann", "0 1 0") + at_xml("Bob", "10 0 0"));
    on["Bob"] = [](Npc npc) { npc.go_to_point({0, 0, 0}); };
    Point before = npc("Ann").position;
    REQUIRE(play_until(
        [&] {
            const Point now = world.poses().begin()->position;
            REQUIRE(apart(std::exchange(before, now), now) < 0.2F);
            return movement("Ann") == EBT_MOVEMENT_ARRIVED;
        },
        30 * 7));
    CHECK(apart(npc("Ann").position, goal) < 0.25F);
}

TEST_CASE_FIXTURE(Tower, "a route without its points is refused, and the rest of its batch is taken") {
    open(at_xml("Ann", "0 0 0") + at_xml("Bob", "5 0 0"));
    on["Bob"] = on["Ann"];
    run(1);
    const uint32_t first = world.route_requests().begin()->request;
    CHECK_THROWS_WITH(
        world.report_routes({{sizeof(ebt_route), first, nullptr, 1}, {sizeof(ebt_route), first + 1, &goal, 1}}),
        doctest::Contains("a route's points are null"));
    run(1);
    CHECK(movement("Ann") == EBT_MOVEMENT_NO_PATH);
    CHECK(world.inspect(world.find("Bob")).way_point_count == 1);
}

TEST_CASE_FIXTURE(
    Tower, "a world with neither scenario nor map has eyes to its scale, and loads from its save alone") {
    own_sight();
    options.cell_size = 100;
    world.load(options);
    for (const uint32_t side : {1U, 2U}) {
        world.add({.size = sizeof(ebt_npc_options),
                   .cell = {static_cast<int32_t>(side), 0},
                   .character = "Guard",
                   .has_side = 1,
                   .side = side});
    }
    run(1);
    REQUIRE_FALSE(rays.empty());
    CHECK(rays[0].from.y == doctest::Approx(170));
    const uint64_t hash = world.hash();
    const std::string save = world.save();
    world.load({.size = sizeof(ebt_load_options),
                .save = save.data(),
                .save_size = save.size(),
                .cast_rays = cast_rays,
                .cast_rays_data = static_cast<Engine*>(this)});
    CHECK(world.hash() == hash);
}
