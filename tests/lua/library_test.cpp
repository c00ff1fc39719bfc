#include "lua/script_stage.hpp"

using namespace ebertan::test;

TEST_CASE("pairs and next go through numbers, then strings, then booleans, each in order") {
    const std::string table =
        "local t = { 10, 20, [-1.5] = 0, zoe = 0, Zed = 0, al = 0, [true] = 0, [false] = 0, [7] = 0 } "
        "local keys = {} ";
    const std::string expected = "-1.5 1 2 7 Zed al zoe false true";
    check_first_think(table + "for k in pairs(t) do keys[#keys + 1] = k end log(unpack(keys))", expected);
    check_first_think(table + "for k in next, t do keys[#keys + 1] = k t[k] = nil end log(unpack(keys))",
                      expected);
    check_first_think(table + "log(next(t, 'al')) log(next(t, 2)) log(next(t, true), next({}))",
                      "zoe 0\n7 0\nnil nil");
    check_first_think("local t = { a = 1, b = 2, c = 3 } for k in pairs(t) do t.b = nil log(k) end", "a\nc");
}

TEST_CASE("keys that are tables or functions come last, in the order in which they first were keys") {
    check_first_think(R"(
        local objects, set, seen = {}, { word = 0 }, {}
        for i = 1, 12 do objects[i] = i % 2 == 0 and {} or function() return i end end
        for i = 12, 1, -1 do set[objects[i * 5 % 12 + 1]] = i end
        for _, i in pairs(set) do seen[#seen + 1] = i end
        for key, i in next, set do seen[#seen + 1], set[key] = i, nil end
        log(table.concat(seen, " ")))",
                      "0 12 11 10 9 8 7 6 5 4 3 2 1 0 12 11 10 9 8 7 6 5 4 3 2 1");
    check_first_think(
        "for k in pairs(setmetatable({}, { __pairs = function() return ipairs({ 5 }) end })) do log(k) end",
        "1");
}

TEST_CASE("a product is rounded before it is added to, on every processor") {
    check_first_think(R"(
        local products, fused = {}, 0
        for i = 1, 500 do products[i] = i * 0.1 end
        for i = 1, 500 do if i * 0.1 - products[i] ~= 0 then fused = fused + 1 end end
        log(fused))",
                      "0");
}

TEST_CASE("a remainder is exact, whatever stands around it") {
    // The double 0.1 is a little over a tenth, but ten of it round to 1.
    check_first_think("local function of(a, b) return a % b end log(of(1, 0.1) == 0, of(-1, math.huge))",
                      "false inf");
    check_first_think(
        "local t = { 1, 2, 3 } log(1 + 2 * 7 % 4 * 3, -7 % 4, 17 % 10 % 4, 2 ^ 3 % #t, #t % 2 .. '')",
        "7 1 3 2 1");
    check_first_think("log(setmetatable({}, { __mod = function(_, right) return right end }) % 5)", "5");
    check_faults("log({} % 2)", "attempt to perform arithmetic");
}

TEST_CASE("a walk by next over a large table fits the budget") {
    check_first_think(
        "local t, n = {}, 0 for i = 1, 5000 do t['k' .. i] = 1 end for _ in next, t do n = n + 1 end log(n)",
        "5000");
}

TEST_CASE("table.sort keeps equal items in their order") {
    check_first_think(R"(
        for size = 0, 40 do
          local list = {}
          for i = 1, size do list[i] = { rank = math.random(4), place = i } end
          table.sort(list, function(a, b) return a.rank < b.rank end)
          assert(#list == size)
          for i = 2, size do assert(list[i - 1].rank * 100 + list[i - 1].place < list[i].rank * 100 + list[i].place) end
        end
        local names = { "b", "C", "a" }
        table.sort(names)
        log(table.concat(names, ",")))",
                      "C,a,b");
}

TEST_CASE("the table library inserts and removes") {
    check_first_think(R"(local t = { 1, 2 }
        table.insert(t, 3) table.insert(t, 1, 0)
        log(table.remove(t), table.remove(t, 2), table.remove({}), table.concat(t, "+"), table.unpack(t, 2)))",
                      "3 1 nil 0+2 2");
    check_faults("table.insert({}, 5, 1)", "the position of table.insert must be within the list, not 5");
}

TEST_CASE("no address reaches a script") {
    check_first_think("log({}, think, tostring(senses), ('%s'):format({}))", "table function userdata table");
    check_faults("string.format('%p', 'a')", "a format cannot have %p");
}

TEST_CASE("patterns give the results of the examples in Lua's manual") {
    const auto check = [](const std::string& call, const std::string& expected) {
        check_first_think("log(" + call + ")", expected);
    };
    check(R"~(string.gsub("hello world", "(%w+)", "%1 %1"))~", "hello hello world world 2");
    check(R"~(string.gsub("hello world", "%w+", "%0 %0", 1))~", "hello hello world 1");
    check(R"~(string.gsub("hello world from Lua", "(%w+)%s*(%w+)", "%2 %1"))~", "world hello Lua from 2");
    check(R"~(string.gsub("$name-$version.tar.gz", "%$(%w+)", { name = "lua", version = "5.4" }))~",
          "lua-5.4.tar.gz 2");
    check(R"~(string.gsub("abc", "()a*()", function(from, to) return from .. to end))~", "12b33c44 3");
    check(R"~(string.match("flaaap", "()aa()"))~", "3 5");
    check(R"~(("f(a(b)c) [x]"):find("%b()"))~", "2 8");
    check(R"~(("THE (quick) fox"):match("%f[%l]%a+"), ("say 'hi' now"):match("(['\"])(.-)%1"))~", "quick ' hi");
    check(R"~(("a.b"):find(".", 1, true), ("abc"):find("^b"), ("abc"):find("c$"), ("abc"):match("[^a]+", -2))~",
          "2 nil 3 bc");
    check_first_think(R"~(for k, v in ("from=world, to=Lua"):gmatch("(%w+)=(%w+)") do log(k, v) end)~",
                      "from world\nto Lua");
    check_faults("string.find('a', '[a')", "malformed pattern (missing ']')");
}

TEST_CASE("the guards leave every form of statement as it was") {
    check_first_think(R"(
        local sum, object = 0, { n = 1, inner = {} }
        function object:add(...) self.n = self.n + select("#", ...) return self end
        function object.inner.twice(n) return n * 2; end
        for i = 1, 4 do
          if i == 2 then goto continue elseif i == 4 then break else sum = sum + i end
          local unused = i
          ::continue::
        end
        repeat local done = true until done
        do (object):add"a":add{ 1, [2] = 2; x = 3 }:add[[b]] end
        log(sum, object.n, object.inner.twice(#{ 1, 2 } and .5e+1), -#"abc", #object.inner+1, not#""))",
                      "4 4 10 -3 1 false");
}

TEST_CASE("a function may use many of the script's locals and many of the library's functions") {
    std::string locals;
    std::string sum = "0";
    for (int index = 1; index <= 50; ++index) {
        locals += "local n" + std::to_string(index) + " = 1 ";
        sum += " + n" + std::to_string(index);
    }
    const std::string body = "log(" + sum +
                             ", select('#', say, seen, send, task, ground, inspect, fighter, pairs, "
                             "type, next, unpack, math))";
    on_each_engine(locals + thinking(body), [](ScriptStage& stage) {
        stage.play(1);
        CHECK(stage.account() == "50 12");
    });
}

TEST_CASE("unpack gives up to 7,000 results") {
    check_first_think("log(select('#', unpack({}, 1, 7000)))", "7000");
    check_faults("unpack({}, 1, 7001)", "too many results to unpack");
}
