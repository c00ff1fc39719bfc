#include "support/stage.hpp"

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
