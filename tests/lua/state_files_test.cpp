#include "lua/script_stage.hpp"

#include <set>

using namespace ebertan::test;

namespace {

// The NPC runs the folder `machine`, with the states A and B.
std::string machinist(ScriptStage& stage, const std::string& name, ebt_cell cell,
                      const std::string& more = "") {
    return npc_xml(name, cell, "Adept",
                   stage.script(R"(start="B")", "machine") + "<Actions>Spells</Actions>" + more);
}

template <class Test>
void with_states(const std::string& a, const std::string& b, Test test) {
    on_each_engine("", [&](ScriptStage& stage) {
        stage.folder.write("scripts/machine/A.lua", a);
        stage.folder.write("scripts/machine/B.lua", b);
        test(stage);
    });
}

void check_state_faults(const std::string& b, const std::string& expected) {
    with_states("", b, [&](ScriptStage& stage) {
        stage.load(machinist(stage, "Ada", {4, 5}));
        stage.run(2);
        CHECK(stage.account().substr(0, expected.size()) == expected);
    });
}

std::string logging_state(const std::string& name, const std::string& change) {
    return "local name = '" + name + R"('
        function OnEnter(handle) Log("enter", name, handle == senses.self) end
        function OnExecute() Log("execute", name) end
        function OnExit() Log("exit", name) end
        function ChangeState() Log("check", name) )" +
           change + " end";
}

} // namespace

TEST_CASE("the sample outpost runs unchanged, and every engine plays it alike") {
    std::set<uint64_t> hashes;
    on_each_engine("", [&](ScriptStage& stage) {
        std::string scenario = read_file(sample("outpost.xml"));
        const std::string plain = R"(<Script start="WAIT_STATE" every="5">sentry</Script>)";
        scenario.replace(scenario.find(plain), plain.size(),
                         stage.script(R"(start="WAIT_STATE" every="5")", "sentry"));
        stage.load_file(stage.folder.write("outpost.xml", scenario));
        stage.run(600);
        CHECK(stage.account() == "");
        CHECK(stage.texts(EBT_EVENT_SAY, "Watch").at(0) == "Halt!");
        CHECK(states_entered(stage, "Watch").at(0) == "FIRE_STATE");
        CHECK(stage.events(EBT_EVENT_CAST, "Watch").at(0).name == "Fireball");
        hashes.insert(stage.world.hash());
    });
    Stage stage;
    stage.load_file(sample("outpost.xml"));
    stage.run(600);
    CHECK(hashes == std::set{stage.world.hash()});
}

TEST_CASE("a think checks for a change, and then either switches or executes") {
    with_states(logging_state("A", ""), logging_state("B", "if senses.tick == 2 then return 'A' end"),
                [](ScriptStage& stage) {
                    stage.load(machinist(stage, "Ada", {4, 5}));
                    stage.run(3);
                    CHECK(stage.texts(EBT_EVENT_LOG) == Texts{"enter B true", "check B", "execute B", "check B",
                                                              "exit B", "enter A true", "check A",
                                                              "execute A"});
                    CHECK(stage.state("Ada") == "A");
                });
}

TEST_CASE("a machine can execute at every think and check its transitions less often") {
    const std::string state = "function ChangeState() Log(senses.tick) end function OnExecute() Talk('.') end";
    with_states("", state, [](ScriptStage& stage) {
        stage.load(machinist(stage, "Ada", {4, 5}, R"(<Parameters checkEvery="4"/>)"));
        stage.run(12);
        CHECK(stage.account() == "1\n5\n9");
        CHECK(stage.events(EBT_EVENT_SAY).size() == 12);
    });
}

TEST_CASE("between two checks, ChangeState still gets what has happened") {
    with_states("", "function ChangeState() Log(senses.tick .. ':' .. #stimuli()) end", [](ScriptStage& stage) {
        stage.load(machinist(stage, "Ada", {4, 5}, R"(<Parameters checkEvery="4"/>)"));
        stage.run(2);
        stage.world.stimulate({sizeof(ebt_stimulus), 0, "pebble", {6, 5}, 9});
        stage.run(7);
        CHECK(stage.account() == "1:0\n3:1\n5:0\n9:0");
    });
}

TEST_CASE("what state files keep belongs to one NPC, and a global set by one state reaches the next") {
    const std::string a = "LIMIT = 9 function OnExecute() Log(note, LIMIT) end";
    const std::string b = R"(
        LIMIT = 2
        local thinks = 0
        timers = {}
        function OnExecute(handle)
          thinks, timers[#timers + 1] = thinks + 1, handle
          note = npc.name .. thinks .. #timers
        end
        function ChangeState() if thinks == LIMIT then return "A" end end)";
    with_states(a, b, [](ScriptStage& stage) {
        stage.load(machinist(stage, "Ada", {4, 5}) + machinist(stage, "Bea", {9, 9}));
        stage.run(4);
        CHECK(stage.account() == "Ada22 9\nBea22 9");
    });
}

TEST_CASE("the older bridge takes any name, and its conditions give 1 or 0") {
    const std::string state = R"(
        CP_Open("Whatever")
        CP_BindSymbol("ff_*")
        function OnExecute(handle)
          Log(Whatever.ff_EnemyDead(handle), Whatever.ff_HasTask(handle), Whatever.ff_GetVariable(handle, "level"))
          Log(ff_EnemyDead(handle), GetStatus().mana, require("tools").answer)
        end)";
    with_states("", state, [](ScriptStage& stage) {
        stage.folder.write("scripts/machine/tools.lua", "return { answer = 42 }");
        stage.load(machinist(stage, "Ada", {4, 5}));
        stage.run(1);
        CHECK(stage.account() == "1 0 7\ntrue 600 42");
    });
}

TEST_CASE("a mistake in a state file names the file, the line and the nearest valid name") {
    check_state_faults("\nfunction ChangeState() return 'a' end",
                       R"(machine/B.lua:2: unknown state "a"; did you mean "A"?)");
    check_state_faults("function ChangeState() return 1 end",
                       "machine/B.lua:1: the result of ChangeState must be a name");
    check_state_faults("function OnEnter(h) CP_Open('G')\nG.ff_Shot(h) end",
                       R"(machine/B.lua:2: unknown function "ff_Shot"; did you mean "ff_Shoot"?)");
    check_state_faults("function OnEnter(h)\nff_Shot(h) end",
                       R"(machine/B.lua:2: unknown function "ff_Shot"; did you)");
    check_state_faults("function OnExecute()\nwhile true do end end", "machine/B.lua:2: too much work");
    for (const auto& [source, expected] :
         {std::pair{"\n\nfunction OnEnter(", "A.lua:3: "},
          {"OnExit = 3", "A.lua:1: OnExit must be a function"},
          {"function OnEnter() end function OnExecut() end", R"(did you mean "OnExecute"?)"}}) {
        with_states(source, "", [part = expected](ScriptStage& stage) {
            const std::string refusal = stage.refusal(machinist(stage, "Ada", {4, 5}));
            CAPTURE(refusal);
            CHECK(contains(refusal, part));
        });
    }
}

TEST_CASE("a state file may give its state's name and animation, and make it the start") {
    const std::string b = "StateName = 'on/off' IsStart = true function ChangeState() return 'A' end";
    for (const std::string memory : {"", " local thinks = 0 function OnExit() thinks = thinks + 1 end"}) {
        with_states("Animation = 'wave'", b + memory, [](ScriptStage& stage) {
            stage.load(npc_xml("Ada", {4, 5}, "Adept", stage.script("", "machine")));
            CHECK(stage.state("Ada") == "on/off");
            stage.run(1);
            CHECK(stage.state("Ada") == "A");
            CHECK(stage.events(EBT_EVENT_STATE).back().animation == "wave");
        });
    }
}

TEST_CASE("state files that contradict each other are refused") {
    const std::vector<std::array<std::string, 3>> cases{
        {"IsStart = true", "\nIsStart = true", "B.lua:2: IsStart is also true in machine/A.lua"},
        {"\nStateName = 'B'", "", R"(A.lua:2: the state "B" is also machine/B.lua)"},
        {"", "StateName = 'A'", R"(B.lua:1: the state "A" is also machine/A.lua)"},
        {"StateName = ''", "", "A.lua:1: StateName must not be empty"},
        {"Animation = 3", "", "A.lua:1: Animation must be a string"}};
    for (const auto& [a, b, expected] : cases) {
        with_states(a, b, [part = expected](ScriptStage& stage) {
            const std::string refusal = stage.refusal(machinist(stage, "Ada", {4, 5}));
            CAPTURE(refusal);
            CHECK(contains(refusal, part));
        });
    }
}
