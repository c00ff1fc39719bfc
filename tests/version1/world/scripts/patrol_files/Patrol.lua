function OnEnter(handle) ff_Patrol(handle) end

function OnExecute(handle) ff_Patrol(handle) end

function ChangeState(handle)
  if ff_CanSeeEnemy(handle) and ff_GetResources(handle) > 0 then return "Attack" end
end
