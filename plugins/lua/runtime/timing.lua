-- What line_timer.cpp needs: the compiled files, and a loop on which it measures its own cost.
local function empty_loop()
  for _ = 1, 16 do end -- luacheck: ignore 542
end

return { require("code").units, empty_loop }
