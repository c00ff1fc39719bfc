-- `senses` and `intent`: views of whichever NPC is thinking. They hold nothing themselves.
local checks = require("checks")
local fields = require("fields")
local guards = require("guards")
local native = require("native")
local records = require("records")
local tables = require("tables")
local thinker = require("thinker")
local vocabularies = require("vocabularies")

local notice_text, spend, type = guards.notice_text, guards.spend, type
local float_size = 4
local tick, parameter_set = records.queries.tick, records.queries.parameter_set
local count_seen, enemy = records.queries.count_seen, native.constants.relation.enemy

local views = {
  ---@type table<string, userdata> by their paths
  records = {},
}

local function lookup(noun, known)
  return function(key) return known[key] or checks.unknown(noun, key, known) end
end

-- A record asks for each field once, so none is known until there is an NPC whose memory it can be read from.
local function new_record(path, source, field_of, refuse_write)
  views.records[path] = records.new(source, function(key)
    thinker.need(path)
    return (field_of(key))
  end, refuse_write)
  return views.records[path]
end

local function read_only(path, source, field_of)
  return new_record(path, source, field_of, function(_, key)
    field_of(key)
    checks.fail(path .. "." .. key .. " is read-only")
  end)
end

local function variables(source)
  local path = "senses." .. source
  return read_only(path, source, function(name)
    return { kind = "number", offset = float_size * vocabularies.variables.id(name, "a key of " .. path) }
  end)
end

local function happened()
  local flags = {}
  for name, flag in pairs(native.constants.happened) do
    flags[name] = fields.flag(flag)
    flags[name].offset = native.senses_offsets.happened
  end
  return read_only("senses.happened", "senses", lookup("happening", flags))
end

-- Of a place, a point, or a list of anything. NPCs share their parameters, and must not share a table.
---@param as_points boolean whether a cell stands for a point, as it does where no map tells its floor
local function copy(value, as_points)
  if type(value) == "string" then notice_text(#value) end
  if type(value) ~= "table" then return value end
  if value.y then return { x = value.x, y = value.y, z = value.z } end
  if value.x then return as_points and native.point_at(value.x, value.z) or { x = value.x, z = value.z } end
  local list = {}
  spend(math.floor(#value / 8))
  for index = 1, #value do list[index] = copy(value[index], as_points) end
  return list
end

local declared_parameters = {}
local tick_rate = native.tick_rate

---@type table<string, fun(what: string, name: string): ebertan.Field> by the types of layout.cpp
local makers = {
  number = fields.number,
  integer = fields.integer,
  enemies = function()
    return fields.tally(function() return (count_seen(enemy, 0)) end)
  end,
  attackers = function()
    return fields.tally(function() return (count_seen(enemy, views.senses.self)) end)
  end,
  boolean = fields.boolean,
  handle = fields.handle,
  cell = function(what) return what:find("^intent") and fields.whole_cell(what) or fields.cell() end,
  point = function(what) return what:find("^intent") and fields.whole_point(what) or fields.point() end,
  action = function(what) return fields.name_or_nil(vocabularies.actions, what) end,
  happened = function() return fields.constant(happened()) end,
  variables = function(_, name) return fields.constant(variables(name)) end,
  parameters = function(what)
    return fields.constant(read_only(what, "senses", lookup("parameter", declared_parameters)))
  end,
  claim = function()
    return fields.computed(function() return (native.claimed()) end)
  end,
  tick = function() return fields.computed(tick) end,
  tick_rate = function() return fields.constant(tick_rate) end,
  time = function()
    return fields.computed(function() return tick() / tick_rate end)
  end,
}

local function fields_of(record, types, offsets)
  local made = {}
  for name, type_name in pairs(types) do
    local what, make = record .. "." .. name, makers[type_name]
    made[name] = make and make(what, name) or fields.name(vocabularies.of[type_name], what)
    made[name].offset = offsets[name]
  end
  return made
end

local sense_fields = fields_of("senses", native.senses_types, native.senses_offsets)
local intent_fields = fields_of("intent", native.intent_types, native.intent_offsets)

---@type ebertan.Senses
views.senses = read_only("senses", "senses", lookup("sense", sense_fields))

---@type ebertan.Intent
views.intent = new_record("intent", "intent", lookup("intent field", intent_fields))

local parameter_count = 0

---@type table<integer, any[]> the values of each set of parameters that a script has read
local sets = tables.lazy(function()
  local values = {}
  for index = 1, parameter_count do values[index] = native.parameter(index - 1) end
  return values
end)

---@param set integer which will be given to other values
function views.release(set)
  if rawget(sets, set) then sets[set] = nil end
end

---Completes the views, once the script has said what it has.
---@param states string[]
---@param parameter_names string[]
---@param takes_points table<string, boolean> by parameter
function views.declare(states, parameter_names, takes_points)
  local state_ids = {}
  for index, state in ipairs(states) do state_ids[state] = index - 1 end
  intent_fields.state = fields.name(vocabularies.new("state", state_ids), "intent.state")
  intent_fields.state.offset = native.intent_offsets.state

  parameter_count = #parameter_names
  for index, name in ipairs(parameter_names) do
    local as_points = takes_points[name]
    declared_parameters[name] = fields.computed(function() return (copy(sets[parameter_set()][index], as_points)) end)
  end
end

return views
