-- The direct style: a script's own `start`, `think`, `routine` and hooks. Its top level runs once for many NPCs.
local calls_of = require("files").calls_of
local tables = require("tables")

-- A `routine` that the script itself calls, or hands to anything but the library, is a plain function.
local function is_left_to_us(files)
  for _, file in ipairs(files.all) do
    local variable = file.tree.globals.routine
    local reads = variable and #variable.mentions - variable.assignments or 0
    for _, call in ipairs(tables.append(calls_of(file, "start_routine"), calls_of(file, "interrupt_routine"))) do
      if variable and call[2] and call[2].variable == variable then reads = reads - 1 end
    end
    if reads > 0 then return false end
  end
  return true
end

---@type ebertan.Style
return function(files, compile)
  local program = compile({})
  local globals = program.globals
  program.own[1](program.library)(globals)
  local behaviour = {
    variables = {
      shared = { { name = "", object = globals } },
      own = { { name = "me", object = {}, owns_metatable = true } },
      is_made_by_start = true,
    },
  }
  for name in pairs(tables.set_of("help states animations parameters start think routine cost travel story")) do
    if not rawequal(rawget(globals, name), program.library[name]) then behaviour[name] = rawget(globals, name) end
  end
  if type(behaviour.routine) ~= "function" or not is_left_to_us(files) then behaviour.routine = nil end
  program.share()
  return behaviour
end
