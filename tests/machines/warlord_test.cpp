// The shipped boss: a statechart whose phases run trees.
#include "arena.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Hall : Arena {
    Hall() { world.load("warlord"); }

    void fight() {
        REQUIRE(run_until([&] { return !alive("Gorm"); }, world.info().tick_limit));
        CHECK(events(EBT_EVENT_FAULT).empty());
    }
};

} // namespace

TEST_CASE_FIXTURE(Hall, "the warlord goes through his phases, calls his guards, and falls") {
    CHECK(log.empty());
    fight();
    Names phases = states_entered("Gorm");
    std::erase(phases, "Stunned");
    phases.erase(std::ranges::unique(phases).begin(), phases.end());
    CHECK(phases == Names{"Duel", "Retreat", "Barrage", "Rage"});
    for (const char* blow : {"Cleave", "Smash", "Javelin"}) {
        CHECK(std::ranges::count(casts("Gorm"), blow) > 0);
    }
    const uint32_t called_at = events(EBT_EVENT_SAY, "Gorm").at(1).tick;
    for (const char* guard : {"Ulf", "Orm"}) {
        const Happening roused = events(EBT_EVENT_STATE, guard).at(0);
        CHECK(roused.name == "Investigate");
        CHECK(roused.tick == called_at + 1);
        CHECK_FALSE(casts(guard).empty());
    }
}

TEST_CASE_FIXTURE(Hall,
                  "a stun holds the warlord for two seconds, and he goes on with the phase that he was in") {
    REQUIRE(run_until_state("Gorm", "Barrage", world.info().tick_limit));
    world.send({.size = sizeof(ebt_message), .to = world.find("Gorm"), .kind = "stun"});
    world.set_variable(world.find("Gorm"), "hp", 13000);
    run(seconds(2));
    CHECK(state("Gorm") == "Stunned");
    run(2);
    CHECK(state("Gorm") == "Barrage");
}

TEST_CASE_FIXTURE(Hall, "the warlord's fight ends alike from a save in any of its phases") {
    std::vector<std::string> saves;
    for (const char* phase : {"Duel", "Stunned", "Retreat", "Barrage", "Rage"}) {
        CAPTURE(phase);
        REQUIRE(run_until_state("Gorm", phase, world.info().tick_limit));
        run(10);
        saves.push_back(world.save());
    }
    fight();
    for (const std::string& save : saves) {
        Stage later;
        later.world.load("warlord",
                         {.size = sizeof(ebt_load_options), .save = save.data(), .save_size = save.size()});
        later.run(world.info().tick - later.world.info().tick);
        CHECK(later.world.hash() == world.hash());
    }
}
