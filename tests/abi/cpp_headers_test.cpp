#include "support/puppet.hpp"
#include "support/two_floors.hpp"

#include <ebertan/plugin.hpp>

#include <doctest/doctest.h>

#include <algorithm>

using namespace ebertan;
using namespace ebertan::test;

namespace {

float half_of(Npc /*npc*/, float whole) {
    return whole / 2;
}

} // namespace

static_assert(std::ranges::forward_range<Records<ebt_event>>);

TEST_CASE_FIXTURE(Stage, "the world's arrays work with the standard algorithms") {
    load(npc_xml("Ann", {1, 1}, "Adept") + npc_xml("Bo", {2, 1}, "Adept"));
    CHECK(world.missiles().empty());
    const Records<ebt_pose> poses = world.poses();
    CHECK(std::vector(poses.begin(), poses.end()).size() == 2);
    CHECK(std::ranges::find(poses, world.find("Bo"), &ebt_pose::npc)->position.x == 2.5F);
}

TEST_CASE("a wait that is given as a float ends at the tick that was meant") {
    const ebt_host host{.tick_rate = 30};
    const ebt_senses senses{};
    ebt_intent intent{};
    const Npc npc(&host, 100, senses, intent);
    for (uint32_t tenths = 0; tenths <= 6000; ++tenths) {
        REQUIRE(npc.tick_after(static_cast<float>(tenths / 10.0)) == 100 + 3 * tenths);
    }
    CHECK(npc.tick_after(0.001) == 101);
    CHECK(npc.tick_after(-5) == 100);
}

TEST_CASE("in a host of 1.0.0, points and speeds throw, and write nothing past its intent") {
    const ebt_host host{.size = offsetof(ebt_host, count_seen)};
    const ebt_senses senses{};
    ebt_intent intent{};
    const Npc npc(&host, 1, senses, intent);
    CHECK_THROWS((void)npc.position());
    CHECK_THROWS((void)npc.point_at({1, 2}));
    CHECK_THROWS((void)npc.can_see_point({1, 2, 3}));
    CHECK_THROWS(npc.go_to_point({1, 2, 3}));
    CHECK_THROWS(npc.set_speed(2));
    CHECK(intent.move == EBT_MOVE_STAND);
    CHECK(intent.goal_position.x == 0);
    CHECK(intent.speed == 0);
}

TEST_CASE_FIXTURE(PuppetStage, "the helper measures in cells, and finds a cell's middle on the NPC's floor") {
    double away = 0;
    Point middle{};
    on["Ann"] = [&](Npc npc) {
        away = npc.distance_to_point({-3.5F, 0, 2});
        middle = npc.point_of(place_value({-1, 3}));
    };
    load_two_floors(*this, npc_at("Ann", "-3.5 4 5", "Adept", "<FSM>Puppet</FSM>"));
    run(1);
    CHECK(away == 2.5);
    CHECK(std::vector{middle.x, middle.y, middle.z} == std::vector<float>{-1, 4, 7});
}

TEST_CASE("a named function may take and give a float") {
    const ebt_function* function = query<half_of>("Half", "", "whole");
    CHECK(function->parameters[0].type == EBT_TYPE_NUMBER);
    const ebt_senses senses{};
    ebt_intent intent{};
    const ebt_value whole = number_value(5);
    auto call = defaults<ebt_call>();
    call.senses = &senses;
    call.intent = &intent;
    call.arguments = &whole;
    REQUIRE(function->call(nullptr, &call) == EBT_OK);
    CHECK(call.result.as.number == 2.5);
}
