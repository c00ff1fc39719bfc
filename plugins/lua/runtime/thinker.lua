-- Whether the script's code runs for an NPC. It does not while it loads, in a mover's hooks or in a task script.
local checks = require("checks")

local thinker = { is_present = false, entries = "start or think" }

---@param name string of what is being used
function thinker.need(name)
  if not thinker.is_present then checks.fail(name .. " needs an NPC: use it from " .. thinker.entries) end
end

---The compiler gives this very variable to a script, some of whose globals are its fields.
local me -- luacheck: ignore 231

---@param own table
function thinker.become(own) me = own end

return thinker
