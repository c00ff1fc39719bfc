#include "support/puppet.hpp"

#include <ebertan/plugin.hpp>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

// Throws from its third think on, if it stands in the first row.
struct Clumsy {
    static constexpr auto name = "Clumsy";
    static constexpr std::array states{"Fine"};
    enum class State { Fine };

    struct Memory {
        int thinks_left = 3;
    };

    static State think(Npc npc, State state, Memory& memory) {
        npc.go_to({60, npc.cell().z});
        if (--memory.thinks_left <= 0 && npc.cell().z == 0) {
            throw std::runtime_error("tripped");
        }
        return state;
    }
};

} // namespace

TEST_CASE_FIXTURE(PuppetStage, "an intent that makes no sense is reported once and never trusted") {
    const std::map<std::string, std::function<void(Npc)>> nonsense{
        {"the distance is nan", [](Npc npc) { npc.go_to({20, 20}, Pace::Walk, NAN); }},
        {"the goal 64,-1 is off the map", [](Npc npc) { npc.go_to({64, -1}); }},
        {"state 7 is not one of its 2 states", [](Npc npc) { npc.intent().state = 7; }},
        {"unknown action id 999", [](Npc npc) { npc.cast(999); }},
        {"scales are inf and 1", [](Npc npc) { npc.intent().damage_scale = INFINITY; }},
        {"stale handle",
         [](Npc npc) {
             npc.approach(npc.nearest_enemy() + (1U << 24U), 0);
             npc.cast(action(npc, "Fireball"));
         }},
    };
    for (const auto& entry : nonsense) {
        CAPTURE(entry.first);
        bool told = false;
        on["Ann"] = [&](Npc npc) {
            told = npc.happened(EBT_HAPPENED_REFUSED);
            entry.second(npc);
        };
        log.clear();
        load(puppet_xml("Ann", {10, 10}, "Adept", "<Actions>Spells</Actions>") +
             npc_xml("Bob", {15, 10}, "Novice"));
        run(20);
        REQUIRE(events(EBT_EVENT_REFUSED).size() == 1);
        CHECK(contains(events(EBT_EVENT_REFUSED)[0].text, entry.first));
        CHECK(log.size() == 1);
        CHECK(told);
        CHECK(events(EBT_EVENT_MOVE).empty());
        CHECK(events(EBT_EVENT_CAST).empty());
        CHECK(state("Ann") == "Idle");
        CHECK(npc("Ann").fault == nullptr);
    }
}

TEST_CASE_FIXTURE(PuppetStage, "an action that only others have is refused with the nearest of its own") {
    folder.write("actions/Other.xml", R"(<Actions><Action name="Firebell" heal="1"/></Actions>)");
    on["Ann"] = [](Npc npc) { npc.cast(action(npc, "Firebell")); };
    load(puppet_xml("Ann", {1, 1}, "Adept", "<Actions>Spells</Actions>") +
         npc_xml("Bob", {5, 1}, "Novice", "<Actions>Other</Actions>"));
    run(1);
    CHECK(events(EBT_EVENT_REFUSED).at(0).text == R"(unknown action "Firebell"; did you mean "Fireball"?)");
}

TEST_CASE("a behaviour that throws faults that NPC alone, once, and the run goes on") {
    const ebt_library library = library_of<Clumsy>("clumsy", "1");
    Stage stage;
    stage.world.register_library(&library);
    stage.load(npc_xml("Ann", {0, 0}, "Adept", "<FSM>Clumsy</FSM>") +
               npc_xml("Bob", {0, 5}, "Adept", "<FSM>Clumsy</FSM>"));
    stage.run(90);
    REQUIRE(stage.events(EBT_EVENT_FAULT).size() == 1);
    CHECK(stage.events(EBT_EVENT_FAULT, "Ann").at(0).tick == 3);
    CHECK(std::string(stage.npc("Ann").fault) == "tripped");
    CHECK(stage.npc("Ann").cell.x == 1);
    CHECK(stage.npc("Bob").fault == nullptr);
    CHECK(stage.npc("Bob").cell.x == 6);
    CHECK(stage.log == std::vector<std::string>{"tick 3: Ann (Clumsy) faulted: tripped"});
}

TEST_CASE_FIXTURE(PuppetStage,
                  "an exception that crosses the ABI all the same faults that behaviour's NPCs alone") {
    on["Ann"] = [](Npc /*npc*/) { throw std::runtime_error("against the rules"); };
    load(puppet_xml("Ann", {1, 1}) + npc_xml("Wolf", {40, 40}, "Adept", "<FSM>BeastFSM</FSM>"));
    run(300);
    CHECK(contains(npc("Ann").fault, "against the rules"));
    CHECK(npc("Wolf").fault == nullptr);
    CHECK_FALSE(events(EBT_EVENT_MOVE, "Wolf").empty());
}

TEST_CASE_FIXTURE(PuppetStage, "speech, logs and changes of state become events") {
    on["*"] = [](Npc npc) {
        npc.say("hello");
        npc.log("noted");
        npc.intent().state = 1;
    };
    load(puppet_xml("Ann", {1, 1}));
    run(2);
    CHECK(events(EBT_EVENT_SAY, "Ann").at(1).text == "hello");
    CHECK(events(EBT_EVENT_LOG, "Ann").at(1).text == "noted");
    REQUIRE(events(EBT_EVENT_STATE).size() == 1);
    CHECK(events(EBT_EVENT_STATE)[0].text == "Idle");
    CHECK(events(EBT_EVENT_STATE)[0].name == "Busy");
}
