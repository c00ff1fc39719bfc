#include "lua/script_stage.hpp"

#include <algorithm>
#include <set>

using namespace ebertan::test;

namespace {

const std::string hothead = read_file(sample("scripts/hothead.lua"));

auto casts_of(const Stage& stage, const std::string& npc, const std::string& action) {
    return std::ranges::count(stage.events(EBT_EVENT_CAST, npc), action, &Happening::name);
}

void load_duel(Stage& stage, const std::string& engine, uint64_t seed) {
    const std::string script = engine + ":hothead.lua";
    const ebt_swap swap{sizeof(ebt_swap), "hothead.lua", script.c_str()};
    stage.world.load(sample("duel.xml").string(), {.size = sizeof(ebt_load_options),
                                                   .has_seed = 1,
                                                   .seed = seed,
                                                   .swap_count = 1,
                                                   .swaps = &swap,
                                                   .swap_stride = sizeof(swap)});
}

} // namespace

TEST_CASE("the sample duel runs unchanged, and both wizards cast") {
    Stage stage;
    stage.load_file(sample("duel.xml"));
    stage.run(900);
    CHECK(stage.events(EBT_EVENT_FAULT).empty());
    CHECK(casts_of(stage, "Orla", "Fireball") > 0);
    CHECK(casts_of(stage, "Brann", "Fireball") > 0);
    CHECK(stage.events(EBT_EVENT_SAY, "Brann").at(0).text == "Round 1");
}

TEST_CASE("in the duel Brann heals at most once, and every engine plays it alike") {
    int duels_with_healing = 0;
    for (uint64_t seed = 1; seed <= 12; ++seed) {
        std::set<uint64_t> hashes;
        for (const char* engine : engines) {
            Stage stage;
            load_duel(stage, engine, seed);
            stage.run(900);
            hashes.insert(stage.world.hash());
            CHECK(casts_of(stage, "Brann", "Heal") <= 1);
            duels_with_healing += static_cast<int>(casts_of(stage, "Brann", "Heal"));
        }
        CHECK(hashes.size() == 1);
    }
    CHECK(duels_with_healing > 0);
}

TEST_CASE("the state is the name of the table that is current") {
    on_each_engine(hothead, [](ScriptStage& stage) {
        stage.play(0, dummy("Bob", {9, 5}));
        CHECK(stage.state("Ada") == "State_idle");
        stage.run(900);
        CHECK(states_entered(stage, "Ada") == Texts{"State_fight", "State_idle"});
        CHECK(stage.account() == "leaving the fight");
    });
}

TEST_CASE("XML can name the state to start in") {
    on_each_engine(hothead, [](ScriptStage& stage) {
        stage.load(npc_xml("Ada", {4, 5}, "Adept",
                           stage.script(R"(start="State_mend")") + "<Actions>Spells</Actions>"));
        CHECK(stage.state("Ada") == "State_mend");
        stage.run(1);
        CHECK(casts_of(stage, "Ada", "Heal") == 1);
    });
}

TEST_CASE("a current state that is kept in a local is found by its calls") {
    const std::string script = R"(
        local current
        Sleep = { Execute = function() current = Wake; current:Enter() end }
        Wake = { Enter = function(self) Log(self == Wake) end, Execute = function() end }
        current = Sleep
        function Update() current.Execute() end)";
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(3);
        CHECK(states_entered(stage, "Ada") == Texts{"Wake"});
        CHECK(stage.account() == "true");
    });
}

TEST_CASE("two NPCs never see each other's globals or locals") {
    const std::string script = R"(
        local calls = 0
        history = {}
        function Update()
          calls = calls + 1
          history[#history + 1] = npc.name
          if npc.name == "Ada" then secret = calls end
          Log(calls .. " " .. table.concat(history) .. " " .. tostring(_G.secret))
        end)";
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(2, stage.actor("Bea", {9, 9}));
        CHECK(stage.account("Ada") == "1 Ada 1\n2 AdaAda 2");
        CHECK(stage.account("Bea") == "1 Bea nil\n2 BeaBea nil");
    });
}

TEST_CASE("no way of keeping a count lets one NPC see another's") {
    for (const std::string script : {
             "n = 0 function Update() n = n + 1 Log(n) end",
             "n = 1 function Update() Log(n or 2) n = nil end",
             "local n = 0 function Update() n = n + 1 Log(n) end",
             "S = { n = 0 } function Update() S.n = S.n + 1 Log(S.n) end",
             "S = { n = 0 } function Update() local s = S s.n = s.n + 1 Log(s.n) end",
             "S = { n = 0 } function Update() local s = {} s = S s.n = s.n + 1 Log(s.n) end",
             "S = { n = 0 } function Update() local s = { S } s[1].n = S.n + 1 Log(S.n) end",
             "S = { n = 0 } function Update() local s = {} and S s.n = s.n + 1 Log(s.n) end",
             "S = {} function Update() table.insert(S, 1) Log(#S) end",
             "S = {} function Update() Log(S.f and 2 or 1) function S.f() end end",
             "S = { n = 0 } function S:add() self.n = self.n + 1 end function Update() S:add() Log(S.n) end",
             "function Update() own = own or { n = 0 } own.n = own.n + 1 Log(own.n) end",
             "function Update() Log(1) function Update() Log(2) end end",
             "local function new() local n = 0 return function() n = n + 1 Log(n) end end Update = new()",
         }) {
        CAPTURE(script);
        on_each_engine(script, [](ScriptStage& stage) {
            stage.play(2, stage.actor("Bea", {9, 9}));
            CHECK(stage.account() == "1\n1\n2\n2");
        });
    }
}

TEST_CASE("the top level and Update can read the NPC's character and status") {
    const std::string script = R"(
        local third = npc.character.hp / 3
        function Update()
          local status = GetStatus()
          Log(third, npc.character.mana, npc.character.level, status.hp, status.mana, status.energy, status.enemySeen)
        end)";
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(1);
        CHECK(stage.account() == "800 600 7 2400 600 100 0");
    });
}

TEST_CASE("a misspelt state is named in the fault that it leads to") {
    const std::string script = "Fight = { Execute = function()\ncurrent = Fihgt end }\n"
                               "current = Fight function Update() current.Execute() end";
    on_each_engine(script, [](ScriptStage& stage) {
        stage.play(2);
        CHECK(stage.account().starts_with("test.lua:3: attempt to index"));
        CHECK(contains(stage.account(), R"(test.lua:2 has the unknown global "Fihgt"; did you mean "Fight"?)"));
    });
}

TEST_CASE("an unknown spell faults at its line, and suggests the nearest") {
    on_each_engine("function Update()\n  Spell('Firebal')\nend", [](ScriptStage& stage) {
        stage.play(1);
        CHECK(stage.account().starts_with(R"(test.lua:2: unknown action "Firebal"; did you mean "Fireball"?)"));
    });
}
