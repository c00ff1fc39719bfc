-- Gives an NPC that has just started the variables that saver.lua listed, perhaps for an older script.
local baseline = require("baseline")
local births_of = require("births")
local checks = require("checks")
local paths = require("paths")
local sharing = require("sharing")

local contents, metatable_key = sharing.contents, paths.metatable_key

---@class ebertan.Restoring
---@field base ebertan.Baseline
---@field binding ebertan.Binding
---@field list any[]
---@field length integer
---@field position integer of the last value that was taken
---@field locals table<string, any>
---@field made table[] by number
---@field holders (string|integer)[] likewise
---@field keys any[] likewise
---@field metatables table<table, table|false> to be set once they have their fields

local function require_sound(is_sound)
  if not is_sound then checks.fail("its saved variables are damaged") end
end

local function take(work)
  require_sound(work.position < work.length)
  work.position = work.position + 1
  return work.list[work.position]
end

local function refuse_missing(variable, name)
  checks.fail(variable .. " refers to " .. name .. ", which the script no longer has")
end

---@return any value
---@return string? missing the name of a value that there no longer is
local function take_value(work, holder, key)
  local value = take(work)
  if value ~= nil then return value end
  local place = take(work)
  if type(place) == "boolean" then return place and metatable_key or nil end
  if type(place) == "string" then
    local node = work.base.node_named[place]
    value = node and work.binding[node.index] or work.base.shared[place]
    return value, not value and place or nil
  end
  if place == #work.made + 1 then
    work.made[place], work.holders[place] = {}, holder
    if key == nil then work.keys[place] = work.made[place] else work.keys[place] = key end
  end
  require_sound(work.made[place])
  return work.made[place]
end

---@return table? object none for one that the script has dropped or made a constant, along with its changes
---@return ebertan.Node? node
local function take_place(work, place)
  if place == paths.locals then return work.locals, work.base.locals_node end
  if type(place) ~= "string" then
    require_sound(work.made[place])
    return work.made[place]
  end
  local node = work.base.node_named[place]
  return node and node.fields and work.binding[node.index], node
end

local function set(work, object, node, key, value)
  require_sound(key ~= nil and key == key and not rawequal(value, metatable_key))
  if rawequal(key, metatable_key) then
    require_sound((value == nil or type(value) == "table") and not (node and node.is_root))
    work.metatables[object] = value or false
  else
    require_sound(not (node and node.ignored[key]))
    rawset(object, key, value)
  end
end

local function take_record(work, is_wanted)
  local place = take(work)
  local object, node = take_place(work, place)
  object = is_wanted and object
  local count = take(work)
  require_sound(type(count) == "number" and count >= 1 and count <= work.length)
  for _ = 1, count do
    local key, missing_key = take_value(work, place)
    local value, missing = take_value(work, place, key)
    if object and missing_key and (missing or value ~= nil) then
      refuse_missing(paths.trace(place, {}, work.holders, work.keys), missing_key)
    elseif object and missing then
      require_sound(key ~= nil)
      refuse_missing(paths.trace(place, key, work.holders, work.keys), missing)
    elseif object and not missing_key then
      set(work, object, node, key, value)
    end
  end
end

---Makes a table as its node describes it. A function that the NPC lacks is left as its node, for the save to replace.
local function reset(work, object, node)
  local base, binding = work.base, work.binding
  for key in next, object do
    if not node.ignored[key] then rawset(object, key, nil) end
  end
  for described, value in next, node.fields do
    local key = baseline.bound(base, binding, described)
    if not base.is_node[key] then rawset(object, key, baseline.bound(base, binding, value)) end
  end
  if not node.is_root then work.metatables[object] = baseline.bound(base, binding, node.metatable) or false end
end

local function check_complete(work, object, node)
  for key, value in next, object do
    if work.base.is_node[value] then
      checks.fail(paths.field(node.name, key) .. " is a function that the top level does not always make")
    end
  end
end

-- The top level has just run with other senses and other random numbers, so only an edit makes its values better
-- than the baseline's.
local function start_from_baseline(work, is_edited)
  local base, binding, is_new = work.base, work.binding, {}
  for index, node in ipairs(base.nodes) do
    if node.fields and not binding[index] then binding[index], is_new[index] = {}, true end
  end
  for index, node in ipairs(base.nodes) do
    if node.fields and (is_new[index] or not is_edited) then reset(work, binding[index], node) end
  end
  reset(work, work.locals, base.locals_node)
  for _, kept in ipairs(is_edited and base.locals or {}) do
    local closure, _, value = baseline.find_local(binding, kept)
    if closure then work.locals[kept.name] = value end
  end
end

local function take_births(work, is_edited)
  local has_births = work.list[1] == true
  if has_births then
    take(work)
    while work.list[work.position + 1] ~= false do take_record(work, not is_edited) end
    take(work)
  end
  if not is_edited then work.binding.births = has_births and births_of(work.base, work.binding, work.locals) or nil end
end

local function finish(work)
  local base, binding = work.base, work.binding
  for index, node in ipairs(base.nodes) do
    if node.fields then check_complete(work, binding[index], node) end
  end
  for _, kept in ipairs(base.locals) do
    local closure, upvalue = baseline.find_local(binding, kept)
    if closure then
      check_complete(work, { [kept.name] = work.locals[kept.name] }, base.locals_node)
      debug.setupvalue(closure, upvalue, work.locals[kept.name])
    end
  end
  for object, metatable in next, work.metatables do
    metatable = contents[metatable] or metatable or nil
    if metatable then sharing.check_metatable(metatable) end
    debug.setmetatable(object, metatable)
  end
end

---@param base ebertan.Baseline
---@param binding ebertan.Binding
---@param is_edited boolean whether the script differs from the one that saved
return function(base, binding, list, length, is_edited)
  local work = { base = base, binding = binding, list = list, length = length, position = 0 }
  work.locals, work.made, work.holders, work.keys, work.metatables = {}, {}, {}, {}, {}
  start_from_baseline(work, is_edited)
  take_births(work, is_edited)
  while work.position < length do take_record(work, true) end
  finish(work)
end
