-- The state-file style, as a behaviour of the direct style: a folder, with a file for each state. Files that
-- keep nothing run once for all NPCs, and others once for each.
local changing_globals = require("purity")
local checks = require("checks")
local classic = require("classic")
local line_of_global = require("files").line_of_global
local new_bridge = require("bridge")
local tables = require("tables")

local handlers = tables.set_of("OnEnter OnExecute OnExit ChangeState")

local parameters = {
  checkEvery = { default = 1, min = 1, max = 1e6, help = "ChangeState runs only at every n-th think" },
}

---Runs every file. What a top level sets belongs to its file, and any other global to all of the NPC's files.
---@param runs table<string, fun(globals: table)> by state
---@return table<string, table> globals by state
---@return table common
local function run_files(states, runs, library, extended)
  local common, by_state = setmetatable({}, { __index = library, __metatable = false }), {}
  local loading = { __index = common, __metatable = false }
  local loaded = { __index = common, __newindex = common, __metatable = false }
  classic.copy_libraries(common, library, extended)
  for _, state in ipairs(states) do
    local globals = setmetatable({}, loading)
    runs[state](globals)
    debug.setmetatable(globals, loaded)
    by_state[state] = globals
  end
  common._G = common
  return by_state, common
end

local function check_handlers(file, globals, files)
  local function place(name) return file.name .. ":" .. line_of_global(file, name) .. ": " end
  local function is_called(name)
    for _, other in ipairs(files.own) do
      local variable = other.outline.globals[name]
      if variable and #variable.mentions > variable.assignments then return true end
    end
  end
  for _, name in ipairs(tables.names(globals)) do
    if handlers[name] then
      checks.typed(place(name) .. name, "function", globals[name])
    elseif type(globals[name]) == "function" and not is_called(name) then
      local meant = checks.nearest(name, handlers)
      if meant and not rawget(globals, meant) then
        checks.fail(place(name) .. checks.unknown_message("handler", name, handlers))
      end
    end
  end
end

local function unknown_state(change_state, name, by_state)
  local defined = debug.getinfo(change_state, "S")
  local place = defined.short_src .. ":" .. defined.linedefined .. ": "
  if type(name) ~= "string" then checks.mismatch(place .. "the result of ChangeState", "a name or nil", name) end
  checks.fail(place .. checks.unknown_message("state", name, by_state))
end

local function call(globals, name, handle)
  local handler = rawget(globals, name)
  if handler then handler(handle) end
end

local function think(me, senses, intent)
  local by_state, handle = me.files, senses.self
  local current = by_state[intent.state]
  if not me.has_entered then
    me.has_entered = true
    call(current, "OnEnter", handle)
  end

  local change_state, following = rawget(current, "ChangeState"), nil
  if me.thinks_to_check > 1 then
    me.thinks_to_check = me.thinks_to_check - 1
  else
    me.thinks_to_check = me.check_every
    following = change_state and change_state(handle)
  end
  if following and following ~= "" then
    if not by_state[following] then unknown_state(change_state, following, by_state) end
    call(current, "OnExit", handle)
    intent.state = following
    call(by_state[following], "OnEnter", handle)
  else
    call(current, "OnExecute", handle)
  end
end

---@return ebertan.Root[]
local function add_roots(roots, states, by_state, common)
  table.insert(roots, { name = "", object = common })
  for _, state in ipairs(states) do table.insert(roots, { name = state, object = by_state[state] }) end
  return roots
end

---@return ebertan.Variables
local function variables_of(states, by_state, common, is_shared, originals)
  local progress = { name = "(progress)", object = { has_entered = false, thinks_to_check = 1 } }
  progress.ignored = tables.set_of("files common check_every")
  if is_shared then return { shared = add_roots({}, states, by_state, common), own = { progress } } end
  return {
    shared = {},
    own = add_roots({ progress }, states, by_state, common),
    originals = originals,
    roots_of = function(me)
      local roots = { me, me.common }
      for index, state in ipairs(states) do roots[index + 2] = me.files[state] end
      return roots
    end,
  }
end

---@type ebertan.Style
return function(files, compile)
  local bridge, attach = new_bridge(files)
  local changing = changing_globals(files)
  local program = compile({}, bridge)
  local library, extended, states = program.library, program.extended, {}
  for index, file in ipairs(files.own) do states[index] = file.stem end
  local function runs_with(given)
    local runs = {}
    for index, state in ipairs(states) do runs[state] = program.own[index](given) end
    attach(given)
    return runs
  end

  local is_shared = changing and not next(changing)
  local stand_ins, originals = classic.stand_ins(library)
  local tried_with = is_shared and library or stand_ins
  local tried, common = run_files(states, runs_with(tried_with), tried_with, extended)
  for _, file in ipairs(files.own) do check_handlers(file, tried[file.stem], files) end

  local shared, runs = is_shared and tried, not is_shared and runs_with(library)
  return {
    states = states,
    parameters = parameters,
    variables = variables_of(states, tried, common, is_shared, originals),
    start = function(me, senses)
      if shared then me.files = shared else me.files, me.common = run_files(states, runs, library, extended) end
      me.has_entered, me.check_every, me.thinks_to_check = false, math.floor(senses.parameters.checkEvery), 1
    end,
    think = think,
  }
end
