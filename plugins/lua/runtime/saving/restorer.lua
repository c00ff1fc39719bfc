-- Replaces an NPC's variables with those that saver.lua listed, perhaps for an older script.
local baseline = require("baseline")
local births_of = require("births")
local checks = require("checks")
local paths = require("paths")
local sharing = require("sharing")

local metatable_of, next, rawequal, rawset, type = debug.getmetatable, next, rawequal, rawset, type
local bound, contents, metatable_key = baseline.bound, sharing.contents, paths.metatable_key

local most_kept = 1024 -- room for more tables would count against the script's memory

---@type ebertan.Baseline
local base

-- Of the NPC that is being restored. The tables are used again for the next.
---@type ebertan.Binding
local binding
local list, length, position, is_edited
local locals = {}
local made, made_count, holders, keys_in_holder = {}, 0, {}, {}
---@type table<table, table|false> to be set once they have their fields
local metatables = {}
local lacks_function = false

local function require_sound(is_sound)
  if not is_sound then checks.fail("its saved variables are damaged") end
end

local function take()
  position = position + 1
  if position > length then require_sound(false) end
  return list[position]
end

local function refuse_missing(place, key, name)
  local variable = paths.trace(place, key, holders, keys_in_holder)
  checks.fail(variable .. " refers to " .. name .. ", which the script no longer has")
end

local function refuse_unmade(variable)
  checks.fail(variable .. " is a function that the top level does not always make")
end

---@return any value
---@return string? missing the name of a value that there no longer is
local function take_value(holder, key)
  local value = take()
  if value ~= nil then return value end
  local place = take()
  if type(place) == "boolean" then return place and metatable_key or nil end
  if type(place) == "string" then
    local node = base.node_named[place]
    value = node and binding[node.index] or base.shared[place]
    return value, not value and place or nil
  end
  if place == made_count + 1 then
    made_count, made[place], holders[place] = place, {}, holder
    if key == nil then keys_in_holder[place] = made[place] else keys_in_holder[place] = key end
  end
  require_sound(made[place])
  return made[place]
end

---@return table? object none for one that the script has dropped or made a constant, along with its changes
---@return ebertan.Node? node
local function take_place(place)
  if place == paths.locals then return locals, base.locals_node end
  if type(place) ~= "string" then
    require_sound(made[place])
    return made[place]
  end
  local node = base.node_named[place]
  return node and node.fields and binding[node.index], node
end

local function set(object, node, key, value)
  require_sound(key ~= nil and key == key and not rawequal(value, metatable_key))
  if rawequal(key, metatable_key) then
    require_sound((value == nil or type(value) == "table") and not (node and node.is_root))
    metatables[object] = value or false
  else
    require_sound(not (node and node.ignored[key]))
    rawset(object, key, value)
  end
end

local function take_field(place, object, node)
  local key, missing_key = take_value(place)
  local value, missing = take_value(place, key)
  if object and missing_key and (missing or value ~= nil) then
    refuse_missing(place, {}, missing_key)
  elseif object and missing then
    require_sound(key ~= nil)
    refuse_missing(place, key, missing)
  elseif object and not missing_key then
    set(object, node, key, value)
  end
end

local function take_record(is_wanted)
  local place = take()
  local object, node = take_place(place)
  object = is_wanted and object
  local count, ignored = take(), node and node.ignored
  require_sound(type(count) == "number" and count >= 1 and count <= length)
  for _ = 1, count do
    local key, value = list[position + 1], list[position + 2]
    if object and key and value ~= nil and key == key and not (ignored and ignored[key]) then -- both plain, as most are
      position = position + 2
      rawset(object, key, value)
    else
      take_field(place, object, node)
    end
  end
end

---Makes a table as its node describes it. A function that the NPC lacks is left as its node, for the save to replace.
local function reset(object, node)
  local ignored, is_node = node.ignored, base.is_node
  for key in next, object do
    if not ignored[key] then rawset(object, key, nil) end
  end
  if node.field_count > 0 then
    for described_key, described in next, node.fields do
      local key, value = bound(base, binding, described_key), bound(base, binding, described)
      if not is_node[key] then
        rawset(object, key, value)
      elseif key.defined and not is_edited then
        refuse_unmade(key.name)
      end
      if is_node[value] then lacks_function = true end
    end
  end
  if not node.is_root and (node.metatable or metatable_of(object)) then
    metatables[object] = bound(base, binding, node.metatable) or false
  end
end

-- The top level has run with other senses and other random numbers, so only an edit makes its values better than the
-- baseline's.
local function start_from_baseline()
  local nodes, is_new = base.nodes, is_edited and {}
  for index = 1, #nodes do
    if nodes[index].fields and not binding[index] then
      binding[index] = {}
      if is_new then is_new[index] = true end
    end
  end
  for index = 1, #nodes do
    if nodes[index].fields and (not is_new or is_new[index]) then reset(binding[index], nodes[index]) end
  end
  if not base.locals[1] then return end
  reset(locals, base.locals_node)
  for _, kept in ipairs(is_edited and base.locals or {}) do
    local closure, _, value = baseline.find_local(binding, kept)
    if closure then locals[kept.name] = value end
  end
end

local function take_births()
  local has_births = list[1] == true
  if has_births then
    take()
    while list[position + 1] ~= false do take_record(not is_edited) end
    take()
  end
  if not is_edited then binding.births = has_births and births_of(base, binding, locals) or nil end
end

local function check_complete()
  for index, node in ipairs(base.nodes) do
    for key, value in next, node.fields and binding[index] or {} do
      if base.is_node[value] then refuse_unmade(paths.field(node.name, key)) end
    end
  end
end

local function set_local(kept)
  local closure, upvalue = baseline.find_local(binding, kept)
  local value = locals[kept.name]
  if closure then
    if base.is_node[value] then refuse_unmade(kept.name) end
    debug.setupvalue(closure, upvalue, value)
  elseif not (is_edited or rawequal(value, bound(base, binding, base.locals_node.fields[kept.name]))) then
    refuse_unmade(kept.uses[1].holder.name)
  end
end

local function set_metatable(object, metatable)
  metatable = contents[metatable] or metatable or nil
  if metatable then sharing.check_metatable(metatable) end
  debug.setmetatable(object, metatable)
end

local function forget()
  for index = 1, made_count do made[index], keys_in_holder[index] = nil, nil end
  if made_count > most_kept then made, holders, keys_in_holder, metatables = {}, {}, {}, {} end
  made_count, binding, list = 0, nil, nil
end

---@param given ebertan.Baseline
---@param npc ebertan.Binding
---@param edited? boolean whether the script differs from the one that saved
return function(given, npc, values, count, edited)
  if binding then -- the last call failed
    forget()
    metatables = {}
  end
  base, binding, is_edited, lacks_function = given, npc, edited, false
  list, length, position = values, count, 0
  start_from_baseline()
  take_births()
  while position < length do take_record(true) end
  if lacks_function then check_complete() end
  for index = 1, #base.locals do set_local(base.locals[index]) end
  for object, metatable in next, metatables do
    metatables[object] = nil
    set_metatable(object, metatable)
  end
  forget()
end
