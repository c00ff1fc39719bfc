-- Checks the lasting actions that a script declares, and takes their steps. action_memory.hpp keeps their memory.
local checks = require("checks")
local declaration = require("declaration")
local guards = require("guards")
local native = require("native")
local next_npc = require("records").next_npc
local places = require("places")
local tables = require("tables")
local thinker = require("thinker")
local vocabularies = require("vocabularies")

local rawget, setmetatable, type = rawget, setmetatable, type
local types = native.constants.type
local most_memory = 1024
local start_step, halt_step = 0, 2
local outcomes = { running = 0, success = 1, failure = 2 }
local action_keys = tables.set_of("help parameters memory start run halt")

---@class ebertan.Performable
---@field start? function
---@field run? function
---@field halt? function
---@field fields { name: string, what: string, first: any, keep: function }[]
---@field guard table the metatable of its memory

local actions = {}

---@type table<string, fun(what: string, value: any): any> by type; each gives a plain copy of a value
local keepers = {
  number = function(what, value)
    if value ~= value then checks.mismatch(what, "a number", value) end
    return (checks.typed(what, "number", value))
  end,
  boolean = function(what, value) return (checks.typed(what, "boolean", value)) end,
  name = function(what, value)
    if #checks.typed(what, "string", value) > native.longest_kept_name then
      checks.mismatch(what, "at most " .. native.longest_kept_name .. " bytes long", value)
    end
    return value
  end,
  npc = checks.npc,
  place = function(what, value)
    local x, z = places.cell(what, value)
    return { x = x, z = z }
  end,
  point = function(what, value)
    local x, y, z = places.point(what, value)
    return { x = x, y = y, z = z }
  end,
}
local memory_types = vocabularies.new("type of memory", tables.pick(types, "number boolean name npc place point", {}))

local function guard_of(known)
  local function check_known(_, key)
    if not known[key] then checks.unknown("field of memory", key, known) end
  end
  local function write(memory, key, value)
    check_known(memory, key)
    rawset(memory, key, value)
  end
  return { __index = check_known, __newindex = write, __metatable = false }
end

---@return table[] fields
---@return table guard
---@return any[] descriptions a name and a type for each
local function memory_of(what, declared)
  declared = declaration.plain(what, declared or {})
  if declared[1] ~= nil then checks.fail(what .. ' goes by name, such as { left = 0, spot = "place" }') end
  local fields, known, descriptions, size = {}, {}, {}, 0
  for index, name in ipairs(tables.names(declared)) do
    local given = declared[name]
    local kind = type(given) == "string" and given or type(given)
    if kind == "table" or kind == "function" or given ~= given then
      checks.mismatch(what .. "." .. name, 'a number, a boolean, or a type such as "place"', given)
    end
    local id = memory_types.id(kind, what .. "." .. name)
    fields[index], known[name] = { name = name, what = "memory." .. name, keep = keepers[kind] }, true
    if kind ~= given then fields[index].first = given end
    descriptions[2 * index - 1], descriptions[2 * index] = name, id
    size = size + native.size_of_field(id)
  end
  if size > most_memory then checks.fail(what .. " takes " .. size .. " bytes; the limit is " .. most_memory) end
  return fields, guard_of(known), descriptions
end

---@return string[] names in order
function actions.names(declared)
  declared = declaration.plain("actions", declared)
  local names = tables.names(declared)
  if #names == 0 or declared[1] ~= nil then
    checks.fail("actions go by name, such as actions.Peek = { run = function(memory) end }")
  end
  return names
end

---@return ebertan.Performable
---@return table description as interpreter.cpp reads it
function actions.declare(name, declared)
  local what = "actions." .. name
  if not string.find(name, "^[A-Za-z_][A-Za-z0-9_]*$") then
    checks.mismatch("an action's name", "letters, digits and underscores, not starting with a digit", name)
  end
  declared = declaration.plain(what, declared)
  for _, key in ipairs(tables.names(declared)) do
    if not action_keys[key] then checks.unknown("key of " .. what .. ":", key, action_keys) end
  end
  for _, key in ipairs({ "start", "run", "halt" }) do
    if declared[key] ~= nil then checks.typed(what .. "." .. key, "function", declared[key]) end
  end
  if not (declared.start or declared.run) then checks.fail(what .. " needs a start or a run function") end
  local help = checks.typed(what .. ".help", "string", declared.help or "")
  local parameters = declaration.listed_parameters(what .. ".parameters", declared.parameters)
  local fields, guard, memory = memory_of(what .. ".memory", declared.memory)
  return tables.pick(declared, "start run halt", { fields = fields, guard = guard }), { name, help, parameters, memory }
end

local function checked_copy(fields, memory)
  local kept = {}
  for index = 1, #fields do
    local field = fields[index]
    local value = rawget(memory, field.name)
    if value ~= nil then kept[field.name] = field.keep(field.what, value) end
  end
  return kept
end

---@param list ebertan.Performable[]
---@return fun(number: integer, step: integer, memory: table, ...): integer, table perform gives the outcome and memory
---@return fun(): function? current the script's function that was called last
function actions.performer(list)
  local current
  local function call(own, ...)
    if not own then return nil end
    current = own
    return (own(...))
  end
  local function perform(number, step, memory, ...)
    local action, result = list[number], nil
    current, thinker.is_present = nil, true
    next_npc()
    guards.begin()
    setmetatable(memory, action.guard)
    if step == halt_step then
      call(action.halt, memory)
      return outcomes.running, {}
    end
    if step == start_step then
      for _, field in ipairs(action.fields) do memory[field.name] = field.first end
      result = call(action.start, memory, ...)
    end
    if result == nil then result = call(action.run, memory, ...) end
    local outcome = outcomes[result == nil and "running" or result]
    if not outcome then checks.mismatch("the result", '"success", "failure", "running" or nil', result) end
    return outcome, checked_copy(action.fields, memory)
  end
  return perform, function() return current end
end

return actions
