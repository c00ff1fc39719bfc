// Reasons, from the behaviour that gives one to the game that asks.
#include "support/activity.hpp"
#include "support/stage.hpp"

#include <ebertan/plugin.hpp>

#include <doctest/doctest.h>

#include <map>
#include <set>

using namespace ebertan;
using namespace ebertan::test;

namespace {

// It is in its second state at ticks 2 to 5, and says why at the first and the third of those.
struct Talker {
    static ebt_status think(void* instance, const ebt_batch* batch) {
        const Talker& self = *static_cast<const Talker*>(instance);
        const Npc npc(*batch, *batch->senses, *batch->intents);
        npc.intent().state = batch->tick >= 2 && batch->tick <= 5 ? 1 : 0;
        if (!self.is_silent && batch->tick == 2) {
            npc.because("overruled");
            npc.because("mobbed: ", 3, " at ", -2.46F, ", ", 4.99);
        } else if (!self.is_silent && batch->tick == 4) {
            npc.because(self.second);
        }
        return EBT_OK;
    }

    bool is_silent = false;
    std::string second = "still";
    std::array<const char*, 2> states{"Calm", "Upset"};
    ebt_behaviour behaviour{.size = sizeof(ebt_behaviour),
                            .state_count = 2,
                            .name = "Talker",
                            .states = states.data(),
                            .data = this,
                            .think = think};
    const ebt_behaviour* listed = &behaviour;
    ebt_library library{.size = sizeof(ebt_library),
                        .id = "talkers",
                        .version = "1",
                        .behaviours = &listed,
                        .behaviour_count = 1};
};

struct TalkerStage : Talker, Stage {
    TalkerStage() {
        world.register_library(&library);
        load(npc_xml("Ada", {5, 5}, "Adept", "<FSM>Talker</FSM>"));
    }
};

constexpr auto first_reason = "tick 2, line 0: mobbed: 3 at -2.5, 5";

} // namespace

TEST_CASE_FIXTURE(TalkerStage, "a reason stands until the next, or until the state changes without one") {
    std::vector<std::string> causes;
    std::vector<size_t> changes;
    for (uint32_t tick = 0; tick < 6; ++tick) {
        run(1);
        causes.push_back(cause_in(world, "Ada"));
        changes.push_back(world.changes(tick).size());
    }
    CHECK(causes == std::vector<std::string>{"", first_reason, first_reason, "tick 4, line 0: still",
                                             "tick 4, line 0: still", ""});
    CHECK(changes == std::vector<size_t>{0, 1, 0, 1, 0, 0});
}

TEST_CASE_FIXTURE(TalkerStage, "a long reason is cut between two characters") {
    const std::string fitting(EBT_REASON_BYTES - 1, 'a');
    second = fitting + "\xC3\xA9" + std::string(1000, 'b');
    run(4);
    CHECK(cause_in(world, "Ada") == "tick 4, line 0: " + fitting);
}

TEST_CASE_FIXTURE(TalkerStage, "a reason leaves the hash alone") {
    TalkerStage other;
    other.is_silent = true;
    run(4);
    other.run(4);
    CHECK(cause_in(other.world, "Ada").empty());
    CHECK(world.hash() == other.world.hash());
}

TEST_CASE_FIXTURE(TalkerStage,
                  "a reason comes back with a snapshot, a save, and a recording without its game") {
    const std::string recording = (folder.path() / "talk.rec").string();
    world.record(recording.c_str());
    run(3);
    world.record(nullptr);
    const std::string save = world.save();
    const Snapshot snapshot = world.snapshot();
    run(3);
    world.restore(snapshot);
    CHECK(cause_in(world, "Ada") == first_reason);

    world.load((folder.path() / "scenario.xml").string(),
               {.size = sizeof(ebt_load_options), .save = save.data(), .save_size = save.size()});
    CHECK(cause_in(world, "Ada") == first_reason);
    CHECK((world.save() == save));

    World bare;
    bare.load({.size = sizeof(ebt_load_options), .recording_file = recording.c_str()});
    bare.tick();
    bare.tick();
    CHECK(cause_in(bare, "Ada") == first_reason);
}

TEST_CASE_FIXTURE(Stage, "a flat machine of version 1 gives its condition, with the values that it saw") {
    folder.write("machines/Flat.xml",
                 R"(<Machine format="1"><State name="A"><Transition to="B" when="hp > 5"/></State>
        <State name="B"/></Machine>)");
    load(npc_xml("Ada", {5, 5}, "Adept", "<FSM>Flat</FSM>"));
    run(2);
    CHECK(cause_in(world, "Ada").ends_with("when hp > 5; hp = " + std::to_string(std::lround(npc("Ada").hp))));
    CHECK(world.changes(0) == std::vector{world.find("Ada")});
    CHECK(world.changes(2).empty());
}

#ifdef HAS_LUA
TEST_CASE_FIXTURE(Stage, "a script words a reason as a plugin does") {
    folder.write("scripts/talker.lua", R"(function think(me, senses)
        if senses.tick == 2 then because("mobbed: ", 3, " at ", -2.46, ", ", 4.99) end end)");
    load(npc_xml("Ada", {5, 5}, "Adept", "<Script>talker.lua</Script>"));
    run(3);
    CHECK(cause_in(world, "Ada") == first_reason);
}

TEST_CASE_FIXTURE(Stage, "a script of 1.0.0 may have a global of the same name") {
    folder.write("scripts/own.lua",
                 R"(function because() return "mine" end function think() say(because()) end)");
    load(npc_xml("Ada", {5, 5}, "Adept", "<Script>own.lua</Script>"));
    run(1);
    CHECK(events(EBT_EVENT_SAY).at(0).text == "mine");
}

TEST_CASE("every transition of the shipped behaviours has a reason") {
    std::map<std::string, std::set<std::string>> reasons;
    const auto watch = [&](const char* scenario, uint32_t npcs, uint32_t ticks) {
        World world;
        world.load(std::string(CONFIG) + scenario, {.size = sizeof(ebt_load_options), .npc_count = npcs});
        for (uint32_t tick = 0; tick < ticks; ++tick) {
            world.tick();
            for (const ebt_event& event : world.events()) {
                if (event.type == EBT_EVENT_STATE && world.npc(event.npc).alive != 0) {
                    const ebt_cause* cause = world.activity(event.npc).cause;
                    const std::string behaviour = world.npc(event.npc).behaviour;
                    REQUIRE_MESSAGE((cause != nullptr && cause->tick == event.tick), behaviour, ": ",
                                    std::string(event.text), " to ", std::string(event.name));
                    reasons[behaviour].insert(cause->text);
                }
            }
        }
    };
    watch("/ebertan.xml", 0, 6000);
    watch("/crowd.xml", 1000, 900);
    for (const char* behaviour : {"BasicFSM", "GuardFSM", "BeastFSM", "VillagerFSM", "monster.lua"}) {
        CHECK_MESSAGE(reasons[behaviour].size() >= 2, std::string(behaviour));
    }
    CHECK(reasons["BasicFSM"].contains("outnumbered: 2 attackers"));
}
#endif
