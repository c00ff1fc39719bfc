// The modules in libraries/ do what the usual Lua libraries for games do.
#include "lua/saving/saving_stage.hpp"

using namespace ebertan::test;

TEST_CASE("classes, timers and listeners work, each NPC's apart from the others', and through saves") {
    const std::string top_level = R"(
        local count_objects, timers = require("class"), require("timers")
        local Beast = Class()
        local Wolf, Bear = Class(Beast), Class(Beast)
        function Beast:init(word) self.word = word end
        function Beast:__tostring() return self.word end
        timers.on("call", function(beast) log("heard", beast) end)
        local pack = {}
        local function step()
          local tick = senses.tick
          pack[#pack + 1] = (tick % 2 == 0 and Wolf or Bear)("beast" .. tick)
          timers.after(3 - tick % 3, function() timers.emit("call", pack[tick]) end)
          if tick == 2 then timers.on("call", function() log(count_objects(Wolf), tick) end) end
          timers.update()
        end )";
    for (const char* entry : {"function think() step() end", "function Update() step() end"}) {
        on_each_engine(top_level + entry, [](ScriptStage& stage) {
            for (const std::string name : {"class.lua", "timers.lua"}) {
                stage.folder.write("scripts/" + name, read_file(std::filesystem::path(LIBRARIES) / name));
            }
            stage.play(2, stage.actor("Bea", {9, 9}));
            CHECK(stage.account("Ada") == "heard beast1\n1 2\nheard beast2\n1 2");
            CHECK(stage.account("Bea") == stage.account("Ada"));
            check_relay(stage, scenario_of(stage), 1, 4, 4);
        });
    }
}
