// The shipped functions, called through the host, where there are floors.
#include "support/puppet.hpp"
#include "support/two_floors.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

ebt_value call_named(Npc npc, const char* name, std::initializer_list<ebt_value> arguments = {}) {
    return npc.call(npc.host()->function_id(npc.host(), name), arguments);
}

// Ada is upstairs, in the cell -2, 2.
struct Upstairs : PuppetStage {
    void begin(const std::string& others = "") {
        load_two_floors(*this, npc_at("Ada", "-3.5 4 5", "Adept", "<FSM>Puppet</FSM>") + others);
    }

    // Her intent after she has called it at each of two thinks.
    ebt_intent intent_after(const char* function) {
        ebt_intent intent{};
        on["Ada"] = [&](Npc npc) {
            call_named(npc, function);
            intent = npc.intent();
        };
        run(2);
        on.clear();
        return intent;
    }
};

} // namespace

TEST_CASE_FIXTURE(PuppetStage, "the distance to a place is that between cells, whatever the slope") {
    draw_map({"0123456789", "0123456789", "0123456789", "0123456789", "0123456789"});
    std::vector<double> distances;
    uint32_t move = 0;
    on["Ada"] = [&](Npc npc) {
        for (const Cell cell : {Cell{4, 4}, Cell{1, 0}, Cell{-2, -4}, Cell{1, 100000}}) {
            distances.push_back(call_named(npc, "ff_DistanceTo", {place_value(cell)}).as.number);
        }
        call_named(npc, "ff_GoTo", {place_value({4, 4})});
        move = npc.intent().move;
    };
    load(R"(<Map heights="map.pgm" cellSize="0.3"/>)" + puppet_xml("Ada", {1, 0}));
    run(1);
    CHECK(distances == std::vector<double>{5, 0, 5, 100000});
    CHECK(move == EBT_MOVE_TO);
}

TEST_CASE_FIXTURE(Upstairs, "the distance to a point counts its height") {
    std::vector<double> distances;
    on["Ada"] = [&](Npc npc) {
        const Point below{-3.5F, 0, 2};
        for (const ebt_value& where : {point_value(&below), place_value({-5, -2})}) {
            distances.push_back(call_named(npc, "ff_DistanceTo", {where}).as.number);
        }
    };
    begin();
    run(1);
    CHECK(distances == std::vector<double>{2.5, 5});
}

TEST_CASE_FIXTURE(Upstairs, "a search goes to the point only if the enemy was on another floor") {
    begin(npc_at("Foe", "2.5 0 2", "Novice"));
    const ebt_intent downstairs = intent_after("ff_Search");
    CHECK(downstairs.move == EBT_MOVE_TO_POINT);
    CHECK(downstairs.goal_position.x == 2.5F);
    CHECK(downstairs.goal_position.y == 0);

    begin(npc_at("Foe", "2.5 4 2", "Novice"));
    const ebt_intent level = intent_after("ff_Search");
    CHECK(level.move == EBT_MOVE_TO);
    CHECK(level.goal.x == 1);
}

TEST_CASE_FIXTURE(Upstairs, "a noise is followed to its floor") {
    begin();
    make_noise_at(*this, {6.5F, 4, -3});
    CHECK(intent_after("ff_GoToNoise").move == EBT_MOVE_TO);
    make_noise_at(*this, {6.5F, 0, -3});
    CHECK(intent_after("ff_GoToNoise").move == EBT_MOVE_TO_POINT);
    run_with_routes(*this, 250);
    CHECK(gap_between(*this, "Ada", {6.5F, 0, -3}) < near_enough);
}

TEST_CASE("wandering and patrolling leave a walk to a point alone") {
    for (const bool patrols : {false, true}) {
        Upstairs stage;
        uint32_t move = 0;
        stage.on["Ada"] = [&](Npc npc) {
            const Point far{200, 0, 5};
            if (npc.tick() == 1) {
                call_named(npc, "ff_RunTo", {point_value(&far)});
            } else if (patrols) {
                call_named(npc, "ff_Patrol");
            } else {
                call_named(npc, "ff_Wander", {number_value(3)});
            }
            move = npc.intent().move;
        };
        stage.begin();
        run_with_routes(stage, 100);
        CHECK(move == EBT_MOVE_TO_POINT);
    }
}

TEST_CASE_FIXTURE(Upstairs, "a speed that makes no sense is refused, and the last one stands") {
    float speed = 0;
    on["Ada"] = [&](Npc npc) {
        speed = npc.intent().speed;
        call_named(npc, "ff_SetSpeed", {number_value(npc.tick() == 1 ? 2.5 : -1e300)});
    };
    begin();
    run(3);
    CHECK(speed == 2.5F);
    CHECK(events(EBT_EVENT_REFUSED).size() == 1);
}

TEST_CASE("the shipped behaviours do without a map, among negative cells") {
    for (const std::string behaviour : {"BasicFSM", "Surefoot", "VillagerFSM"}) {
        CAPTURE(behaviour);
        Stage stage;
        load_two_floors(
            stage, npc_at("Ada", "-31 4 -45", "Adept",
                          "<FSM>" + behaviour + R"(</FSM><Task><Place point="-25 0 -41" wait="60"/></Task>)"));
        run_with_routes(stage, 250);
        CHECK(stage.events(EBT_EVENT_FAULT).empty());
        CHECK(gap_between(stage, "Ada", {-25, 0, -41}) < near_enough);
    }
}

TEST_CASE_FIXTURE(Stage, "villagers among negative cells gather in the square in which they live") {
    load_two_floors(*this,
                    npc_at("Ada", "-3 4 -3", "Adept",
                           R"(<FSM>VillagerFSM</FSM><Parameters hour="18" day="2400" range="3" stroll="0"/>)"));
    run_with_routes(*this, 250);
    CHECK(state("Ada") == "Gather");
    CHECK(npc("Ada").cell.x == -4);
    CHECK(npc("Ada").cell.z == -4);
}
