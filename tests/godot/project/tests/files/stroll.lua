-- luacheck: globals think ff_Wander
function think()
  ff_Wander(6)
end
