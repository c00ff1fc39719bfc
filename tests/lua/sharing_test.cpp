#include "lua/script_stage.hpp"

#include <set>

using namespace ebertan::test;

namespace {

// Two NPCs each think twice, and neither may see what the other has changed.
void check_apart(const std::string& top_level, const std::string& body, const std::string& expected) {
    CAPTURE(body);
    on_each_engine(top_level + "\n" + thinking(body), [&](ScriptStage& stage) {
        stage.play(2, stage.actor("Bea", {9, 9}));
        CHECK(stage.account("Ada") == expected);
        CHECK(stage.account("Bea") == expected);
    });
}

const std::string queue_module = R"(
    local queue = { limits = { 3, 5 } }
    queue.__index = queue
    local made = 0
    function queue.new() return setmetatable({}, queue) end
    function queue:push(item) self[#self + 1] = item return #self end
    function queue.count() made = made + 1 return made end
    function queue.counter() local n = 0 return function() n = n + 1 return n end end
    return queue)";

std::string account_with_module(ScriptStage& stage) {
    stage.folder.write("scripts/lib/queue.lua", queue_module);
    stage.play(2, stage.actor("Bea", {9, 9}));
    return stage.account("Bea");
}

} // namespace

TEST_CASE("what an NPC changes of what the top level leaves is its own") {
    check_apart("local count = 0", "count = count + 1 log(count)", "1\n2");
    check_apart("", "count = (count or 0) + 1 log(count)", "1\n2");
    check_apart("", "_G['a' .. 'b'] = (ab or 0) + 1 log(ab)", "1\n2");
    check_apart("lists = { inner = { 7 } }", "table.insert(lists.inner, 1) log(#lists.inner)", "2\n3");
    check_apart("local kept = { a = 1 }", "log(next(kept)) rawset(kept, 'a', nil)", "a 1\nnil");
    check_apart("local kept = setmetatable({}, {})", "log(kept.a) getmetatable(kept).__index = { a = 1 }",
                "nil\n1");
    check_apart("local kept = {}", "log(kept.a) setmetatable(kept, { __index = { a = 1 } })", "nil\n1");
    check_apart("", "log(math.pi > 3) math.pi = 3", "true\nfalse");
    check_apart(
        "local function counter() local n = 0 return function() n = n + 1 return n end end count = counter()",
        "log(count())", "1\n2");
    check_apart("local all = {} local inlet = setmetatable({}, { __newindex = all })",
                "inlet[#all + 1] = 1 log(#all)", "1\n2");
}

TEST_CASE("a cache that an __index function fills is the NPC's own") {
    check_apart(
        "local cache = setmetatable({}, { __index = function(t, k) log('miss') t[k] = 5 return 5 end })",
        "log(cache.a)", "miss\n5\n5");
}

TEST_CASE("a class may make itself a metatable when it makes its first object") {
    check_apart(
        "local Dog = { word = 'woof' } function Dog:new() self.__index = self return setmetatable({}, self) "
        "end",
        "me.early = me.early or setmetatable({}, Dog) log(me.early.word, Dog:new().word, me.early.word)",
        "nil woof woof\nwoof woof woof");
}

TEST_CASE("what only weak tables hold is dropped, at the same ticks on every engine") {
    const std::string script = R"(
        local owners, by_tick = setmetatable({}, { __mode = "k" }), setmetatable({}, { __mode = "v" })
        local function count(of) local n = 0 for _ in pairs(of) do n = n + 1 end return n end
        function start(me) me.kept = {} owners[me.kept] = { link = {} } owners[owners[me.kept].link] = "chained" end
        function think(me, senses)
          local passing = {}
          owners[passing], by_tick[senses.tick] = { passing }, passing
          if senses.tick % 500 == 0 then log(count(owners), count(by_tick), owners[owners[me.kept].link]) end
        end)";
    std::set<Texts> accounts;
    on_each_engine(script, [&](ScriptStage& stage) {
        stage.play(3000);
        const Texts lines = stage.texts(EBT_EVENT_LOG);
        CHECK(std::stoi(lines.at(5)) < 1000);
        CHECK(lines.at(5).ends_with("chained"));
        accounts.insert(lines);
    });
    CHECK(accounts.size() == 1);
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

TEST_CASE("what an NPC changes in a module is its own, in either style") {
    for (const std::string entry : {"think", "Update"}) {
        on_each_engine("local queue = require('lib.queue') queue.limits[1] = queue.limits[1] * 10 function " +
                           entry +
                           "() queue.limits[1] = queue.limits[1] + 1 log(queue.limits[1], queue.count()) end",
                       [](ScriptStage& stage) { CHECK(account_with_module(stage) == "31 1\n32 2"); });
    }
}

TEST_CASE("modules and the script have the same globals, in either style") {
    for (const std::string entry : {"think", "Update"}) {
        on_each_engine("require('tools') greeting = 'hello' function " + entry +
                           "() log(greet(), (' a '):trim(), calls) end",
                       [](ScriptStage& stage) {
                           stage.folder.write("scripts/tools.lua", R"(
                               function string.trim(text) return text:match("^%s*(.-)%s*$") end
                               function greet() calls = (calls or 0) + 1 return love and "" or greeting end)");
                           stage.play(2, stage.actor("Bea", {9, 9}));
                           CHECK(stage.account("Bea") == "hello a 1\nhello a 2");
                       });
    }
}

TEST_CASE("a module gets its name, may be a folder, and may put another's name together") {
    const std::string script = "local pack = require('pack') "
                               "function think(_, senses) log(pack.name, require('moods.' .. (senses.tick == 1 "
                               "and 'calm' or 'wild'))) "
                               "if senses.tick == 2 then require('pack' .. '.late') end end";
    on_each_engine(script, [](ScriptStage& stage) {
        stage.folder.write("scripts/pack/init.lua", "return require(... .. '.inner')");
        stage.folder.write("scripts/pack/inner.lua",
                           "return { name = ..., found = pcall(require, ... .. 'x') }");
        stage.folder.write("scripts/pack/late.lua", "");
        stage.folder.write("scripts/moods/calm.lua", "return 'purr'");
        stage.folder.write("scripts/moods/wild.lua", "return 'hiss'");
        stage.play(2);
        CHECK(stage.account().starts_with("pack.inner purr\npack.inner hiss\ntest.lua:1: unknown module "
                                          "\"pack.late\": one whose name is put together"));
    });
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
