help = "A rival wizard: follows its tasks, fights whoever it meets, flees when beaten and rests when spent"
states = { "Travel", "Fight", "Flee", "Rest" }
parameters = {
  beaten = { default = 0.2, min = 0, max = 1, help = "The share of its hp below which it flees a stronger enemy" },
  hurry = { default = 30, min = 0, max = 3600, help = "In the last seconds of a task it runs, and never flees" },
  remember = { default = 2, min = 0, max = 3600, help = "How long it fights or flees an enemy that it cannot see" },
}

local exhausted, tired, rested = 10, 30, 80 -- of 100 energy
local closeness = 0.6 -- of its attack range
local seconds_between_steps_aside = 2.5

---@class Rival
---@field alert_until number the game time at which it forgets a fight
---@field strafe_at number

---@return ebertan.Sighting?
local function weakest_enemy()
  local weakest
  for _, enemy in ipairs((seen("enemy"))) do
    if not weakest or enemy.hp < weakest.hp then weakest = enemy end
  end
  return weakest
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
---@return string
local function next_state(me, senses, state)
  local alert = senses.time < me.alert_until
  -- A rest in a fight is dear, so it starts later and ends sooner than one in peace.
  local rest_from, rest_until = tired, rested
  if alert then rest_from, rest_until = exhausted, tired end

  if senses.variables.energy < (state == "Rest" and rest_until or rest_from) then return "Rest" end
  if not alert then return "Travel" end
  if state == "Flee" or is_beaten(senses) then return "Flee" end
  return "Fight"
end

-- A step across the line of fire, at uneven times so that it cannot fall in with the enemy's casting.
---@param me Rival
---@param senses ebertan.Senses
---@param intent ebertan.Intent
local function strafe(me, senses, intent)
  if senses.time < me.strafe_at then return end
  me.strafe_at = senses.time + seconds_between_steps_aside * (0.5 + math.random())

  local aside, enemy = senses.cell, senses.target_cell
  local axis = math.abs(enemy.x - aside.x) > math.abs(enemy.z - aside.z) and "z" or "x"
  aside[axis] = aside[axis] + (math.random() < 0.5 and -1 or 1)
  if can_stand(aside) then intent.move, intent.goal, intent.distance = "to", aside, 0 end
end

---@type table<string, fun(me: Rival, senses: ebertan.Senses, intent: ebertan.Intent)>
local conduct = {}

function conduct.Travel(_, senses, intent)
  intent.target, intent.move = nil, "task"
  intent.pace = in_a_hurry(senses) and "run" or "walk"
end

function conduct.Fight(me, senses, intent)
  -- Changing targets in mid-cast would waste the cast.
  if not (senses.target and senses.casting) then
    local enemy = weakest_enemy()
    intent.target = enemy and enemy.npc or senses.target or senses.hit_by
  end
  intent.pace = "run"

  local close = senses.attack_range * closeness
  if senses.target_seen and senses.target_distance <= close then
    strafe(me, senses, intent)
  else
    intent.move, intent.distance = "follow", close
  end
end

function conduct.Flee(_, _, intent)
  intent.target, intent.move, intent.pace = nil, "flee", "run"
end

function conduct.Rest(_, _, intent)
  intent.target, intent.move = nil, "stand"
end

---@param me Rival
function start(me)
  me.alert_until, me.strafe_at = 0, 0
end

---@param me Rival
---@param senses ebertan.Senses
---@param intent ebertan.Intent
function think(me, senses, intent)
  if senses.enemies > 0 or (senses.happened.hit and senses.hit_by) then
    me.alert_until = senses.time + senses.parameters.remember
  elseif senses.happened.target_gone then
    me.alert_until = 0
  end

  local state = next_state(me, senses, intent.state)
  intent.state = state
  conduct[state](me, senses, intent)
  if state ~= "Rest" and not senses.casting then intent.action = choose_action() end
end
