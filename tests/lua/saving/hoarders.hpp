// Scripts of each style that keep every kind of variable, change them at random, and log them.
#pragma once

#include "support/stage.hpp"

namespace ebertan::test {

inline constexpr const char* herd_module = R"(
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

inline constexpr const char* direct_hoarder = R"(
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
inline constexpr const char* tables_hoarder = R"(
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
inline constexpr const char* machine_in_a_table = R"(
local turns = 0
Machine = {}
Even = { Execute = function() turns = turns + 1 Machine.state = Odd end }
Odd = { Execute = function() Machine.state, Machine.last = Even, Even.Execute end }
Machine.state = Even
function Update()
  Machine.state.Execute()
  log(turns, intent.state, Machine.last == Even.Execute)
end)";

inline void write_state_files(Stage& stage) {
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

} // namespace ebertan::test
