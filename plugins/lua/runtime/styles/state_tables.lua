-- The state-table style, as a behaviour of the direct style. Each NPC runs the script's top level anew,
-- with `me` as its globals.
local checks = require("checks")
local classic = require("classic")
local contents = require("sharing").contents

local rawget, rawequal = rawget, rawequal

local function nothing() end

local function is_state(value)
  return type(value) == "table" and (value.Enter or value.Execute or value.Exit) ~= nil
end

---A state is named after the first global that was given its table. If exactly one other global holds a
---state, that is the script's current one.
---@return string[] states the current one first
---@return string? holder the global that holds it
local function find_states(globals, order)
  local states, names, holders = {}, {}, {}
  for _, global in ipairs(order) do
    local value = rawget(globals, global)
    if is_state(value) and names[value] then
      holders[#holders + 1] = global
    elseif is_state(value) then
      states[#states + 1], names[value] = global, global
    end
  end
  local first = holders[1] and names[globals[holders[1]]]
  for index, state in ipairs(states) do
    if state == first then table.insert(states, 1, table.remove(states, index)) end
  end
  return states, #holders == 1 and holders[1] or nil
end

-- Two ways to tell the host which state is current: `begin` follows the top level, and `report` each Update.

local function by_holder(states, holder)
  local function report(me, intent)
    local current = rawget(me, holder)
    if rawequal(current, rawget(me, intent.state)) then return end
    for _, state in ipairs(states) do
      if rawequal(current, rawget(me, state)) then intent.state = state end
    end
  end
  local function begin(me, intent)
    if intent.state ~= states[1] then me[holder] = me[intent.state] end
    report(me, intent)
  end
  return begin, report
end

local function by_calls(states)
  local function announce(state, name, call, intent)
    local original = state[call]
    state[call] = original and function(...)
      intent.state = name
      return original(...)
    end
  end
  local function begin(me, intent)
    if states[1] and intent.state ~= states[1] then
      checks.fail('cannot start in "' .. intent.state .. '": no single global holds the current state')
    end
    for _, name in ipairs(states) do
      if is_state(me[name]) and not contents[me[name]] then
        announce(me[name], name, "Enter", intent)
        announce(me[name], name, "Execute", intent)
      end
    end
  end
  return begin, nothing
end

---Runs the top level with no NPC.
---@param program ebertan.Program
---@return table globals
---@return string[] order their names, in the order of their making
local function try_out(program)
  local library, order, is_listed = classic.stand_ins(program.library), {}, {}
  local globals = setmetatable({}, {
    __index = library,
    __newindex = function(globals, name, value)
      if type(name) == "string" and value ~= nil and not is_listed[name] then
        order[#order + 1], is_listed[name] = name, true
      end
      rawset(globals, name, value)
    end,
  })
  rawset(globals, "_G", globals)
  classic.copy_libraries(globals, library, program.extended)
  program.own[1](library)(globals)
  return globals, order
end

---@type ebertan.Style
return function(files, compile)
  local program = compile(false)
  local tried, order = try_out(program)
  checks.typed("Update", "function", tried.Update)
  local states, holder = find_states(tried, order)
  local begin, report = (holder and by_holder or by_calls)(states, holder)
  local library, extended, names_itself = program.library, program.extended, files.words._G
  local run, access = program.own[1](library), { __index = library, __metatable = false }
  return {
    help = tried.help,
    states = states[1] and states,
    animations = tried.animations,
    parameters = tried.parameters,
    entry = tried.Update,
    start = function(me, _, intent)
      if names_itself then me._G = me end
      classic.copy_libraries(me, library, extended)
      run(setmetatable(me, access))
      begin(me, intent)
    end,
    think = function(me, _, intent)
      local Update = me.Update
      Update()
      report(me, intent)
    end,
  }
end
