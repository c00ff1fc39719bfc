#include "lua/saving/saving_stage.hpp"
#include "support/forgery.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr const char* herd_module = R"(
local Herd = {}
Herd.__index = Herd
Herd.calm, Herd.wild = { pace = 1 }, { pace = 3 }
function Herd.new() return setmetatable({ size = 0, mood = Herd.calm }, Herd) end
function Herd:grow()
  self.size = self.size + self.mood.pace
  self.mood = math.random() < 0.5 and Herd.calm or Herd.wild
  return self.size
end
function Herd.counter()
  local count = 0
  return function() count = count + 1 return count end
end
return Herd)";

constexpr const char* direct_hoarder = R"(
local Herd = require("herd")
local function double(n) return 2 * n end
local steps = { up = function(n) return n + 1 end }
local Tally = { __index = function() return 0 end }
function start(me)
  me.marker, me.herd, me.ring, me.tally, me.members, me.weights = "from here", Herd.new(), {}, setmetatable({}, Tally), {}, {}
  me.ring.next = { next = me.ring, herd = me.herd }
  me.numbers = { 0.1, -7, 2 ^ 53, -2 ^ 40, 1e300, math.huge, 0 / 0, 10 / 2, [0.5] = "a\0b", [true] = false, [false] = 1 }
  me.step, me.round, me.doomed = double, math.floor, true
  if senses.tick > 0 then me.late = true end
end
function think(me, senses, intent)
  local member = { born = senses.tick }
  table.insert(me.members, member)
  me.weights[member], me.weights[Herd.wild] = math.random(), senses.tick
  if #me.members > 3 then me.weights[table.remove(me.members, 1)] = nil end
  me.tally[senses.tick % 5] = me.tally[senses.tick % 5] + 1
  log(me.ring.next.next.next.herd:grow(), me.herd.size, me.step(3), me.round(2.5), me.weights[me.members[1]], me.tally[2],
      me.doomed, me.late, me.goal and me.goal.x, me.herd.mood == Herd.calm)
  for key, value in pairs(me.numbers) do log(key, value ~= value or value) end
  me.step = me.step == double and steps.up or double
  intent.goal = { x = senses.tick % 9, z = 1 }
  me.doomed, me.goal, me.zenith = nil, intent.goal, "to here"
end)";

// Its top level differs for each NPC, and from one tick to the next.
constexpr const char* tables_hoarder = R"(
local Herd = require("herd")
local herd, next_number, roll, visits = Herd.new(), Herd.counter(), math.random, 0
local luck, previous = math.random(1, 2), nil
local Base = { __index = { kind = "plain" } }
Other = { __index = { kind = "odd" } }
marker, temper, stock = "from here", { courage = math.random(), hp = GetStatus().hp, name = npc.name }, { 1, 2, 3, spare = {} }
if math.random() < 0.5 then bag = { coins = 3 } end
function table.last(list) return list[#list] end
local function become(state) previous, current = current, state end
Rest = setmetatable({ Execute = function() if roll() < 0.3 then become(Roam) end end }, Base)
Roam = { Execute = function()
  visits, Roam.turns = visits + 1, (Roam.turns or 0) + 1
  setmetatable(Rest, visits % 2 == 0 and Base or Other)
  if roll() < 0.3 then become(Rest) end
end }
labels = { [Rest] = { "rest" }, [Roam] = { "roam" } }
current = Rest
function Update()
  current.Execute()
  table.insert(labels[current], table.remove(stock, 1))
  stock.spare, marker = nil, nil
  if bag then bag.coins = bag.coins + luck end
  log(herd:grow(), next_number(), visits, luck, previous == Rest, Rest.kind, Roam.turns, temper.courage, temper.hp,
      temper.name, #stock, stock.spare, marker, bag and bag.coins, table.last(labels[current]))
end)";

// No global holds its state, so the runtime wraps the states' functions.
constexpr const char* machine_in_a_table = R"(
local turns = 0
Machine = {}
Even = { Execute = function() turns = turns + 1 Machine.state = Odd end }
Odd = { Execute = function() Machine.state, Machine.last = Even, Even.Execute end }
Machine.state = Even
function Update()
  Machine.state.Execute()
  log(turns, intent.state, Machine.last == Even.Execute)
end)";

void write_state_files(Stage& stage) {
    stage.folder.write("scripts/shifts/Day.lua", R"(
      local entries, notes = 0, {}
      limit = math.random(2, 4)
      function OnEnter() entries, hours = entries + 1, 0 Log("day", entries) end
      function OnExecute() hours, limit = hours + 1, limit + 0.25 notes[hours] = diary Log(hours, limit, #notes) end
      function ChangeState() if hours > limit then return "Night" end end)");
    stage.folder.write("scripts/shifts/Night.lua", R"(
      local entries = 100
      function OnEnter() entries, diary = entries + 1, { hours } Log("night", entries, diary[1]) end
      function ChangeState() if math.random() < 0.5 then return "Day" end end)");
}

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
    check_unsavable("Idle = {} function Update() Idle.later = function() end end", "Idle.later is a function");
    check_unsavable("local later function Update() later = { intent } end", "test.lua:later[1] is a view");
    check_unsavable("local words = string.gmatch('a b', '%a') function Update() words() end",
                    "test.lua:words is a function");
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
