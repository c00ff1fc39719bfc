-- Lists how one NPC's variables differ from the baseline, as plain values that memento.cpp turns into bytes.
--
--   list    perhaps true, the records of births.lua, and false; then the records of what has changed since
--   record  place, count, then that many of: key, value
--   place   the name of a load-time table, or the number of one that was made at run time
--   value   a number, a string or a boolean; or nil, and then a place, false for nil, or true for the metatable's key
--
-- Tables are numbered as they are first met. A save has each record's keys in order, and a snapshot as they come.
-- Nothing here may run a script's code, so every access is raw.
local baseline = require("baseline")
local checks = require("checks")
local is_same_number = require("dialect").is_same_number
local paths = require("paths")
local sharing = require("sharing")

local metatable_of, next, rawequal, rawget, sort, type = debug.getmetatable, next, rawequal, rawget, table.sort, type
local contents, frozen = sharing.contents, sharing.frozen
local is_plain, key_precedes, metatable_key = paths.key_ranks, paths.key_precedes, paths.metatable_key

local empty_node = { fields = {}, field_count = 0, ignored = {} }
local no_births = {}
local longest_kept = 4096 -- a longer list would count against the script's memory

---@type ebertan.Baseline
local base

local save

-- Of the NPC that is being saved. The tables are used again for the next.
---@type ebertan.Binding
local binding
local is_snapshot = false
local list, length = {}, 0
local node_of, changed = {}, {}
local made, made_count, number_of, holders, keys_in_holder = {}, 0, {}, {}, {}
local postponed

local function place_of(object)
  local node = node_of[object] or base.is_node[object] and object
  return node and node.name or base.shared_names[frozen[object] or object] or number_of[object]
end

local function refuse(place, key, what)
  if is_snapshot then save(base, binding, false) end -- whose order names the same variable in every run
  checks.fail(paths.trace(place, key, holders, keys_in_holder) .. " " .. what)
end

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
    local value = rawget(object, key)
    if is_plain[type(key)] and is_plain[type(value)] then
      length = length + 2
      list[length - 1], list[length] = key, value
    else
      if rawequal(key, metatable_key) then value = metatable_of(object) end
      put(key, place, key)
      put(value, place, key)
    end
  end
end

local function with(keys, key)
  if not keys then return { key } end
  keys[#keys + 1] = key
  return keys
end

local function is_unchanged(value, described)
  return rawequal(node_of[value] or frozen[value] or value, described)
    and not (is_snapshot and type(value) == "number" and not is_same_number(value, described))
end

---Finds the keys of the fields that differ from the node's.
---@return integer count of the plain ones, which it leaves in `changed`
---@return any[]? others which have no order until they have places
local function find_changes(object, node)
  local fields, ignored, count, others, found = node.fields, node.ignored, 0, nil, 0
  for key, value in next, object do
    local described = fields[node_of[key] or key]
    if described ~= nil then found = found + 1 end
    if described == nil and not ignored[key] or described ~= nil and not is_unchanged(value, described) then
      if is_plain[type(key)] then count, changed[count + 1] = count + 1, key else others = with(others, key) end
    end
  end
  if found == node.field_count then return count, others end
  for described in next, fields do
    local key = baseline.bound(base, binding, described)
    if type(rawget(object, key)) == "nil" then
      if is_plain[type(key)] then count, changed[count + 1] = count + 1, key else others = with(others, key) end
    end
  end
  return count, others
end

local function put_changes(place, object, node)
  local count, others = find_changes(object, node)
  if others then postponed = with(postponed, { place = place, object = object, keys = others }) end
  if count > 1 and not is_snapshot then
    for index = #changed, count + 1, -1 do changed[index] = nil end
    sort(changed, key_precedes)
  end
  local metatable = metatable_of(object)
  if (metatable or node.metatable) and not node.is_root then
    if metatable then sharing.check_metatable(metatable) end -- it may have gained a field since it was set
    if not is_unchanged(metatable, node.metatable) then count, changed[count + 1] = count + 1, metatable_key end
  end
  if count > 0 then put_record(place, object, changed, count) end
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
---@param npc ebertan.Binding
---@param for_snapshot boolean in which 1.0 also differs from 1, and -0.0 from 0
---@return any[] list valid until the next call
---@return integer length
function save(given, npc, for_snapshot)
  forget() -- the last call may have failed
  base, binding, is_snapshot, length = given, npc, for_snapshot, 0
  local nodes, births = base.nodes, binding.births or no_births
  for index = 1, #nodes do
    if binding[index] then node_of[binding[index]] = nodes[index] end
  end
  if binding.births then put_births(births) end
  for index = 1, #nodes do
    local node = nodes[index]
    if node.fields and binding[index] then put_changes(node.name, binding[index], births[node] or node) end
  end
  if base.locals[1] then
    put_changes(paths.locals, baseline.locals_of(base, binding), births[base.locals_node] or base.locals_node)
  end
  put_made()
  forget()
  local whole = list
  if length > longest_kept then list, changed, made, number_of, holders, keys_in_holder = {}, {}, {}, {}, {}, {} end
  binding = nil
  return whole, length
end

return save
