#include "heap.hpp"
#include "mixed_crowd.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

TEST_CASE("the shipped crowd stays busy, and its steady ticks allocate nothing") {
    constexpr uint32_t npcs = 2000;
    constexpr uint32_t ticks = 300;
    World world;
    world.load("crowd", sized(npcs));
    run(world, 900);

    const ebt_profile before = world.profile();
    const uint64_t allocations_before = heap.allocations;
    run(world, ticks);
    const uint64_t allocations = heap.allocations - allocations_before;
    const ebt_profile after = world.profile();

    const auto in_a_thousand_turns = [&](uint64_t ebt_profile::* count) {
        return 1000 * static_cast<double>(after.*count - before.*count) / (npcs * ticks);
    };
    CHECK(allocations == 0);
    CHECK(in_a_thousand_turns(&ebt_profile::moves) >= 45);
    CHECK(in_a_thousand_turns(&ebt_profile::destinations) >= 15);
    CHECK(in_a_thousand_turns(&ebt_profile::casts) >= 9);
    CHECK(fault_in(world) == "");
}
