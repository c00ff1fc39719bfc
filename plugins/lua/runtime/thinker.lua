-- Whether the script's code runs for an NPC. It does not while it loads, in a mover's hooks or in a task script.
local checks = require("checks")

local thinker = { is_present = false }

---@param name string of what is being used
function thinker.need(name)
  if not thinker.is_present then checks.fail(name .. " needs an NPC: use it from start or think") end
end

return thinker
