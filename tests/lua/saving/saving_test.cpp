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

// Saves, and snapshots, must make no difference to what it logs.
void check_kept(const std::string& source) {
    CAPTURE(source);
    on_each_engine(source, [&](ScriptStage& stage) {
        stage.play(0);
        check_relay(stage, scenario_of(stage), 1, 2, 3);
        const Snapshot snapshot = stage.world.snapshot();
        stage.run(2);
        const std::string later = stage.world.save();
        stage.world.restore(snapshot);
        stage.run(2);
        CHECK((stage.world.save() == later));
        CHECK_FALSE(stage.account().empty());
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

TEST_CASE("closures are saved, and go on sharing their locals") {
    check_kept(R"(local step = 3
        local function counter()
          local count, unset = 0, nil
          local function depth(n) return n > 0 and depth(n - 1) + 1 or 0 end
          return function() count = count + step end, function() return count, depth(2), unset end
        end
        function start(me) me.add, me.read = counter() end
        function think(me) me.add() log(me.read()) end)");
    check_kept(thinking("local last, tick = me.last, senses.tick log(last and last()) "
                        "me.last = function() return tick + (last and last() or 0) end"));
    check_kept("local total = 0 Idle = {} function Update() Idle.later = Idle.later or "
               "function() total, turns = total + 1, (turns or 0) + 2 end Idle.later() Log(total, turns) end");
}

TEST_CASE("views, iterators, weak tables and keys that nothing else holds are saved") {
    check_kept(thinking("me.views = me.views or { senses, senses.variables, [intent] = ('').upper } "
                        "log(me.views[1].tick, me.views[2].mana, me.views[intent]('a'))"));
    check_kept(thinking("me.word = me.word or ('a b c d e f g h i j'):gmatch('%a') log(me.word())"));
    check_kept("local word = string.gmatch('a b c d e f g h i j', '%a') function Update() Log(word()) end");
    check_kept(
        thinking("me.key = me.key or pairs({ 1, 2, 3, 4, 5, 6, a = 7 }) me.item = ipairs({}) log(me.key())"));
    check_kept(thinking("me.set = me.set or setmetatable({}, { __mode = 'v', __index = function() end }) "
                        "me.set[{}], me.set[function() end] = senses.tick, -senses.tick "
                        "for _, tick in pairs(me.set) do log(tick) end"));
    check_kept("local heard = { [function() return 1 end] = 1, [function() return 2 end] = 2 } "
               "function Update() for call, n in pairs(heard) do heard[call] = n * 2 Log(call(), n) end end");
}

TEST_CASE("what an NPC has changed of what NPCs share is saved") {
    check_kept(
        "local count, list, Kind = 0, { 'a', 'b', 'c', 'd' }, {} local own = setmetatable({}, Kind)\n" +
        thinking("log(count, turns, table.remove(list, 1), own.word, math.last, list.size) "
                 "count, turns, Kind.__index, math.last = count + 1, senses.tick, { word = count }, count "
                 "setmetatable(list, { __index = { size = #list } })"));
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
