// Bodies that the game moves, over a map of ours.
#include "brain/engine.hpp"

#include <limits>

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr auto yard =
    R"(<Map width="48" depth="32"><Obstacle x="20" z="0" width="2" depth="24" height="3"/></Map>)";

struct Yard : Engine {
    Yard() {
        options.game_moves = 1;
        is_open = [](Point point) { return point.x < 20 || point.x >= 22 || point.z >= 24; };
        on["Ann"] = [this](Npc npc) { npc.go_to(goal); };
    }

    Cell goal{40, 4};
};

} // namespace

TEST_CASE_FIXTURE(Yard, "a body that the game has moves only as the game reports") {
    open(yard + puppet_xml("Ann", {4, 28}));
    goal = {16, 28};
    run(10);
    CHECK(apart(npc("Ann").position, {4.5F, 0, 28.5F}) == 0);
    CHECK(npc("Ann").heading == 0);
    const ebt_steering steering = steering_of("Ann");
    CHECK(apart(steering.velocity, {2, 0, 0}) < 0.01F);
    CHECK(apart(steering.next, {16.5F, 0, 28.5F}) == 0);
    CHECK(apart(steering.goal, {16.5F, 0, 28.5F}) == 0);
    CHECK(steering.heading == 90);

    world.report_bodies({{sizeof(ebt_body), steering.npc, {5.25F, 0, 28.75F}, 45}});
    CHECK(npc("Ann").cell.x == 5);
    CHECK(apart(world.poses().begin()->position, {5.25F, 0, 28.75F}) == 0);
    CHECK(world.poses().begin()->heading == 45);
}

TEST_CASE_FIXTURE(Yard, "steering is in world units, and gains speed by the mover's acceleration") {
    open(R"(<Map width="48" depth="8" cellSize="2"/><Mover name="Cart" acceleration="3"/>)" +
         puppet_xml("Ann", {4, 4}, "Adept", "<Mover>Cart</Mover>"));
    play(10);
    CHECK(steering_of("Ann").velocity.x == doctest::Approx(2).epsilon(0.01));
    play(20);
    CHECK(steering_of("Ann").velocity.x == doctest::Approx(4));
}

TEST_CASE_FIXTURE(Yard, "it is steered round a wall to its goal, with one search, and stays there") {
    open(yard + puppet_xml("Ann", {4, 4}));
    REQUIRE(arrives("Ann", 30 * 31));
    CHECK(apart(npc("Ann").position, {40.5F, 0, 4.5F}) < 0.25F);
    push("Ann", 0.4F, 0);
    play(5);
    CHECK(movement("Ann") == EBT_MOVEMENT_ARRIVED);
    CHECK(apart(steering_of("Ann").velocity, {}) == 0);
    CHECK(world.profile().destinations == 1);

    push("Ann", 3, 0);
    REQUIRE(arrives("Ann", 90));
    CHECK(apart(npc("Ann").position, {40.5F, 0, 4.5F}) < 0.25F);
}

TEST_CASE_FIXTURE(Yard, "small pushes cost no search, and one far off the route costs one") {
    for (const uint32_t game_moves : {0U, 1U}) {
        CAPTURE(game_moves);
        options.game_moves = game_moves;
        open(yard + puppet_xml("Ann", {4, 4}));
        for (const float east : {-1.5F, 1.2F, -2.0F, 0.7F}) {
            play(40);
            push("Ann", east, -1);
        }
        play(40);
        CHECK(world.profile().destinations == 1);
        push("Ann", -7, 9);
        REQUIRE(arrives("Ann", 30 * 40));
        CHECK(world.profile().destinations == 2);
        CHECK(npc("Ann").cell.x == 40);
    }
}

TEST_CASE_FIXTURE(Yard, "one who slides far off its route over many ticks searches once at most") {
    open(yard + puppet_xml("Ann", {4, 28}));
    goal = {44, 28};
    play(60);
    for (int tick = 0; tick < 30; ++tick) {
        push("Ann", 0, -0.7F);
        play(1);
    }
    const float straight = apart(npc("Ann").position, world.point_at(goal)) / 2; // seconds
    REQUIRE(arrives("Ann", static_cast<uint32_t>(30 * 1.3F * straight)));
    CHECK(world.profile().destinations <= 2);
}

TEST_CASE_FIXTURE(Yard, "a body that is held senses that it is stuck, and goes on when it is let go") {
    open(yard + puppet_xml("Ann", {4, 4}));
    play(30);
    run(20);
    CHECK(movement("Ann") == EBT_MOVEMENT_UNDER_WAY);
    run(20);
    CHECK(movement("Ann") == EBT_MOVEMENT_BLOCKED);
    play(20);
    CHECK(movement("Ann") == EBT_MOVEMENT_UNDER_WAY);
    CHECK(world.profile().destinations == 1);
}

TEST_CASE_FIXTURE(Yard, "a goal that cannot be reached is told, and a gate that opens is taken") {
    open(R"(<Map width="48" depth="8"><Obstacle x="20" z="0" depth="8" height="3"/></Map>)" +
         puppet_xml("Ann", {4, 4}));
    is_open = [](Point /*point*/) { return true; };
    play(5);
    CHECK(movement("Ann") == EBT_MOVEMENT_NO_PATH);
    world.edit_map({.size = sizeof(ebt_map_edit), .corner = {20, 1}, .has_obstacle = 1});
    CHECK(arrives("Ann", 30 * 20));
}

TEST_CASE_FIXTURE(Yard, "one that physics has put into a wall makes its way out") {
    open(yard + puppet_xml("Ann", {4, 4}));
    is_open = [](Point /*point*/) { return true; };
    play(5);
    world.move(world.find("Ann"), {21.8F, 0, 4.5F}, 0);
    CHECK(arrives("Ann", 30 * 11));
}

TEST_CASE_FIXTURE(Yard, "a steered NPC chases to within its distance, and flees") {
    open(yard + puppet_xml("Ann", {4, 28}) + npc_xml("Bob", {14, 28}, "Novice", "<Side>2</Side>"));
    on["Ann"] = [&, bob = world.find("Bob")](Npc npc) { npc.approach(bob, 1.5F); };
    for (int tick = 0; tick < 60; ++tick) {
        push("Bob", 0.06F, 0);
        play(1);
    }
    REQUIRE(arrives("Ann", 90));
    CHECK(apart(npc("Ann").position, npc("Bob").position) == doctest::Approx(1.45).epsilon(0.07));
    on["Ann"] = [](Npc npc) { npc.flee(); };
    play(60);
    CHECK(apart(npc("Ann").position, npc("Bob").position) > 7);
}

TEST_CASE_FIXTURE(Yard, "the game takes a body over in mid-step, and hands it back") {
    options.game_moves = 0;
    open(yard + puppet_xml("Ann", {4, 28}) + puppet_xml("Bob", {4, 2}));
    goal = {40, 28};
    const ebt_npc ann = world.find("Ann");
    play(52);
    CHECK(world.steering().empty());
    const Point drawn = world.poses().begin()->position;
    world.set_game_moves(ann);
    CHECK(npc("Ann").game_moves == 1);
    CHECK(apart(world.poses().begin()->position, drawn) < 1e-4F);
    CHECK(world.steering().size() == 1);
    run(30);
    CHECK(apart(npc("Ann").position, drawn) < 1e-4F);
    play(60);
    push("Ann", 0, 1.2F);
    const Point let_go = npc("Ann").position;
    CHECK(let_go.x > drawn.x + 3);
    world.set_game_moves(ann, false);
    run(1);
    CHECK(apart(world.poses().begin()->position, let_go) < 0.1F);
    CHECK(run_until([&] { return movement("Ann") == EBT_MOVEMENT_ARRIVED; }, 30 * 20));
    CHECK(world.profile().destinations == 1);

    world.set_game_moves(ann);
    world.move(ann, {-3, 0, 5}, 0);
    CHECK_THROWS_WITH(world.set_game_moves(ann, false), doctest::Contains("cannot be handed back where it is"));
}

TEST_CASE_FIXTURE(Yard, "one who steps goes round a body that the game has, and never pushes it") {
    options.game_moves = 0;
    open(yard + puppet_xml("Ann", {4, 28}) + puppet_xml("Bob", {8, 28}));
    goal = {12, 28};
    world.set_game_moves(world.find("Bob"));
    CHECK(arrives("Ann", 30 * 6));
    CHECK(apart(npc("Bob").position, {8.5F, 0, 28.5F}) == 0);
}

TEST_CASE_FIXTURE(Yard, "being moved at every tick neither stops a walk nor hastens it") {
    options.game_moves = 0;
    goal = {16, 28};
    const auto ticks_to_arrive = [&](const std::function<Point()>& where) {
        open(yard + puppet_xml("Ann", {4, 28}));
        const bool has_arrived = play_until(
            [&] {
                if (where) {
                    world.move(world.find("Ann"), where(), 90);
                }
                return movement("Ann") == EBT_MOVEMENT_ARRIVED;
            },
            400);
        return has_arrived ? world.info().tick : 0;
    };
    const uint32_t alone = ticks_to_arrive(nullptr);
    REQUIRE(alone > 170);
    CHECK(ticks_to_arrive([&] { return world.point_at(npc("Ann").cell); }) == alone);
    CHECK(ticks_to_arrive([&] { return world.poses().begin()->position; }) == alone);
    CHECK(ticks_to_arrive([&] {
              const Point drawn = world.poses().begin()->position;
              return Point{drawn.x, 0, 28.55F};
          }) == alone);
    CHECK(ticks_to_arrive([] { return Point{4.5F, 0, 28.5F}; }) == 0);
    CHECK(npc("Ann").cell.x == 4);
}

TEST_CASE_FIXTURE(Yard, "a bad body in a report is told of or passed over, and the others count") {
    open(yard + puppet_xml("Ann", {4, 4}) + puppet_xml("Bob", {6, 4}) + puppet_xml("Cat", {8, 4}));
    const ebt_npc gone = world.find("Cat");
    world.remove(gone);
    const float nan = std::numeric_limits<float>::quiet_NaN();
    world.report_bodies({{sizeof(ebt_body), gone, {1, 0, 1}, 0},
                         {sizeof(ebt_body), world.find("Ann"), {2, nan, 2}, 0},
                         {sizeof(ebt_body), world.find("Ann"), {2, 0, 2}, nan},
                         {sizeof(ebt_body), world.find("Bob"), {-2, 0, 3}, 0}});
    run(1);
    CHECK(apart(npc("Ann").position, {4.5F, 0, 4.5F}) == 0);
    CHECK(apart(npc("Bob").position, {-2, 0, 3}) == 0);
    CHECK(npc("Bob").cell.x == 0);
    REQUIRE(events(EBT_EVENT_REFUSED, "Ann").size() == 2);
    CHECK(contains(events(EBT_EVENT_REFUSED, "Ann")[1].text, "the heading is not a finite number"));
    CHECK(log.size() == 2);

    const ebt_body body{};
    CHECK(ebt_world_report_bodies(world.get(), &body, 1, 0) == EBT_BAD_ARGUMENT);
    CHECK(ebt_world_report_bodies(world.get(), nullptr, 1, sizeof(body)) == EBT_BAD_ARGUMENT);
    CHECK_THROWS_WITH(world.report_route(1, {}), doctest::Contains("see game_routes"));
}

TEST_CASE_FIXTURE(Yard, "a steered NPC takes a link") {
    open(R"(<Map width="48" depth="8"><Obstacle x="20" z="0" width="2" depth="8" height="3"/>
              <Link from="19 2" to="22 2" kind="vault" seconds="1"/></Map>)" +
         puppet_xml("Ann", {14, 4}));
    is_open = [](Point /*point*/) { return true; };
    goal = {28, 4};
    REQUIRE(play_until([&] { return !events(EBT_EVENT_LINK).empty(); }, 120));
    CHECK(apart(steering_of("Ann").next, {22.5F, 0, 2.5F}) == 0);
    CHECK(arrives("Ann", 30 * 5));
    CHECK(events(EBT_EVENT_LINK).size() == 1);
}

TEST_CASE_FIXTURE(Yard,
                  "a body crosses a link once and shows its true speed, however frames and ticks differ") {
    goal = {38, 2};
    for (const char* seconds : {"0", "0.3", "2"}) {
        for (const auto& [tick_rate, frames] :
             {std::pair(120, 30.0F), std::pair(30, 15.0F), std::pair(30, 45.0F)}) {
            CAPTURE(seconds);
            CAPTURE(frames);
            world.load(folder
                           .write("scenario.xml",
                                  R"(<Scenario tickRate=")" + std::to_string(tick_rate) +
                                      R"("><Map width="48" depth="32"><Link from="4 16" to="30 2" seconds=")" +
                                      seconds + R"("/></Map>)" + puppet_xml("Ann", {3, 16}) + "</Scenario>")
                           .string(),
                       options);
            uint32_t links = 0;
            for (float time = 0; movement("Ann") != EBT_MOVEMENT_ARRIVED; time += 1 / frames) {
                REQUIRE(time < 8);
                world.advance(1 / frames);
                links += static_cast<uint32_t>(
                    std::ranges::count(world.events(), uint32_t{EBT_EVENT_LINK}, &ebt_event::type));
                const Point velocity = steering_of("Ann").velocity;
                const Point at = npc("Ann").position;
                push("Ann", velocity.x / frames, velocity.z / frames);
                if (at.x > 35 && at.x < 37) {
                    CHECK(world.poses().begin()->speed == doctest::Approx(2).epsilon(0.1));
                }
            }
            CHECK(links == 1);
        }
    }
}

TEST_CASE_FIXTURE(Yard,
                  "a body that is taken over on a link goes on across, and one that is handed back lands") {
    options.game_moves = 0;
    is_open = [](Point /*point*/) { return true; };
    goal = {30, 4};
    for (const bool hands_back : {false, true}) {
        open(
            R"(<Map width="48" depth="8"><Obstacle x="20" z="0" width="5" depth="8" height="3"/><Link from="19 4" to="25 4" seconds="2"/></Map>)" +
            puppet_xml("Ann", {18, 4}));
        play(45);
        world.set_game_moves(world.find("Ann"));
        REQUIRE(npc("Ann").cell.x > 20);
        REQUIRE(npc("Ann").cell.x < 24);
        play(3);
        world.set_game_moves(world.find("Ann"), !hands_back);
        CHECK(arrives("Ann", 30 * 5));
    }
    world.set_game_moves(world.find("Ann"));
    world.move(world.find("Ann"), {30.5F, 3, 4.5F}, 0);
    world.set_game_moves(world.find("Ann"), false);
    CHECK(npc("Ann").position.y == 0);
}

TEST_CASE_FIXTURE(Yard, "a body of an even size keeps its route in a corridor that it just fits") {
    goal = {40, 0};
    open(R"(<Map width="48" depth="2"/><Mover name="Ox" size="2"/>)" +
         puppet_xml("Ann", {2, 0}, "Adept", "<Mover>Ox</Mover>"));
    is_open = [](Point /*point*/) { return true; };
    for (int nudge = 0; nudge < 30; ++nudge) {
        play(15);
        push("Ann", 0, 0.08F);
    }
    CHECK(arrives("Ann", 30 * 6));
    CHECK(world.profile().destinations == 1);
}

TEST_CASE_FIXTURE(Yard, "without a map, a cell is reached however the game's ground rises") {
    goal = {18, 0};
    open(at_xml("Ann", "0 0 0"));
    CHECK(play_until(
        [&] {
            const ebt_npc_info ann = npc("Ann");
            world.move(ann.npc, {ann.position.x, ann.position.x / 5, ann.position.z}, 0);
            REQUIRE(movement("Ann") != EBT_MOVEMENT_BLOCKED);
            return movement("Ann") == EBT_MOVEMENT_ARRIVED;
        },
        30 * 12));
}
