function OnEnter(handle) ff_RunAway(handle) end

function OnExecute(handle) ff_RunAway(handle) end

function ChangeState(handle)
  if not ff_CanSeeEnemy(handle) then return "Refill" end
end
