// The lasting actions of the `functions` plugin.
#include "lasting/performance.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct ShippedStage : PerformanceStage {
    ShippedStage() { load(puppet_xml("Ada", {5, 5})); }

    void load_duel() {
        load(puppet_xml("Ada", {5, 5}, "Adept", "<Actions>Spells</Actions>") +
             npc_xml("Foe", {8, 5}, "Adept", "<Side>2</Side>"));
        run(20);
    }

    void load_walled() {
        draw_map({"....9...", "....9...", "....9..."});
        load(R"(<Map heights="map.pgm" heightScale="50"/><Mover name="Feet" climb="1"/>)" +
             puppet_xml("Ada", {0, 0}, "Adept", "<Mover>Feet</Mover>") + npc_xml("Bo", {7, 1}, "Adept"));
    }

    [[nodiscard]] bool is_at(Cell cell) const {
        return npc("Ada").cell.x == cell.x && npc("Ada").cell.z == cell.z;
    }
};

} // namespace

TEST_CASE_FIXTURE(ShippedStage, "WalkTo and RunTo succeed on arrival, and running is quicker") {
    CHECK(play("WalkTo", {place_value({15, 5})}) == Outcome::Success);
    CHECK(is_at({15, 5}));
    CHECK(intent().move == EBT_MOVE_STAND);
    const uint32_t walking = current.steps;
    CHECK(play("RunTo", {place_value({5, 5})}) == Outcome::Success);
    CHECK(is_at({5, 5}));
    CHECK(current.steps < walking);
}

TEST_CASE_FIXTURE(ShippedStage, "WalkTo takes a point, also for one whom the game moves") {
    const Point point{9.2F, 0, 7.9F};
    CHECK(play("WalkTo", {point_value(&point)}) == Outcome::Success);
    CHECK(is_at({9, 7}));

    world.set_game_moves(world.find("Ada"));
    const Point further{12.2F, 0, 7.9F};
    begin("WalkTo", {point_value(&further)});
    CHECK(finish(5) == Outcome::Running);
    world.report_bodies({{.size = sizeof(ebt_body), .npc = world.find("Ada"), .position = further}});
    CHECK(finish(5) == Outcome::Success);
}

TEST_CASE_FIXTURE(ShippedStage, "WalkTo succeeds at once where it stands, and ends an earlier move") {
    think_once([&](Npc npc) {
        npc.go_to({20, 20});
        current = {"WalkTo", {place_value({5, 5})}};
        current.go_on(npc);
    });
    CHECK(current.outcome == Outcome::Success);
    run(30);
    CHECK(is_at({5, 5}));
}

TEST_CASE_FIXTURE(ShippedStage, "WalkTo does not take an earlier arrival for its own") {
    think_once([](Npc npc) { npc.go_to({6, 5}); });
    run(60);
    REQUIRE(world.inspect(world.find("Ada")).movement == EBT_MOVEMENT_ARRIVED);
    CHECK(play("WalkTo", {place_value({12, 5})}) == Outcome::Success);
    CHECK(is_at({12, 5}));
}

TEST_CASE_FIXTURE(ShippedStage,
                  "WalkTo goes on after something else has stopped it, and follows its argument") {
    begin("WalkTo", {place_value({15, 5})});
    run(20);
    think_once([](Npc npc) { npc.go_to(npc.cell()); });
    run(20);
    CHECK(intent().goal.x == 15);
    current.arguments = {place_value({7, 12})};
    CHECK(finish() == Outcome::Success);
    CHECK(is_at({7, 12}));
}

TEST_CASE_FIXTURE(ShippedStage, "WalkTo succeeds beside a goal that is taken") {
    load(puppet_xml("Ada", {5, 5}) + npc_xml("Bo", {9, 5}, "Adept"));
    CHECK(play("WalkTo", {place_value({9, 5})}) == Outcome::Success);
    CHECK(distance(npc("Ada").cell, {9, 5}) < 2);
}

TEST_CASE_FIXTURE(ShippedStage, "WalkTo and Follow fail without a way, which does not fail the next") {
    load_walled();
    CHECK(play("WalkTo", {place_value({6, 1})}) == Outcome::Failure);
    CHECK(intent().move == EBT_MOVE_STAND);
    CHECK(play("WalkTo", {place_value({2, 2})}) == Outcome::Success);
    CHECK(play("WalkTo", {place_value({-3, 900})}) == Outcome::Failure);
    CHECK(play("Follow", {npc_value(world.find("Bo")), number_value(1)}) == Outcome::Failure);
    CHECK(current.failure == "");
}

TEST_CASE_FIXTURE(ShippedStage, "a halt takes back its own move, and no other") {
    load_duel();
    for (const Performance& performance :
         {Performance{"RunTo", {place_value({5, 40})}}, Performance{"Flee"},
          Performance{"Follow", {npc_value(world.find("Foe")), number_value(0)}}}) {
        CAPTURE(performance.name);
        begin(performance.name, performance.arguments);
        run(1);
        CHECK(intent().move != EBT_MOVE_STAND);
        halt();
        CHECK(intent().move == EBT_MOVE_STAND);

        begin(performance.name, performance.arguments);
        run(1);
        halt([](Npc npc) { npc.go_to({5, 6}, Pace::Run); });
        CHECK(intent().move == EBT_MOVE_TO);
    }
}

TEST_CASE_FIXTURE(ShippedStage, "Follow succeeds within its distance, and fails once the other is gone") {
    load(puppet_xml("Ada", {5, 5}) + npc_xml("Bo", {25, 5}, "Adept"));
    const ebt_npc bo = world.find("Bo");
    CHECK(play("Follow", {npc_value(bo), number_value(10)}) == Outcome::Success);
    CHECK(is_at({15, 5}));
    CHECK(intent().target == bo);
    CHECK(play("Follow", {npc_value(0), number_value(1)}) == Outcome::Failure);

    begin("Follow", {npc_value(bo), number_value(0)});
    SUBCASE("with no distance, it comes beside") {
        CHECK(finish() == Outcome::Success);
        CHECK(is_at({24, 5}));
    }
    SUBCASE("the other dies") {
        CHECK(finish(3) == Outcome::Running);
        world.hurt(bo, 0, 1e5F);
        CHECK(finish(2) == Outcome::Failure);
        CHECK(intent().move == EBT_MOVE_STAND);
    }
}

TEST_CASE_FIXTURE(ShippedStage, "Flee succeeds when it sees no enemy") {
    load_duel();
    begin("Flee");
    CHECK(finish(30) == Outcome::Running);
    CHECK(distance(npc("Ada").cell, npc("Foe").cell) > 3);
    world.remove(world.find("Foe"));
    CHECK(finish(30) == Outcome::Success);
    CHECK(intent().move == EBT_MOVE_STAND);
}

TEST_CASE_FIXTURE(ShippedStage, "Cast succeeds when its action is over, after any that is under way") {
    load_duel();
    REQUIRE(world.cast(world.find("Ada"), "Heal") == EBT_CAST_OK);
    CHECK(play("Cast", {name_value("firedrop")}) == Outcome::Success);
    const std::vector<Happening> outcomes = events(EBT_EVENT_OUTCOME);
    REQUIRE(outcomes.size() == 2);
    CHECK(outcomes[0].name == "Heal");
    CHECK(outcomes[1].name == "FireDrop");
    run(100);
    CHECK(events(EBT_EVENT_CAST).size() == 2);
}

TEST_CASE_FIXTURE(ShippedStage, "Cast sees the end of an action that is over within one tick") {
    folder.write("actions/Quick.xml", R"(<Actions><Action name="Blink" heal="1" seconds="0"/></Actions>)");
    load(puppet_xml("Ada", {5, 5}, "Adept", "<Actions>Quick</Actions>"));
    CHECK(play("Cast", {name_value("Blink")}) == Outcome::Success);
    CHECK(events(EBT_EVENT_CAST).size() == 1);
}

TEST_CASE_FIXTURE(ShippedStage, "Cast fails if it is refused or interrupted") {
    load_duel();
    begin("Cast", {name_value("Fireball")});
    CHECK(finish(5) == Outcome::Running);
    world.interrupt(world.find("Ada"));
    CHECK(finish(1) == Outcome::Failure);

    world.set_variable(world.find("Ada"), "mana", 0);
    CHECK(play("Cast", {name_value("Fireball")}) == Outcome::Failure);
    CHECK(current.failure == "");
    CHECK(play("Cast", {name_value("Firebal")}) == Outcome::Failure);
    CHECK(contains(current.failure, R"(did you mean "Fireball"?)"));
}

TEST_CASE_FIXTURE(ShippedStage, "a Cast that is halted before its action begins casts nothing") {
    load_duel();
    begin("Cast", {name_value("Heal")});
    halt([&](Npc npc) { current.go_on(npc); });
    run(5);
    CHECK(events(EBT_EVENT_CAST).empty());
}

TEST_CASE_FIXTURE(ShippedStage, "Wait counts game time, however seldom the NPC thinks") {
    CHECK(play("Wait", {number_value(0)}) == Outcome::Success);
    CHECK(current.steps == 1);
    CHECK(play("Wait", {number_value(2)}) == Outcome::Success);
    CHECK(current.steps == (2 * world.info().tick_rate) + 1);

    load(npc_xml("Ada", {5, 5}, "Adept", R"(<FSM every="10">Puppet</FSM>)"));
    CHECK(play("Wait", {number_value(2)}) == Outcome::Success);
    CHECK(current.steps == (2 * world.info().tick_rate / 10) + 1);
}

TEST_CASE_FIXTURE(ShippedStage, "Face succeeds once it has turned, in any direction") {
    constexpr double degrees_in_a_radian = 57.29578;
    for (const Cell place :
         {Cell{9, 5}, Cell{0, 7}, Cell{5, 0}, Cell{6, 30}, Cell{4, 0}, Cell{40, 1}, Cell{1, 4}}) {
        CHECK(play("Face", {place_value(place)}) == Outcome::Success);
        const double wanted = std::atan2(place.x - 5, 5 - place.z) * degrees_in_a_radian;
        CHECK(std::abs(std::remainder(npc("Ada").heading - wanted, 360)) < 1.2);
        CHECK(intent().face == EBT_FACE_AHEAD);
    }
    CHECK(play("Face", {place_value({5, 5})}) == Outcome::Success);
    CHECK(play("Face", {place_value({900, 5})}) == Outcome::Failure);
}

TEST_CASE_FIXTURE(ShippedStage, "a halted Face looks ahead again, unless it has been given another heading") {
    begin("Face", {place_value({5, 30})});
    halt([&](Npc npc) { current.go_on(npc); });
    CHECK(intent().face == EBT_FACE_AHEAD);
    halt([](Npc npc) { npc.face(90.0F); });
    CHECK(intent().face == EBT_FACE_HEADING);
}

#ifdef HAS_LUA
TEST_CASE_FIXTURE(ShippedStage, "a Lua script keeps its own globals of their names, and is given none") {
    folder.write("scripts/own.lua", R"(states = { "Talk" }
        function Wait() return "mine" end
        function think() say(Wait()); Flee() end)");
    load(npc_xml("Ada", {5, 5}, "Adept", "<Script>own.lua</Script>"));
    run(1);
    REQUIRE(events(EBT_EVENT_SAY).size() == 1);
    CHECK(events(EBT_EVENT_SAY).front().text == "mine");
    REQUIRE(events(EBT_EVENT_FAULT).size() == 1);
    CHECK(contains(events(EBT_EVENT_FAULT).front().text, "Flee"));
    CHECK_FALSE(contains(events(EBT_EVENT_FAULT).front().text, "lasting"));
}
#endif
