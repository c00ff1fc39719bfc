-- The state-file style, as a behaviour of the direct style: a folder, with a file for each state. Files that
-- keep nothing run once for all NPCs, and others once for each.
local changing_globals = require("purity")
local checks = require("checks")
local classic = require("classic")
local code = require("code")
local lent_globals = require("program").lent_globals
local line_of_global = require("files").line_of_global
local new_bridge = require("bridge")
local tables = require("tables")
local become = require("thinker").become
local has_news = require("records").queries.has_news

local handlers = tables.set_of("OnEnter OnExecute OnExit ChangeState")

local parameters = {
  checkEvery = {
    default = 1, min = 1, max = 1e6,
    help = "ChangeState runs at every n-th think, and when something has happened",
  },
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
  become(common)
  for _, state in ipairs(states) do
    local globals = setmetatable({}, loading)
    runs[state](globals)
    debug.setmetatable(globals, loaded)
    by_state[state] = globals
  end
  common._G = common
  return by_state, common
end

local function place_of(file, name) return file.name .. ":" .. line_of_global(file, name) .. ": " end

local function check_handlers(file, globals, files)
  local function is_called(name)
    for _, other in ipairs(files.own) do
      local variable = other.tree.globals[name]
      if variable and #variable.mentions > variable.assignments then return true end
    end
  end
  for _, name in ipairs(tables.names(globals)) do
    if handlers[name] then
      checks.typed(place_of(file, name) .. name, "function", globals[name])
    elseif type(globals[name]) == "function" and not is_called(name) then
      local meant = checks.nearest(name, handlers)
      if meant and not rawget(globals, meant) then
        checks.fail(place_of(file, name) .. checks.unknown_message("handler", name, handlers))
      end
    end
  end
end

local function setting(file, globals, name, kind)
  local value = rawget(globals, name)
  return value ~= nil and checks.typed(place_of(file, name) .. name, kind, value) or nil
end

---What the files say of their states.
---@param by_stem table<string, table> the globals of each file
---@return string[] names in the files' order
---@return string[] states the same, but with the one to start in first
---@return table<string, string> animations
local function declared_states(files, by_stem)
  local names, states, animations, file_of, start = {}, {}, {}, {}, nil
  for index, file in ipairs(files.own) do
    local globals = by_stem[file.stem]
    local name = setting(file, globals, "StateName", "string") or file.stem
    if name == "" then checks.fail(place_of(file, "StateName") .. "StateName must not be empty") end
    if file_of[name] then
      local renamed = name == file.stem and file_of[name] or file
      local other = renamed == file and file_of[name] or file
      checks.fail(place_of(renamed, "StateName") .. 'the state "' .. name .. '" is also ' .. other.name)
    end
    if setting(file, globals, "IsStart", "boolean") then
      if start then checks.fail(place_of(file, "IsStart") .. "IsStart is also true in " .. start.name) end
      start = file
    end
    names[index], file_of[name], animations[name] = name, file, setting(file, globals, "Animation", "string")
    table.insert(states, start == file and 1 or index, name)
  end
  return names, states, animations
end

local function unknown_state(change_state, name, by_state)
  local place = (code.place_of(change_state) or "ChangeState") .. ": "
  if type(name) ~= "string" then checks.mismatch(place .. "the result of ChangeState", "a name or nil", name) end
  checks.fail(place .. checks.unknown_message("state", name, by_state))
end

local function call(globals, name, handle)
  local handler = rawget(globals, name)
  if handler then handler(handle) end
end

local function thinks_between_checks(senses) return math.floor(senses.parameters.checkEvery) end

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
    -- What has happened is told to this think only.
    if change_state and has_news() ~= 0 then following = change_state(handle) end
  else
    me.thinks_to_check = me.check_every or thinks_between_checks(senses)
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
local function variables_of(states, by_state, common, is_shared, originals, library)
  local progress = { name = "(progress)", object = { has_entered = false, thinks_to_check = 1 } }
  progress.ignored = tables.set_of("files common check_every")
  if is_shared then
    return {
      shared = add_roots({}, states, by_state, common),
      own = { progress },
      new_blank = function() return { files = by_state } end,
    }
  end
  local idle_runs = tables.lazy(function() return function() end end)
  return {
    shared = {},
    own = add_roots({ progress }, states, by_state, common),
    originals = originals,
    roots_of = function(me)
      local roots = { me, me.common }
      for index, state in ipairs(states) do roots[index + 2] = me.files[state] end
      return roots
    end,
    new_blank = function()
      local files, own_common = run_files(states, idle_runs, library, {})
      return { files = files, common = own_common }
    end,
  }
end

---@type ebertan.Style
return function(files, compile)
  local bridge, attach = new_bridge(files)
  local changing, lends = changing_globals(files), next(lent_globals(files))
  local program = compile({ is_classic = true, more_globals = bridge })
  become({})
  program.share()
  local library, extended, stems = program.globals, program.extended, {}
  for index, file in ipairs(files.own) do stems[index] = file.stem end
  local function runs_with(given, keys)
    local runs = {}
    for index, key in ipairs(keys) do runs[key] = program.own[index](given) end
    attach(given)
    return runs
  end

  local is_shared = changing and not (next(changing) or lends)
  local stand_ins, originals = classic.stand_ins(library)
  local tried_with = is_shared and library or stand_ins
  local by_stem, common =
    classic.tried_out(not is_shared, run_files, stems, runs_with(tried_with, stems), tried_with, extended)
  local names, states, animations = declared_states(files, by_stem)
  local tried = {}
  for index, file in ipairs(files.own) do
    check_handlers(file, by_stem[file.stem], files)
    tried[names[index]] = by_stem[file.stem]
  end

  local shared, runs = is_shared and tried, not is_shared and runs_with(library, names)
  return {
    states = states,
    animations = animations,
    parameters = parameters,
    usual_key = "files",
    variables = variables_of(names, tried, common, is_shared, originals, library),
    start = function(me, senses)
      if shared then me.files = shared else me.files, me.common = run_files(names, runs, library, extended) end
      me.has_entered, me.check_every, me.thinks_to_check = false, thinks_between_checks(senses), 1
    end,
    think = lends and function(me, senses, intent)
      become(me.common)
      think(me, senses, intent)
    end or think,
  }
end
