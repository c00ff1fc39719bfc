#include "lua/script_stage.hpp"

using namespace ebertan::test;

namespace {

const std::string shared_table = "cannot change ";

const std::string queue_module = R"(
    local queue = { limits = { 3, 5 } }
    queue.__index = queue
    local made = 0
    function queue.new() return setmetatable({}, queue) end
    function queue:push(item) self[#self + 1] = item return #self end
    function queue.count() made = made + 1 end
    function queue.counter() local n = 0 return function() n = n + 1 return n end end
    return queue)";

std::string account_with_module(ScriptStage& stage) {
    stage.folder.write("scripts/lib/queue.lua", queue_module);
    stage.play(2, stage.actor("Bea", {9, 9}));
    return stage.account("Bea");
}

} // namespace

TEST_CASE("a direct script cannot change what its top level leaves") {
    check_faults("count = count + 1", R"(cannot set the local "count")", "local count = 0");
    check_faults("seen_by[1] = me", shared_table, "local seen_by = {}");
    check_faults("table.insert(lists.inner, 1)", shared_table, "lists = { inner = {} }");
    check_faults("rawset(kept, 'a', 1)", shared_table, "local kept = {}");
    check_faults("getmetatable(kept).a = 1", shared_table, "local kept = setmetatable({}, {})");
    check_faults("math.pi = 3", shared_table + R"(the field "pi")");
    check_faults("local s = string s.rep = nil", shared_table);
    on_each_engine(
        "local function counter() local n = 0 return function() n = n + 1 end end\nthink = counter()",
        [](ScriptStage& stage) {
            stage.play(1);
            CHECK(stage.account().starts_with(R"(test.lua:1: cannot set the local "n")"));
        });
}

TEST_CASE("what the top level leaves reads as it did") {
    const std::string script = R"(
        local Point = {}
        Point.__index = Point
        function Point:sum() return self.x + self.z end
        function Point.__add(a, b) return a.x + b.x end
        local origin, names, total = setmetatable({ x = 1, z = 2 }, Point), { "a", "b" }, 0
        local function add(n) total = total + n end
        add(4)
        function think(me)
          local own, count = setmetatable({ x = 3, z = 4 }, Point), 0
          local function note() count = count + 1 end
          for _ in ipairs(names) do note() end
          for _ in pairs(origin) do note() end
          log(origin:sum(), own:sum(), origin + own, getmetatable(own) == Point, getmetatable(origin) == Point)
          log(#names, table.concat(names), rawget(names, 1), next(names), count, total, type(names), unpack(names))
        end)";
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(1);
        CHECK(stage.account() == "3 7 4 true true\n2 ab a 1 4 4 table a b");
    });
}

TEST_CASE("a module beside the script serves every NPC, in either style") {
    const std::string use = "own = own or queue.new() tick = tick or queue.counter() "
                            "log(own:push(1), tick(), #queue.limits, queue == require 'lib.queue')";
    for (const std::string& script :
         {"local queue = require('lib.queue') function Update() " + use + " end",
          thinking("local queue, own, tick = require('lib.queue'), me.own, me.tick " + use +
                   " me.own, me.tick = own, tick")}) {
        on_each_engine(
            script, [](ScriptStage& stage) { CHECK(account_with_module(stage) == "1 1 2 true\n2 2 2 true"); });
    }
}

TEST_CASE("a module is read-only") {
    for (const auto& [statement, expected] :
         {std::pair{"queue.extra = 1", "test.lua:2: cannot change the field"},
          {"queue.limits[1] = 0", "test.lua:2: cannot change a table"},
          {"queue.count()", R"(lib/queue.lua:7: cannot set the local "made")"}}) {
        const std::string start = expected;
        on_each_engine(
            "local queue = require('lib.queue')\nfunction Update() " + std::string(statement) + " end",
            [&](ScriptStage& stage) { CHECK(account_with_module(stage).substr(0, start.size()) == start); });
    }
}

TEST_CASE("a module that is missing, broken or circular stops the load, at its line") {
    for (const auto& [module, expected] :
         {std::pair{"\n\nreturn {", "tools.lua:3: "},
          {"\nrequire('tools')", R"(tools.lua:2: the module "tools" requires itself)"},
          {"require('toolz')", R"(unknown module "toolz"; did you mean "tools"?)"}}) {
        on_each_engine("require('tools') function think() end",
                       [&, text = module, part = expected](ScriptStage& stage) {
                           stage.folder.write("scripts/tools.lua", text);
                           const std::string refusal = stage.refusal(stage.actor("Ada", {4, 5}));
                           CAPTURE(refusal);
                           CHECK(contains(refusal, part));
                       });
    }
}

TEST_CASE("a state-table script that adds to a library has its own") {
    const std::string script = R"(
        function table.last(list) return list[#list] end
        function Update()
          math.calls = (math.calls or 0) + 1
          Log(table.last({ 1, 2 }), math.calls, math.floor(1.5), seen)
          seen = true
        end)";
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(2, stage.actor("Bea", {9, 9}));
        CHECK(stage.account("Bea") == "2 1 1 nil\n2 2 1 true");
    });
}
