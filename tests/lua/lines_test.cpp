#include "lua/script_stage.hpp"

#include <set>

using namespace ebertan::test;

namespace {

using Places = std::set<std::string>;

// Each as "file.lua:12".
Places timed_lines(ScriptStage& stage) {
    Places places;
    for (uint32_t behaviour = 0; behaviour < stage.world.info().behaviour_count; ++behaviour) {
        for (const ebt_line_cost& cost : stage.world.line_costs(behaviour)) {
            const std::filesystem::path file(cost.file);
            CHECK(std::filesystem::exists(file));
            CHECK(cost.nanoseconds > 0);
            CHECK(places.insert(file.filename().string() + ":" + std::to_string(cost.line)).second);
        }
    }
    return places;
}

Places lines_of_ticks(ScriptStage& stage, uint32_t ticks) {
    stage.world.time_lines(true);
    stage.run(ticks);
    return timed_lines(stage);
}

} // namespace

TEST_CASE("the lines that run are timed, in the script and in its modules, and no others") {
    const std::string script = R"(local tactics = require("tactics")
        function think(me)
          if senses.hp < 0 then
            say("never")
          end
          me.count = tactics.count()
        end)";
    on_each_engine(script, [](ScriptStage& stage) {
        stage.folder.write("scripts/tactics.lua", "return { count = function()\n\nreturn #seen()\nend }");
        stage.play(1);
        CHECK(timed_lines(stage).empty());
        CHECK(lines_of_ticks(stage, 3) ==
              Places{"test.lua:2", "test.lua:3", "test.lua:6", "tactics.lua:1", "tactics.lua:3"});
    });
}

TEST_CASE("lines are timed in a routine, and in both classic styles") {
    on_each_engine(
        "function routine()\nwait(0)\nsay('on')\nwait(100)\nsay('never')\nend", [](ScriptStage& stage) {
            stage.play(0);
            CHECK(lines_of_ticks(stage, 3) == Places{"test.lua:1", "test.lua:2", "test.lua:3", "test.lua:4"});
        });
    on_each_engine("Idle = { Execute = function()\nGetStatus()\nend }\nfunction Update() Idle.Execute() end",
                   [](ScriptStage& stage) {
                       stage.play(0);
                       CHECK(lines_of_ticks(stage, 1) == Places{"test.lua:1", "test.lua:2", "test.lua:4"});
                   });
    on_each_engine("", [](ScriptStage& stage) {
        stage.folder.write("scripts/machine/A.lua", "function ChangeState() return 'B' end");
        stage.folder.write("scripts/machine/B.lua", "\nfunction OnExecute() Talk('here') end");
        stage.load(npc_xml("Ada", {4, 5}, "Adept", stage.script("", "machine")));
        CHECK(lines_of_ticks(stage, 2) == Places{"A.lua:1", "B.lua:2"});
    });
}

TEST_CASE("timing keeps its figures when it stops, and starts again from nothing") {
    on_each_engine(thinking("if senses.tick < 200 then\nme.early = true\nelse\nme.late = true\nend"),
                   [](ScriptStage& stage) {
                       stage.load(crowd(stage.script(), 40));
                       stage.run(100); // LuaJIT has compiled it by now
                       const Places early = lines_of_ticks(stage, 2);
                       CHECK(early.contains("test.lua:3"));
                       stage.world.time_lines(false);
                       stage.run(200);
                       CHECK(timed_lines(stage) == early);
                       CHECK(lines_of_ticks(stage, 2) == Places{"test.lua:1", "test.lua:2", "test.lua:5"});
                   });
}

TEST_CASE("timing changes nothing that NPCs do") {
    std::set<uint64_t> hashes;
    for (const bool is_timed : {false, true}) {
        on_each_engine("", [&](ScriptStage& stage) {
            stage.load(crowd(stage.script("", "guard.lua"), 30) + dummy("Dan", {30, 30}));
            stage.world.time_lines(is_timed);
            stage.run(150);
            CHECK(timed_lines(stage).empty() != is_timed);
            hashes.insert(stage.world.hash());
        });
    }
    CHECK(hashes.size() == 1);
}

TEST_CASE("the guards hold while lines are timed, and the timing outlasts them") {
    const std::string script = thinking(R"(if name_of(senses.self) == "Ada" then while true do end end
        if name_of(senses.self) == "Bea" then local s = "x" while true do s = s .. s end end
        if senses.tick > 2 then
          me.is_late = true
        end)");
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(0, R"(<Scripts memory="2"/>)" + stage.actor("Bea", {9, 9}) + stage.actor("Cid", {12, 9}));
        CHECK(lines_of_ticks(stage, 5).contains("test.lua:5"));
        CHECK(stage.account("Ada").starts_with("test.lua:2: too much work"));
        CHECK(stage.account("Bea").starts_with("test.lua:3: out of memory"));
        CHECK(stage.account("Cid") == "");
    });
}
