-- Lists how one NPC's variables differ from the baseline, as plain values that memento.cpp turns into bytes.
--
--   list    perhaps true, the records of births.lua, and false; then the records of what has changed since
--   record  place, count, then that many of: key, value
--   place   the name of a load-time table, or the number of one that was made at run time
--   value   a number, a string or a boolean; or nil, and then a place, false for nil, or true for the metatable's key
--
-- Tables are numbered as they are first met. Nothing here may run a script's code, so every access is raw.
local baseline = require("baseline")
local checks = require("checks")
local paths = require("paths")
local sharing = require("sharing")

local metatable_of, next, rawequal, rawget, sort, type = debug.getmetatable, next, rawequal, rawget, table.sort, type
local contents, frozen = sharing.contents, sharing.frozen
local is_plain, key_precedes, metatable_key = paths.key_ranks, paths.key_precedes, paths.metatable_key

local empty_node = { fields = {}, field_count = 0, ignored = {} }
local no_births = {}

---@type ebertan.Baseline
local base

-- Of the NPC that is being saved. The tables are used again for the next.
local list, length = {}, 0
local node_of = {}
local made, made_count, number_of, holders, keys_in_holder = {}, 0, {}, {}, {}
local postponed

local function place_of(object)
  local node = node_of[object] or base.is_node[object] and object
  return node and node.name or base.shared_names[frozen[object] or object] or number_of[object]
end

local function refuse(place, key, what) checks.fail(paths.trace(place, key, holders, keys_in_holder) .. " " .. what) end

local function number(object, holder, key)
  if type(object) == "function" then
    refuse(holder, key, "is a function that was made at run time, or for this NPC alone; keep data in its place")
  elseif type(object) ~= "table" or contents[object] then
    refuse(holder, key, "is a view, such as `senses`; keep the values that it shows")
  end
  made_count = made_count + 1
  made[made_count], number_of[object], holders[made_count], keys_in_holder[made_count] = object, made_count, holder, key
  return made_count
end

local function put(value, holder, key)
  if is_plain[type(value)] then
    length = length + 1
    list[length] = value
    return
  end
  local meaning = rawequal(value, metatable_key)
  if not meaning and type(value) ~= "nil" then meaning = place_of(value) or number(value, holder, key) end
  length = length + 2
  list[length - 1], list[length] = nil, meaning
end

local function put_record(place, object, keys, count)
  length = length + 2
  list[length - 1], list[length] = place, count
  for index = 1, count do
    local key = keys[index]
    put(key, place, key)
    if rawequal(key, metatable_key) then
      put(metatable_of(object), place, key)
    else
      put(rawget(object, key), place, key)
    end
  end
end

local function with(keys, key)
  if not keys then return { key } end
  keys[#keys + 1] = key
  return keys
end

---@return any[]? keys of the fields that differ from the node's
local function changed_keys(object, node, binding)
  local fields, ignored, keys, found = node.fields, node.ignored, nil, 0
  for key, value in next, object do
    local described = fields[node_of[key] or key]
    if described ~= nil then
      found = found + 1
      if not rawequal(node_of[value] or frozen[value] or value, described) then keys = with(keys, key) end
    elseif not ignored[key] then
      keys = with(keys, key)
    end
  end
  if found == node.field_count then return keys end
  for described in next, fields do
    local key = baseline.bound(base, binding, described)
    if type(rawget(object, key)) == "nil" then keys = with(keys, key) end
  end
  return keys
end

-- Keys that are tables or functions have no order until they have places.
local function postpone_objects(place, object, keys)
  local count, others = 0, nil
  for index = 1, #keys do
    local key = keys[index]
    keys[index] = nil
    if is_plain[type(key)] then
      count = count + 1
      keys[count] = key
    else
      others = with(others, key)
    end
  end
  if others then postponed = with(postponed, { place = place, object = object, keys = others }) end
  return count
end

local function put_changes(place, object, node, binding)
  local keys = changed_keys(object, node, binding)
  local count = keys and postpone_objects(place, object, keys) or 0
  if count > 1 then sort(keys, key_precedes) end
  local metatable = metatable_of(object)
  if not (node.is_root or rawequal(node_of[metatable] or frozen[metatable] or metatable, node.metatable)) then
    keys, count = with(keys, metatable_key), count + 1
  end
  if count > 0 then put_record(place, object, keys, count) end
end

local function place_precedes(left, right) return key_precedes(place_of(left), place_of(right)) end

---@return boolean any whether it could put a field
local function put_postponed()
  local waiting, length_before = postponed, length
  postponed = nil
  for _, fields in ipairs(waiting) do
    local ready, unplaced = {}, {}
    for _, key in ipairs(fields.keys) do table.insert(place_of(key) and ready or unplaced, key) end
    sort(ready, place_precedes)
    if #unplaced == 1 then ready[#ready + 1], unplaced[1] = unplaced[1], nil end
    if ready[1] then put_record(fields.place, fields.object, ready, #ready) end
    fields.keys = unplaced
    if unplaced[1] then postponed = with(postponed, fields) end
  end
  return length > length_before
end

local function put_made()
  local done = 0
  while done < made_count or postponed do
    if done < made_count then
      done = done + 1
      put_changes(done, made[done], empty_node)
    elseif not put_postponed() then
      refuse(postponed[1].place, {}, "is one of several such keys that nothing else holds; keep them in a list too")
    end
  end
end

local function put_births(births)
  put(true)
  for index = 0, #base.nodes do
    local node = base.nodes[index] or base.locals_node
    if births[node] then put_record(node.name, births[node].fields, births[node].keys, #births[node].keys) end
  end
  put(false)
end

local function forget()
  for object in next, node_of do node_of[object] = nil end
  for index = 1, made_count do number_of[made[index]], made[index], keys_in_holder[index] = nil, nil, nil end
  made_count, postponed = 0, nil
end

---@param given ebertan.Baseline
---@param binding ebertan.Binding
---@return any[] list valid until the next call
---@return integer length
return function(given, binding)
  forget() -- the last call may have failed
  base, length = given, 0
  local nodes, births = base.nodes, binding.births or no_births
  for index = 1, #nodes do
    if binding[index] then node_of[binding[index]] = nodes[index] end
  end
  if binding.births then put_births(births) end
  for index = 1, #nodes do
    local node = nodes[index]
    if node.fields and binding[index] then put_changes(node.name, binding[index], births[node] or node, binding) end
  end
  if base.locals[1] then
    put_changes(paths.locals, baseline.locals_of(base, binding), births[base.locals_node] or base.locals_node, binding)
  end
  put_made()
  forget()
  return list, length
end
