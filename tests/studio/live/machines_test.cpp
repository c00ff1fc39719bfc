#include "viewer.hpp"

namespace ebertan::test {
namespace {

// It leaves Idle for the given state at once, and does that for ever.
std::string machine_that(const std::string& state, const std::string& call) {
    return R"(<Machine format="1" start="Idle"><State name="Idle"><Enter><Call>ff_Stand</Call></Enter>
        <Transition to=")" +
           state + R"(" when="hp > 0"/></State><State name=")" + state + R"(">
        <Execute><Call>)" +
           call + "</Call></Execute></State></Machine>";
}

struct Designer : Viewer {
    Designer() {
        folder.write("machines/Habit.xml", machine_that("Busy", "ff_Stand"));
        start(npc_xml("Ann", {30, 30}, "Adept", "<FSM>Habit</FSM>") + npc_xml("Bob", {2, 2}, "Adept"));
    }

    studio::Reloaded save(const std::string& name, const std::string& text) {
        return session->reload(folder.write("machines/" + name + ".xml", text));
    }

    [[nodiscard]] bool has_ann_moved() const { return picture().x[0] != 30.5F || picture().z[0] != 30.5F; }
};

} // namespace

TEST_CASE_FIXTURE(Designer, "a saved machine is taken up, and the past keeps the one that it had") {
    CHECK(scene()["behaviours"][0]["machine"] == "machines/Habit.xml");
    step(100);
    const uint64_t before = session->hash();
    step(30);
    CHECK_FALSE(has_ann_moved());
    CHECK(save("Habit", machine_that("Busy", "ff_Wander(8)")).outcome == "done");
    step(100);
    CHECK(has_ann_moved());
    const uint64_t after = session->hash();

    seek(100);
    CHECK(session->hash() == before);
    seek(230);
    CHECK(session->hash() == after);
    CHECK(frame()["notice"].is_null());

    SUBCASE("playing on from the past brings the saved machine there") {
        seek(10);
        send({{"do", "branch"}});
        step(60);
        CHECK(has_ann_moved());
    }
    SUBCASE("a save in the past keeps the future, and reaches the present") {
        seek(10);
        CHECK(save("Habit", machine_that("Renamed", "ff_Stand")).outcome == "done");
        CHECK(frame()["lastTick"] == 230);
        CHECK(detail("Ann")["state"] == "Busy");
        seek(230);
        step(5);
        CHECK(detail("Ann")["state"] == "Renamed");
    }
}

TEST_CASE_FIXTURE(Designer, "a broken machine is refused with its line, and the world still runs and scrubs") {
    step(100);
    const uint64_t before = session->hash();
    seek(70);
    const studio::Reloaded refused = save("Habit", machine_that("Busy", "ff_Nonsense"));
    CHECK(refused.outcome == "refused");
    CHECK(contains(refused.message, "Habit.xml:3"));
    CHECK(frame()["lastTick"] == 100);
    seek(5);
    seek(100);
    CHECK(session->hash() == before);
    CHECK(save("Habit", machine_that("Busy", "ff_Wander(8)")).outcome == "done");
}

TEST_CASE_FIXTURE(Designer, "an NPC is given the machine that is on the disk, or none") {
    const json assign{{"do", "assign"}, {"npc", world.find("Bob")}, {"machine", "machine:Habit"}};
    folder.write("machines/Habit.xml", machine_that("Busy", "ff_Nonsense"));
    CHECK(contains(refusal_of(assign), "ff_Nonsense"));
    folder.write("machines/Habit.xml", machine_that("Fresh", "ff_Stand"));
    send(assign);
    step(2);
    CHECK(detail("Bob")["state"] == "Fresh");
}

TEST_CASE_FIXTURE(Designer, "a scenario that does not load opens once it is fixed") {
    folder.write("machines/Habit.xml", machine_that("Busy", "ff_Nonsense"));
    start_with({.path = (folder.path() / "scenario.xml").string()});
    CHECK_THROWS_WITH((void)scene(), doctest::Contains("Habit.xml:3"));
    CHECK_FALSE(json::parse(session->project())["functions"].empty());
    CHECK(save("Habit", "<Machine").outcome == "refused");
    CHECK(save("Habit", machine_that("Busy", "ff_Stand")).outcome == "done");
    CHECK(scene()["npcs"].size() == 2);
}

TEST_CASE_FIXTURE(Designer, "a new machine is unused until it is assigned") {
    step(10);
    const json first = scene();
    CHECK(save("Roam", machine_that("Roaming", "ff_Wander(8)")).outcome == "unused");
    CHECK(contains(refusal_of({{"do", "assign"}, {"npc", world.find("Ann")}, {"machine", "Rome"}}), "Rome"));
    send({{"do", "possess"}, {"npc", world.find("Ann")}});
    send({{"do", "assign"}, {"npc", world.find("Ann")}, {"machine", "Roam"}});
    step(90);
    CHECK(detail("Ann")["state"] == "Roaming");
    CHECK(has_ann_moved());
    CHECK(frame()["possessed"] == 0);
    CHECK(frame()["sceneVersion"] != first["version"]);
    CHECK(scene()["groundVersion"] == first["groundVersion"]);

    const uint64_t after = session->hash();
    CHECK(save("Roam", "<Machine").outcome == "refused");
    seek(5);
    CHECK(detail("Ann")["state"] == "Busy");
    seek(100);
    CHECK(session->hash() == after);
}

TEST_CASE_FIXTURE(Designer, "a saved machine is taken up by one that includes it, and the past keeps its own") {
    folder.write("machines/Part.xml", machine_that("Busy", "ff_Stand"));
    REQUIRE(save("Habit", R"(<Machine><State name="Whole" machine="Part"/></Machine>)").outcome == "done");
    step(100);
    const uint64_t before = session->hash();
    step(30);
    CHECK(save("Part", machine_that("Busy", "ff_Wander(8)")).outcome == "done");
    step(100);
    CHECK(has_ann_moved());
    seek(100);
    CHECK(session->hash() == before);
}

TEST_CASE_FIXTURE(Viewer, "the detail tells what is active in a statechart or a tree, and why") {
    folder.write("machines/Chart.xml", R"(<Machine><State name="Outer">
        <State name="Idle"><Transition to="Busy" when="hp > 7"/></State>
        <State name="Busy"><Enter><Call>ff_Stand</Call></Enter></State></State></Machine>)");
    folder.write("trees/Nap.xml", R"(<root BTCPP_format="4"><BehaviorTree ID="Nap">
        <Sequence><ff_Stand/><Wait seconds="60"/></Sequence></BehaviorTree></root>)");
    start(npc_xml("Ann", {30, 30}, "Adept", "<FSM>Chart</FSM>") +
          npc_xml("Bob", {2, 2}, "Adept", "<Tree>Nap</Tree>"));
    step(70);
    const json ann = detail("Ann");
    CHECK(ann["active"] == json{{{"name", "Outer"}, {"kind", "state"}, {"depth", 0}},
                                {{"name", "Busy"}, {"kind", "state"}, {"depth", 1}}});
    CHECK(contains(ann["cause"]["text"].get<std::string>(), "hp > 7"));
    CHECK(ann["cause"]["seen"] == json{{{"name", "hp"}, {"text", "2400"}}});
    CHECK(detail("Bob")["active"].back()["name"] == "Wait");

    const json behaviours = scene()["behaviours"];
    const json& tree = behaviours[scene()["npcs"][1]["behaviour"].get<size_t>()];
    CHECK(tree["kind"] == "tree");
    CHECK(tree["machine"].is_null());
}

TEST_CASE_FIXTURE(Viewer, "a machine that a plugin's behaviour hides is unused") {
    start(npc_xml("Ann", {30, 30}, "Adept", "<FSM>GuardFSM</FSM>"));
    CHECK(session->reload(folder.write("machines/GuardFSM.xml", machine_that("Mine", "ff_Stand"))).outcome ==
          "unused");
}

TEST_CASE_FIXTURE(Viewer, "a saved copy takes the place of the installed machine") {
    start(npc_xml("Ann", {30, 30}, "Patroller", "<FSM>Patrol</FSM><Actions>Patrol</Actions>"));
    step(5);
    CHECK(session->reload(folder.write("machines/Patrol.xml", machine_that("Mine", "ff_Stand"))).outcome ==
          "done");
    step(5);
    CHECK(detail("Ann")["state"] == "Mine");
}

TEST_CASE_FIXTURE(Designer, "another NPC can be taken over when a reload has removed the one that was") {
    send({{"do", "possess"}, {"npc", world.find("Bob")}});
    std::string text = read_file(folder.path() / "scenario.xml");
    const std::string bob = npc_xml("Bob", {2, 2}, "Adept");
    folder.write("scenario.xml", text.erase(text.find(bob), bob.size()));
    CHECK(save("Habit", machine_that("Busy", "ff_Wander(8)")).outcome == "done");
    CHECK(scene()["npcs"].size() == 1);
    CHECK(refusal_of({{"do", "possess"}, {"npc", world.find("Ann")}}) == "");
}

TEST_CASE_FIXTURE(Designer, "costs count anew from a reload within a recording") {
    const std::string file = (folder.path() / "game.recording").string();
    World game({.size = sizeof(ebt_world_options), .reloadable = 1});
    game.load((folder.path() / "scenario.xml").string());
    game.record(file.c_str());
    for (int tick = 0; tick < 60; ++tick) {
        game.tick();
    }
    folder.write("machines/Habit.xml", machine_that("Busy", "ff_Wander(8)"));
    REQUIRE(game.reload());
    game.tick();
    game.record(nullptr);

    session->open(file);
    step(61);
    const json now = frame();
    CHECK(now["costs"][0]["thinkNs"].is_null());
    for (const json& phase : now["phases"]) {
        CHECK(phase["ms"] == 0);
    }
}

} // namespace ebertan::test
