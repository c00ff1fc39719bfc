// What trees have that BehaviorTree.CPP lacks, or that it is no oracle for.
#include "support/activity.hpp"
#include "trees/speaker.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace ebertan::test;

namespace {

std::string file_of(const std::string& root, const std::string& more = "") {
    return "<root BTCPP_format='4' main_tree_to_execute='Main'><BehaviorTree ID='Main'>\n" + root +
           "</BehaviorTree>" + more + "</root>";
}

std::string say(const std::string& text) {
    return "<ff_Say text='" + text + "'/>";
}

struct Grove : Speaker {
    void plant(const std::string& root, const std::string& more = "", const std::string& parameters = "") {
        folder.write("trees/Main.xml", file_of(root, more));
        load(npc_xml("Orla", {4, 4}, "Adept", "<Tree>Main</Tree>" + parameters));
    }

    // With a dot for a tick without words.
    std::string heard_in(size_t ticks) {
        std::string all;
        for (const std::string& words : says_in(ticks)) {
            all += words.empty() ? "." : words;
        }
        return all;
    }

    std::string error_of(const std::string& root, const std::string& more = "") {
        folder.write("trees/Main.xml", file_of(root, more));
        const std::string message = refusal(npc_xml("Orla", {4, 4}, "Adept", "<Tree>Main</Tree>"));
        return message.substr(std::min(message.find("Main.xml:"), message.size()));
    }

    // Loads a save of the world with this tree in its place.
    void edit(const std::string& root) {
        const std::string bytes = world.save();
        folder.write("trees/Main.xml", file_of(root));
        world.load((folder.path() / "scenario.xml").string(),
                   {.size = sizeof(ebt_load_options), .save = bytes.data(), .save_size = bytes.size()});
    }

    ebt_intent intent() { return *world.inspect(world.find("Orla")).intent; }
};

} // namespace

TEST_CASE_FIXTURE(Grove, "timers run in game time") {
    plant("<Sequence><Sleep msec='100'/>" + say("a") + "<Sleep msec='0'/>" + say("b") + "</Sequence>");
    CHECK(heard_in(8) == "...a b...a b");
    plant("<Delay delay_msec='50'>" + say("a") + "</Delay>");
    CHECK(heard_in(6) == "..a..a");
    plant("<Fallback><Timeout msec='100'><KeepRunningUntilFailure _onHalted='ff_Say(&quot;h&quot;)'>" +
          say("a") + "</KeepRunningUntilFailure></Timeout>" + say("b") + "</Fallback>");
    CHECK(heard_in(5) == "aaah ba");
    plant("<Fallback><Cooldown msec='100'>" + say("a") + "</Cooldown>" + say("b") + "</Fallback>");
    CHECK(heard_in(7) == "abbabba");
}

TEST_CASE_FIXTURE(Grove, "a random choice follows its weights, and stays with a running child") {
    plant("<RandomChoice weights='3; 0; 1'>" + say("a") + say("b") + "<Sequence>" + say("c") +
          "<Sleep msec='1'/>" + say("d") + "</Sequence></RandomChoice>");
    const std::string heard = heard_in(2500);
    const auto share = static_cast<double>(std::ranges::count(heard, 'a')) /
                       static_cast<double>(std::ranges::count(heard, 'c'));
    CHECK(share == doctest::Approx(3).epsilon(0.12));
    for (const char* never : {"b", "ca", "cc"}) {
        CHECK(heard.find(never) == std::string::npos);
    }
}

TEST_CASE_FIXTURE(Grove, "a utility selector tries its children in the order of their scores") {
    const auto failing = [](const std::string& score, const std::string& text) {
        return "<Score " + score + "><Inverter>" + say(text) + "</Inverter></Score>";
    };
    plant("<UtilitySelector>" + failing("value='mana' max='1200' curve='square'", "0.25") +
          failing("value='mana' max='2400' curve='root'", "0.5") +
          failing("value='mana' min='1000' max='0'", "0.4") + failing("value='0.9' curve='step'", "never") +
          failing("value='0.25' curve='smooth' weight='4'", "0.625") + "</UtilitySelector>");
    CHECK(heard_in(1) == "0.625 0.5 0.4 0.25");

    for (const auto& [reactive, heard] : {std::pair{"false", "aaaaa"}, {"true", "aaabb"}}) {
        plant("<UtilitySelector reactive='" + std::string(reactive) +
              "'><Score value='0.35'><KeepRunningUntilFailure>" + say("a") +
              "</KeepRunningUntilFailure></Score><Score value='tick' max='10'>" + say("b") +
              "</Score></UtilitySelector>");
        CHECK(heard_in(5) == heard);
    }
}

TEST_CASE_FIXTURE(Grove, "a halt does not undo the move that a new branch has just set") {
    for (const std::string next :
         {"<WalkTo place='30 4'/>", "<ff_GoTo place='30 4'/>", "<RunTo place='4 30'/>"}) {
        CAPTURE(next);
        plant("<ReactiveFallback><Sequence><ScriptCondition code='tick == 3'/>" + next +
              "</Sequence><WalkTo place='30 4'/></ReactiveFallback>");
        run(3);
        CHECK(intent().move == EBT_MOVE_TO);
    }
    plant("<ReactiveFallback><Wait seconds='1' _failureIf='tick &lt; 3'/><WalkTo place='30 "
          "4'/></ReactiveFallback>");
    run(3);
    CHECK(intent().move == EBT_MOVE_STAND);
}

TEST_CASE_FIXTURE(Grove, "the main tree's ports are parameters, and a port can hold an expression") {
    plant("<Sequence><Script code='count += 1'/><LoopString queue='{round}' "
          "value='{next}'><Sequence><ff_DistanceTo place='{next}' result='{far}'/>" +
              say("{far * count}") + "</Sequence></LoopString></Sequence>",
          "<TreeNodesModel><SubTree ID='Main' editable='true'><input_port name='round' "
          "type='list&lt;place&gt;'/><input_port name='count' default='1'>How "
          "many</input_port></SubTree></TreeNodesModel>",
          "<Parameters round='7 8; 4 6'/>");
    CHECK(heard_in(4) == "104.15");
}

TEST_CASE_FIXTURE(Grove, "a tree runs a machine until that ends, or is halted") {
    folder.write("machines/Chant.xml", R"(<Machine><Parameter name="word" type="name"/><Parameter name="long"/>
        <State name="On"><Execute><Call>ff_Say(word)</Call></Execute><Exit><Call>ff_Say('x')</Call></Exit><Transition to="Over" after="long"/></State>
        <State name="Over" ends="failure"/></Machine>)");
    plant("<Fallback><Machine file='Chant' word='a' long='0.1'/><Timeout msec='50'><Machine file='Chant' "
          "word='b' long='{hp}'/></Timeout></Fallback>");
    CHECK(heard_in(1) == "a");
    CHECK(active_in(world, "Orla") == "Main >Fallback >>Machine >>>On");
    CHECK(heard_in(6) == "aax bbxa");
}

TEST_CASE_FIXTURE(Grove, "a change of branch is told with the condition whose answer changed") {
    plant("<ReactiveFallback><Sequence _state='Flight'>\n<ScriptCondition code='mana &lt; 100'/><Wait "
          "seconds='9'/></Sequence>\n"
          "<Sequence name='rest' _state='Rest'><ff_EnemyDead/><Wait seconds='0.1'/>\n<Sleep "
          "msec='9000'/></Sequence></ReactiveFallback>");
    run(5);
    CHECK(active_in(world, "Orla") == "Main >ReactiveFallback >>rest >>>Sleep");
    CHECK(cause_in(world, "Orla") == "tick 4, line 4: Wait ended");
    world.set_variable(world.find("Orla"), "mana", 50);
    run(3);
    CHECK(state("Orla") == "Flight");
    CHECK(cause_in(world, "Orla").starts_with("tick 6, line 3: mana < 100; mana = 5"));
}

TEST_CASE_FIXTURE(Grove, "an edit keeps the blackboard, and the node that is running") {
    const std::string once = "<RunOnce><Script code='laps := 0'/></RunOnce><Script code='laps += 1'/>";
    plant("<Sequence>" + once + say("a") + "<Sleep msec='200'/>" + say("{laps}") + "</Sequence>");
    CHECK(heard_in(9) == "a.....1a.");
    edit("<ReactiveFallback><Sequence><AlwaysFailure/><Sleep msec='1'/></Sequence><Sequence>" + once +
         say("new") + say("a") + "<ForceSuccess><Sleep msec='200'/></ForceSuccess>" + say("{laps * 10}") +
         "</Sequence></ReactiveFallback>");
    CHECK(heard_in(6) == "....20new a");

    edit("<ReactiveFallback><Sequence><AlwaysFailure/><Sleep msec='1'/></Sequence><Sequence>" + once +
         say("new") + say("a") + "<ForceSuccess><Sleep msec='30'/></ForceSuccess>" + say("{laps}") +
         "</Sequence></ReactiveFallback>");
    CHECK(heard_in(2) == ".3");
}

TEST_CASE_FIXTURE(Grove, "a machine's variables start anew each time that its node does") {
    folder.write("machines/Count.xml", R"-(<Machine><Parameter name="from"/><Variable name="left" start="from"/>
        <State name="Down"><Execute><Call>ff_Say('' .. left)</Call><Set name="left" to="left - 1"/></Execute><Transition to="Over" when="left = 0"/></State>
        <State name="Over" ends="success"/></Machine>)-");
    plant("<Sequence><Script code='n := has(n) ? n + 1 : 2'/><Machine file='Count' from='{n}'/></Sequence>");
    CHECK(heard_in(7) == "21.321.");
}

TEST_CASE_FIXTURE(Grove, "an edit leaves a cooldown and a loop with their own nodes") {
    const std::string nuke = "<Cooldown msec='60000'>" + say("nuke") + "</Cooldown>";
    plant("<Fallback>" + nuke + "</Fallback>");
    CHECK(heard_in(2) == "nuke.");
    edit("<Fallback><Cooldown msec='60'>" + say("jab") + "</Cooldown>" + nuke + "</Fallback>");
    CHECK(heard_in(3) == "jab.jab");

    const std::string loop = "<LoopString queue='a;b;c;d' value='{v}'>" + say("{v}") + "</LoopString>";
    plant(loop);
    CHECK(heard_in(2) == "ab");
    edit("<ForceSuccess>" + loop + "</ForceSuccess>");
    CHECK(heard_in(2) == "cd");
}

TEST_CASE_FIXTURE(Grove, "an entry that is not set faults the NPC, at its line") {
    plant("<Sequence>" + say("{late}") + "<Script code='late := 1'/></Sequence>");
    CHECK(heard_in(1) == R"(Main.xml:2: "late" is not set)");
}

TEST_CASE_FIXTURE(Grove, "a tree that makes no sense is told why, at its line") {
    CHECK(error_of("<Sequnce/>") == R"(Main.xml:2: unknown node "Sequnce"; did you mean "Sequence"?)");
    CHECK(error_of("<ff_Say txet='a'/>") == R"(Main.xml:2: unknown port "txet"; did you mean "text"?)");
    CHECK(error_of("<Inverter/>") == "Main.xml:2: <Inverter> holds 1 node, not 0");
    CHECK(error_of("<Sleep/>") == R"(Main.xml:2: <Sleep> needs the attribute "msec")");
    CHECK(error_of("<Sleep msec='soon'/>") == R"(Main.xml:2: the port "msec" must be a number, not "soon")");
    CHECK(error_of("<Script code='a = 1'/>").starts_with(R"(Main.xml:2: unknown variable "a")"));
    CHECK(error_of("<Script code='a := 1; a := cell'/>") ==
          R"(Main.xml:2: what is assigned to "a" must be a number)");
    CHECK(error_of("<ScriptCondition code='hp > 1 or mana > 1'/>").ends_with(R"(write "||" in place of "or")"));
    CHECK(error_of("<Parallel success_count='2'><AlwaysSuccess/></Parallel>") ==
          "Main.xml:2: success_count is more than the 1 nodes in it");
    CHECK(error_of("<SubTree ID='Loop'/>", "<BehaviorTree ID='Loop'><SubTree ID='Main'/></BehaviorTree>") ==
          R"(Main.xml:2: the tree "Main" would contain itself: Main, Loop, Main)");
}

TEST_CASE_FIXTURE(Grove, "subtrees that multiply are refused at once") {
    std::string trees = "<BehaviorTree ID='T40'><AlwaysSuccess/></BehaviorTree>";
    for (int level = 0; level < 40; ++level) {
        const std::string next = "<SubTree ID='T" + std::to_string(level + 1) + "' a='{a + a}'/>";
        trees.append("<BehaviorTree ID='T" + std::to_string(level) + "'><Sequence>")
            .append(next)
            .append(next)
            .append("</Sequence></BehaviorTree>");
    }
    CHECK(error_of("<SubTree ID='T0' a='1'/>", trees).ends_with("at most 4096 nodes, and 128 levels"));
}

TEST_CASE_FIXTURE(Grove, "no loop hangs a think") {
    plant("<Repeat num_cycles='-1'><RetryUntilSuccessful num_attempts='-1'><Inverter>" + say("a") +
          "</Inverter></RetryUntilSuccessful></Repeat>");
    CHECK(heard_in(3) == "aaa");
}
