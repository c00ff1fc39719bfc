-- The patrol machine, on which `ebertan bench` compares every kind of behaviour.
help = "Wanders, shoots at enemies while it has resources, then runs away and refills"
states = { "Patrol", "Attack", "RunAway", "Refill" }

local wander_chance, wander_range, firing_distance = 0.1, 8, 4

---@param state string
---@param senses ebertan.Senses
---@return string? next_state
local function transition(state, senses)
  local has_resources = senses.variables.resources > 0
  if state == "Patrol" then
    if senses.nearest_enemy and has_resources then return "Attack" end
  elseif state == "Attack" then
    if not senses.target then return has_resources and "Patrol" or "Refill" end
    if not has_resources then return "RunAway" end
  elseif state == "RunAway" then
    if not senses.nearest_enemy then return "Refill" end
  elseif has_resources then
    return senses.nearest_enemy and "Attack" or "Patrol"
  end
end

---@param state string
---@param senses ebertan.Senses
---@param intent ebertan.Intent
local function enter(state, senses, intent)
  intent.state = state
  if state == "Attack" then
    intent.target = senses.nearest_enemy
  elseif state == "Patrol" then
    intent.target = nil
    intent.move = "stand"
  elseif state == "Refill" then
    intent.target = nil
  end
end

---@param senses ebertan.Senses
---@param intent ebertan.Intent
local function wander(senses, intent)
  local goal = senses.cell
  goal.x = goal.x + math.random(-wander_range, wander_range)
  goal.z = goal.z + math.random(-wander_range, wander_range)
  if can_stand(goal) then
    intent.move = "to"
    intent.goal = goal
    intent.pace = "walk"
    intent.distance = 0
  end
end

---@param senses ebertan.Senses
---@param intent ebertan.Intent
function think(_, senses, intent)
  local state = intent.state
  local next_state = transition(state, senses)
  if next_state then
    state = next_state
    enter(state, senses, intent)
  end

  if state == "Patrol" then
    local walking = intent.move == "to" and senses.movement == "under_way"
    if not walking and math.random() < wander_chance then wander(senses, intent) end
  elseif state == "Attack" then
    intent.move = "follow"
    intent.pace = "run"
    intent.distance = firing_distance
    intent.action = "Shoot"
  elseif state == "RunAway" then
    intent.move = "flee"
    intent.pace = "run"
  else
    intent.move = "stand"
    intent.action = "Refill"
  end
end
