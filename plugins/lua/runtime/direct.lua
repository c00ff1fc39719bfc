-- The direct style: a script's own `start`, `think` and hooks, and globals that only its top level can set.
local checks = require("checks")
local dialect = require("dialect")
local library = require("library")

local direct = {}

---@param run fun(globals: table) the script's top level
---@return ebertan.Behaviour
function direct.behaviour(run)
  local defined = library()
  local access = { __index = defined, __newindex = defined, __metatable = false }
  run(setmetatable({}, access))

  local function defined_as(name) return rawget(defined, name) end
  setmetatable(defined, { __index = function(_, name) checks.unknown("global", name, defined) end })
  function access.__newindex(_, name)
    name = dialect.tostring(name)
    checks.fail('cannot set the global "' .. name .. '", which NPCs would share; use me.' .. name .. " or a local")
  end

  return {
    help = defined_as("help"),
    states = defined_as("states"),
    parameters = defined_as("parameters"),
    start = defined_as("start"),
    think = defined_as("think"),
    cost = defined_as("cost"),
    travel = defined_as("travel"),
  }
end

return direct
