-- The direct style: a script's own `start`, `think` and hooks. Its top level runs once for many NPCs.
local sharing = require("sharing")
local tables = require("tables")

---@type ebertan.Style
return function(_, compile)
  local program = compile({ is_sealed = true })
  local globals = sharing.load(program.own[1](program.library), program.library)
  local behaviour = {
    variables = {
      shared = { { name = "", object = globals } },
      own = { { name = "me", object = {}, owns_metatable = true } },
      is_made_by_start = true,
    },
  }
  for name in pairs(tables.set_of("help states animations parameters start think cost travel story")) do
    behaviour[name] = rawget(globals, name)
  end
  return behaviour
end
