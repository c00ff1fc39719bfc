local function visit(stops, ...)
  for index, stop in ipairs(stops) do
    local function describe() return index .. stop.x end
    if not walk_to(stop) and wait_until(describe, 1) then goto skipped end
    log(pcall(wait, 0), describe(), ...)
    ::skipped::
  end
end

function routine(me)
  repeat
    me.rounds = (me.rounds or 0) + 1
    for pause = 0, 0.1, 0.05 do wait(pause) end
    while visit({ { x = 1, z = 2 } }, "a") do
      if me.rounds then break end
    end
  until me.rounds > 2
end
