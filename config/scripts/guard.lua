-- Acts exactly like GuardFSM: `ebertan compare ebertan --swap GuardFSM=guard.lua` finds no difference.
help = "Keeps a post or walks a round, looks into noises, and chases within its leash"
states = { "Watch", "Patrol", "Chase", "Fight", "Return", "Investigate", "Search" }
animations = {
  Watch = "idle", Patrol = "walk", Chase = "run", Fight = "attack",
  Return = "walk", Investigate = "stalk", Search = "look",
}
parameters = {
  round = { type = "places", help = "places to walk in turn; without any, it keeps the post where it starts" },
  pause = { default = 2, min = 0, max = 3600, help = "seconds that it stands at each place" },
  leash = { default = 10, min = 0, max = 10000, help = "cells that it will go from its post, or from its round" },
  search = { default = 4, min = 0, max = 3600, help = "seconds that it looks around before it gives up" },
  call = { default = 15, min = 0, max = 1000, help = "cells that its call for help carries; 0 is no call" },
  callEvery = { default = 5, min = 0, max = 3600, help = "seconds between its calls for help" },
}

local longest_step = 1.5 -- cells, rounded up from a diagonal
local glances_in_a_search = 4

---@class Guard
---@field round ebertan.Cell[]
---@field slack number within this distance of its post, no step can exceed the leash
---@field post ebertan.Cell
---@field heading number the way that it faces at its post
---@field next_place integer the index of the next place on its round, from 0
---@field wait_until integer the tick at which its pause or its glance is over, or it will chase again
---@field call_at integer the first tick at which it may call again
---@field spot? ebertan.Cell the place that it is investigating
---@field glances? integer how many ways it has looked in this search

local function tick_after(seconds) return senses.tick + math.ceil(seconds * senses.tick_rate * 0.9999999) end

-- Returns the next state, and a reason if the state changes.
local function turn_to(state, ...)
  if state ~= intent.state then because(...) end
  return state
end

local function is_moving() return senses.movement == "under_way" or senses.movement == "blocked" end

local function go_to(goal, pace, within)
  intent.face, intent.move, intent.goal, intent.pace, intent.distance = "ahead", "to", goal, pace, within
end

local function cast_best()
  if not senses.casting then intent.action = choose_action() end
end

-- The leash

local function from_post(me, cell)
  local east, south = cell.x - me.post.x, cell.z - me.post.z
  return math.sqrt(east * east + south * south)
end

local function can_strike(me, cell) return from_post(me, cell) <= me.slack + senses.attack_range end

-- At the end of its leash it may still head for a goal inside the leash, if the path leads back inside.
local function held_back(me, goal)
  local limit = from_post(me, goal) <= me.slack and senses.parameters.leash or me.slack
  return from_post(me, senses.cell) >= limit
end

-- What it notices

local function sees_enemy_in_range()
  return senses.nearest_enemy ~= nil and senses.enemy_distance <= senses.attack_range
end

local function sees_intruder(me)
  local enemy = senses.nearest_enemy and inspect(senses.nearest_enemy)
  return enemy and can_strike(me, enemy.cell)
end

-- The position of an unexpected attacker, or else the place in a call for help.
local function trouble_at()
  if senses.happened.hit and senses.hit_by ~= senses.nearest_enemy then
    local attacker = inspect(senses.hit_by)
    if attacker and attacker.relation == "enemy" then return attacker.cell end
  end
  if not senses.happened.message then return nil end
  for _, message in ipairs(messages()) do
    if message.kind == "help" then
      local caller = inspect(message.from)
      if not caller or caller.relation ~= "enemy" then return message.cell end
    end
  end
end

-- The strongest stimulus, and the latest among equals. It ignores a stimulus from the enemy that it sees.
local function noise_at()
  if not senses.happened.stimulus then return nil end
  local strongest
  for _, stimulus in ipairs(stimuli()) do
    local is_explained = senses.nearest_enemy and stimulus.source == senses.nearest_enemy
    if not is_explained and (not strongest or stimulus.value >= strongest.value) then strongest = stimulus end
  end
  return strongest and strongest.cell
end

-- On duty. From here on, a function that acts returns the next state.

local function take_post(me) me.post, me.heading = senses.cell, senses.heading end

local function tend_wounds()
  if senses.hp < senses.max_hp then cast_best() end
end

local function halt(me)
  intent.move, intent.face, intent.face_heading = "stand", "heading", me.heading
  me.wait_until = tick_after(senses.parameters.pause)
  return "Watch"
end

local function watch(me)
  if senses.tick < me.wait_until then return "Watch" end
  tend_wounds()
  if #me.round == 0 then return halt(me) end
  go_to(me.round[me.next_place % #me.round + 1], "walk", 0)
  return turn_to("Patrol", "its pause is over")
end

local function patrol(me)
  take_post(me)
  if is_moving() then return "Patrol" end
  me.next_place = me.next_place + 1
  return turn_to(halt(me), "reached a place of its round")
end

-- Ebertan itself handles a task's waits and headings.
local function walk_task(me)
  take_post(me)
  intent.face, intent.move, intent.pace = "ahead", "task", "walk"
  if is_moving() then return turn_to("Patrol", "its task leads on") end
  tend_wounds()
  return turn_to("Watch", "its task has it wait")
end

-- Investigating

local function go_back(me)
  intent.target = nil
  go_to(me.post, "walk", 0)
  return "Return"
end

local function start_search(me)
  intent.move, intent.face, intent.face_cell = "stand", "cell", me.spot
  me.glances, me.wait_until = 1, tick_after(senses.parameters.search / glances_in_a_search)
  return "Search"
end

local function search(me)
  if senses.tick < me.wait_until then return "Search" end
  if me.glances >= glances_in_a_search then return turn_to(go_back(me), "found nobody") end
  intent.face, intent.face_heading = "heading", (math.floor(senses.heading) + 360 / glances_in_a_search) % 360
  me.glances, me.wait_until = me.glances + 1, tick_after(senses.parameters.search / glances_in_a_search)
  return "Search"
end

local function set_out(me, spot, pace)
  me.spot, intent.target = spot, nil
  if held_back(me, spot) then return start_search(me) end
  go_to(spot, pace, longest_step)
  return "Investigate"
end

local function investigate(me)
  if senses.movement ~= "under_way" then return turn_to(start_search(me), "came as near as it can") end
  return held_back(me, me.spot) and turn_to(start_search(me), "its leash holds it back") or "Investigate"
end

-- Fighting

local function challenge()
  intent.move, intent.face, intent.target = "stand", "ahead", senses.nearest_enemy
  return turn_to(sees_enemy_in_range() and "Fight" or "Chase", "sees an enemy at distance ", senses.enemy_distance)
end

local function call_allies(me)
  local radius = senses.parameters.call
  send({ side = senses.side, radius = radius, kind = "help", about = senses.target, cell = senses.target_cell })
  me.call_at = tick_after(senses.parameters.callEvery)
end

local function engage(me, state)
  local target_seen = senses.target_seen
  if target_seen and senses.parameters.call > 0 and senses.tick >= me.call_at then call_allies(me) end
  if target_seen and senses.target_distance <= senses.attack_range then
    intent.move = "stand"
    cast_best()
    return turn_to("Fight", "its target is in range")
  end
  if state == "Fight" and senses.casting then return "Fight" end
  if sees_enemy_in_range() or not target_seen and sees_intruder(me) then return challenge() end
  if not target_seen then
    if not (senses.target and senses.last_enemy) then return turn_to(go_back(me), "its target is gone") end
    return turn_to(set_out(me, senses.last_enemy_cell, "run"), "lost sight of its target")
  end
  if not can_strike(me, senses.target_cell) or held_back(me, senses.target_cell) then
    me.wait_until = tick_after(senses.parameters.search)
    return turn_to(go_back(me), "its target is beyond its leash")
  end
  intent.move, intent.pace, intent.target, intent.distance = "follow", "run", senses.target, senses.attack_range
  return turn_to("Chase", "its target is out of range")
end

---@param me Guard
---@param state string
local function decide(me, state)
  if state == "Chase" or state == "Fight" then return engage(me, state) end
  -- After giving up a chase it waits, or an enemy at the leash's end would make it turn at every step.
  local may_chase = state ~= "Return" or senses.tick >= me.wait_until
  if sees_enemy_in_range() or may_chase and sees_intruder(me) then return challenge() end
  local trouble = trouble_at()
  if trouble then
    return turn_to(set_out(me, trouble, "run"), senses.happened.hit and "was hit" or "was called for help")
  end
  local hurries = state == "Investigate" and intent.pace == "run"
  local noise = not hurries and noise_at()
  if noise then return turn_to(set_out(me, noise, "walk"), "heard something at ", noise.x, ", ", noise.z) end

  if state == "Investigate" then return investigate(me) end
  if state == "Search" then return search(me) end
  if state == "Return" then return is_moving() and "Return" or turn_to(halt(me), "is back at its post") end
  if senses.task then return walk_task(me) end
  return state == "Patrol" and patrol(me) or watch(me)
end

---@param me Guard
function start(me)
  me.round, me.slack = senses.parameters.round or {}, math.max(senses.parameters.leash - longest_step, 0)
  me.next_place, me.wait_until, me.call_at = 0, 0, 0
  take_post(me)
end

---@param me Guard
function think(me) intent.state = decide(me, intent.state) end
