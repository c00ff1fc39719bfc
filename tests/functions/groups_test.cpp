// The functions of conduct, of others, of messages and noises, and of leashes.
#include "support/puppet.hpp"

#include <ebertan/plugin.hpp>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

// Ann and Bob are of one side, and Foe is their enemy. Cid is of Foe's side, and far from everyone.
struct Yard : PuppetStage {
    using Arguments = std::initializer_list<ebt_value>;

    Yard() {
        load(puppet_xml("Ann", {10, 10}, "Adept", "<Actions>Spells</Actions>") + puppet_xml("Bob", {10, 13}) +
             puppet_xml("Foe", {14, 10}, "Novice") + puppet_xml("Cid", {60, 60}, "Novice"));
        run(1);
    }

    static ebt_value call(Npc npc, const char* name, Arguments arguments = {}) {
        return npc.call(npc.host()->function_id(npc.host(), name), arguments);
    }
    static bool holds(Npc npc, const char* name, Arguments arguments = {}) {
        return call(npc, name, arguments).as.number != 0;
    }
    static bool is_at(const ebt_value& value, Cell cell) {
        return value.as.place.x == cell.x && value.as.place.z == cell.z;
    }

    [[nodiscard]] ebt_value who(const char* name) const { return npc_value(handles.at(name)); }

    // Runs one tick, in which that NPC does this.
    void as(const char* name, const std::function<void(Npc)>& deed) {
        for (const char* each : {"Ann", "Bob", "Foe", "Cid"}) {
            handles[each] = world.find(each);
        }
        bool has_thought = false;
        on[name] = [&](Npc npc) {
            deed(npc);
            has_thought = true;
        };
        run(1);
        on.erase(name);
        REQUIRE(has_thought);
    }

    void make_noise(Cell cell, float value, ebt_npc source = 0) {
        world.stimulate({.size = sizeof(ebt_stimulus),
                         .source = source,
                         .kind = "noise",
                         .cell = cell,
                         .radius = 30,
                         .value = value});
    }

    std::map<std::string, ebt_npc> handles;
};

} // namespace

TEST_CASE_FIXTURE(Yard, "an NPC faces any heading, a place, or ahead") {
    for (const auto& [asked, heading] : {std::pair(90.0, 90.0F), {-90.0, 270.0F}, {900.0, 180.0F}}) {
        const ebt_value degrees = number_value(asked);
        as("Ann", [&](Npc npc) { call(npc, "ff_FaceHeading", {degrees}); });
        run(60);
        CHECK(npc("Ann").heading == heading);
    }
    as("Ann", [](Npc npc) { call(npc, "ff_FacePlace", {place_value({2, 10})}); });
    run(60);
    CHECK(npc("Ann").heading == doctest::Approx(270));
    as("Ann", [&](Npc npc) {
        call(npc, "ff_AimAt", {who("Foe")});
        call(npc, "ff_FaceAhead");
    });
    run(60);
    CHECK(npc("Ann").heading == doctest::Approx(90));
}

TEST_CASE_FIXTURE(Yard, "an NPC approaches the one whom it has just aimed at") {
    as("Ann", [&](Npc npc) {
        call(npc, "ff_AimAt", {who("Bob")});
        call(npc, "ff_Approach", {number_value(1)});
        CHECK(npc.intent().target == who("Bob").as.npc);
    });
}

TEST_CASE_FIXTURE(Yard, "going near a place stops short of it, and running gets there sooner") {
    as("Ann", [](Npc npc) { call(npc, "ff_GoNear", {place_value({10, 0}), number_value(3)}); });
    as("Bob", [](Npc npc) { call(npc, "ff_RunNear", {place_value({10, 23}), number_value(3)}); });
    REQUIRE(run_until([&] { return npc("Bob").cell.z == 20; }, 300));
    CHECK(npc("Ann").cell.z > 3);
    run(300);
    CHECK(npc("Ann").cell.z == 3);
    CHECK(npc("Bob").cell.z == 20);
}

TEST_CASE_FIXTURE(Yard, "only one who is hurt tends its wounds") {
    as("Ann", [](Npc npc) { call(npc, "ff_TendWounds"); });
    CHECK(events(EBT_EVENT_CAST).empty());
    world.set_variable(world.find("Ann"), "hp", 50);
    as("Ann", [](Npc npc) { call(npc, "ff_TendWounds"); });
    CHECK(events(EBT_EVENT_CAST).size() == 1);
}

TEST_CASE_FIXTURE(Yard, "the tick after so many seconds is rounded up, and is never in the past") {
    as("Ann", [](Npc npc) {
        const auto ticks = [&](double seconds) {
            return call(npc, "ff_TickAfter", {number_value(seconds)}).as.number - npc.tick();
        };
        CHECK(ticks(0.1) == 3);
        CHECK(ticks(0.11) == 4);
        CHECK(ticks(-5) == 0);
    });
}

TEST_CASE_FIXTURE(Yard, "an NPC knows where others are, how they fare, and whose side they are on") {
    world.set_variable(world.find("Cid"), "hp", 0);
    run(1);
    as("Ann", [&](Npc npc) {
        CHECK(holds(npc, "ff_IsEnemy", {who("Foe")}));
        CHECK(holds(npc, "ff_IsAlly", {who("Bob")}));
        CHECK(holds(npc, "ff_IsAlive", {who("Bob")}));
        CHECK_FALSE(holds(npc, "ff_IsEnemy", {who("Bob")}));
        CHECK_FALSE(holds(npc, "ff_IsAlly", {who("Foe")}));
        CHECK(is_at(call(npc, "ff_PlaceOf", {who("Foe")}), {14, 10}));
        CHECK(call(npc, "ff_HealthOf", {who("Foe")}).as.number == 1);
        for (const ebt_value& gone : {who("Cid"), npc_value(0)}) {
            CHECK_FALSE(holds(npc, "ff_IsAlive", {gone}));
            CHECK_FALSE(holds(npc, "ff_IsEnemy", {gone}));
            CHECK(is_at(call(npc, "ff_PlaceOf", {gone}), {10, 10}));
            CHECK(call(npc, "ff_HealthOf", {gone}).as.number == 0);
        }
        CHECK_FALSE(holds(npc, "ff_TargetInRange"));
        call(npc, "ff_AimAt", {who("Foe")});
    });
    as("Ann", [](Npc npc) { CHECK(holds(npc, "ff_TargetInRange")); });
}

TEST_CASE_FIXTURE(Yard, "a call for help alarms the allies within its reach, and tells where the target is") {
    as("Ann", [&](Npc npc) { call(npc, "ff_AimAt", {who("Foe")}); });
    as("Ann", [](Npc npc) { call(npc, "ff_CallAllies", {name_value("help"), number_value(2)}); });
    as("Bob", [](Npc npc) { CHECK_FALSE(holds(npc, "ff_IsAlarmed")); });
    as("Ann", [](Npc npc) { call(npc, "ff_CallAllies", {name_value("help"), number_value(5)}); });
    on["Foe"] = [](Npc npc) { CHECK_FALSE(holds(npc, "ff_GotMessage", {name_value("help")})); };
    as("Bob", [](Npc npc) {
        CHECK(holds(npc, "ff_IsAlarmed"));
        CHECK(is_at(call(npc, "ff_AlarmPlace"), {14, 10}));
    });
}

TEST_CASE_FIXTURE(Yard, "a message reaches one character however far, and an enemy's call alarms nobody") {
    as("Cid", [&](Npc npc) {
        call(npc, "ff_Tell", {npc_value(0), name_value("help")});
        call(npc, "ff_Tell", {who("Ann"), name_value("help")});
    });
    as("Ann", [](Npc npc) {
        CHECK(holds(npc, "ff_GotMessage", {name_value("help")}));
        CHECK(is_at(call(npc, "ff_MessagePlace", {name_value("help")}), {60, 60}));
        CHECK_FALSE(holds(npc, "ff_GotMessage", {name_value("taunt")}));
        CHECK(is_at(call(npc, "ff_MessagePlace", {name_value("taunt")}), {10, 10}));
        CHECK_FALSE(holds(npc, "ff_IsAlarmed"));
    });
    CHECK(events(EBT_EVENT_FAULT).empty());
}

TEST_CASE_FIXTURE(Yard, "the strongest noise is found, but none from the enemy in plain view") {
    as("Foe", [](Npc npc) { call(npc, "ff_MakeNoise", {name_value("noise"), number_value(10)}); });
    as("Ann", [](Npc npc) {
        CHECK(holds(npc, "ff_HeardNoise"));
        CHECK_FALSE(holds(npc, "ff_HeardStrangeNoise"));
    });
    make_noise({1, 1}, 1);
    make_noise({2, 2}, 3);
    make_noise({3, 3}, 2);
    make_noise({14, 10}, 9, world.find("Foe"));
    as("Ann", [](Npc npc) {
        CHECK(holds(npc, "ff_HeardStrangeNoise"));
        CHECK(is_at(call(npc, "ff_NoisePlace"), {2, 2}));
    });
}

TEST_CASE_FIXTURE(Yard, "a leash holds an NPC back from what lies outside, and lets it go back in") {
    as("Ann", [&](Npc npc) {
        const ebt_value post = place_value({10, 5});
        const auto is_held = [&](Cell goal, double leash) {
            return holds(npc, "ff_IsHeldBack", {place_value(goal), post, number_value(leash)});
        };
        CHECK_FALSE(is_held({10, 30}, 7));
        CHECK(is_held({10, 30}, 6));
        CHECK_FALSE(is_held({10, 6}, 6));
        CHECK(is_held({10, 6}, 5));
        CHECK(holds(npc, "ff_CanStrike", {who("Foe"), post, number_value(8)}));
        CHECK_FALSE(holds(npc, "ff_CanStrike", {who("Cid"), post, number_value(8)}));
        CHECK(holds(npc, "ff_CanStrike", {who("Cid"), post, number_value(80)}));
        CHECK_FALSE(holds(npc, "ff_CanStrike", {npc_value(0), post, number_value(80)}));
    });
}
