-- A version of the patrol machine in which every condition and action is a named function.
help = "The patrol machine, through named functions"
states = { "Patrol", "Attack", "RunAway", "Refill" }

---@param state string
---@return string next_state
local function transition(state)
  if state == "Patrol" then
    if ff_CanSeeEnemy() and ff_GetResources() > 0 then return "Attack" end
  elseif state == "Attack" then
    if ff_EnemyDead() then return ff_GetResources() > 0 and "Patrol" or "Refill" end
    if ff_GetResources() <= 0 then return "RunAway" end
  elseif state == "RunAway" then
    if not ff_CanSeeEnemy() then return "Refill" end
  elseif ff_GetResources() > 0 then
    return ff_CanSeeEnemy() and "Attack" or "Patrol"
  end
  return state
end

---@param intent ebertan.Intent
function think(_, _, intent)
  local state = transition(intent.state)
  intent.state = state
  if state == "Patrol" then
    ff_Patrol()
  elseif state == "Attack" then
    ff_Attack()
  elseif state == "RunAway" then
    ff_RunAway()
  else
    ff_Refill()
  end
end
