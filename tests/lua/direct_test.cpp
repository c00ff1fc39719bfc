#include "lua/script_stage.hpp"

#include <algorithm>
#include <set>

using namespace ebertan::test;

TEST_CASE("each engine is a loader that names its version, and all run in one world") {
    Stage stage;
    stage.folder.write("scripts/which.lua", thinking("log(1)"));
    std::string npcs;
    int32_t x = 0;
    for (const std::string engine : engines) {
        npcs += npc_xml(engine, {++x, 1}, "Adept", "<Script engine=\"" + engine + "\">which.lua</Script>");
    }
    stage.load(npcs);
    stage.run(1);

    const auto libraries = stage.world.libraries();
    for (const std::string engine : engines) {
        const bool jit = engine == "luajit";
        CHECK(stage.events(EBT_EVENT_LOG, engine).at(0).text == "1");
        std::string help;
        for (uint32_t index = 0; index < libraries.size(); ++index) {
            if (libraries[index].id != nullptr && libraries[index].id == engine) {
                help = stage.world.offers(index).at(0).help;
            }
        }
        CHECK(contains(help, jit ? "LuaJIT 2." : "Lua 5.4."));
    }
}

TEST_CASE("senses describe the NPC") {
    check_first_think("log(senses.cell.x, senses.cell.z, senses.hp, senses.max_hp, name_of(senses.self))",
                      "4 5 2400 2400 Ada");
    check_first_think("log(senses.variables.level, senses.maxima.mana, senses.tick, senses.time * 30)",
                      "7 600 1 1");
    check_first_think("log(senses.target, senses.nearest_enemy, senses.hit_by, senses.task, senses.casting, "
                      "senses.cast, senses.target_seen, senses.happened.hit, senses.movement)",
                      "nil nil nil nil nil nil false false idle");
}

TEST_CASE("an intent reads back what was written, and stands until the next think") {
    const std::string script = "states = { 'Wait', 'Fight' }\n" + thinking(R"(
        log(intent.state, intent.move, intent.pace, intent.goal.x, intent.distance, intent.action, intent.cancel)
        intent.state, intent.move, intent.pace = "Fight", "to", "run"
        intent.goal, intent.distance, intent.action, intent.cancel = { x = 9.5, z = 5 }, 1.5, "Heal", true
        if senses.tick == 1 then log(intent.state, intent.action, intent.cancel, intent.damage_scale) end)");
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(2);
        const Texts lines = stage.texts(EBT_EVENT_LOG);
        REQUIRE(lines.size() == 3);
        CHECK(lines[0].starts_with("Wait stand walk"));
        CHECK(lines[1] == "Fight Heal true 1");
        CHECK(lines[2] == "Fight to run 9 1.5 nil false");
        CHECK(stage.state("Ada") == "Fight");
    });
}

TEST_CASE("a script walks to a goal and learns that it has arrived") {
    const std::string script = R"(
        function start(me, senses, intent) intent.move, intent.goal = "to", { x = 10, z = 7 } end
        function think(me, senses)
          if senses.movement ~= me.last and senses.tick > 1 then log(senses.movement) end
          me.last = senses.tick > 1 and senses.movement
        end)";
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(200);
        CHECK(stage.account() == "under_way\narrived");
        CHECK(stage.npc("Ada").cell.x == 10);
        CHECK(stage.npc("Ada").cell.z == 7);
    });
}

TEST_CASE("a script kills an enemy with the actions that its selector chooses") {
    const std::string script = thinking(R"(
        if senses.happened.kill then say("Done") end
        intent.target = senses.nearest_enemy
        if intent.target and not senses.casting then intent.action = choose_action() end)");
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(900, dummy("Bob", {9, 5}));
        CHECK(stage.npc("Bob").alive == 0);
        CHECK(stage.texts(EBT_EVENT_SAY) == Texts{"Done"});
    });
}

TEST_CASE("a script reaches the host's services") {
    const std::string script = thinking(R"(
        if senses.tick ~= 10 then return end
        local all, more = seen()
        local bob, cy = all[1], all[2]
        log(#all, more, #seen("enemy"), #seen("neutral"), name_of(seen("ally")[1].npc), cy.relation)
        log(name_of(bob.npc), bob.relation, bob.side, bob.cell.x, bob.cell.z, bob.distance, bob.max_hp, bob.target)
        log(inspect(senses.nearest_enemy).hp, inspect(nil), inspect(123456), variable_of(bob.npc, "level"))
        log(can_stand({ x = 1, z = 1 }), can_stand({ x = -1, z = 1 }), can_see(bob.cell))
        log(can_cast("Fireball", bob.npc))
        intent.target = bob.npc
        log(choose_action({ "FireDrop" }), choose_action({}), (can_cast("Fireball"))))");
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(10, dummy("Bob", {7, 9}) + npc_xml("Cy", {5, 5}, "Adept"));
        CHECK(stage.account() == "2 false 1 0 Cy ally\n"
                                 "Bob enemy 2 7 9 5 1100 nil\n"
                                 "1100 nil nil 4\n"
                                 "true false true\n"
                                 "true ok\n"
                                 "FireDrop nil true");
    });
}

TEST_CASE("math.random takes the host's draws in turn") {
    const std::string script = thinking(R"(
        assert(math.random() == random(0))
        assert(math.random(6) == math.floor(random(1) * 6) + 1)
        assert(math.random(-8, 8) == math.floor(random(2) * 17) - 8)
        log(random(0)))");
    std::set<Texts> runs;
    on_each_engine(script, [&](ScriptStage& stage) {
        stage.play(50, stage.actor("Bea", {9, 9}));
        const Texts draws = stage.texts(EBT_EVENT_LOG);
        CHECK(std::set(draws.begin(), draws.end()).size() == 100);
        runs.insert(draws);
    });
    CHECK(runs.size() == 1);
}

TEST_CASE("numbers print alike on every engine") {
    check_first_think(R"(log("hp " .. senses.hp / 2 .. "/" .. 2 ^ 3, 10 / 4 .. "", 1 .. 2, 1e15 .. "", 1 / 3))",
                      "hp 1200/8 2.5 12 1e+15 0.33333333333333");
    check_first_think(
        R"(log(tostring(6 / 2), ("%s %d %.1f"):format(4 / 2, 4 / 2, 2), table.concat({ 1.0, 2.5 }, "+")))",
        "3 2 2 2.0 1+2.5");
}

TEST_CASE("dots in strings, comments and varargs are left alone") {
    check_first_think(R"(local function all(...) return ... end -- it's .. a comment
        --[==[ " ]] .. ]==]
        local tagged = setmetatable({}, { __concat = function(a, b) return type(a) .. type(b) end })
        log(all("a..\"..", 'b\\'..[[..]], "c"..tagged, tagged.."d")))",
                      R"(a..".. b\.. stringtable tablestring)");
}

TEST_CASE("a __concat may grow the stack") {
    check_first_think(R"(local function depth(n) return n == 0 and 0 or 1 + depth(n - 1) end
        local deep = setmetatable({}, { __concat = function(a) return a .. depth(2000) end })
        log("<" .. "to " .. deep))",
                      "<to 2000");
}

TEST_CASE("a variable that is only named senses or intent is an ordinary one") {
    const std::string other = "local other = { hp = 7, pace = 'run' } ";
    for (const std::string body : {
             "local senses = other log(senses.hp)",
             "senses = other log(senses.hp)",
             "me, senses = me, other log(senses.hp)",
             "for _, senses in ipairs({ other }) do log(senses.hp) end",
             "me.senses = other log(me.senses.hp)",
             "pcall(function(senses) log(senses.hp) end, other)",
             "local function hp(senses) return senses.hp end hp(senses) log(hp(other))",
             "local function hp(senses) return senses.hp end log(hp(senses and other))",
             "local function hp(senses) return senses.hp end local alias = hp log(alias(other))",
             "local function hp(_, senses) return senses.hp end log(hp(senses, other))",
             "local function a(senses) log(senses.hp) end local function b(senses) a(senses) end b(other)",
             "local function slow(intent) intent.pace = 'walk' end slow(other) log(#other.pace + 3)",
             "if me then think(nil, other) else log(senses.hp) end",
         }) {
        check_first_think(other + body, "7");
    }
}

TEST_CASE("a write to the intent takes the whole of its value") {
    check_first_think(
        "intent.distance = 0 + 2 log(intent.distance) intent.distance = 2 and 3; log(intent.distance)", "2\n3");
    check_first_think("local walk = function() return 'run' end intent.pace = walk '' log(intent.pace)", "run");
    check_first_think(
        "me.a, intent.pace = 'walk', 'run' intent.move, me.b = 'flee', 1 log(intent.pace, intent.move)",
        "run flee");
    check_first_think("intent.pace = 'run' -- a comment\nintent.pace = 'walk' log(intent.pace)", "walk");
}

TEST_CASE("a sense that holds nobody is nil in every kind of expression, for one NPC after another") {
    const std::string script = thinking(R"(
        local enemy = senses.nearest_enemy
        log(enemy and name_of(enemy), senses.nearest_enemy and 1, not senses.nearest_enemy,
            senses.nearest_enemy and 1 or 2, (senses.nearest_enemy or false) == (enemy or false),
            (senses.hp and senses.nearest_enemy or 0) == (enemy or 0)))");
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(9, stage.actor("Bea", {60, 60}) + dummy("Dan", {5, 5}));
        CHECK(stage.texts(EBT_EVENT_LOG, "Ada").back() == "Dan 1 false 1 true true");
        CHECK(stage.texts(EBT_EVENT_LOG, "Bea").back() == "nil nil true 2 true true");
    });
}

TEST_CASE("XML sets the parameters that a script declares, for each NPC") {
    const std::string script = R"(
        parameters = {
          leash = { default = 12, min = 1, max = 50 },
          cry = { type = "name", default = "Halt" },
          round = { type = "places" },
          leader = { type = "npc" },
        }
        function think(me, senses)
          local given = senses.parameters
          if given.round then given.round[2].x = 99 end
          log(given.leash, given.cry, given.round and given.round[2].x, name_of(given.leader))
        end)";
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(1, stage.actor("Bea", {9, 9}, R"(<Parameters leash="2.5" round="1 2; 3 4" leader="Ada"/>)"));
        CHECK(stage.account() == "12 Halt nil nil\n2.5 Halt 3 Ada");
        CHECK(contains(stage.refusal(stage.actor("Bea", {9, 9}, R"(<Parameters leash="51"/>)")), "leash"));
    });
}

TEST_CASE("across batches and lanes, what an NPC keeps shows only its own data") {
    const std::string script = R"(
        states = { "Even", "Odd" }
        function start(me, senses, intent)
          me.senses, me.variables, me.intent, me.cell = senses, senses.variables, intent, senses.cell
          me.self, me.thinks = senses.self, 0
        end
        function think(me, senses, intent)
          me.thinks = me.thinks + 1
          assert(me.thinks == senses.tick and me.senses.self == me.self and me.variables.hp == senses.hp)
          assert(me.cell.x == senses.cell.x and me.cell.z == senses.cell.z)
          assert(me.thinks == 1 or (intent.state == me.state and intent.distance == me.cell.z))
          me.state = (me.cell.x + me.thinks) % 2 == 0 and "Even" or "Odd"
          me.intent.state, intent.distance = me.state, me.cell.z
        end)";
    on_each_engine(script, [](ScriptStage& stage) {
        stage.load(crowd(stage.script(), 1500));
        stage.run(20);
        CHECK(stage.account().substr(0, 200) == "");
        const auto npcs = stage.world.npcs();
        CHECK(std::ranges::count_if(npcs, [](const ebt_npc_info& npc) {
                  return npc.state == std::string(npc.cell.x % 2 == 0 ? "Even" : "Odd");
              }) == 1500);
    });
}

TEST_CASE("an NPC that respawns starts with an empty table") {
    const std::string script = R"(
        function start(me) log(me.lived) end
        function think(me, senses, intent) me.lived = true end)";
    on_each_engine(script, [](ScriptStage& stage) {
        stage.folder.write("scripts/killer.lua", thinking("intent.action = 'Fireball'"));
        stage.load(npc_xml("Bob", {6, 5}, "Novice", stage.script() + R"(<Respawn seconds="1"/>)") +
                   npc_xml("Ada", {4, 5}, "Adept", "<Script>killer.lua</Script><Actions>Spells</Actions>"));
        REQUIRE(stage.run_until([&] { return !stage.events(EBT_EVENT_SPAWN).empty(); }, 900));
        stage.run(2);
        CHECK(stage.account("Bob") == "nil\nnil");
    });
}

TEST_CASE("the cost table counts what scripts hold") {
    on_each_engine(thinking("me[#me + 1] = string.rep('x', 100000) .. senses.tick"), [](ScriptStage& stage) {
        stage.play(1);
        const uint64_t before = stage.world.costs().at(0).bytes;
        stage.run(50);
        const uint64_t grown = stage.world.costs().at(0).bytes - before;
        CHECK(grown > 4'500'000);
        CHECK(grown < 20'000'000);
    });
}
