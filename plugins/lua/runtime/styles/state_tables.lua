-- The state-table style, as a behaviour of the direct style. `me` holds an NPC's globals. If the script is pure
-- enough, its top level runs once, and `me` holds only those that change; if not, it runs for each NPC.
local changing_globals = require("purity")
local checks = require("checks")
local classic = require("classic")
local code = require("code")
local contents = require("sharing").contents
local intent = require("views").intent
local lent_globals = require("program").lent_globals
local tables = require("tables")
local thinker = require("thinker")

local become, rawget, rawequal = thinker.become, rawget, rawequal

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

---Runs the top level with no NPC.
---@param program ebertan.Program
---@return table globals
---@return string[] order their names, in the order of their making
---@return table originals of the stand-ins that it ran with
local function try_out(program)
  local library, originals = classic.stand_ins(program.globals)
  local order, is_listed = {}, {}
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
  become(globals)
  program.own[1](library)(globals)
  return globals, order, originals
end

local function announcing(name, original)
  return function(...)
    intent.state = name
    return original(...)
  end
end

code.register("(announcing)", { "name", "original" }, announcing)

-- Where no global holds the current state, the states themselves say when they are called.
local function announce(states, globals)
  for _, name in ipairs(states) do
    local state = rawget(globals, name)
    for _, call in ipairs(is_state(state) and not contents[state] and { "Enter", "Execute" } or {}) do
      state[call] = state[call] and announcing(name, state[call])
    end
  end
end

---@return fun(globals: table) run the top level
---@return table access the metatable of those globals
local function top_level(program, files, announced)
  local library, extended, names_itself = program.globals, program.extended, files.words._G
  local run, access = program.own[1](library), { __index = library, __metatable = false }
  return function(globals)
    if names_itself then globals._G = globals end
    classic.copy_libraries(globals, library, extended)
    become(setmetatable(globals, access))
    run(globals)
    announce(announced, globals)
  end, access
end

---@return table constants the globals that do not change
---@return fun(me: table) fill gives an NPC the others
---@return table initial those others
local function run_once(run, changing)
  local constants, initial = {}, {}
  run(constants)
  for name in pairs(changing) do initial[name], constants[name] = constants[name], nil end
  return constants, function(me) tables.merge(me, initial) end, initial
end

---@param initial table the globals that an NPC has for itself
---@param constants? table the rest, if NPCs share the top level's run
---@return ebertan.Variables
local function variables_of(initial, constants, holder, originals, access)
  local variables = { shared = {}, originals = originals }
  if constants then
    variables.shared[1] = { name = "", object = tables.merge(tables.merge({}, constants), initial) }
    initial = tables.merge({}, initial)
  else
    variables.roots_of = function(me) return { me } end
    variables.new_blank = function() return setmetatable({}, access) end
  end
  variables.own = { { name = "", object = initial, always_saved = holder } }
  return variables
end

---@return table<string, true> names of the globals that are set as in `current = Idle`, for XML may set one too
local function aliases(file)
  local names, tokens = {}, file.tokens
  for index, token in ipairs(tokens) do
    local is_global = token.variable and not token.variable.owner
    if is_global and tokens[index + 1].kind == "=" and tokens[index + 2].variable then names[token.text] = true end
  end
  return names
end

---@type ebertan.Style
return function(files, compile)
  local changing = changing_globals(files)
  if changing then tables.merge(tables.merge(changing, aliases(files.own[1])), lent_globals(files)) end
  local program = compile({ is_classic = true, changing = changing })
  become({})
  program.share()
  local tried, order, originals = classic.tried_out(true, try_out, program)
  checks.typed("Update", "function", tried.Update)
  local states, holder = find_states(tried, order)
  local announced = holder and {} or states
  local constants, initial, fill, access = {}, tried, top_level(program, files, announced)
  if changing then
    constants, fill, initial = run_once(fill, changing)
  else
    announce(announced, tried)
    if not files.words._G then rawset(tried, "_G", nil) end
  end

  local function global(me, name) return rawget(me, name) or rawget(constants, name) end

  local constant_names = {}
  for _, state in ipairs(states) do
    if rawget(constants, state) then constant_names[constants[state]] = state end
  end

  local function report(me)
    local name = constant_names[rawget(me, holder)]
    if name then
      intent.state = name
      return
    end
    for _, state in ipairs(states) do
      if rawequal(global(me, holder), global(me, state)) then intent.state = state end
    end
  end

  local function start(me)
    fill(me)
    if states[1] and intent.state ~= states[1] then
      if not (holder and rawget(me, holder)) then
        checks.fail('cannot start in "' .. intent.state .. '": no single global that changes holds the current state')
      end
      me[holder] = global(me, intent.state)
    end
    if holder then report(me) end
  end

  local constant_update = rawget(constants, "Update")
  local function think(me)
    local Update, before = constant_update or me.Update, holder and me[holder]
    become(me)
    Update()
    if holder and not rawequal(me[holder], before) then report(me) end
  end

  return {
    help = tried.help,
    states = states[1] and states,
    animations = tried.animations,
    parameters = tried.parameters,
    variables = variables_of(initial, changing and constants, holder, originals, access),
    entry = tried.Update,
    usual_key = holder,
    start = start,
    think = think,
  }
end
