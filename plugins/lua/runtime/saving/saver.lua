-- Lists how one NPC's variables differ from the baseline, as plain values that memento.cpp turns into bytes.
--
--   list    perhaps true, the records of births.lua, and false; then the records of what has changed since
--   record  place, count, then that many of: key, value
--   place   the name of a load-time table or one of paths.lua's, or the number of an object made at run time
--   value   a number, a string or a boolean; or nil, and then one of these:
--             a place; false, for nil; true, for the metatable's key
--             nil, and the path and the checksum of a function, for a closure that is met for the first time
--
-- Objects are numbered as they are first met. A closure's record has a key for each local that it captures: the
-- local's name, with `*` before it for its box, `?` for nil, or `=` for the full name of one that the top level left.
-- A save has each record's keys in order, and a snapshot as they come. The routine comes after all else but the ranks.
-- Nothing here may run a script's code, so every access is raw.
local baseline = require("baseline")
local checks = require("checks")
local code = require("code")
local dialect = require("dialect")
local keys = require("keys")
local paths = require("paths")
local sharing = require("sharing")

local next, rawequal, rawget, sort, type = next, rawequal, rawget, table.sort, type
local is_plain, is_same_number, metatable_key = keys.plain, dialect.is_same_number, paths.metatable_key
local metatable_of = sharing.metatable_of

local nothing = {}
local empty_node = { fields = nothing, field_count = 0, ignored = nothing }
local longest_kept = 4096 -- a longer list would count against the script's memory

---@type ebertan.Baseline
local base

-- Of the NPC that is being saved. The tables are used again for the next.
---@type ebertan.Binding, ebertan.Private?
local binding, private
local is_snapshot = false
local list, length = {}, 0
local node_of, changed = {}, {}
local made, made_count, put_count, number_of = {}, 0, 0, {}
---@type table<userdata, string>? the names of its own top level's locals
local local_names

local function place_of(object)
  local node = node_of[object] or base.is_node[object] and object
  return node and node.name or base.shared_names[object] or number_of[object]
end

local function put_pair(first, second)
  length = length + 2
  list[length - 1], list[length] = first, second
end

local function put_new(object)
  made_count = made_count + 1
  made[made_count], number_of[object] = object, made_count
  if type(object) == "table" then return put_pair(nil, made_count) end
  local written = type(object) == "function" and code.of(object) or checks.fail("it keeps a value that has no name")
  put_pair(nil, nil)
  put_pair(written.path, written.checksum)
end

local function put(value)
  if is_plain[type(value)] then
    length = length + 1
    list[length] = value
  elseif type(value) == "nil" or rawequal(value, metatable_key) then
    put_pair(nil, type(value) ~= "nil")
  else
    local place = place_of(value)
    if place then put_pair(nil, place) else put_new(value) end
  end
end

local function put_record(place, fields, listed, count, metatable)
  put_pair(place, count)
  for index = 1, count do
    local key = listed[index]
    local value = rawget(fields, key)
    if is_plain[type(key)] and is_plain[type(value)] then
      length = length + 2
      list[length - 1], list[length] = key, value
    else
      put(key)
      if rawequal(key, metatable_key) then put(metatable) else put(value) end
    end
  end
end

local function is_unchanged(value, described)
  return rawequal(node_of[value] or value, described)
    and not (is_snapshot and type(value) == "number" and not is_same_number(value, described))
end

---Finds the keys of the fields that differ from the node's, and leaves them in `changed`.
---@return integer count
local function find_changes(fields, node)
  local first, ignored, count, found = node.fields, node.ignored, 0, 0
  for key, value in next, fields do
    local described = rawget(first, node_of[key] or key)
    if described ~= nil then found = found + 1 end
    if described == nil and not ignored[key] or described ~= nil and not is_unchanged(value, described) then
      count, changed[count + 1] = count + 1, key
    end
  end
  if found == node.field_count then return count end
  for described in next, first do
    local key = baseline.bound(base, binding, described)
    if type(rawget(fields, key)) == "nil" then count, changed[count + 1] = count + 1, key end
  end
  return count
end

-- A key that has no rank is one that the NPC lacks, and so has a name.
local function key_precedes(left, right)
  if is_plain[type(left)] and is_plain[type(right)] then return keys.precedes(left, right) end
  if is_plain[type(left)] or is_plain[type(right)] then return is_plain[type(left)] ~= nil end
  local left_rank, right_rank = keys.rank(left, private) or 0, keys.rank(right, private) or 0
  if left_rank ~= right_rank then return left_rank < right_rank end
  return keys.precedes(place_of(left) or 0, place_of(right) or 0)
end

local function put_changes(place, fields, node, metatable)
  local count = find_changes(fields, node)
  if count > 1 and not is_snapshot then
    for index = #changed, count + 1, -1 do changed[index] = nil end
    sort(changed, key_precedes)
  end
  if not (node.is_root or is_unchanged(metatable, node.metatable)) then
    count, changed[count + 1] = count + 1, metatable_key
  end
  if count > 0 then put_record(place, fields, changed, count, metatable) end
end

local function name_of_local(id)
  if not local_names then
    local_names = {}
    for _, kept in ipairs(base.locals) do
      local closure, capture = baseline.find_local(binding, kept)
      if closure then local_names[code.identity(closure, capture)] = kept.name end
    end
  end
  return local_names[id] or base.shared_locals[id] and base.shared_locals[id].name
end

local function captured_by(closure)
  local written, fields = code.of(closure), {}
  for _, capture in ipairs(written) do
    local name, held = name_of_local(code.identity(closure, capture)), code.held(closure, capture)
    if name then
      fields["=" .. capture.word] = name
    elseif type(held) == "nil" then
      fields["?" .. capture.word] = true
    else
      fields[capture.is_boxed and "*" .. capture.word or capture.word] = held
    end
  end
  local globals = written.uses_globals and dialect.globals_of(closure)
  if node_of[globals] then fields._ENV = globals end
  return fields
end

local function put_made()
  while put_count < made_count do
    put_count = put_count + 1
    local object = made[put_count]
    if type(object) == "table" then
      put_changes(put_count, object, empty_node, metatable_of(object))
    else
      put_changes(put_count, captured_by(object), empty_node)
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

local function put_copies()
  local copies, names = private.copies, {}
  for index, copy in ipairs(copies) do names[index] = base.shared_names[copy.object] end
  sort(names, keys.precedes)
  for _, name in ipairs(names) do
    local copy = copies[base.shared[name]]
    local node = { fields = copy.original.__index, ignored = nothing, metatable = copy.original.metatable }
    put_changes(name, copy.__index, node, copy.metatable)
  end
end

local function put_ranks()
  local ranked = {}
  for key in next, private.ranks do
    if place_of(key) then ranked[#ranked + 1] = key end
  end
  put_changes(paths.ranks, keys.sort_by_rank(ranked, private), empty_node)
end

local function put_private()
  if private.copies then put_copies() end
  local flags = { has_weak_tables = private.has_weak_tables, is_condemned = private.is_condemned }
  put_changes(paths.flags, flags, empty_node)
  put_made()
  put_changes(paths.routine, { private.routine }, empty_node)
  put_made()
  if private.ranks then put_ranks() end
end

local function forget()
  for object in next, node_of do node_of[object] = nil end
  for index = 1, made_count do number_of[made[index]], made[index] = nil, nil end
  for index = #changed, 1, -1 do changed[index] = nil end
  made_count, put_count, local_names = 0, 0, nil
end

---@param given ebertan.Baseline
---@param npc ebertan.Binding
---@param own? ebertan.Private
---@param for_snapshot boolean in which 1.0 also differs from 1, and -0.0 from 0
---@return any[] list valid until the next call
---@return integer length
return function(given, npc, own, for_snapshot)
  forget() -- the last call may have failed
  base, binding, private, is_snapshot, length = given, npc, own, for_snapshot, 0
  local nodes, births = base.nodes, binding.births or nothing
  for index = 1, #nodes do
    if binding[index] then node_of[binding[index]] = nodes[index] end
  end
  if binding.births then put_births(births) end
  for index = 1, #nodes do
    local node, object = nodes[index], binding[index]
    if node.fields and object then put_changes(node.name, object, births[node] or node, metatable_of(object)) end
  end
  if base.locals[1] then
    put_changes(paths.locals, baseline.locals_of(base, binding), births[base.locals_node] or base.locals_node)
  end
  if private then put_private() else put_made() end
  forget()
  local whole = list
  if length > longest_kept then list, changed, made, number_of = {}, {}, {}, {} end
  binding, private = nil, nil
  return whole, length
end
