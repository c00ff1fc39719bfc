#include "persistence/fray.hpp"
#include "persistence/hoarder.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr const char* tallying_script = R"(
states = { "Count" }
parameters = { step = { default = 1 } }
function think(me)
  me.tally = (me.tally or 0) + senses.parameters.step
  me.seen = me.seen or {}
  me.seen[me.tally % 5 + 1] = senses.cell.x
  if me.tally % 7 == 0 then
    say("at " .. me.tally)
    intent.move, intent.goal = "to", { x = math.random(0, 90), z = math.random(0, 90) }
  end
end)";

// The plugins come first, so that they outlive the world.
struct Plugins {
    Hoarder old_style;
    Hoarder in_place{"Keeper", EBT_BEHAVIOUR_RESTORES_IN_PLACE};
};

struct Rollback : Plugins, Stage {
    Rollback() {
        world.register_library(old_style.library());
        world.register_library(in_place.library());
        folder.write("scripts/tally.lua", tallying_script);
    }

    // As `play`, and visitors of every kind come, each with parameters of its own.
    void play_with_visitors(uint32_t ticks, uint32_t salt = 0) {
        static const std::vector<const char*> kinds{
            "Hoarder",
            "Keeper",
#ifdef HAS_LUA
            "lua:tally.lua",
#endif
#ifdef HAS_LUAJIT
            "luajit:tally.lua",
#endif
        };
        for (uint32_t tick = 0; tick < ticks; ++tick) {
            world.tick();
            meddle(world, salt);
            std::mt19937 random(~world.info().tick + salt);
            const ebt_cell cell{static_cast<int32_t>(random() % 90), static_cast<int32_t>(random() % 90)};
            const size_t kind = random() % (6 * (kinds.size() + 1));
            const std::string parameter = "step=" + std::to_string(1 + random() % 1000);
            unless_refused([&] {
                if (kind <= kinds.size()) {
                    kind < kinds.size() ? add_npc(world, cell, kinds[kind], parameter)
                                        : add_npc(world, cell, "Patrol");
                } else if (kind % 9 == 0) {
                    world.remove(world.npcs().back().npc);
                }
            });
        }
    }

    std::string last_said() {
        run(1);
        return events(EBT_EVENT_SAY).back().text;
    }
};

} // namespace

TEST_CASE(
    "under random orders, snapshots, saves and the straight run come to one hash, and save to the same bytes") {
    for (uint32_t seed = 1; seed <= 3; ++seed) {
        std::mt19937 random(seed);
        Rollback straight;
        Rollback rolling;
        Rollback loading;
        for (Rollback* stage : {&straight, &rolling, &loading}) {
            load_fray(*stage, seed);
        }
        std::array<Snapshot, 2> snapshots; // of the leg's start, and of its end
        for (int leg = 0; leg < 12; ++leg) {
            CAPTURE(seed);
            CAPTURE(leg);
            const auto ticks = static_cast<uint32_t>(1 + random() % 60);
            straight.play_with_visitors(ticks);
            loading.world.load(scenario_of(loading), from_save(loading.world.save()));
            loading.play_with_visitors(ticks);
            REQUIRE(loading.world.hash() == straight.world.hash());

            rolling.world.snapshot(snapshots[0]);
            rolling.play_with_visitors(ticks);
            rolling.world.snapshot(snapshots[1]);
            for (int detour = 0; detour < 3; ++detour) {
                rolling.world.restore(snapshots[random() % 2]);
                rolling.play_with_visitors(random() % 30, static_cast<uint32_t>(random()));
            }
            rolling.world.restore(snapshots[leg % 2]);
            rolling.play_with_visitors(leg % 2 == 0 ? ticks : 0);
            REQUIRE(rolling.world.hash() == straight.world.hash());
        }
        CHECK((loading.world.save() == straight.world.save()));
        // The names of variables and actions keep the ids that they got on a detour.
        rolling.world.load(scenario_of(rolling), from_save(rolling.world.save()));
        rolling.play_with_visitors(30);
        straight.play_with_visitors(30);
        CHECK(rolling.world.hash() == straight.world.hash());
        CHECK(rolling.log == straight.log);
        CHECK(rolling.old_style.created > 12);
        CHECK(rolling.in_place.created == 2);
    }
}

TEST_CASE_FIXTURE(Rollback, "a restore that a plugin refuses says why, and leaves the world as it was") {
    load(npc_xml("Ann", {1, 1}, "Adept", "<FSM>Keeper</FSM>") +
         npc_xml("Bob", {5, 1}, "Adept", "<FSM>Hoarder</FSM>"));
    run(2);
    const Snapshot early = world.snapshot();
    run(3);
    world.edit_map({.size = sizeof(ebt_map_edit), .corner = {9, 9}, .has_obstacle = 1, .obstacle = 2});
    world.remove(world.find("Ann"));
    const std::string before = world.save();
    old_style.refuses_to_restore = true;
    CHECK_THROWS_WITH(world.restore(early), "Hoarder cannot be restored: it is not in the mood");
    CHECK((world.save() == before));
    CHECK(last_said() == "6 of 6");
    old_style.refuses_to_restore = false;
    world.restore(early);
    CHECK(last_said() == "3 of 3");
    CHECK(world.ground().obstacles[9 * 64 + 9] == 0);
}

TEST_CASE_FIXTURE(Rollback, "a snapshot that a plugin refuses says why, and cannot be restored") {
    load(npc_xml("Ann", {1, 1}, "Adept", "<FSM>Hoarder</FSM>"));
    Snapshot snapshot = world.snapshot();
    old_style.refuses_to_save = true;
    CHECK_THROWS_WITH(world.snapshot(snapshot), "Hoarder cannot be saved: it is not in the mood");
    CHECK_THROWS_WITH(world.restore(snapshot), doctest::Contains("the snapshot is empty"));
    CHECK(last_said() == "1 of 1");
}

TEST_CASE_FIXTURE(Rollback, "a snapshot serves only the world that it was taken of, and may outlive it") {
    load("");
    add_npc(world, {1, 1}, "Hoarder", "step=2");
    Snapshot snapshot = world.snapshot();
    load("");
    CHECK_THROWS_WITH(world.restore(snapshot), doctest::Contains("to another world, or is from before a load"));
    CHECK(ebt_world_restore(world.get(), nullptr) == EBT_BAD_ARGUMENT);
    add_npc(world, {1, 1}, "Keeper", "step=3");
    world.snapshot(snapshot);
    run(5);
    world.restore(snapshot);
    CHECK(last_said() == "3 of 1");
    world = World();
}

TEST_CASE_FIXTURE(Rollback, "what a behaviour's NPCs share outlasts the last of them, in a save too") {
    for (const char* behaviour : {"Hoarder", "Keeper"}) {
        load("");
        const Snapshot before_any = world.snapshot();
        const ebt_npc first = add_npc(world, {1, 1}, behaviour);
        run(4);
        world.remove(first);
        const std::string save = world.save();
        world.restore(before_any);
        add_npc(world, {1, 1}, behaviour);
        CHECK(last_said() == "1 of 1");
        world.load(scenario_of(*this), from_save(save));
        add_npc(world, {1, 1}, behaviour);
        CHECK(last_said() == "1 of 5");
    }
}

TEST_CASE_FIXTURE(Rollback, "settings last as long as an NPC or a snapshot has them") {
    load("");
    const ebt_npc ann = add_npc(world, {1, 1}, "Keeper", "step=7");
    const ebt_npc bob = add_npc(world, {2, 1}, "Keeper", "step=7");
    CHECK(in_place.configured == 1);
    world.remove(ann);
    Snapshot snapshot = world.snapshot();
    world.remove(bob);
    CHECK(in_place.released == 0);
    world.restore(snapshot);
    CHECK(last_said() == "7 of 1");
    snapshot = {};
    world.remove(bob);
    CHECK(in_place.released == 1);
    for (int step = 0; step < 500; ++step) {
        world.remove(add_npc(world, {1, 1}, "Keeper", "step=" + std::to_string(step)));
    }
    CHECK(in_place.released == in_place.configured);
}

TEST_CASE_FIXTURE(Rollback, "a name in a parameter means who bears it now, through snapshots and saves") {
    const auto last_words = [&] {
        run(1);
        return events(EBT_EVENT_SAY, "Ann").back().text + ", " + events(EBT_EVENT_SAY, "Bob").back().text;
    };
    load(npc_xml("Chief", {9, 9}, "Adept") +
         npc_xml("Ann", {1, 1}, "Adept", R"(<FSM>Keeper</FSM><Parameters leader="Chief"/>)"));
    add_npc(world, {2, 1}, "Hoarder", "leader=Chief", "Bob");
    CHECK(last_words() == "1 of 1 for Chief, 1 of 1 for Chief");
    const Snapshot with_the_first = world.snapshot();

    world.remove(world.find("Chief"));
    const std::string without = world.save();
    CHECK(last_words() == "2 of 2, 2 of 2");
    add_npc(world, {9, 9}, nullptr, "", "Chief");
    const std::string with_the_second = world.save();
    CHECK(last_words() == "3 of 3 for Chief, 3 of 3 for Chief");

    world.restore(with_the_first);
    CHECK(last_words() == "2 of 2 for Chief, 2 of 2 for Chief");
    world.load(scenario_of(*this), from_save(with_the_second));
    CHECK(last_words() == "3 of 3 for Chief, 3 of 3 for Chief");
    world.load(scenario_of(*this), from_save(without));
    add_npc(world, {9, 9}, nullptr, "", "Chief");
    CHECK(last_words() == "2 of 2 for Chief, 2 of 2 for Chief");
}

TEST_CASE_FIXTURE(Rollback, "the settings for a name's earlier bearers are let go") {
    load(npc_xml("Chief", {9, 9}, "Adept") +
         npc_xml("Ann", {1, 1}, "Adept", R"(<FSM>Keeper</FSM><Parameters leader="Chief"/>)"));
    for (int bearer = 0; bearer < 100; ++bearer) {
        world.remove(world.find("Chief"));
        add_npc(world, {9, 9}, nullptr, "", "Chief");
    }
    CHECK(in_place.configured == 101);
    CHECK(in_place.released == 99);
}

TEST_CASE_FIXTURE(Stage, "no handle comes twice, and the save does not grow, however many NPCs come and go") {
    load("");
    std::set<ebt_npc> handles;
    const auto churn = [&](size_t spawns) {
        while (handles.size() < spawns) {
            const ebt_npc npc = add_npc(world, {1, 1}, nullptr);
            REQUIRE(handles.insert(npc).second);
            world.remove(npc);
        }
        world.tick();
        return world.save();
    };
    const size_t early = churn(1000).size();
    const std::string late = churn(20'000);
    CHECK(late.size() <= early + 4); // its last handle is a larger number
    world.load(scenario_of(*this), from_save(late));
    CHECK_FALSE(handles.contains(add_npc(world, {1, 1}, nullptr)));
    CHECK(ebt_npc_remove(world.get(), *handles.begin()) == EBT_BAD_ARGUMENT);
}
