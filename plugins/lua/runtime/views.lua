-- `senses` and `intent`: views of whichever NPC is thinking. They hold nothing themselves.
local checks = require("checks")
local dialect = require("dialect")
local fields = require("fields")
local native = require("native")
local records = require("records")
local tables = require("tables")
local vocabularies = require("vocabularies")

local type = type
local float_size = 4
local tick, parameter_set = records.queries.tick, records.queries.parameter_set

local views = {}

local function lookup(noun, known, offsets)
  for name, field in pairs(known) do field.offset = offsets and offsets[name] or field.offset end
  return function(key) return known[key] or checks.unknown(noun, key, known) end
end

local function read_only(path, source, field_of)
  return records.new(path, source, field_of, function(_, key)
    field_of(key)
    checks.fail(path .. "." .. dialect.tostring(key) .. " is read-only")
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

local function parameters(names)
  local sets = tables.lazy(function()
    local values = {}
    for index in ipairs(names) do values[index] = native.parameter(index - 1) end
    return values
  end)
  local declared = {}
  for index, name in ipairs(names) do
    declared[name] = fields.computed(function() return (copy(sets[parameter_set()][index])) end)
  end
  return read_only("senses.parameters", "senses", lookup("parameter", declared))
end

---@param parameter_names string[]
---@return ebertan.Senses
function views.senses(parameter_names)
  local tick_rate = native.tick_rate
  return read_only("senses", "senses", lookup("sense", {
    self = fields.handle(),
    happened = fields.constant(happened()),
    cell = fields.cell(),
    hp = fields.number(),
    max_hp = fields.number(),
    enemies = fields.integer(),
    attackers = fields.integer(),
    nearest_enemy = fields.handle(),
    enemy_distance = fields.number(),
    target = fields.handle(),
    target_distance = fields.number(),
    target_cell = fields.cell(),
    target_seen = fields.boolean(),
    hit_by = fields.handle(),
    movement = fields.name(vocabularies.movements),
    cast = fields.name(vocabularies.casts),
    casting = fields.name(vocabularies.actions),
    attack_range = fields.number(),
    task = fields.handle(),
    task_seconds_left = fields.number(),
    task_place = fields.cell(),
    variables = fields.constant(variables("variables")),
    maxima = fields.constant(variables("maxima")),
    parameters = fields.constant(parameters(parameter_names)),
    tick = fields.computed(tick),
    time = fields.computed(function() return tick() / tick_rate end),
  }, native.senses_offsets))
end

---@param states string[]
---@return ebertan.Intent
function views.intent(states)
  local state_ids = {}
  for index, state in ipairs(states) do state_ids[state] = index - 1 end
  return records.new("intent", "intent", lookup("intent field", {
    state = fields.name(vocabularies.new("state", state_ids), "intent.state"),
    move = fields.name(vocabularies.moves, "intent.move"),
    pace = fields.name(vocabularies.paces, "intent.pace"),
    goal = fields.whole_cell("intent.goal"),
    distance = fields.number("intent.distance"),
    target = fields.handle("intent.target"),
    damage_scale = fields.number("intent.damage_scale"),
    healing_scale = fields.number("intent.healing_scale"),
    action = fields.name_or_nil(vocabularies.actions, "intent.action"),
    cancel = fields.boolean("intent.cancel"),
  }, native.intent_offsets))
end

return views
