-- The state-table style, as a behaviour of the direct style. Each NPC runs the script's top level anew,
-- with `me` as its globals.
local checks = require("checks")
local library = require("library")
local services = require("services")
local tables = require("tables")
local vocabularies = require("vocabularies")

local rawget, rawequal = rawget, rawequal

-- The variables whose maximum is only a limit, so that a character is described by their value.
local ratings = { level = true, power = true, defense = true, live = true, kill = true }

local state_tables = {}

local function nothing() end

---What the top level may call while it is tried out, with no NPC.
function state_tables.stand_ins()
  local globals = library()
  local character = setmetatable({}, { __index = function() return 1 end })
  function globals.math.random(low, high) return high and low or low and 1 or 0 end
  return tables.merge(globals, {
    GetStatus = function() return { hp = 1, mana = 1, energy = 1, enemySeen = 0 } end,
    Spell = nothing,
    Talk = nothing,
    Log = nothing,
    print = nothing,
    npc = { name = "", character = character },
  })
end

local function read_only(path, read)
  return setmetatable({}, {
    __index = function(_, key) return (read(key)) end,
    __newindex = function() checks.fail(path .. " is read-only") end,
    __metatable = false,
  })
end

local function shared_globals(senses, intent)
  local variables, find = senses.variables, vocabularies.variables.find
  local character = read_only("npc.character", function(name)
    return ratings[name] and variables[name] or senses.maxima[name]
  end)
  return tables.merge(library(), {
    senses = senses,
    intent = intent,
    GetStatus = function()
      return {
        hp = senses.hp,
        mana = find("mana") and variables.mana or 0,
        energy = find("energy") and variables.energy or 0,
        enemySeen = senses.enemies,
      }
    end,
    Spell = function(name) intent.action = checks.typed("the argument of Spell", "string", name) end,
    Talk = services.api.say,
    Log = services.api.log,
    npc = read_only("npc", function(key)
      if key == "character" then return character end
      if key == "name" then return services.api.name_of(senses.self) end
      checks.unknown("field of npc", key, { character = true, name = true })
    end),
  })
end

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
      if is_state(me[name]) then
        announce(me[name], name, "Enter", intent)
        announce(me[name], name, "Execute", intent)
      end
    end
  end
  return begin, nothing
end

---@param run fun(globals: table) the script's top level
---@param tried table the globals that it set when it was tried out
---@param order string[] their names, in the order of their making
---@return ebertan.Behaviour
function state_tables.behaviour(run, tried, order)
  local states, holder = find_states(tried, order)
  local begin, report = (holder and by_holder or by_calls)(states, holder)
  local access
  return {
    states = states[1] and states,
    start = function(me, senses, intent)
      access = access or { __index = shared_globals(senses, intent), __metatable = false }
      me._G = me
      run(setmetatable(me, access))
      begin(me, intent)
    end,
    think = function(me, _, intent)
      local update = me.Update
      update()
      report(me, intent)
    end,
  }
end

return state_tables
