#include "lua/script_stage.hpp"

#include <set>

using namespace ebertan::test;

namespace {

const std::string too_much_work = "too much work";
const std::string out_of_memory = "out of memory";
const std::string small_memory = R"(<Scripts memory="2"/>)";

// Ada runs `statement`, on line 2. Bea and Cy, before and after her in the batch, must think on.
void check_stopped(const std::string& statement, const std::string& cause, const std::string& limits = "") {
    CAPTURE(statement);
    const std::string script = thinking("if senses.cell.x == 4 then " + statement +
                                        " end\nme.text = ('x'):rep(9999) log(senses.tick)");
    on_each_engine(script, [&](ScriptStage& stage) {
        stage.load(limits + stage.actor("Bea", {2, 5}) + stage.actor("Ada", {4, 5}) +
                   stage.actor("Cy", {6, 5}));
        stage.run(3);
        const std::string fault = stage.account("Ada");
        CAPTURE(fault);
        CHECK(fault.starts_with("test.lua:2: "));
        CHECK(contains(fault, cause));
        CHECK(contains(fault, "\n  at test.lua:2"));
        CHECK(stage.events(EBT_EVENT_FAULT).size() == 1);
        CHECK(stage.account("Bea") == "1\n2\n3");
        CHECK(stage.account("Cy") == "1\n2\n3");
    });
}

} // namespace

TEST_CASE("a script reaches nothing outside itself") {
    for (const std::string name : {"io", "os", "ffi", "jit", "debug", "load", "loadstring", "dofile", "package",
                                   "getfenv", "collectgarbage", "newproxy"}) {
        check_faults("log(" + name + ")", "unknown global \"" + name + "\"");
    }
    check_faults("require('ffi')", R"(unknown module "ffi")");
    check_faults("require('../scripts/test')", "unknown module");
    check_faults("setmetatable({}, { __gc = log })", "__gc is not allowed");
    check_first_think("log(string.dump, ('').dump, getmetatable(''), getmetatable(senses))", "nil nil nil nil");
    check_faults("setmetatable({}, { ['__' .. 'gc'] = log })", "__gc is not allowed");
    check_refused(thinking("_ENV.x = 1"), R"(test.lua:2: a script cannot use "_ENV")");
    check_refused(thinking("local n = 1LL"), "test.lua:2: ");
}

TEST_CASE("every endless loop faults that NPC alone") {
    for (const std::string loop : {
             "while true do end",
             "repeat until false",
             "for i = 1, math.huge do end",
             "for _ in math.random do end",
             "do ::again:: goto again end",
             "local function spin() return spin() end spin()",
             "local ping local function pong() return ping() end function ping() return pong() end ping()",
             "local function fork(n) return n == 0 or fork(n - 1) and fork(n - 1) end fork(60)",
             "log(setmetatable({}, { __index = function(t, n) return n < 1 or t[n-1] and t[n-1] end })[60])",
             "table.sort({ 1, 2 }, function() while true do end end)",
             "log(setmetatable({}, { __tostring = function() while true do end end }))",
         }) {
        check_stopped(loop, too_much_work);
    }
}

TEST_CASE("the library counts the work that it does for a script") {
    for (const std::string slow : {
             "('a'):rep(40):find(('a?'):rep(40) .. ('a'):rep(40) .. 'b')",
             "('a'):rep(3000):match('.-.-.-.-b')",
             "('a'):rep(3000):gsub('a*a*a*b', '')",
             "('('):rep(3000):gmatch('%b()')()",
             "('a'):rep(4e6):find(('a'):rep(2e6) .. 'b', 1, true)",
             "table.insert(setmetatable({}, { __len = function() return 2e9 end }), 1, 0)",
             "table.concat(setmetatable({}, { __index = tostring }), '', 1, 2e9)",
         }) {
        check_stopped("local _ = " + slow, too_much_work);
    }
    check_first_think("log(#string.rep('', 1e18))", "0");
}

TEST_CASE("comparing or looking up a long string is work") {
    for (const std::string slow :
         {"n = a < b", "n = a == b", "n = set[b]", "set[b] = 1", "n = rawequal(a, b)", "n = math.max(a, b)",
          "n = tonumber(a)", "n = next(set)", "n = a:match('.*')"}) {
        check_stopped(
            "local a = ('x'):rep(1e6) local b, set, n = a:sub(2) .. 'y', { [a] = 1 } for _ = 1, 500 do " +
                slow + " end",
            too_much_work);
    }
}

TEST_CASE("a long stretch of code is more than one step") {
    std::string sums;
    for (int count = 0; count < 500; ++count) {
        sums += " n = n + 1";
    }
    check_stopped("local n = 0 for _ = 1, 40000 do" + sums + " end", too_much_work);
    check_stopped("local function add(n)" + sums + " end for _ = 1, 40000 do add(1) end", too_much_work);
}

TEST_CASE("what a script makes the host hold is charged to it") {
    check_stopped("for _ = 1, 20000 do send({ to = senses.self }) end", out_of_memory, small_memory);
    check_stopped("local text = ('x'):rep(250) for _ = 1, 20000 do say(text) end", out_of_memory, small_memory);
    on_each_engine(
        thinking("local text = ('x'):rep(senses.cell.x == 4 and 6e4 or 1) "
                 "for _ = 1, senses.cell.x == 4 and 200 or 1 do send({ text = text, delay = 99 }) end"),
        [](ScriptStage& stage) {
            stage.play(10, stage.actor("Bea", {2, 5}));
            CHECK(stage.account().starts_with("test.lua:2: send: too many of its messages are under way"));
            CHECK(stage.events(EBT_EVENT_FAULT).size() == 1);
            CHECK(stage.events(EBT_EVENT_FAULT).at(0).tick == 7); // at 12 MB a tick
        });
}

TEST_CASE("syntax that the parser does not know is refused, whatever the engine would make of it") {
    for (const std::string syntax :
         {"f = |n| -> f(n + 1)", "n += 1", "n = a ?? b", "n = a != b", "n = 0b1", "n = 1i", "continue",
          "local é = 1", "n = '\\q'", "goto nowhere", "break", "::a:: ::a::", "n = ...", "(n) = 1"}) {
        check_refused(thinking(syntax + ";"), "test.lua:2: ");
    }
    check_refused(thinking("n = " + std::string(5000, '(') + "1" + std::string(5000, ')')),
                  "test.lua:2: more than 190 levels");
}

TEST_CASE("runaway recursion faults that NPC alone") {
    const std::string much_work = R"(<Scripts work="50000000" memory="512"/>)";
    for (const std::string runaway : {
             "local function deeper() return 1 + deeper() end deeper()",
             "local function deeper() return 1 + deeper() end pcall(deeper)",
             "local function deeper() pcall(deeper) end deeper()",
         }) {
        check_stopped(runaway, "stack overflow", much_work);
    }
    // Through the library, where it could otherwise exhaust the thread's own stack.
    check_stopped("local function deeper() ('a'):gsub('a', deeper) end deeper()", "");
    check_stopped("log(setmetatable({}, { __tostring = function(t) return (('%s'):format(t)) end }))", "");
}

TEST_CASE("a script cannot catch the end of its budget") {
    const std::string spin = "function() while true do end end";
    check_stopped("pcall(" + spin + ")", too_much_work);
    check_stopped("while true do pcall(" + spin + ") end", too_much_work);
    check_stopped("xpcall(" + spin + ", function() end)", too_much_work);
    check_stopped("xpcall(error, " + spin + ")", too_much_work);
    check_stopped("pcall(string.rep, 'x', 1e9)", out_of_memory);
    check_first_think(
        "log(pcall(error, 'mine', 0)) log(xpcall(error, string.upper, 'mine', 0)) log(pcall(math.max, 1, 2))",
        "false mine\nfalse MINE\ntrue 2");
}

TEST_CASE("a __close can neither hang nor hide the end of the budget") {
    if (engines.front() != std::string("lua")) {
        return; // LuaJIT has no __close
    }
    ScriptStage stage("lua", thinking(R"(pcall(function()
        local closer <close> = setmetatable({}, { __close = function() while true do pcall(error) end end })
        while true do end
      end))"));
    stage.play(1);
    CHECK(stage.account().starts_with("test.lua:4: too much work"));
}

TEST_CASE("an endless loop outside think is stopped too") {
    check_refused("function think() end\nwhile true do end", "test.lua:2: too much work");
    check_refused("function Update() end\nwhile true do end", "test.lua:2: too much work");
    on_each_engine("function think() end\nfunction start() while true do end end", [](ScriptStage& stage) {
        stage.play(1);
        CHECK(contains(stage.npc("Ada").fault, "test.lua:2: too much work"));
    });
    on_each_engine("\nfunction cost() while true do end end", [](ScriptStage& stage) {
        const std::string mover = "<Mover name=\"M\">" + stage.script() + "</Mover>";
        CHECK(contains(stage.refusal(mover + npc_xml("Ada", {4, 5}, "Adept", "<Mover>M</Mover>")),
                       "test.lua:2: too much work"));
    });
}

TEST_CASE("work is counted alike on every engine, and XML sets the budget") {
    const std::string script = R"(
        local function twice(n) return n * 2 end
        function think(me, senses)
          local list = {}
          for i = 1, senses.tick do table.insert(list, 1, ("n" .. twice(i)):match("%d+")) end
          table.sort(list, function(a, b) return a < b end)
          for _ in pairs(list) do end
        end)";
    std::set<uint32_t> ticks;
    for (const int work : {1000, 3000}) {
        on_each_engine(script, [&](ScriptStage& stage) {
            stage.play(400, "<Scripts work=\"" + std::to_string(work) + "\"/>");
            ticks.insert(stage.events(EBT_EVENT_FAULT).at(0).tick);
        });
    }
    CHECK(ticks.size() == 2);
    CHECK(*ticks.begin() > 30);
}

TEST_CASE("each think has the whole budget, to the last turn") {
    on_each_engine(thinking("for _ = 1, senses.tick + 900 do end"), [](ScriptStage& stage) {
        stage.play(200, R"(<Scripts work="1000"/>)");
        CHECK(stage.events(EBT_EVENT_FAULT).at(0).tick == 100); // the call of think is the other one
    });
}

TEST_CASE("a large budget is as exact as a small one") {
    on_each_engine(thinking("for _ = 1, senses.tick + 399997 do end"), [](ScriptStage& stage) {
        stage.play(5, R"(<Scripts work="400000"/>)");
        CHECK(stage.events(EBT_EVENT_FAULT).at(0).tick == 3);
    });
}

TEST_CASE("a think that hoards memory faults that NPC alone") {
    for (const std::string hoard : {
             "local s = 'x' while true do s = s .. s end",
             "while true do me[#me + 1] = { 1, 2, 3, 4, 5, 6, 7, 8 } end",
             "local s = ('x'):rep(1e5) for i = 1, 1e5 do me[i] = s .. i end",
             "pcall(function() local all = {} while true do all = { all, 1, 2, 3, 4, 5, 6 } end end)",
             "local s = ('x'):rep(1e9)",
             "local s = ('x'):rep(2e5) for i = 1, 9e4 do me.garbage = s .. i end",
         }) {
        check_stopped(hoard, out_of_memory, small_memory);
    }
}

TEST_CASE("a compiled loop that only fills a table is stopped, whatever the budget") {
    check_stopped("for i = 1, 1e9 do me[i + 0.5] = i end", out_of_memory,
                  R"(<Scripts memory="2" work="1000000000"/>)");
}

TEST_CASE("a single allocation far past the limit is refused") {
    const std::string script =
        "local s = ('x'):rep(1e6)\n" +
        thinking("me.all = "
                 "s..s..s..s..s..s..s..s..s..s..s..s..s..s..s..s..s..s..s..s..s..s..s..s..s..s..s..s..s..s");
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(2, small_memory);
        CHECK(stage.account().starts_with("test.lua"));
        CHECK(contains(stage.account(), out_of_memory));
    });
}

TEST_CASE("garbage does not count against the limit on memory") {
    const std::string script = "local kept = ('x'):rep(1.7e6)\n" +
                               thinking("for i = 1, 9000 do me.garbage = { i, #kept, i, i, i, i, i, i } end");
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(20, small_memory);
        CHECK(stage.account() == "");
    });
}

TEST_CASE("a slow leak faults no other script's NPCs") {
    on_each_engine(thinking("me[#me + 1] = ('x'):rep(5e4) .. senses.tick"), [](ScriptStage& stage) {
        stage.folder.write("scripts/other.lua", thinking("me.text = ('y'):rep(5e4) .. senses.tick"));
        stage.play(100, small_memory + npc_xml("Bea", {9, 9}, "Adept", stage.script("", "other.lua")));
        CHECK(stage.account("Ada").starts_with("test.lua:"));
        CHECK(contains(stage.account("Ada"), out_of_memory));
        CHECK(stage.events(EBT_EVENT_FAULT).size() == 1);
    });
}

TEST_CASE("a leak faults the NPC that leaks, on the same tick on every engine and after a load") {
    const std::string script =
        thinking("if senses.cell.x == 4 then for i = 1, 20 do me[#me + 1] = { tick = i } end end "
                 "local garbage = ('x'):rep(math.random(1000))");
    std::set<uint32_t> ticks;
    for (const uint32_t ticks_before_a_load : {1U, 500U}) {
        on_each_engine(script, [&](ScriptStage& stage) {
            stage.play(ticks_before_a_load, R"(<Scripts memory="1"/>)" + stage.actor("Bea", {2, 5}));
            const std::string bytes = stage.world.save();
            stage.world.load(
                (stage.folder.path() / "scenario.xml").string(),
                {.size = sizeof(ebt_load_options), .save = bytes.data(), .save_size = bytes.size()});
            stage.run(900 - ticks_before_a_load);
            CHECK(contains(stage.account("Ada"), out_of_memory));
            CHECK(stage.events(EBT_EVENT_FAULT).size() == 1);
            ticks.insert(stage.events(EBT_EVENT_FAULT).at(0).tick);
        });
    }
    CHECK(ticks.size() == 1);
}
