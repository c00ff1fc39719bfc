// The shipped colony.
#include "claims/workshop.hpp"

#include <thread>

using namespace ebertan;
using namespace ebertan::test;

namespace {

void on_two_threads(void* /*data*/, uint32_t count, void (*job)(void*, uint32_t), void* job_data) {
    const auto every_other_from = [=](uint32_t first) {
        for (uint32_t index = first; index < count; index += 2) {
            job(job_data, index);
        }
    };
    std::thread other(every_other_from, 1);
    every_other_from(0);
    other.join();
}

} // namespace

TEST_CASE("all 200 colonists work, eat and sleep, each on a place that it alone holds") {
    World world;
    world.load("colony");
    const std::map<std::string, std::string> tags{{"Work", "bench"}, {"Eat", "table"}, {"Sleep", "bed"}};
    std::map<std::string, std::set<ebt_npc>> doers;
    while (world.info().finished == 0) {
        world.tick();
        for (const ebt_event& event : world.events()) {
            REQUIRE(event.type != EBT_EVENT_FAULT);
            if (event.type == EBT_EVENT_STATE && tags.contains(event.name)) {
                const ebt_claim held = world.claimed(event.npc);
                REQUIRE(held.object != nullptr);
                REQUIRE(held.tag == tags.at(event.name));
                REQUIRE(are_one(held.cell, event.cell));
                doers[event.name].insert(event.npc);
            }
        }
        if (world.info().tick % 15 == 0) {
            check_slots(world);
        }
    }
    for (const auto& [deed, tag] : tags) {
        CAPTURE(deed);
        CHECK(doers[deed].size() == 200);
    }
    CHECK(std::ranges::all_of(world.npcs(),
                              [&](const ebt_npc_info& npc) { return world.variable(npc.npc, "goods") > 0; }));
}

TEST_CASE("the colony is the same on two threads") {
    auto options = defaults<ebt_world_options>();
    options.parallel_for = on_two_threads;
    std::array worlds{World(), World(options)};
    for (World& world : worlds) {
        world.load("colony");
        for (int tick = 0; tick < 600; ++tick) {
            world.tick();
        }
    }
    CHECK(worlds[0].hash() == worlds[1].hash());
}
