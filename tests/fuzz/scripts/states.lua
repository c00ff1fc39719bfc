local turns, luck = 0, math.random(9)
Idle = { Execute = function() turns = turns + luck current = Busy end }
Busy = { Execute = function() start_routine(function() wait(0) Log(turns) end) end }
current = Idle

function Update() current.Execute() end
