// A tree's first state, and `in_state` in its scripts.
#include "arena.hpp"

#include <doctest/doctest.h>

using namespace ebertan::test;

namespace {

struct Grove : Arena {
    void write_tree(const std::string& trees) {
        folder.write("trees/Main.xml", "<root BTCPP_format='4'>\n" + trees + "</root>");
    }

    const std::string orla = npc_xml("Orla", {4, 4}, "Equal", "<Tree>Main</Tree>");
};

} // namespace

TEST_CASE_FIXTURE(Grove, "a tree starts in the state of its main tree, and any subtree can ask for the state") {
    write_tree(R"x(<BehaviorTree ID="Main" _state="One"><SubTree ID="Count"/></BehaviorTree>
        <BehaviorTree ID="Count"><Fallback>
            <AlwaysSuccess _state="Three" _skipIf="!in_state('Two')"/>
            <AlwaysSuccess _state="Two" _skipIf="!in_state('One')"/>
            <AlwaysSuccess _state="One"/>
        </Fallback></BehaviorTree>)x");
    load(orla);
    CHECK(state("Orla") == "One");
    for (const char* next : {"Two", "Three", "One"}) {
        run(1);
        CHECK(state("Orla") == next);
    }
}

TEST_CASE_FIXTURE(Grove, "a tree that asks for a state which it lacks is refused, with the nearest name") {
    write_tree(R"x(<BehaviorTree ID="Main"><ScriptCondition code="in_state('Defualt')"/></BehaviorTree>)x");
    CHECK(contains(refusal(orla), R"(Main.xml:2: unknown state "Defualt"; did you mean "Default"?)"));
}

TEST_CASE_FIXTURE(Grove, "in a tree that a machine runs, in_state asks about the machine's states") {
    write_tree(R"x(<BehaviorTree ID="Main"><SubTree ID="Speak"/></BehaviorTree>
        <BehaviorTree ID="Speak"><ff_Say text="Busy" _skipIf="!in_state('Busy')"/></BehaviorTree>)x");
    folder.write("machines/Chart.xml", R"(<Machine><State name="Outer" tree="Main">
        <State name="Idle"><Transition to="Busy" after="1"/></State><State name="Busy"/></State></Machine>)");
    load(npc_xml("Orla", {4, 4}, "Equal", "<FSM>Chart</FSM>"));
    run(20);
    CHECK(events(EBT_EVENT_SAY).empty());
    run(20);
    CHECK_FALSE(events(EBT_EVENT_SAY).empty());
}
