-- How a fighter moves: a module that the shipped scripts share.
local footwork = {}

local closeness = 0.6 -- how near it gets, as a fraction of its attack range
local seconds_between_steps_aside = 2.5

---@class Strafer
---@field strafe_at number? the game time of its next step aside

---@param from ebertan.Cell
---@param to ebertan.Cell
---@return number
function footwork.distance(from, to)
  local x, z = to.x - from.x, to.z - from.z
  return math.sqrt(x * x + z * z)
end

-- A step across the line of fire, at random times so that it never matches the rhythm of the enemy's casts.
---@param me Strafer
---@param senses ebertan.Senses
---@param intent ebertan.Intent
local function strafe(me, senses, intent)
  if senses.time < (me.strafe_at or 0) then return end
  me.strafe_at = senses.time + seconds_between_steps_aside * (0.5 + math.random())

  local aside, enemy = senses.cell, senses.target_cell
  local axis = math.abs(enemy.x - aside.x) > math.abs(enemy.z - aside.z) and "z" or "x"
  aside[axis] = aside[axis] + (math.random() < 0.5 and -1 or 1)
  if can_stand(aside) then intent.move, intent.goal, intent.distance = "to", aside, 0 end
end

-- Closes in on its target, and then dodges.
---@param me Strafer
---@param senses ebertan.Senses
---@param intent ebertan.Intent
function footwork.engage(me, senses, intent)
  local close = senses.attack_range * closeness
  intent.pace = "run"
  if senses.target_seen and senses.target_distance <= close then
    strafe(me, senses, intent)
  else
    intent.move, intent.distance = "follow", close
  end
end

return footwork
