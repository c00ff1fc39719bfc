// What machines have beyond SCXML's stepping, which tests/statecharts covers.
#include "support/activity.hpp"
#include "xml_machines/machine_stage.hpp"

using namespace ebertan::test;

namespace {

struct ChartStage : MachineStage {
    ChartStage() : MachineStage({.size = sizeof(ebt_world_options), .reloadable = 1}) {}

    void tell(const char* kind, double value = 0) {
        world.send({.size = sizeof(ebt_message),
                    .to = world.find("Ada"),
                    .kind = kind,
                    .text = "psst",
                    .cell = {7, 8},
                    .value = value});
    }

    void edit(const std::string& states) {
        const auto before = std::filesystem::last_write_time(folder.path() / "machines" / "Test.xml");
        std::filesystem::last_write_time(write(states), before + std::chrono::seconds(1));
        world.reload();
        run(1);
        REQUIRE(events(EBT_EVENT_RELOAD).back().text == "");
    }

    std::string active() { return active_in(world, "Ada"); }
};

std::string loud(const std::string& name, const std::string& contents = "",
                 const std::string& element = "State") {
    return '<' + element + " name='" + name + "'><Enter>" + saying('+' + name) + "</Enter><Exit>" +
           saying('-' + name) + "</Exit>" + contents + "</" + element + ">\n";
}

} // namespace

TEST_CASE_FIXTURE(ChartStage, "a transition reads its event, and a stimulus is one too") {
    play(
        loud(
            "A",
            R"(<Transition on="door; noise" when="event.value > 1"><Call>ff_Say(event.kind .. '/' .. event.text .. '/' .. event.cell)</Call></Transition>)"),
        1);
    world.stimulate({sizeof(ebt_stimulus), 0, "noise", {5, 5}, 9, 3});
    for (const char* kind : {"door.open", "doorway", "help"}) {
        tell(kind, 2);
    }
    tell("door", 1);
    run(2);
    CHECK(speech() == "+A door.open/psst/7 8 noise//5 5");
}

TEST_CASE_FIXTURE(ChartStage, "each state has a time of its own") {
    play(loud("Outer", R"(<Transition to="Done" after="0.5"/>)" +
                           loud("A", R"(<Transition to="B" after="0.1 * 2"/>)") +
                           loud("B", transition("A", "time_in_state >= 0.2"))) +
             loud("Done"),
         20);
    std::vector<uint32_t> ticks;
    for (const Happening& event : events(EBT_EVENT_STATE)) {
        ticks.push_back(event.tick);
    }
    CHECK(std::vector(ticks.end() - 3, ticks.end()) == std::vector<uint32_t>{7, 13, 16});
    CHECK(state("Ada") == "Done");
}

TEST_CASE_FIXTURE(ChartStage, "an NPC can start in any state, and the host knows the first leaf") {
    write(loud("A") +
          loud("P", loud("Legs", loud("Run")) + loud("Arms", loud("Hit") + loud("Block")), "Parallel"));
    load(ada(R"(<FSM start="Block">Test</FSM>)"));
    run(1);
    CHECK(active() == "P >Legs >>Run >Arms >>Block");
    CHECK(state("Ada") == "Run");
}

TEST_CASE_FIXTURE(ChartStage, "a state's lasting action ends, or is halted as the state is left") {
    play(R"-(<State name="Near" do="WalkTo(6, 5)"><Transition to="Far" when="state.succeeded"/></State>
            <State name="Far" do="WalkTo(60, 5)"><Transition to="Still" on="stop"/></State>)-" +
             loud("Still"),
         1);
    CHECK(active() == "Near >WalkTo(6, 5)");
    REQUIRE(run_until([&] { return state("Ada") == "Far"; }, 200));
    CHECK(npc("Ada").cell.x == 7); // as it has set out again
    run(30);
    tell("stop");
    run(30);
    const int32_t x = npc("Ada").cell.x;
    run(60);
    CHECK(x > 6);
    CHECK(npc("Ada").cell.x == x);
}

TEST_CASE_FIXTURE(ChartStage,
                  "a machine is included twice, each time with parameters and variables of its own") {
    folder.write("machines/Count.xml",
                 R"-(<Machine><Parameter name="most"/><Parameter name="step" default="1"/><Variable name="sum"/>
        <State name="Up"><Execute><Set name="sum" to="sum + step"/><Call>ff_Say('' .. sum)</Call></Execute></State>
        <State name="Full" ends="success"/><Transition to="Full" when="sum >= most and in_state('Up')"/></Machine>)-");
    write(
        R"(<State name="First" machine="Count"><With name="most" to="4"/><Transition to="Second" when="state.succeeded"/></State>
             <State name="Second" machine="Count"><With name="most" to="mana / 100"/><With name="step" to="3"/></State>)");
    load(ada(R"(<FSM>Test</FSM><Parameters step="2"/>)"));
    run(12);
    CHECK(speech() == "2 4 3 6");
    CHECK(active() == "Second >Second.Full");
}

TEST_CASE_FIXTURE(ChartStage, "a state's tree shares the machine's variables, and is halted with the state") {
    folder.write("trees/Tally.xml",
                 R"-(<root BTCPP_format="4"><BehaviorTree ID="Tally"><Sequence _onHalted="ff_Say('halted')">
        <Script code="sum += step"/><Sleep msec="50"/></Sequence></BehaviorTree></root>)-");
    play(
        R"(<Variable name="sum"/><State name="A" tree="Tally"><With name="step" to="5"/><Transition to="B" when="sum = 10"/></State>)" +
            loud("B"),
        1);
    CHECK(active() == "A >Tally >>Sequence >>>Sleep");
    run(5);
    CHECK(speech() == "halted +B");
}

TEST_CASE_FIXTURE(ChartStage, "the last transition is told with the values that it saw, also after a save") {
    play(loud("A", transition("B", "tick > 2 and (mana / 2 < hp or ff_CanSeeEnemy) and not senses.target and "
                                   "intent.move = 'stand'")) +
             loud("B"),
         2);
    CHECK(cause_in(world, "Ada").empty());
    world.set_variable(world.find("Ada"), "hp", 700);
    run(5);
    const std::string cause = cause_in(world, "Ada");
    CHECK(cause.starts_with("tick 3, line 2: A to B when tick > 2 and"));
    CHECK(contains(cause, "; tick = 3; mana = 600; hp = 7"));
    CHECK(cause.ends_with("; senses.target = none; intent.move = stand"));
    CHECK_FALSE(contains(cause, "ff_CanSeeEnemy ="));
    const std::string bytes = world.save();
    world.load((folder.path() / "scenario.xml").string(),
               {.size = sizeof(ebt_load_options), .save = bytes.data(), .save_size = bytes.size()});
    CHECK(cause_in(world, "Ada") == cause);
}

TEST_CASE_FIXTURE(ChartStage, "an edit keeps an NPC where it is, as far as it can") {
    const std::string count = R"(<Variable name="count" start="1"/>)";
    play(count + loud("A", R"(<Transition to="B"><Set name="count" to="7"/></Transition>)") + loud("B"), 2);

    edit(count + loud("A") + loud("Outer", loud("C") + loud("B")));
    CHECK(active() == "Outer >B");

    edit(count + loud("A") + loud("Both", loud("New") + loud("Outer", loud("C") + loud("B")), "Parallel"));
    CHECK(active() == "Both >New >Outer >>B");
    CHECK(state("Ada") == "New");

    edit(R"(<Variable name="more" start="2"/>)" + count + loud("A") +
         loud("Outer", "<State name='C'><Enter><Call>ff_Say('' .. count * more)</Call></Enter></State>"));
    CHECK(active() == "Outer >C");
    CHECK(speech() == "+A -A +B +New 14");

    edit(count + loud("Other", loud("First")));
    CHECK(speech().ends_with("14 +Other +First"));
}

TEST_CASE_FIXTURE(ChartStage, "an edit keeps a history") {
    const auto chart = [](const std::string& more) {
        return loud("Work", "<History name='Back'/>" + more + loud("A", transition("B")) +
                                loud("B", transition("Rest"))) +
               loud("Rest", "<Transition on='go' to='Back'/>");
    };
    play(chart(""), 3);
    edit(chart(loud("New")));
    tell("go");
    run(2);
    CHECK(contains(speech(), "+Rest -Rest +Work +B"));
}

TEST_CASE_FIXTURE(ChartStage,
                  "a state is over when a state in it ends, and a parallel one when all in it are") {
    play(
        R"-(<Parallel name="Both"><Transition to="Lost" when="state.failed"/><Transition to="Won" when="state.done"/>
          <State name="Slow" do="Wait(0.2)"/>
          <State name="Quick" do="Wait(100)"><State name="Over" ends="failure"/></State></Parallel>)-" +
            loud("Won") + loud("Lost"),
        6);
    CHECK(state("Ada") == "Slow");
    run(1);
    CHECK(state("Ada") == "Lost");
    CHECK(cause_in(world, "Ada").ends_with("; state.failed = true"));
}

TEST_CASE_FIXTURE(ChartStage, "an edit that takes a lasting action away stops its move") {
    play("<State name='A' do='WalkTo(60, 5)'/>", 20);
    edit("<State name='A' do='WalkTo(60, 6)'/>" + loud("B"));
    CHECK(world.inspect(world.find("Ada")).intent->move == EBT_MOVE_TO);
    edit(loud("A"));
    CHECK(world.inspect(world.find("Ada")).intent->move == EBT_MOVE_STAND);
}

TEST_CASE_FIXTURE(ChartStage,
                  "what is given to a part must be its own, and parts must agree on what they share") {
    folder.write("trees/Part.xml",
                 R"(<root><BehaviorTree ID="Part"><ff_Wander cells="{radius}"/></BehaviorTree><TreeNodesModel>
        <SubTree ID="Part"><input_port name="radius" default="3"/></SubTree></TreeNodesModel></root>)");
    folder.write("machines/Part.xml",
                 R"(<Machine><Parameter name="radius" default="20"/><State name="In"/></Machine>)");
    CHECK(errors("<State name='A' tree='Part'><With name='raduis' to='3'/></State>").at(0) ==
          R"(2: unknown port "raduis"; did you mean "radius"?)");
    const std::string both = "<State name='A' tree='Part'/><State name='B' machine='Part'/>";
    CHECK(contains(errors(both).at(0), "has another default or range in another file"));
    CHECK(errors("<Parameter name='radius' default='5'/>" + both).empty());
}

TEST_CASE("a chart that cannot be is told why") {
    const auto error_of = [](const std::string& states) {
        MachineStage stage;
        stage.folder.write("machines/Loop.xml", "<Machine><State name='In' machine='Test'/></Machine>");
        const std::vector<std::string> errors = stage.errors(states);
        return errors.empty() ? "" : errors.front();
    };
    CHECK(contains(error_of("<State name='A' machine='Loop'/>"), "would include itself"));
    CHECK(error_of(loud("A", transition("A; B")) + loud("B"))
              .ends_with("cannot be entered together, as no <Parallel> separates them"));
    CHECK(error_of("<State name='A' start='C'><State name='B'/></State><State name='C'/>") ==
          R"(2: the start "C" does not lie within "A")");
    CHECK(error_of(loud("A", "<History name='H'/>")) == "2: a history needs at least one sibling state");
    CHECK(error_of(loud("A", transition("A", "state.done"))).starts_with("2: state.done needs a state with"));
    CHECK(error_of("<State name='A' do='Wiat(1)'/>") ==
          R"(2: unknown lasting action "Wiat"; did you mean "Wait"?)");
    std::string deep;
    for (int level = 0; level < 25; ++level) {
        deep.insert(0, "<State name='S" + std::to_string(level) + "'>").append("</State>");
    }
    CHECK(error_of(deep) == "2: states can be nested at most 24 deep");
}
