local footwork = require("footwork")

help = "A rival wizard: follows its tasks, fights whoever it meets, flees when beaten and rests when spent"
states = { "Travel", "Fight", "Flee", "Rest" }
animations = { Travel = "walk", Fight = "fight", Flee = "run", Rest = "rest" }
parameters = {
  beaten = { default = 0.2, min = 0, max = 1, help = "The share of its hp below which it flees a stronger enemy" },
  hurry = { default = 30, min = 0, max = 3600, help = "In the last seconds of a task it runs, and never flees" },
  remember = { default = 2, min = 0, max = 3600, help = "How long it fights or flees an enemy that it cannot see" },
}

local exhausted, tired, rested = 10, 30, 80 -- of 100 energy

---@class Rival: Strafer
---@field alert_until number the game time at which it forgets a fight

-- Of the enemies that it sees, the target of its task, or else the weakest.
---@return ebertan.Npc?
local function choose_foe()
  local orders, weakest = task(), nil
  for _, enemy in ipairs((seen("enemy"))) do
    if orders and enemy.npc == orders.target then return enemy.npc end
    if not weakest or enemy.hp < weakest.hp then weakest = enemy end
  end
  return weakest and weakest.npc
end

---@param senses ebertan.Senses
---@return boolean
local function in_a_hurry(senses)
  return senses.task_seconds_left < senses.parameters.hurry
end

---@param senses ebertan.Senses
---@return boolean
local function is_beaten(senses)
  if senses.hp >= senses.max_hp * senses.parameters.beaten or in_a_hurry(senses) then return false end
  for _, enemy in ipairs((seen("enemy"))) do
    if enemy.hp > senses.hp then return true end
  end
  return false
end

---@param me Rival
---@param senses ebertan.Senses
---@param state string
---@return string state, string reason
local function next_state(me, senses, state)
  local alert = senses.time < me.alert_until
  -- Resting in a fight is risky, so there it starts later and ends sooner.
  local rest_from, rest_until = tired, rested
  if alert then rest_from, rest_until = exhausted, tired end

  if senses.variables.energy < (state == "Rest" and rest_until or rest_from) then return "Rest", "is tired" end
  if not alert then return "Travel", state == "Rest" and "has rested" or "no enemy is near" end
  if state == "Flee" or is_beaten(senses) then return "Flee", "is beaten by a stronger enemy" end
  return "Fight", senses.nearest_enemy and "sees an enemy" or "an enemy is near"
end

---@type table<string, fun(me: Rival, senses: ebertan.Senses, intent: ebertan.Intent)>
local conduct = {}

function conduct.Travel(_, senses, intent)
  intent.target, intent.move = nil, "task"
  intent.pace = in_a_hurry(senses) and "run" or "walk"
end

function conduct.Fight(me, senses, intent)
  -- Changing targets in mid-cast would waste the cast.
  if not (senses.target and senses.casting) then intent.target = choose_foe() or senses.target or senses.hit_by end
  footwork.engage(me, senses, intent)
end

function conduct.Flee(_, _, intent)
  intent.target, intent.move, intent.pace = nil, "flee", "run"
end

function conduct.Rest(_, _, intent)
  intent.target, intent.move = nil, "stand"
end

---@param me Rival
function start(me)
  me.alert_until = 0
end

---@param me Rival
---@param senses ebertan.Senses
---@param intent ebertan.Intent
function think(me, senses, intent)
  if senses.nearest_enemy or (senses.happened.hit and senses.hit_by) then
    me.alert_until = senses.time + senses.parameters.remember
  elseif senses.happened.target_gone then
    me.alert_until = 0
  end

  local state, reason = next_state(me, senses, intent.state)
  if state ~= intent.state then because(reason) end
  intent.state = state
  conduct[state](me, senses, intent)
  if state ~= "Rest" and not senses.casting then intent.action = choose_action() end
end
