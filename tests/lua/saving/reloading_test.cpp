#include "lua/saving/saving_stage.hpp"
#include "support/newcomer.hpp"

using namespace ebertan::test;

namespace {

// Ada runs `source` for three ticks.
template <class Test>
void on_each_edit(const std::string& source, Test test) {
    CAPTURE(source);
    for (const std::string engine : engines) {
        CAPTURE(engine);
        EditedStage stage(engine, source);
        stage.play(3);
        test(stage);
    }
}

void check_edit(const std::string& source, const std::string& from, const std::string& to,
                const std::string& next_line) {
    on_each_edit(source, [&](EditedStage& stage) {
        CHECK(stage.edit(replaced(source, from, to)) == "");
        CHECK(stage.last_line() == next_line);
    });
}

constexpr const char* direct_counter = R"(
local step = 1
function start(me) me.count, me.spent = 0, true end
function think(me) me.count, me.spent = me.count + step, nil log(me.count) end)";

} // namespace

TEST_CASE("reloading an unchanged script in a fight changes nothing") {
    const std::string hothead = read_file(sample("scripts/hothead.lua"));
    for (const std::string engine : engines) {
        CAPTURE(engine);
        EditedStage straight(engine, hothead);
        EditedStage reloaded(engine, hothead);
        const std::string enemy =
            npc_xml("Bo", {8, 5}, "Novice", straight.script() + "<Actions>Spells</Actions>");
        straight.play(200, enemy);
        reloaded.play(0, enemy);
        for (int reload = 0; reload < 5; ++reload) {
            reloaded.run(39);
            CHECK(reloaded.edit(hothead) == "");
        }
        CHECK_FALSE(straight.events(EBT_EVENT_HIT).empty());
        CHECK(reloaded.world.hash() == straight.world.hash());
    }
}

TEST_CASE("an edited constant takes effect on the next tick, and a counter is kept") {
    check_edit(direct_counter, "step = 1", "step = 10", "13");
    for (const char* source : {
             "step, count = 1, 0 function Update() count = count + step Log(count) end",
             "local step, count = 1, 0 function Update() count = count + step Log(count) end",
         }) {
        check_edit(source, "1, 0", "10, 500", "13");
    }
    check_edit("T = { step = 1, count = 0 } function Update() T.count = T.count + T.step Log(T.count) end",
               "step = 1, count = 0", "step = 10, count = 500", "13");
    check_edit("local step, T = npc.character.hp / npc.character.hp, { 0 }"
               "function Update() T[1] = T[1] + step Log(T[1]) end",
               "T = npc", "T = 10 * npc", "13");
    check_edit("T = { name = npc.name .. '!', 0 } function Update() T[1] = T[1] + 1 Log(T.name, T[1]) end", "!",
               "?", "Ada? 4");
}

TEST_CASE("an edited state file or module takes effect, and what has changed is kept") {
    const std::string state = "local count = 0 function OnEnter() count = count + 100 end "
                              "function OnExecute() count = count + require('tuning').step + 0 Log(count) end";
    for (const std::string engine : engines) {
        EditedStage stage(engine, "");
        stage.folder.write("scripts/mill/Turn.lua", state);
        stage.folder.write("scripts/tuning.lua", "return { step = 1 }");
        stage.load(npc_xml("Ada", {4, 5}, "Adept", stage.script("", "mill")));
        stage.run(3);
        CHECK(stage.edit(replaced(state, "+ 0", "+ 9"), "mill/Turn.lua") == "");
        CHECK(stage.edit("return { step = 11 }", "tuning.lua") == "");
        CHECK(stage.account() == "101\n102\n103\n113\n133");
    }
}

TEST_CASE("a variable that an edit adds has its first value, and one that was removed stays so") {
    check_edit(direct_counter, "true end\nfunction think(me)",
               "true me.bonus = 5 end\nfunction think(me) me.count = me.count + (me.spent and 0 or me.bonus)",
               "9");
    check_edit("T = { spent = 1 } function Update() T.spent = nil Log(T.bonus) end", "1 } function Update()",
               "2, bonus = 5 } function Update() assert(not T.spent)", "5");
}

TEST_CASE("an NPC stays in its state, which takes its new code, even if the script now starts in another") {
    const std::string machine = "Wait = { Execute = function() Log('wait') end } "
                                "Go = { Execute = function() Log('go') end } current = Wait "
                                "function Update() current.Execute() end";
    for (const std::string& source : {machine, machine + " local turns function Count() turns = 1 end"}) {
        on_each_edit(source, [&](EditedStage& stage) {
            CHECK(stage.edit(
                      replaced(replaced(source, "current = Wait", "current = Go"), "'wait'", "'rest'")) == "");
            CHECK(stage.last_line() == "rest");
            CHECK(stage.state("Ada") == "Wait");
        });
    }
}

TEST_CASE("a table goes by the name that defines it, and not by one that it is lent to") {
    check_edit(
        "local Slow, Fast = { 'slow' }, { 'fast' } Config = { mode = Slow } "
        "function Update() Config.was = Config.was or Config.mode Log(Config.was[1], Slow[1], Fast[1]) end",
        "mode = Slow", "mode = Fast", "slow slow fast");
}

TEST_CASE("an edit may drop a variable, but not what a variable refers to") {
    check_edit("local T = { 0 } n = 0 function Update() T[1] = T[1] + 1 n = n + 1 Log(n) end",
               "local T = { 0 } n = 0 function Update() T[1] = T[1] + 1", "n = 0 function Update()", "4");

    const std::string source =
        "plans = { flank = {} } function think(me) me.orders = { plans.flank } log('old') end";
    on_each_edit(source, [](EditedStage& stage) {
        CHECK(contains(stage.edit("plans = {} function think(me) log('new') end"),
                       "me.orders[1] refers to plans.flank, which the script no longer has"));
        CHECK(stage.last_line() == "old");
    });
}

TEST_CASE("a closure that an NPC keeps takes its new code and constants, and keeps its locals") {
    const std::string source = R"(local step = 1
        function start(me) local count = 0 me.next = function() count = count + step return count end end
        function think(me) log(me.next()) end)";
    check_edit(source, "step = 1", "step = 10", "13");
    check_edit(source, "return count", "return -count", "-4");
    check_edit(source, "me.next = function()", "me.other = function() end me.next = function()", "4");
    on_each_edit(source, [&](EditedStage& stage) {
        CHECK(
            contains(stage.edit("function think(me) log('new') end"),
                     "me.next refers to the function test.lua/start/me.next, which the script no longer has"));
        CHECK(stage.last_line() == "4");
    });
}

TEST_CASE("an edit keeps what an NPC has changed of what NPCs share") {
    check_edit("local T, count = { step = 1, sum = 0 }, 0 "
               "function think() T.sum, count = T.sum + T.step, count + 1 log(T.sum, count) end",
               "step = 1, sum = 0 }, 0", "step = 10, sum = 500 }, 500", "13 4");
}

TEST_CASE("a broken edit leaves the old script running, until it is fixed") {
    on_each_edit(direct_counter, [](EditedStage& stage) {
        CHECK(contains(stage.edit(replaced(direct_counter, "step = 1", "step = = 10")), "test.lua:2"));
        CHECK(stage.last_line() == "4");
        CHECK(stage.edit(replaced(direct_counter, "step = 1", "step = 10")) == "");
        CHECK(stage.last_line() == "14");
    });
}

TEST_CASE("a script that a reload has not touched runs on, and learns the new variables and actions") {
    for (const std::string engine : engines) {
        CAPTURE(engine);
        EditedStage stage(engine, thinking(R"(me.turns = (me.turns or 0) + 1
            local is_known, zeal = pcall(function() return senses.variables.zeal end)
            if is_known and zeal > 0 then intent.action = "Pray" end
            log(me.turns, is_known and zeal, senses.casting))"));
        stage.play(1);
        REQUIRE(reload_with_newcomer(stage, stage.actor("Ada", {4, 5}), stage.script()));
        stage.run(2);
        CHECK(stage.account("Ada") == "1 false nil\n2 0 nil\n3 0 nil");
        CHECK(stage.account("Zed") == "1 7 nil\n2 7 Pray");
    }
}
