-- `senses` and `intent`: views of whichever NPC is thinking. They hold nothing themselves.
local checks = require("checks")
local fields = require("fields")
local native = require("native")
local records = require("records")
local tables = require("tables")
local thinker = require("thinker")
local vocabularies = require("vocabularies")

local type = type
local float_size = 4
local tick, parameter_set = records.queries.tick, records.queries.parameter_set

local views = {}

local function lookup(noun, known, offsets)
  for name, field in pairs(known) do field.offset = offsets and offsets[name] or field.offset end
  return function(key) return known[key] or checks.unknown(noun, key, known) end
end

-- A record asks for each field once, so none is known until there is an NPC whose memory it can be read from.
local function new_record(path, source, field_of, refuse_write)
  return records.new(path, source, function(key)
    thinker.need(path)
    return (field_of(key))
  end, refuse_write)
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
  for name, flag in pairs(native.happenings) do
    flags[name] = fields.flag(flag)
    flags[name].offset = native.senses_offsets.happened
  end
  return read_only("senses.happened", "senses", lookup("happening", flags))
end

-- Of a place, or of a list of anything. NPCs share their parameters, and must not share a table.
local function copy(value)
  if type(value) ~= "table" then return value end
  if value.x then return { x = value.x, z = value.z } end
  local list = {}
  for index = 1, #value do list[index] = copy(value[index]) end
  return list
end

local declared_parameters = {}
local intent_fields = {
  move = fields.name(vocabularies.moves, "intent.move"),
  pace = fields.name(vocabularies.paces, "intent.pace"),
  goal = fields.whole_cell("intent.goal"),
  distance = fields.number("intent.distance"),
  target = fields.handle("intent.target"),
  damage_scale = fields.number("intent.damage_scale"),
  healing_scale = fields.number("intent.healing_scale"),
  face = fields.name(vocabularies.faces, "intent.face"),
  face_heading = fields.number("intent.face_heading"),
  face_cell = fields.whole_cell("intent.face_cell"),
  action = fields.name_or_nil(vocabularies.actions, "intent.action"),
  cancel = fields.boolean("intent.cancel"),
}

---@type ebertan.Intent
views.intent = new_record("intent", "intent", lookup("intent field", intent_fields, native.intent_offsets))

local tick_rate = native.tick_rate
local integer, number, handle, cell = fields.integer, fields.number, fields.handle, fields.cell

---@type ebertan.Senses
views.senses = read_only("senses", "senses", lookup("sense", {
  self = handle(),
  side = integer(),
  happened = fields.constant(happened()),
  cell = cell(),
  heading = number(),
  hp = number(),
  max_hp = number(),
  enemies = integer(),
  attackers = integer(),
  nearest_enemy = handle(),
  enemy_distance = number(),
  last_enemy = handle(),
  last_enemy_cell = cell(),
  last_enemy_seconds = number(),
  target = handle(),
  target_distance = number(),
  target_cell = cell(),
  target_seen = fields.boolean(),
  hit_by = handle(),
  movement = fields.name(vocabularies.movements),
  cast = fields.name(vocabularies.casts),
  casting = fields.name(vocabularies.actions),
  attack_range = number(),
  task = handle(),
  task_seconds_left = number(),
  task_place = cell(),
  variables = fields.constant(variables("variables")),
  maxima = fields.constant(variables("maxima")),
  parameters = fields.constant(read_only("senses.parameters", "senses", lookup("parameter", declared_parameters))),
  tick = fields.computed(tick),
  tick_rate = fields.constant(tick_rate),
  time = fields.computed(function() return tick() / tick_rate end),
}, native.senses_offsets))

---@type table<integer, any[]> the values of each set of parameters that a script has read
local sets

---@param set integer which will be given to other values
function views.release(set)
  if rawget(sets, set) then sets[set] = nil end
end

---Completes the views, once the script has said what it has.
---@param states string[]
---@param parameter_names string[]
function views.declare(states, parameter_names)
  local state_ids = {}
  for index, state in ipairs(states) do state_ids[state] = index - 1 end
  intent_fields.state = fields.name(vocabularies.new("state", state_ids), "intent.state")
  intent_fields.state.offset = native.intent_offsets.state

  sets = tables.lazy(function()
    local values = {}
    for index in ipairs(parameter_names) do values[index] = native.parameter(index - 1) end
    return values
  end)
  for index, name in ipairs(parameter_names) do
    declared_parameters[name] = fields.computed(function() return (copy(sets[parameter_set()][index])) end)
  end
end

return views
