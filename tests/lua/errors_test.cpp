#include "lua/script_stage.hpp"

using namespace ebertan::test;

TEST_CASE("an error as the script loads stops the load, with its file and line") {
    check_refused("\nfunction think(\nend", "test.lua:3: ");
    check_refused("\n\nlocal text = 'unfinished\n", "test.lua:3: unfinished string");
    check_refused("function think() end\nerror('broken')", "test.lua:2: broken");
    check_refused("function think() end\nerror({})", "test.lua:2: ");
    check_refused("function Update() end\n\nMissing()", R"(test.lua:3: unknown function "Missing")");
    check_refused("function think() end\nlocal n = math.random(3)", "test.lua:2: math.random needs an NPC");
    check_refused("function think() end\nsay('hello')", "test.lua:2: say needs an NPC");
    check_refused("function Think() end", "must define the global function think");
    check_refused("\x1bLua", "test.lua");
}

TEST_CASE("a bad declaration stops the load, at its line") {
    const std::string think = "function think() end\n";
    check_refused("\nthink = 5", "test.lua:2: think must be a function, not 5");
    check_refused(think + "start = 'Wait'", "test.lua:2: start must be a function");
    check_refused(think + "states = { 'A', 'A' }", R"(test.lua:2: the state "A" is listed twice)");
    check_refused(think + "states = { A = 1 }", "test.lua:2: states must be a list of names");
    check_refused(think + "states = { 1 }", "test.lua:2: a state's name must be a string");
    check_refused(think + "parameters = { 'leash' }", "test.lua:2: parameters go by name");
    check_refused(think + "parameters = { leash = 5 }", "test.lua:2: parameters.leash must be a table");
    check_refused(think + "parameters = { leash = { defualt = 5 } }", R"(did you mean "default"?)");
    check_refused(think + "parameters = { post = { type = 'plase' } }", R"(did you mean "place"?)");
    check_refused(think + "parameters = { leash = { min = 2, max = 1 } }", "min is above its max");
}

TEST_CASE("a misspelt name is an error that suggests the nearest valid one") {
    check_faults("log(senses.enemeis)", R"(unknown sense "enemeis"; did you mean "enemies"?)");
    check_faults("log(senses.happened.hitt)", R"(unknown happening "hitt"; did you mean "hit"?)");
    check_faults("log(senses.variables.manna)", R"(unknown variable "manna"; did you mean "mana"?)");
    check_faults("log(senses.parameters.leash)", R"(unknown parameter "leash")");
    check_faults("log(intent.stat)", R"(unknown intent field "stat"; did you mean "state"?)");
    check_faults("intent.tagret = nil", R"(unknown intent field "tagret"; did you mean "target"?)");
    check_faults("intent.state = 'Fihgt'", R"(unknown state "Fihgt"; did you mean "Fight"?)");
    check_faults("intent.move = 'folow'", R"(unknown move "folow"; did you mean "follow"?)");
    check_faults("intent.action = 'Firebal'", R"(unknown action "Firebal"; did you mean "Fireball"?)");
    check_faults("choose_action({ 'Heel' })", R"(unknown action "Heel"; did you mean "Heal"?)");
    check_faults("seen('enemi')", R"(unknown relation "enemi"; did you mean "enemy"?)");
    check_faults("can_stnad(senses.cell)", R"(unknown global "can_stnad"; did you mean "can_stand"?)");
}

TEST_CASE("a value of the wrong type is an error in the script") {
    check_faults("intent.state = 1", "intent.state must be a name, not 1");
    check_faults("intent.move = nil", "intent.move must be a name, not nil");
    check_faults("intent.action = {}", "intent.action must be a name, not a table");
    check_faults("intent.distance = '4'", R"(intent.distance must be a number, not "4")");
    check_faults("intent.target = senses", "intent.target must be an NPC or nil, not a userdata");
    check_faults("intent.target = -1", "intent.target must be an NPC or nil, not -1");
    check_faults("intent.target = 1.5", "intent.target must be an NPC or nil, not 1.5");
    check_faults("intent.cancel = 1", "intent.cancel must be a boolean, not 1");
    check_faults("intent.goal = 3", "intent.goal must be a cell");
    check_faults("intent.goal = { 3, 4 }", "the x of intent.goal must be a coordinate, not nil");
    check_faults("intent.goal = { x = 1, z = 0 / 0 }", "the z of intent.goal must be a coordinate, not nan");
    check_faults("can_see({ x = 1e30, z = 0 })", "the x of the argument of can_see must be a coordinate");
    check_faults("log(senses[1])", "unknown sense 1");
    check_faults("log(senses[nil])", "unknown sense nil");
    check_faults("log(senses.variables[1e6])", "a key of senses.variables must be a name");
    check_faults("inspect('Bob')", "the argument of inspect must be an NPC or nil");
    check_faults("say(nil)", "the text of say must be a string, not nil");
    check_faults("random(-1)", "the draw of random must be a whole number from 0");
    check_faults("math.random(0)", "the range of math.random is empty");
    check_faults("log('a' .. me.missing)", "attempt to concatenate");
    check_faults("log(('%d'):format({}))", "bad argument");
}

TEST_CASE("a write that would be lost is an error") {
    check_faults("senses.hp = 5", "senses.hp is read-only");
    check_faults("senses.variables.mana = 5", "senses.variables.mana is read-only");
    check_faults("senses.hp, me.a = senses.hp, 1", "senses.hp is read-only");
    check_faults("function senses.hp() end", "senses.hp is read-only");
    check_faults("intent.goal.x = 5", "intent.goal is set as a whole");
}

TEST_CASE("an error faults one NPC, with a traceback, and the rest of its batch goes on") {
    const std::string script = "local function stumble(senses)\n"
                               "  if senses.cell.x == 6 then error('tripped') end\n"
                               "end\n"
                               "function think(me, senses)\n"
                               "  stumble(senses)\n"
                               "  log(senses.tick)\n"
                               "end";
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(2, stage.actor("Bea", {6, 5}) + stage.actor("Cy", {6, 6}) + stage.actor("Di", {8, 5}));
        CHECK(stage.account("Ada") == "1\n2");
        CHECK(stage.account("Di") == "1\n2");
        for (const char* name : {"Bea", "Cy"}) {
            CHECK(stage.account(name) == "test.lua:2: tripped\n"
                                         "  at test.lua:2, in the function of line 1\n"
                                         "  at test.lua:5, in the function of line 4");
        }
    });
}

TEST_CASE("an error in start faults that NPC alone") {
    const std::string script = "function start(me, senses) assert(senses.cell.x ~= 4, 'bad place') end\n"
                               "function think() log('fine') end";
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(1, stage.actor("Bea", {6, 5}));
        REQUIRE(stage.npc("Ada").fault != nullptr);
        CHECK(contains(stage.npc("Ada").fault, "test.lua:1: bad place"));
        CHECK(stage.account("Bea") == "fine");
    });
}

TEST_CASE("an error in code that has run many times faults the right NPC") {
    const std::string script =
        thinking("local last = senses.tick == 20 and senses.cell.x == 4 and senses.cell.z == 5\n"
                 "intent.move = last and 'fly' or 'stand'");
    on_each_engine(script, [](ScriptStage& stage) {
        stage.load(crowd(stage.script(), 100) + stage.actor("Ada", {4, 5}) + stage.actor("Bea", {5, 5}));
        stage.run(25);
        CHECK(stage.events(EBT_EVENT_FAULT).size() == 1);
        CHECK(stage.account("Ada").starts_with(R"(test.lua:3: unknown move "fly")"));
    });
}
