-- Loads one script, and gives interpreter.cpp the functions that run it.
local census = require("census")
local checks = require("checks")
local code = require("code")
local declaration = require("declaration")
local faults = require("faults")
local guards = require("guards")
local native = require("native")
local privates = require("privates")
local routines = require("routines")
local sharing = require("sharing")
local thinker = require("thinker")
local timing = require("timing")
local views = require("views")

---What a script of any style comes down to.
---@class ebertan.Behaviour
---@field help? string
---@field states? string[]
---@field animations? table<string, string>
---@field parameters? table<string, ebertan.Parameter>
---@field start? fun(me: table, senses: ebertan.Senses, intent: ebertan.Intent)
---@field think? fun(me: table, senses: ebertan.Senses, intent: ebertan.Intent)
---@field routine? fun(me: table, senses: ebertan.Senses, intent: ebertan.Intent) that each NPC starts in
---@field variables ebertan.Variables
---@field entry? function the script's own, where `think` is the style's
---@field usual_key? string a field of `me` that every think reads
---@field cost? fun(ground: ebertan.Ground): number?
---@field travel? fun(step: ebertan.Step)
---@field story? fun(turn: ebertan.Turn, director: ebertan.Director)

---A style calls `compile` once, and may then run the script's code.
---@alias ebertan.Compile fun(manner: ebertan.Manner): ebertan.Program
---@alias ebertan.Style fun(files: ebertan.Files, compile: ebertan.Compile): ebertan.Behaviour

---@return ebertan.Style
local function style_of(files)
  if files.is_folder then return require("state_files") end
  local update = files.own[1].tree.globals.Update
  return require(update and update.assignments > 0 and "state_tables" or "direct")
end

---A script of any other kind is free to have a global of that name.
local function offers_actions(files)
  if files.is_folder or files.words._G then return false end
  local globals = files.own[1].tree.globals
  for _, entry in ipairs({ "think", "routine", "Update", "cost", "travel", "story" }) do
    if globals[entry] and globals[entry].assignments > 0 then return false end
  end
  return globals.actions ~= nil
end

local function compiled(files, manner)
  local program = require("program").new(files, manner)
  native.limit_memory(guards.out_of_memory)
  guards.begin()
  return program
end

---@return ebertan.Behaviour
---@return ebertan.Memento
local function behaviour_of(files)
  local new_memento, program = require("memento"), nil
  local behaviour = style_of(files)(files, function(manner)
    program = compiled(files, manner)
    return program
  end)
  sharing.finish_loading()
  return behaviour, new_memento(files, program, behaviour.variables, behaviour.routine)
end

local function refusal(raised) return faults.refusal(guards.fault_of(raised)) end

---Calls `work`. If that fails, so does the load, with what `place` adds to a refusal that has no line.
local function attempt(place, work, ...)
  local succeeded, first, second = xpcall(work, refusal, ...)
  if succeeded then return first, second end
  if place and type(first) == "table" and first[2] == 0 then first[2] = place() end
  error(first, 0)
end

---@return table declared as interpreter.cpp reads it
local function declare(behaviour, files, signature)
  local function checked(name, check, ...)
    return attempt(function() return require("files").line_of_global(files.own[1], name) end, check, ...)
  end
  for _, name in ipairs({ "think", "start", "story" }) do
    if behaviour[name] ~= nil then checked(name, checks.typed, name, "function", behaviour[name]) end
  end
  local states = checked("states", declaration.states, behaviour.states)
  local animations = checked("animations", declaration.animations, behaviour.animations, states)
  local parameter_names, parameters = checked("parameters", declaration.parameters, behaviour.parameters)
  views.declare(states, parameter_names, declaration.takes_points(parameters))
  return { declaration.help(behaviour.help), states, parameters, animations, signature, {} }
end

---@param behaviour ebertan.Behaviour
---@return function? think with a step of the NPC's routine after it, if it may have one
local function whole_think(behaviour, words)
  local think, step = behaviour.think, routines.step
  if not think then return behaviour.routine and function(me) step(me, true) end end
  if not (behaviour.routine or words.start_routine or words.interrupt_routine) then return think end
  return function(me, senses, intent)
    think(me, senses, intent)
    step(me, false)
  end
end

---@param behaviour ebertan.Behaviour
---@param memento ebertan.Memento
local function drivers(behaviour, think, memento)
  local start, routine = behaviour.start, behaviour.routine
  ---All of an NPC's own variables are reached from its table here.
  ---@type (table|false)[] by slot
  local npcs = {}
  privates.are_kept = true
  function privates.tend(private, slot)
    if private.is_condemned then guards.condemn() end
    if private.has_weak_tables then census.sweep_if_due(npcs[slot], private, memento.shared) end
  end

  local function start_anew(slot)
    local me = {}
    thinker.is_present, npcs[slot] = true, me
    privates.forget(slot)
    if routine then privates.own().routine = routines.new(routine) end
    if start then start(me, views.senses, views.intent) end
    if memento.notice then memento.notice(slot, me) end
  end
  local function remove(slot)
    npcs[slot] = false
    memento.forget(slot)
    privates.forget(slot)
    routines.abandon()
  end
  local function save(slot, for_snapshot) return memento.save(slot, npcs[slot], for_snapshot) end
  local function restore(slot, list, length, other_signature)
    npcs[slot] = memento.restore(slot, npcs[slot], list, length, other_signature)
  end
  local function weigh(bearable) return census.take(npcs, memento.shared, bearable, native.script_memory) end
  local add = guards.each_slot(start_anew)
  local written = think and code.of(think)
  local uses_me = not (written and written.ignores_first_argument)
  local think_all = think
    and guards.each_npc(uses_me and npcs, behaviour.usual_key or "", think, views.senses, views.intent)
  return add, think_all, remove, save, restore, weigh
end

-- Every lane has an interpreter, so what only loading needs is worth freeing.
local function forget_modules()
  package.preload.ffi = nil -- LuaJIT's must stay loaded: it alone keeps the metatables of FFI types alive
  for name in pairs(package.preload) do package.preload[name], package.loaded[name] = nil, nil end
  for _, name in ipairs({ "io", "os", "utf8", "bit" }) do _G[name], package.loaded[name] = nil, nil end
end

local function is_function(value) return type(value) == "function" end

local function load_actions(files)
  local actions, located, file = require("actions"), require("files"), files.own[1]
  local given = attempt(nil, require("lasting"), files, function(manner) return compiled(files, manner) end)
  sharing.finish_loading()
  local list, descriptions = {}, {}
  local names = attempt(function() return located.line_of_global(file, "actions") end, actions.names, given)
  for index, name in ipairs(names) do
    local function line() return located.line_of_field(file, "actions", name) end
    list[index], descriptions[index] = attempt(line, actions.declare, name, given[name])
  end
  local perform, current = actions.performer(list)
  forget_modules()

  local name = file.name
  local function explain(raised) return faults.text(guards.fault_of(raised), code.place_of(current()) or name) end
  return explain, refusal, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, perform, nil,
    { "", {}, {}, {}, "", descriptions }
end

return function(path)
  local files = attempt(nil, require("files").read, path)
  if offers_actions(files) then return load_actions(files) end
  local behaviour, memento = attempt(nil, behaviour_of, files)
  local declared = declare(behaviour, files, memento.signature)

  local add, think, remove, save, restore, weigh = drivers(behaviour, whole_think(behaviour, files.words), memento)
  local cost = is_function(behaviour.cost) and require("hooks").cost(behaviour.cost)
  local travel = is_function(behaviour.travel) and require("hooks").travel(behaviour.travel)
  local story = behaviour.story and require("story")(behaviour.story)
  if not (think or cost or travel or story) then
    checks.fail("a script must define the global function think(me, senses, intent), routine(me) or Update(); "
      .. "for a mover, cost(ground) or travel(step); or, for a story, story(turn, director). "
      .. "A script of lasting actions fills the table actions. A state file is loaded by naming its folder")
  end
  forget_modules()

  -- For a fault with no line of its own, as when compiled code has left the script by the time that it is noticed.
  local place = code.place_of(behaviour.entry or behaviour.think or behaviour.routine)
    or string.match(path, "([^/\\]*)[/\\]*$")
  local function explain(raised) return faults.text(guards.fault_of(raised), place) end
  return explain, refusal, add, think, remove, views.release, save, restore, weigh, cost, travel, story, nil,
    timing, declared
end
