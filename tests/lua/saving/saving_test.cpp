#include "lua/saving/hoarders.hpp"
#include "lua/saving/saving_stage.hpp"
#include "support/forgery.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

void load_crowd(ScriptStage& stage, const std::string& mind) {
    stage.folder.write("scripts/herd.lua", herd_module);
    write_state_files(stage);
    stage.load(crowd(mind, 6));
}

void check_unsavable(const std::string& source, const std::string& expected) {
    CAPTURE(source);
    on_each_engine(source, [&](ScriptStage& stage) {
        stage.play(1);
        CHECK_THROWS_WITH(std::ignore = stage.world.save(), doctest::Contains(expected.c_str()));
        CHECK_THROWS_WITH(std::ignore = stage.world.snapshot(), doctest::Contains(expected.c_str()));
        stage.run(1);
        CHECK(stage.account().empty());
    });
}

} // namespace

TEST_CASE("all kinds of variable go on from a save as if there had been none") {
    uint32_t seed = 0;
    for (const char* source : {direct_hoarder, tables_hoarder, machine_in_a_table}) {
        CAPTURE(source);
        on_each_engine(source, [&](ScriptStage& stage) {
            load_crowd(stage, stage.script());
            check_relay(stage, scenario_of(stage), ++seed, 8);
        });
    }
}

TEST_CASE("state files go on from a save with their variables, and with no second OnEnter or early check") {
    uint32_t seed = 0;
    on_each_engine("", [&](ScriptStage& stage) {
        load_crowd(stage, stage.script("", "shifts") + R"(<Parameters checkEvery="3"/>)");
        check_relay(stage, scenario_of(stage), ++seed, 20, 4);
    });
}

TEST_CASE("the samples go on from a save as if there had been none") {
    uint32_t seed = 0;
    for (const char* name : {"duel.xml", "outpost.xml"}) {
        for (const std::string engine : engines) {
            CAPTURE(name);
            CAPTURE(engine);
            Stage stage;
            stage.load_file(stage.folder.write("scenario.xml", replaced(read_file(sample(name)), "<Script",
                                                                        "<Script engine=\"" + engine + '"')));
            check_relay(stage, scenario_of(stage), ++seed, 200, 4);
            CHECK_FALSE(stage.events(EBT_EVENT_SAY).empty());
        }
    }
}

TEST_CASE("the shipped scripts go on from a save as if there had been none") {
    uint32_t seed = 0;
    on_each_engine("", [&](ScriptStage& stage) {
        std::string spawns;
        const auto spawn = [&](const std::string& script, const std::string& start, const std::string& more) {
            ++seed;
            spawns += "<Spawn count=\"6\"><Name>Band" + std::to_string(seed) + "_</Name><Side>" +
                      std::to_string(1 + seed % 2) + R"(</Side><Respawn seconds="1"/>)" +
                      stage.script(start, script) + more + "</Spawn>";
        };
        for (const char* script : {"patrol.lua", "patrol_calling.lua", "patrol_tables.lua", "patrol_files"}) {
            spawn(script, R"(start="Patrol")", "<Character>Patroller</Character><Actions>Patrol</Actions>");
        }
        for (const char* script : {"guard.lua", "boss.lua", "monster.lua", "rival.lua"}) {
            spawn(script, "", "<Character>Adept</Character><Actions>Spells</Actions>");
        }
        stage.load(spawns);
        check_relay(stage, scenario_of(stage), seed, 200, 2);
        CHECK_FALSE(stage.events(EBT_EVENT_DEATH).empty());
    });
}

TEST_CASE("the default scenario goes on from a save as if there had been none") {
    uint32_t seed = 0;
    for (const std::string engine : engines) {
        CAPTURE(engine);
        const Texts to{engine + ":boss.lua", engine + ":monster.lua"};
        const std::array swaps{ebt_swap{sizeof(ebt_swap), "boss.lua", to[0].c_str()},
                               ebt_swap{sizeof(ebt_swap), "monster.lua", to[1].c_str()}};
        auto options = defaults<ebt_load_options>();
        options.swaps = swaps.data();
        options.swap_count = swaps.size();
        options.swap_stride = sizeof(ebt_swap);
        Stage stage;
        stage.world.load("ebertan", options);
        check_relay(stage, "ebertan", ++seed, 1500, 2);
    }
}

TEST_CASE("the engines save the same bytes, and each goes on from the other's") {
    for (const char* source : {direct_hoarder, tables_hoarder, machine_in_a_table}) {
        CAPTURE(source);
        ScriptStage stage(engines.front(), source);
        load_crowd(stage, stage.script());
        stage.run(9);
        const std::string first = stage.world.save();
        stage.run(5);
        const std::string later = stage.world.save();
        load_crowd(stage, replaced(stage.script(), engines.front(), engines.back()));
        stage.run(9);
        CHECK((stage.world.save() == first));
        stage.world.load(scenario_of(stage), from_save(first));
        stage.run(5);
        CHECK((stage.world.save() == later));
    }
}

TEST_CASE("what cannot be saved is an error that names the variable, and the script runs on") {
    check_unsavable(thinking("me.plan = { steps = { 1, function() end } }"),
                    "me.plan.steps[2] is a function that was made at run time");
    check_unsavable(thinking("me['my view'] = senses"), R"(me["my view"] is a view)");
    check_unsavable(thinking("me.view = senses.variables"), "me.view is a view");
    check_unsavable(thinking("me.words = string.gmatch('a b', '%a')"), "me.words is a function");
    check_unsavable(thinking("me.lazy = setmetatable({}, { __index = function() end })"),
                    "getmetatable(me.lazy).__index is a function");
    check_unsavable(thinking("me.set = { [{}] = 1, [{}] = 2 }"), "me.set[a table] is one of several");
    check_unsavable(thinking("me.weak = setmetatable({}, {}) getmetatable(me.weak).__mode = 'k'"),
                    "__mode is not allowed");
    check_unsavable(thinking("me.c, me.a, me.d, me.b = senses, senses, senses, senses"), "me.a is a view");
    check_unsavable("Idle = {} function Update() Idle.later = function() end end", "Idle.later is a function");
    check_unsavable("local later function Update() later = { intent } end", "test.lua:later[1] is a view");
    check_unsavable("local words = string.gmatch('a b', '%a') function Update() words() end",
                    "test.lua:words is a function");
}

TEST_CASE("a script whose NPCs have all left is saved, and serves the next") {
    on_each_engine(thinking("me.turns = (me.turns or 0) + 1 log(me.turns)"), [](ScriptStage& stage) {
        stage.play(1, npc_xml("Bo", {9, 9}, "Adept"));
        const std::string behaviour = stage.npc("Ada").behaviour;
        stage.world.remove(stage.world.find("Ada"));
        stage.world.load(scenario_of(stage), from_save(stage.world.save()));
        const ebt_behaviour_options mind{.size = sizeof(mind), .name = behaviour.c_str()};
        stage.world.set_behaviour(stage.world.find("Bo"), &mind);
        stage.run(2);
        CHECK(stage.account() == "1\n1\n2");
    });
}

TEST_CASE("a chain of tables is saved however long it is") {
    on_each_engine(thinking(R"(local count, link = 0, me.chain
                               if senses.tick == 4 then
                                 while link do count, link = count + 1, link.next end
                                 log(count)
                               end
                               for _ = 1, senses.tick < 4 and 10000 or 0 do me.chain = { next = me.chain } end)"),
                   [](ScriptStage& stage) {
                       stage.play(3);
                       const std::string bytes = stage.world.save();
                       stage.world.load(scenario_of(stage), from_save(bytes));
                       stage.run(1);
                       CHECK(stage.account() == "30000");
                   });
}

TEST_CASE("damaged variables fail the load or give other values, and never crash or hang") {
    for (const char* source : {direct_hoarder, tables_hoarder}) {
        on_each_engine(source, [&](ScriptStage& stage) {
            stage.folder.write("scripts/herd.lua", herd_module);
            stage.play(5);
            const std::string sound = stage.world.save();
            REQUIRE(resealed(sound) == sound);
            const size_t first = sound.rfind(source == direct_hoarder ? "goal" : "courage");
            std::mt19937 random(1);
            uint32_t noticed = 0;
            for (uint32_t trial = 0; trial < 20; ++trial) {
                std::string bytes = sound;
                bytes.at(first + random() % 120) = static_cast<char>(random() % 16);
                bytes = resealed(bytes);
                try {
                    stage.world.load(scenario_of(stage), from_save(bytes));
                    stage.run(2);
                } catch (const Error& error) {
                    noticed += contains(error.what(), "its saved variables are damaged") ? 1 : 0;
                }
            }
            CHECK(noticed > 0);
        });
    }
}
