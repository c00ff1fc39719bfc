-- Loads one script, and gives interpreter.cpp the functions that run it.
local checks = require("checks")
local declaration = require("declaration")
local dialect = require("dialect")
local direct = require("direct")
local faults = require("faults")
local hooks = require("hooks")
local next_npc = require("records").next_npc
local services = require("services")
local state_tables = require("state_tables")
local views = require("views")

local longest_chunk_name = 50 -- Lua shortens a longer one in its messages

---What a script of any style comes down to.
---@class ebertan.Behaviour
---@field help? string
---@field states? string[]
---@field parameters? table<string, ebertan.Parameter>
---@field start? fun(me: table, senses: ebertan.Senses, intent: ebertan.Intent)
---@field think? fun(me: table, senses: ebertan.Senses, intent: ebertan.Intent)
---@field cost? fun(ground: ebertan.Ground): number?
---@field travel? fun(step: ebertan.Step)

---Runs the top level with no NPC, to learn the script's style.
---@return table globals
---@return string[] order their names, in the order of their making
---@return table<string, integer> lines where each was made
local function try_out(run)
  local order, lines = {}, {}
  local globals = setmetatable({}, {
    __index = state_tables.stand_ins(),
    __newindex = function(globals, name, value)
      if type(name) == "string" and value ~= nil and not lines[name] then
        order[#order + 1], lines[name] = name, debug.getinfo(2, "l").currentline
      end
      rawset(globals, name, value)
    end,
  })
  rawset(globals, "_G", globals)
  run(globals)
  return globals, order, lines
end

local function is_function(value) return type(value) == "function" end

local function behaviour_of(run, globals, order)
  local is_direct = globals.think ~= nil or is_function(globals.cost) or is_function(globals.travel)
  if is_direct and globals.Update == nil then return direct.behaviour(run) end
  if is_function(globals.Update) then return state_tables.behaviour(run, globals, order) end
  checks.fail("a script must define the global function think(me, senses, intent), or Update(); "
    .. "or, for a mover, cost(ground) or travel(step)")
end

local function drivers(start, think, senses, intent)
  local npcs = {}
  local function add()
    services.open(intent)
    for slot in next_npc do
      npcs[slot] = {}
      if start then start(npcs[slot], senses, intent) end
    end
  end
  local function think_all()
    -- Not a `for`, whose step LuaJIT would compile anew at the end of every path through the script.
    while true do
      local slot = next_npc()
      if not slot then return end
      think(npcs[slot], senses, intent)
    end
  end
  local function remove(slot) npcs[slot] = false end
  return add, think_all, remove
end

-- Every lane has an interpreter, so what only loading needs is worth freeing.
local function forget_modules()
  package.preload.ffi = nil -- LuaJIT's must stay loaded: it alone keeps the metatables of FFI types alive
  for name in pairs(package.preload) do package.preload[name], package.loaded[name] = nil, nil end
end

return function(path, source)
  -- The file's name alone, as a fault is an event, and must not depend on where the game is installed.
  local file = path:match("[^/\\]*$"):sub(-longest_chunk_name)
  local explain, refusal = faults.of(file)

  local function attempt(line, work, ...)
    local results = { xpcall(work, refusal, ...) }
    if results[1] then return results[2], results[3], results[4] end
    local refused = results[2]
    error(type(refused) == "table" and { refused[1], refused[2] or line } or refused, 0)
  end

  local run, syntax_error = dialect.compile(source, "=" .. file)
  if not run then error(refusal(syntax_error)) end
  local globals, order, lines = attempt(nil, try_out, run)
  local behaviour = attempt(nil, behaviour_of, run, globals, order)
  local states = attempt(lines.states, declaration.states, behaviour.states)
  local parameter_names, parameters = attempt(lines.parameters, declaration.parameters, behaviour.parameters)
  local think = behaviour.think ~= nil and attempt(lines.think, checks.typed, "think", "function", behaviour.think)
  local start = behaviour.start and attempt(lines.start, checks.typed, "start", "function", behaviour.start)

  local senses, intent = views.senses(parameter_names), views.intent(states)
  local add, think_all, remove = drivers(start, think, senses, intent)
  local cost = is_function(behaviour.cost) and hooks.cost(behaviour.cost)
  local travel = is_function(behaviour.travel) and hooks.travel(behaviour.travel)
  local declared = { declaration.help(behaviour.help), states, parameters }
  forget_modules()
  return explain, refusal, add, think and think_all, remove, cost, travel, declared
end
