#include "lua/saving/saving_stage.hpp"
#include "support/rollback.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

// Each line after its tick.
std::string timeline(const ScriptStage& stage) {
    std::string all;
    for (const uint32_t type : {EBT_EVENT_LOG, EBT_EVENT_FAULT}) {
        for (const Happening& event : stage.events(type)) {
            all += (all.empty() ? "" : "; ") + std::to_string(event.tick) + ": " +
                   event.text.substr(0, event.text.find('\n'));
        }
    }
    return all;
}

void check_timeline(const std::string& source, uint32_t ticks, const std::string& expected) {
    CAPTURE(source);
    on_each_engine(source, [&](ScriptStage& stage) {
        stage.play(ticks);
        CHECK(timeline(stage) == expected);
    });
}

// Ada runs `source` for five ticks, and then for ten more with the edit.
void check_reload(const std::string& source, const std::string& from, const std::string& to,
                  const std::string& expected) {
    CAPTURE(to);
    for (const std::string engine : engines) {
        CAPTURE(engine);
        EditedStage stage(engine, source);
        stage.play(5);
        CHECK(stage.edit(replaced(source, from, to)) == "");
        stage.run(9);
        CHECK(timeline(stage) == expected);
    }
}

constexpr const char* errand = R"(
    local function visit(me, stops)
      for index, stop in ipairs(stops) do
        local function report(word) me.visits = (me.visits or 0) + 1 log(word, index, me.visits, senses.cell.x) end
        report(walk_to(stop, "run"))
        wait(0.1)
      end
    end
    function routine(me)
      while true do
        local x, z = senses.cell.x, senses.cell.z
        visit(me, { { x = x + 1, z = z }, { x = x, z = z } })
        log(perform("Heal"), wait_until(function() return math.random() < 0.3 end))
      end
    end)";

} // namespace

TEST_CASE("a routine starts at the first think, waits in game time, and then stays over") {
    check_timeline("function routine(me) for n = 1, 2 do log(n) wait(1) end wait(0) log(type(me)) end", 99,
                   "1: 1; 31: 2; 62: table");
}

TEST_CASE("wait_until gives the value of its condition, or false once its time is up") {
    check_timeline(R"(function routine()
        log(wait_until(function() return "now" end))
        log(wait_until(function() return senses.tick > 4 and senses.tick end))
        log(wait_until(function() end, 0.1))
      end)",
                   20, "1: now; 5: 5; 8: false");
}

TEST_CASE("walk_to and perform return when they are over, and say how it went") {
    on_each_engine(R"(function routine()
        log(walk_to({ x = 7, z = 5 }), senses.cell.x, intent.move, walk_to({ x = 900, z = 0 }))
        local before = senses.time
        log(perform("Heal"), math.floor(senses.time - before), perform("Fireball"), perform("Wait", 0.5))
      end)",
                   [](ScriptStage& stage) {
                       stage.play(300);
                       CHECK(stage.account() == "true 7 stand false\ntrue 2 false true");
                   });
    check_timeline("function routine() perform('Hael') end", 1,
                   R"(1: test.lua:1: unknown action "Hael"; did you mean "Heal"?)");
}

TEST_CASE("a routine that sleeps does what it does beside a think, which keeps it awake") {
    const std::string routine = R"(function routine()
        for round = 1, 3 do
          local cell = senses.cell
          log(walk_to({ x = cell.x + 9, z = cell.z }), senses.movement)
          log(perform("Heal"), senses.cast)
          intent.action = "Heal"
          wait(round * 3)
          log(senses.cast, senses.happened.hit, senses.hp)
        end
      end )";
    const auto played = [](const std::string& engine, const std::string& source) {
        ScriptStage stage(engine, source);
        stage.play(1200, dummy("Dan", {30, 9}));
        CHECK(stage.events(EBT_EVENT_LOG).size() == 9);
        return timeline(stage);
    };
    for (const std::string engine : engines) {
        CHECK(played(engine, routine) == played(engine, routine + "function think() end"));
    }
}

TEST_CASE("a sleeper that holds too much faults in the same tick as if it were awake") {
    const std::string routine = R"(function routine(me)
        local is_first = senses.cell.x == 2
        wait(is_first and 0 or 1)
        me.pile = {}
        for index = 1, is_first and 8000 or 7000 do me.pile[index] = index end
        wait(1000)
      end )";
    const auto faults = [](const std::string& engine, const std::string& source) {
        Stage stage;
        stage.folder.write("hoard.lua", source);
        std::string elements = R"(<Scripts memory="1"/>)";
        for (int32_t x = 2; x < 28; ++x) {
            elements += npc_xml("N" + std::to_string(x), {x, 2}, "Adept",
                                "<Script engine='" + engine + "'>hoard.lua</Script>");
        }
        stage.load(elements);
        stage.run(200);
        CHECK_FALSE(stage.events(EBT_EVENT_FAULT, "N2").empty());
        return stage.world.hash();
    };
    for (const std::string engine : engines) {
        CHECK(faults(engine, routine) == faults(engine, routine + "function think() end"));
    }
}

TEST_CASE("an interrupted routine stands, and then goes on with what was left of its wait or its walk") {
    const std::string think = R"(
        function think(_, senses)
          if senses.tick == 10 then interrupt_routine() end
          if senses.tick == 110 then log(routine_state() , senses.cell.x < 7, intent.move) resume_routine() end
        end )";
    check_timeline(think + "function routine() wait(1) log('over') end", 200,
                   "110: interrupted true stand; 131: over");
    on_each_engine(think + "function routine() log(walk_to({ x = 9, z = 5 }), senses.cell.x) end",
                   [](ScriptStage& stage) {
                       stage.play(300);
                       CHECK(stage.account() == "interrupted true stand\ntrue 9");
                   });
}

TEST_CASE("a think can start a routine, put one before another, and stop them") {
    check_timeline(R"(
        local function count(word) while true do log(word) wait(0.1) end end
        local function greet() log("hello") wait(0.2) log("bye") end
        function think(_, senses)
          if senses.tick == 2 then start_routine(count, "a") end
          if senses.tick == 6 then interrupt_routine(greet) end
          if senses.tick == 15 then start_routine(count, "b") end
          if senses.tick == 19 then stop_routine() log(routine_state()) end
        end)",
                   40, "2: a; 5: a; 6: hello; 12: bye; 14: a; 15: b; 18: b; 19: nil");
    check_timeline("function Update() if not begun then begun = true start_routine(function() wait(0.1) "
                   "Log(begun) end) end end",
                   9, "4: true");
}

TEST_CASE("a script's own `routine` and `wait` stay its own") {
    check_timeline("function routine() log('called') end function think() routine() end", 1, "1: called");
    check_timeline("function wait(n) log(n) end function routine() wait(5) wait(6) end", 2, "1: 5; 1: 6");
}

TEST_CASE("waiting where a routine cannot is an error, as is a coroutine") {
    check_faults("wait(1)", "wait needs a routine");
    check_faults("coroutine.wrap(log)",
                 "a coroutine cannot be saved, so scripts have none; define routine(me)");
    check_refused("function Update() end\nlocal yield = coroutine.yield", R"(See "Routines" in scripting.md)");
    for (const std::string misuse :
         {"table.sort({ 1, 2 }, function() wait(1) return true end)", "for _ in function() wait(1) end do end",
          "log(setmetatable({}, { __index = function() return wait(1) end }).a)"}) {
        on_each_engine("function routine() " + misuse + " wait(1) end", [](ScriptStage& stage) {
            stage.play(40);
            CHECK(contains(stage.account(), "test.lua:1: a routine cannot wait inside"));
        });
    }
    check_timeline("function routine()\nwait(0)\nlocal t\nlog(t.x) end", 3,
                   "2: test.lua:4: attempt to index a nil value (local 't')");
}

TEST_CASE("a routine goes on from a save at any tick, and from a snapshot") {
    on_each_engine(errand, [](ScriptStage& stage) {
        stage.play(0);
        check_relay(stage, scenario_of(stage), 1, 12, 20);
        CHECK(contains(stage.account(), "true 2 2 4\ntrue true"));
    });
    uint32_t seed = 0;
    for (const std::string engine : engines) {
        ScriptStage stage(engine, errand);
        const std::string npcs = crowd(stage.script() + R"(<Respawn seconds="0.1"/>)", 4);
        CHECK(contains(check_rollbacks(stage, npcs, {engine + ":test.lua", ""}, ++seed), "true 1 1"));
    }
}

TEST_CASE("a routine goes on from the other engine's save, and plays again from a recording") {
    ScriptStage stage(engines.front(), errand);
    stage.play(7);
    const std::string early = stage.world.save();
    const std::string path = (stage.folder.path() / "errand.recording").string();
    stage.world.record(path.c_str());
    stage.run(150);
    stage.world.record(nullptr);
    const std::string late = stage.world.save();

    Stage player;
    player.world.load({.size = sizeof(ebt_load_options), .recording_file = path.c_str()});
    player.run(150);
    CHECK((player.world.save() == late));

    stage.load(replaced(stage.actor("Ada", {4, 5}), engines.front(), engines.back()));
    stage.world.load(scenario_of(stage), from_save(early));
    stage.run(150);
    CHECK((stage.world.save() == late));
}

TEST_CASE("a reload keeps a routine going unless its own code has changed, and then says so") {
    const std::string source = R"(local word = "old"
        local function tell(n) log(word, n) end
        local function nap() local kept = tell wait(0.2) return kept end
        function routine() for n = 1, 9 do tell(n) nap() end end)";
    const std::string again = "1: old 1; 6: test.lua:4: the routine starts again, as its code has changed; ";
    check_reload(source, "\"old\"", "'new' -- a comment\n\n", "1: old 1; 7: new 2; 13: new 3");
    check_reload(source, "log(word, n)", "log(n)", "1: old 1; 7: 2; 13: 3");
    check_reload(source, "1, 9", "5, 9", again + "6: old 5; 12: old 6");
    check_reload(source, "0.2", "0.3", again + "6: old 1; 15: old 2");
    check_reload(source, source, "\n\n\nfunction routine() log('other') end", again + "6: other");
    check_reload("function think() end", "end", "end function routine() log('added') end", "6: added");
    check_reload("function routine() log(1) end", "1", "2",
                 "1: 1; 6: test.lua:1: the routine starts again, as its code has changed; 6: 2");
}
