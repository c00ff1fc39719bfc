// A script's lasting actions in machines and trees, through all that can happen to a world.
#include "crowd/pool.hpp"
#include "lua/saving/saving_stage.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr const char* wander = R"(
local step = 1
actions.Wander = {
  parameters = { { "turns", "number" } },
  memory = { done = 0, spot = "place" },
  start = function(memory) memory.spot = { x = math.random(0, 63), z = math.random(0, 63) } end,
  run = function(memory, turns)
    memory.done = memory.done + step
    intent.move, intent.goal = "to", memory.spot
    log(memory.done)
    if memory.done >= turns then return "success" end
  end,
})";

constexpr const char* roamer = R"xml(<Machine>
  <State name="Roam" do="Wander(40)"><Transition to="Rest" when="state.done"/></State>
  <State name="Rest" do="Wait(0.1)"><Transition to="Roam" when="state.done"/></State>
</Machine>)xml";

constexpr const char* roaming_tree =
    R"(<root BTCPP_format="4"><BehaviorTree ID="Main"><Wander turns="40"/></BehaviorTree></root>)";

constexpr std::array minds{"<FSM>Roamer</FSM>", "<Tree>Roamer</Tree>"};

class RoamingStage : public Stage {
public:
    explicit RoamingStage(ebt_world_options options = {.size = sizeof(ebt_world_options), .reloadable = 1})
        : Stage(options) {
        folder.write("lasting/wander.lua", wander);
        folder.write("machines/Roamer.xml", roamer);
        folder.write("trees/Roamer.xml", roaming_tree);
    }

    void begin(const std::string& engine, const std::string& mind, int count = 1) {
        load("<Scripts lastingEngine=\"" + engine + "\"/>" + crowd(mind, count));
    }

    // Reloads, and runs a tick. Gives why the reload failed, or nothing.
    std::string edit(const std::string& source, const std::string& file = "wander.lua") {
        const std::filesystem::path path = folder.write("lasting/" + file, source);
        std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) +
                                                   std::chrono::seconds(++edits_));
        const size_t earlier = events(EBT_EVENT_RELOAD).size();
        world.reload();
        run(1);
        return events(EBT_EVENT_RELOAD).at(earlier).text;
    }

    [[nodiscard]] std::string last_line() const { return events(EBT_EVENT_LOG).back().text; }

private:
    int edits_ = 0;
};

template <class Test>
void with_each_roamer(Test test) {
    for (const std::string engine : engines) {
        for (const std::string mind : minds) {
            CAPTURE(engine);
            CAPTURE(mind);
            RoamingStage stage;
            stage.begin(engine, mind);
            test(stage);
        }
    }
}

} // namespace

TEST_CASE("a script's action goes on from a save or a snapshot") {
    with_each_roamer([](RoamingStage& stage) {
        check_relay(stage, scenario_of(stage), 1, 50);
        const Snapshot before = stage.world.snapshot();
        stage.run(50);
        const std::string after = stage.world.save();
        stage.world.restore(before);
        stage.run(50);
        CHECK((stage.world.save() == after));
    });
}

TEST_CASE("an edited action goes on with its memory, and starts again if that has other fields") {
    with_each_roamer([](RoamingStage& stage) {
        stage.run(3);
        REQUIRE(stage.last_line() == "3");
        const std::string faster = replaced(wander, "step = 1", "step = 10");
        CHECK(stage.edit(faster) == "");
        CHECK(stage.last_line() == "13");
        CHECK(contains(stage.edit("actions.Wander = {"), "wander.lua:1:"));
        CHECK(stage.last_line() == "23");
        CHECK(stage.edit(replaced(faster, "done = 0", "done = 0, more = 0")) == "");
        CHECK(stage.last_line() == "10");
    });
}

TEST_CASE("a recording plays the scripts of actions that were edited, added and removed during it") {
    with_each_roamer([](RoamingStage& stage) {
        const std::string path = (stage.folder.path() / "run.recording").string();
        stage.world.record(path.c_str());
        stage.run(3);
        CHECK(stage.edit(replaced(wander, "step = 1", "step = 2")) == "");
        CHECK(stage.edit(replaced(wander, "step = 1", "step = 10"), "an_earlier.lua") == "");
        CHECK(stage.last_line() == "15");
        std::filesystem::remove(stage.folder.path() / "lasting/wander.lua");
        stage.world.reload();
        stage.run(30);
        stage.world.record(nullptr);

        Stage replay;
        replay.world.load(scenario_of(stage),
                          {.size = sizeof(ebt_load_options), .recording_file = path.c_str()});
        replay.run(stage.world.info().tick);
        CHECK(logged(replay) == logged(stage));
        CHECK(replay.world.hash() == stage.world.hash());
    });
}

TEST_CASE("a folder of actions that appears while a world runs is loaded") {
    RoamingStage stage;
    std::filesystem::remove_all(stage.folder.path() / "lasting");
    stage.folder.write("machines/Roamer.xml", replaced(roamer, "Wander", "Wait"));
    stage.begin(engines.front(), minds.front());
    stage.run(3);
    CHECK(stage.edit(replaced(wander, "Wander", "Wait")) == "");
    CHECK(logged(stage) == Texts{"One1: 1"});
}

TEST_CASE("a crowd's actions give one world on any number of threads, and on both engines") {
    const auto save_of = [](const std::string& engine, ebt_world_options options) {
        RoamingStage stage(options);
        stage.begin(engine, minds.front(), 2500);
        stage.run(4);
        CHECK(stage.events(EBT_EVENT_LOG).size() == 10'000);
        return stage.world.save();
    };
    const std::string alone = save_of(engines.front(), defaults<ebt_world_options>());
    for (const std::string engine : engines) {
        Pool pool(3);
        CHECK((save_of(engine, pool.options()) == alone));
    }
}

TEST_CASE("a machine or a tree that is checked by itself finds the actions beside it") {
    RoamingStage stage;
    const ebt_check_options options{.size = sizeof(options), .kind = EBT_FILE_SCRIPT};
    for (const char* file : {"machines/Roamer.xml", "trees/Roamer.xml"}) {
        const std::string path = (stage.folder.path() / file).string();
        stage.folder.write("lasting/wander.lua", wander);
        CHECK(stage.world.check_file(path, options).size() == 0);
        stage.folder.write("lasting/wander.lua", replaced(wander, "Wander", "Wonder"));
        const auto problems = stage.world.check_file(path, options);
        REQUIRE(problems.size() > 0);
        CHECK(contains((*problems.begin()).cause, R"(did you mean "Wonder"?)"));
    }
}

TEST_CASE("an action's error faults only the NPC that performs it") {
    for (const std::string mind : minds) {
        RoamingStage stage;
        stage.folder.write("lasting/wander.lua", replaced(wander, "log(memory.done)",
                                                          "assert(name_of(senses.self) == 'One1', 'no')"));
        stage.begin(engines.front(), mind, 2);
        stage.run(3);
        const std::vector<Happening> faults = stage.events(EBT_EVENT_FAULT);
        REQUIRE(faults.size() == 1);
        CHECK(faults[0].npc == "One2");
        CHECK(contains(faults[0].text, "wander.lua:10: no"));
    }
}
