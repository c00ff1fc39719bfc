#include "live/chronicle.hpp"
#include "viewer.hpp"

#include <numeric>

namespace ebertan::test {
namespace {

using studio::Chronicle;

// Ada changes her state at every tick.
struct Restless : Stage {
    Restless() {
        folder.write("machines/Flip.xml", R"(<Machine>
            <State name="Up 1"><Transition to="Down" when="tick > 0.5"/></State>
            <State name="Down"><Transition to="Up 1" when="true"/></State></Machine>)");
        load(npc_xml("Ada", {5, 5}, "Adept", "<FSM>Flip</FSM>"));
        ada = world.find("Ada");
    }

    void follow(Chronicle& chronicle, uint32_t ticks) {
        for (uint32_t tick = 0; tick < ticks; ++tick) {
            world.tick();
            chronicle.follow(world);
        }
    }

    ebt_npc ada;
};

std::vector<uint32_t> ticks_from(uint32_t first, uint32_t last) {
    std::vector<uint32_t> ticks(last + 1 - first);
    std::iota(ticks.begin(), ticks.end(), first);
    return ticks;
}

} // namespace

TEST_CASE_FIXTURE(Restless, "an earlier change has its states, its cause and the values that it saw") {
    Chronicle chronicle;
    follow(chronicle, 1000);
    CHECK(chronicle.ticks(ada) == ticks_from(1, 1000));
    CHECK(chronicle.bytes() < 1000 * 12);
    const std::vector<Chronicle::Change> changes = chronicle.latest(ada, 301, 2);
    REQUIRE(changes.size() == 2);
    CHECK(changes[0].tick == 300);
    CHECK(changes[1].from == "Up 1");
    CHECK(changes[1].to == "Down");
    CHECK(changes[1].cause == "Up 1 to Down when tick > 0.5");
    CHECK(changes[1].seen == std::vector<std::pair<std::string, std::string>>{{"tick", "301"}});
}

TEST_CASE_FIXTURE(Restless, "the past and the future can be dropped, and a new future follows") {
    Chronicle chronicle;
    follow(chronicle, 20);
    const Snapshot snapshot = world.snapshot();
    follow(chronicle, 20);
    world.restore(snapshot);
    chronicle.drop_after(20);
    chronicle.drop_before(8);
    CHECK(chronicle.ticks(ada) == ticks_from(8, 20));
    follow(chronicle, 5);
    CHECK(chronicle.ticks(ada) == ticks_from(8, 25));
}

TEST_CASE_FIXTURE(Restless, "over its budget, a chronicle lets the oldest changes go") {
    Chronicle chronicle(1000);
    follow(chronicle, 5000);
    CHECK(chronicle.bytes() < 1100);
    const std::vector<uint32_t> ticks = chronicle.ticks(ada);
    REQUIRE(ticks.size() > 50);
    CHECK(ticks == ticks_from(ticks.front(), 5000));
}

TEST_CASE_FIXTURE(Restless, "of several ticks in one frame, each change has its mark, and the last its cause") {
    Chronicle chronicle;
    world.advance(0.1);
    chronicle.follow(world);
    chronicle.follow(world);
    const std::vector<Chronicle::Change> changes = chronicle.latest(ada, 3, 12);
    REQUIRE(changes.size() == 3);
    CHECK(!changes[1].cause);
    CHECK(changes[2].cause == "Up 1 to Down when tick > 0.5");
}

TEST_CASE_FIXTURE(Viewer, "a tree's new branch is listed with its cause, though its state stays") {
    folder.write("trees/Oak.xml", R"(<root BTCPP_format="4"><BehaviorTree ID="Oak"><Fallback>
        <ScriptCondition code="tick > 4"/><AlwaysSuccess/></Fallback></BehaviorTree></root>)");
    start(npc_xml("Ann", {1, 1}, "Adept", "<Tree>Oak</Tree>"));
    step(9);
    json ann = detail("Ann");
    CHECK(ann["marks"] == json{5});
    CHECK(ann["transitions"][0]["cause"] ==
          json::parse(R"({"text": "tick > 4", "seen": [{"name": "tick", "text": "5"}]})"));
    CHECK(ann["nodes"][1]["status"] == "success");
    CHECK(ann["nodes"][2]["status"] == "idle");
    CHECK(ann["nodes"][2]["file"] == ann["source"][0]["path"]);
    seek(4);
    ann = detail("Ann");
    CHECK(ann["nodes"][1]["status"] == "failure");
    CHECK(ann["transitions"].empty());
}

} // namespace ebertan::test
