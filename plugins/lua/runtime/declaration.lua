-- Checks what a script says of itself: its `help`, `states`, `animations` and `parameters`.
local checks = require("checks")
local dialect = require("dialect")
local native = require("native")
local contents = require("sharing").contents
local tables = require("tables")
local vocabularies = require("vocabularies")

local type_ids, list_flag = {}, native.constants.type.list
for name, id in pairs(native.constants.type) do
  if id ~= list_flag then type_ids[name], type_ids[name .. "s"] = id, list_flag + id end
end
local types = vocabularies.new("parameter type", type_ids)
local parameter_keys = { type = true, default = true, help = true, min = true, max = true }
local unbounded = 1e300

local declaration = {}

local function plain(what, declared) return contents[declared] or checks.typed(what, "table", declared) end
declaration.plain = plain

---@return string[]
function declaration.states(declared)
  if declared == nil then return { "Default" } end
  declared = plain("states", declared)
  local states, listed = {}, {}
  for index, name in ipairs(declared) do
    if listed[checks.typed("a state's name", "string", name)] then
      checks.fail('the state "' .. name .. '" is listed twice')
    end
    states[index], listed[name] = name, true
  end
  if #states == 0 or #tables.names(declared) > 0 then
    checks.fail('states must be a list of names, such as { "Wait", "Fight" }')
  end
  return states
end

---@return (string|false)[] animations one for each state
function declaration.animations(declared, states)
  declared = plain("animations", declared or {})
  local animations, known = {}, {}
  for index, state in ipairs(states) do
    known[state] = true
    animations[index] = declared[state] ~= nil and checks.typed("animations." .. state, "string", declared[state])
  end
  if declared[1] ~= nil then checks.fail('animations go by state, such as { Fight = "duel" }') end
  for _, state in ipairs(tables.names(declared)) do
    if not known[state] then checks.unknown("state", state, known) end
  end
  return animations
end

local function default_text(what, default)
  if type(default) == "boolean" then return tostring(default) end
  return default ~= nil and checks.text(what, default)
end

local function parameter(what, name, declared)
  declared = plain(what, declared)
  for _, key in ipairs(tables.names(declared)) do
    if not parameter_keys[key] then checks.unknown("key of " .. what .. ":", key, parameter_keys) end
  end
  local bounded = declared.min ~= nil or declared.max ~= nil
  local min = bounded and checks.typed(what .. ".min", "number", declared.min or -unbounded) or 0
  local max = bounded and checks.typed(what .. ".max", "number", declared.max or unbounded) or 0
  if min > max then checks.fail(what .. ".min is above its max") end
  return {
    name,
    types.id(declared.type or type(declared.default) == "boolean" and "boolean" or "number", what .. ".type"),
    default_text(what .. ".default", declared.default),
    checks.typed(what .. ".help", "string", declared.help or ""),
    min,
    max,
  }
end

local function describe(descriptions, what, name, declared)
  for _, value in ipairs(parameter(what, name, declared)) do descriptions[#descriptions + 1] = value end
end

---@return string[] names in order
---@return any[] descriptions six values for each, as interpreter.cpp reads them
function declaration.parameters(declared)
  declared = plain("parameters", declared or {})
  if declared[1] ~= nil then checks.fail("parameters go by name, such as { leash = { default = 12 } }") end
  local names, descriptions = tables.names(declared), {}
  for _, name in ipairs(names) do
    describe(descriptions, "parameters." .. name, name, declared[name])
  end
  return names, descriptions
end

---Those of a lasting action, which come in order, each as { name, type }.
---@return any[] descriptions likewise
function declaration.listed_parameters(what, declared)
  declared = plain(what, declared or {})
  local descriptions, listed, example = {}, {}, ' must be a list, such as { { "seconds", "number" } }'
  if #tables.names(declared) > 0 then checks.fail(what .. example) end
  for _, item in ipairs(declared) do
    item = contents[item] or item
    local name = type(item) == "table" and item[1]
    if type(name) ~= "string" or name == "" then checks.fail(what .. example) end
    if listed[name] then checks.fail(what .. ' has "' .. name .. '" twice') end
    listed[name] = true
    describe(descriptions, what .. "." .. name, name, tables.merge({ type = item[2] }, item))
  end
  return descriptions
end

---@param descriptions any[] from declaration.parameters
---@return table<string, boolean> by name
function declaration.takes_points(descriptions)
  local found = {}
  for index = 1, #descriptions, 6 do
    found[descriptions[index]] = descriptions[index + 1] % list_flag == type_ids.point
  end
  return found
end

function declaration.help(declared) return dialect.type(declared) == "string" and declared or "" end

return declaration
