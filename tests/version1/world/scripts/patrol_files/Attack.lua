function OnEnter(handle) ff_Attack(handle) end

function OnExecute(handle) ff_Attack(handle) end

function ChangeState(handle)
  if ff_EnemyDead(handle) then return ff_GetResources(handle) > 0 and "Patrol" or "Refill" end
  if ff_GetResources(handle) <= 0 then return "RunAway" end
end
