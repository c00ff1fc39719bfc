function OnEnter(handle) ff_Refill(handle) end

function OnExecute(handle) ff_Refill(handle) end

function ChangeState(handle)
  if ff_GetResources(handle) > 0 then return ff_CanSeeEnemy(handle) and "Attack" or "Patrol" end
end
