-- The tables that a script hands to the host and gets from it: tasks, messages, stimuli and sightings.
-- conversions.cpp reads and makes them in ids; here they are checked, and given names.
local checks = require("checks")
local guards = require("guards")
local places = require("places")
local precedes = require("dialect").precedes
local sharing = require("sharing")
local tables = require("tables")
local vocabularies = require("vocabularies")

local bytes_of_an_item = 32

local forms = {}

local function number(what, value) return (checks.typed(what, "number", value)) end

local function boolean(what, value) return (checks.typed(what, "boolean", value)) end

---@param value any a plain copy, or what the host has given
---@return integer bytes about what its texts and lists take in the host
function forms.size_of(value)
  if type(value) ~= "table" then return type(value) == "string" and #value or 0 end
  local bytes = #value * bytes_of_an_item
  for _, field in next, value do bytes = bytes + forms.size_of(field) end
  return bytes
end

function forms.text(what, value)
  value = checks.text(what, value)
  guards.spend_on_text(#value)
  return value
end

---@param convert fun(what: string, item: any): any
function forms.list(what, value, convert)
  local list, index = {}, 1
  checks.typed(what, "table", value)
  while value[index] ~= nil do
    guards.spend(1)
    list[index], index = convert("an item of " .. what, value[index]), index + 1
  end
  return list
end

---@param fields table<string, fun(what: string, value: any): any> each checks a field that is not nil
---@return fun(_: any, value: any): table check gives a plain copy
local function form(noun, fields)
  local names = tables.names(fields)
  return function(_, value)
    checks.typed(noun, "table", value)
    local stray
    for key in next, sharing.contents[value] or value do
      if not fields[key] then
        if type(key) ~= "string" then checks.fail("the fields of " .. noun .. " go by name") end
        stray = stray and precedes(stray, key) and stray or key
      end
    end
    if stray then checks.unknown("field of " .. noun, stray, fields) end
    local copy = {}
    for _, name in ipairs(names) do
      if value[name] ~= nil then copy[name] = fields[name]("the " .. name .. " of " .. noun, value[name]) end
    end
    return copy
  end
end

local place_fields = form("a place", {
  x = number,
  y = number,
  z = number,
  within = number,
  wait = number,
  heading = number,
})

local function place(what, value)
  local copy = place_fields(what, value)
  copy.x, copy.y, copy.z = places.either("a place", value)
  return copy
end

local task = form("a task", {
  places = function(what, value) return (forms.list(what, value, place)) end,
  any_order = boolean,
  loops = boolean,
  seconds = number,
  kind = forms.text,
  value = number,
  target = checks.npc,
})

local message = form("a message", {
  from = checks.npc,
  to = checks.npc,
  side = checks.index,
  radius = number,
  delay = number,
  about = checks.npc,
  kind = forms.text,
  text = forms.text,
  cell = places.plain,
  position = places.plain,
  value = number,
})

local stimulus = form("a stimulus", {
  source = checks.npc,
  kind = forms.text,
  cell = places.plain,
  position = places.plain,
  radius = number,
  value = number,
})

local function word_of(enumeration)
  return function(what, value) return (vocabularies.of[enumeration].id(value, what)) end
end

local criterion = form("a criterion", {
  measure = word_of("measure"),
  of = word_of("of"),
  weight = number,
  min = number,
  max = number,
  ideal = number,
  enough = number,
})

local query = form("a query", {
  layout = word_of("layout"),
  tag = forms.text,
  around = word_of("of"),
  radius = number,
  inner = number,
  spacing = number,
  apart = number,
  criteria = function(what, value) return (forms.list(what, value, criterion)) end,
})

---Leaves a cell in `cell`, a point in `position`, or neither. A position counts only if it lies in the cell, so that
---the cell of a message that is handed on can be changed.
local function located(record)
  local where, position = record.cell or record.position, record.position
  if where and position and position.y and not where.y then
    local x, z = places.cell("a position", position)
    if x == where.x and z == where.z then where = position end
  end
  record.cell, record.position = nil, nil
  if where then record[where.y and "position" or "cell"] = where end
  return record
end

function forms.task(value) return (task(nil, value)) end

function forms.query(value)
  local copy = query(nil, value)
  copy.criteria = copy.criteria or {}
  return copy
end

function forms.message(value)
  local copy = message(nil, value)
  if copy.to and copy.side then checks.fail("a message goes to one NPC or to a side, not both") end
  return (located(copy))
end

---@param where? ebertan.Cell for one that names no cell and no position
function forms.stimulus(value, where)
  local copy = stimulus(nil, value)
  if not (copy.cell or copy.position) then copy.cell = places.plain("the cell of a stimulus", where) end
  return (located(copy))
end

function forms.named_sighting(sighting)
  if not sighting then return nil end
  sighting.relation = vocabularies.of.relation.name(sighting.relation)
  sighting.type = vocabularies.of.character.name(sighting.type)
  return sighting
end

function forms.named_fighter(fighter)
  if not fighter then return nil end
  fighter.casting = vocabularies.actions.name(fighter.casting)
  for _, action in ipairs(fighter.actions) do
    action.name = vocabularies.actions.name(action.name)
    for _, effect in ipairs(action.effects) do
      effect.kind = vocabularies.of.effect.name(effect.kind)
      effect.variable = vocabularies.variables.name(effect.variable)
    end
  end
  return fighter
end

return forms
