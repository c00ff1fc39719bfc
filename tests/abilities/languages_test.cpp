// Statuses and cooldowns, from each kind of behaviour.
#include "abilities/ring.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

// Bob has no actions of his own, so his stun is known only from Ann's.
struct Victim : Ring {
    Victim() {
        arm(quake_xml);
        arm("", "None");
    }

    static std::string scene(const std::string& mind) {
        return fighter("Ann", {10, 10}, 1) + fighter("Bob", {16, 10}, 2, mind, "None");
    }

    void stun(const std::string& mind) {
        load(scene(mind));
        run(5);
        order("Ann", "Quake", "Bob");
        run(90);
        CHECK(events(EBT_EVENT_FAULT).empty());
    }

    void write_machine(const std::string& status) {
        folder.write("machines/Dazed.xml", R"(<Machine start="Calm">
            <Transition to="Stunned" when="ff_HasStatus(')" +
                                               status + R"x(')"/><State name="Calm"/>
            <State name="Stunned"><Transition to="Calm" when="not ff_HasStatus('stun')"/></State></Machine>)x");
    }
};

} // namespace

TEST_CASE_FIXTURE(Victim, "a machine knows of a stun from another character's actions") {
    write_machine("stun");
    stun("<FSM>Dazed</FSM>");
    const std::vector<Happening> changes = events(EBT_EVENT_STATE, "Bob");
    REQUIRE(all(EBT_EVENT_STATE, &Happening::name, "Bob") == "Stunned Calm");
    CHECK(changes[1].tick - changes[0].tick == 60);
}

TEST_CASE_FIXTURE(Victim, "an unknown status in a machine is an error at load") {
    write_machine("stnu");
    const std::string message = refusal(scene("<FSM>Dazed</FSM>"));
    INFO(message);
    CHECK(contains(message, "Dazed.xml:2: "));
    CHECK(contains(message, R"(unknown status "stnu"; did you mean "stun"?)"));
}

TEST_CASE_FIXTURE(Victim, "an NPC that the game adds brings the statuses of its actions, until a restore") {
    write_machine("stun");
    load(fighter("Bob", {16, 10}, 2, "", "None"));
    const ebt_npc bob = world.find("Bob");
    const Snapshot before = world.snapshot();
    const ebt_behaviour_options dazed{.size = sizeof(dazed), .name = "Dazed"};
    world.add({.size = sizeof(ebt_npc_options), .character = "Equal", .actions = "Own", .behaviour = &dazed});
    world.give_status(bob, "stun");
    CHECK(statuses_of("Bob") == "stun");
    world.restore(before);
    CHECK_THROWS(world.give_status(bob, "stun"));
}

TEST_CASE_FIXTURE(Victim, "a tree can shake a status off") {
    folder.write("trees/Tough.xml", R"(<root BTCPP_format="4"><BehaviorTree ID="Tough"><Sequence>
        <ff_HasStatus status="stun"/><ff_ClearStatus who="{self}" status="stun"/></Sequence></BehaviorTree></root>)");
    stun("<Tree>Tough</Tree>");
    CHECK(all(EBT_EVENT_STATUS, &Happening::text) == "begun cleared");
}

TEST_CASE_FIXTURE(Victim, "a Lua script reads statuses, and gives them") {
    folder.write("scripts/spite.lua", R"(function think(_, senses)
        if senses.happened.affected and ff_HasStatus("stun") then
          local giver = ff_StatusGiver("stun")
          say(name_of(senses.affected_by) .. " " .. math.floor(ff_StatusSeconds(senses.self, "stun")) .. " " .. tostring(ff_OtherHasStatus(giver, "stun")))
          ff_GiveStatus(giver, "stun", 9)
        end
      end)");
    stun("<Script>spite.lua</Script>");
    CHECK(all(EBT_EVENT_SAY, &Happening::text) == "Ann 2 false");
    CHECK(world.statuses(world.find("Ann")).begin()->by == world.find("Bob"));
}

TEST_CASE_FIXTURE(Victim, "a machine can wait for a cooldown, and count whom an area would hit") {
    folder.write("machines/Patient.xml", R"x(<Machine start="Wait">
        <State name="Wait"><Transition to="Smash" when="ff_Cooldown('Quake') = 0 and ff_EnemiesHit('Quake') >= 2 and ff_FriendsHit('Quake') = 0"/></State>
        <State name="Smash" do="Cast('Quake')"><Transition to="Wait" when="state.succeeded"/></State></Machine>)x");
    load(fighter("Ann", {10, 10}, 1, "<FSM>Patient</FSM>") + fighter("Bob", {16, 10}, 2) +
         fighter("Cid", {22, 10}, 2));
    run(30);
    CHECK(events(EBT_EVENT_CAST).empty());
    world.move(world.find("Cid"), world.point_at({17, 10}), 0);
    run(300);
    CHECK(all(EBT_EVENT_STATE, &Happening::name) == "Smash Wait Smash Wait");
}

TEST_CASE_FIXTURE(Victim, "a task script gives and clears statuses") {
    folder.write(
        "stories/curse.xml",
        R"(<Story><GameState><Name>Only</Name><Substates><Substate object="well">there</Substate></Substates></GameState></Story>)");
    folder.write("scripts/curse.lua", R"(function story(turn, director)
        director.give_status(turn.hero, "stun", 5)
        director.clear_status(turn.hero)
        director.give_status(turn.hero, "stun")
      end)");
    load(
        scene("") +
        R"(<Object name="well" x="40" z="40"/><Story heroes="Bob">curse</Story><TaskScript>curse.lua</TaskScript>)");
    run(1);
    CHECK(all(EBT_EVENT_STATUS, &Happening::text) == "begun cleared begun");
    CHECK(events(EBT_EVENT_STATUS).at(0).value + events(EBT_EVENT_STATUS).at(2).value == 7);
}
