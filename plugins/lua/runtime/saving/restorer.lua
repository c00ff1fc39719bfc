-- Replaces an NPC's variables with those that saver.lua listed, perhaps for an older script.
local baseline = require("baseline")
local births_of = require("births")
local checks = require("checks")
local code = require("code")
local fill_closure = require("closures")
local keys = require("keys")
local paths = require("paths")
local privates = require("privates")
local sharing = require("sharing")

local metatable_of, next, rawequal, rawset, type = sharing.metatable_of, next, rawequal, rawset, type
local bound, contents, metatable_key = baseline.bound, sharing.contents, paths.metatable_key

local most_kept = 1024 -- room for more tables would count against the script's memory

---@type ebertan.Baseline
local base

-- Of the NPC that is being restored. The tables are used again for the next.
---@type ebertan.Binding
local binding
local slot, list, length, position, is_edited
local locals = {}
local made, made_count, holders, keys_in_holder = {}, 0, {}, {}
---@type table<table, table|false> to be set once they have their fields
local metatables = {}
local lacks_function = false
---@type table<integer, { closure: function|false, is_edited: boolean }>? by number; `made` has the record of each
local closures
---@type table<string, table>? the records of its ebertan.Private
local extras
---@type any[]? the keys that have no order of their own, as they are met
local unranked
---@type integer? how many objects came before the routine. What that lacks is no error, as it can start again
local before_routine
local is_whole = true

local function require_sound(is_sound)
  if not is_sound then checks.fail("its saved variables are damaged") end
end

local function take()
  position = position + 1
  if position > length then require_sound(false) end
  return list[position]
end

local function refuse_missing(place, key, name)
  if before_routine and (type(place) ~= "number" or place > before_routine) then
    is_whole = is_whole and place == paths.ranks
    return
  end
  local variable = paths.trace(place, key, holders, keys_in_holder)
  checks.fail(variable .. " refers to " .. name .. ", which the script no longer has")
end

local function refuse_unmade(variable)
  checks.fail(variable .. " is a function that the top level does not always make")
end

local function add_made(holder, key)
  made_count = made_count + 1
  made[made_count], holders[made_count] = {}, holder
  if key == nil then keys_in_holder[made_count] = made[made_count] else keys_in_holder[made_count] = key end
end

local function take_closure(holder, key)
  local path, checksum = take(), take()
  require_sound(type(path) == "string")
  local written = code.find(path, checksum)
  add_made(holder, key)
  closures = closures or {}
  closures[made_count] = {
    closure = written and code.blank(written),
    is_edited = written and written.checksum ~= checksum,
    name = "the function " .. path,
  }
  return made_count
end

-- In saves of format 1, each module had globals of its own.
local function shared_named(name)
  return base.shared[name] or base.shared[string.gsub(name, "%(module [^)]*%)", "(modules)")]
    or base.shared[string.gsub(name, "%(module [^)]*%)%.", "")]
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
    value = node and binding[node.index] or shared_named(place)
    return value, not value and place or nil
  end
  if place == nil then place = take_closure(holder, key) elseif place == made_count + 1 then add_made(holder, key) end
  require_sound(made[place])
  local found = closures and closures[place]
  if found then return found.closure, not found.closure and found.name or nil end
  return made[place]
end

local function private() return privates.current or privates.renew(slot) end

---@return table? object none for one that the script has dropped or made a constant, along with its changes
---@return ebertan.Node? node
local function take_place(place)
  if type(place) ~= "string" then
    require_sound(made[place])
    return made[place]
  elseif place == paths.locals then
    return locals, base.locals_node
  elseif place == paths.flags or place == paths.routine or place == paths.ranks then
    if place ~= paths.flags then before_routine = before_routine or made_count end
    extras = extras or {}
    extras[place] = {}
    return extras[place]
  end
  local node = base.node_named[place]
  if node then return node.fields and binding[node.index], node end
  return contents[base.shared[place]] and private() and base.shared[place]
end

local function set(object, node, key, value)
  require_sound(key ~= nil and key == key and not rawequal(value, metatable_key))
  if rawequal(key, metatable_key) then
    require_sound((value == nil or type(value) == "table") and not (node and node.is_root))
    metatables[object] = value or false
    return
  end
  require_sound(not (node and node.ignored[key]))
  if not keys.plain[type(key)] then
    unranked = unranked or {}
    unranked[#unranked + 1] = key
  end
  sharing.rawset(object, keys.hidden[key] or key, value)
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
  local count, ignored, is_quick = take(), node and node.ignored, object and not contents[object]
  require_sound(type(count) == "number" and count >= 1 and count <= length)
  for _ = 1, count do
    local key, value = list[position + 1], list[position + 2]
    if is_quick and key and value ~= nil and key == key and not (ignored and ignored[key]) then -- as most are
      position = position + 2
      rawset(object, keys.hidden[key] or key, value)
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
      elseif key.written and not is_edited then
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
    local closure, capture = baseline.find_local(binding, kept)
    if closure then locals[kept.name] = code.value(closure, capture) end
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
  local closure, capture = baseline.find_local(binding, kept)
  local value = locals[kept.name]
  if closure then
    if base.is_node[value] then refuse_unmade(kept.name) end
    if capture.is_boxed then code.held(closure, capture)[kept.word] = value else code.hold(closure, capture, value) end
  elseif not (is_edited or rawequal(value, bound(base, binding, base.locals_node.fields[kept.name]))) then
    refuse_unmade(kept.uses[1].holder.name)
  end
end

local function fill_closures()
  for number = 1, made_count do
    local found = closures[number] or {}
    local missing = found.closure and fill_closure(base, binding, found.closure, made[number], found.is_edited)
    if missing then refuse_missing(number, missing, "a local of " .. found.name) end
  end
end

-- Saves of format 1 have no ranks, and an edit may make keys that have none.
local function rank_keys(fresh)
  private()
  local ranked = extras and extras[paths.ranks]
  for rank = 1, ranked and length or 0 do keys.stored(ranked[rank]) end
  for _, key in ipairs(unranked or {}) do keys.stored(key) end
  for _, key in ipairs(fresh and keys.ranked_in(fresh.ranks, fresh) or {}) do keys.stored(key) end
end

local function take_extras()
  local flags, routine = extras[paths.flags] or {}, (extras[paths.routine] or {})[1]
  require_sound(routine == nil or type(routine) == "table")
  local own = private()
  own.routine, own.has_weak_tables, own.is_condemned = routine, flags.has_weak_tables, flags.is_condemned
end

local function forget()
  for index = 1, made_count do made[index], keys_in_holder[index] = nil, nil end
  if made_count > most_kept then made, holders, keys_in_holder, metatables = {}, {}, {}, {} end
  made_count, binding, list, closures, extras, unranked, before_routine = 0, nil, nil, nil, nil, nil, nil
end

---@param given ebertan.Baseline
---@param npc ebertan.Binding
---@param edited? boolean whether the script differs from the one that saved
---@return boolean is_whole whether the script has all that the NPC's routines refer to
return function(given, npc, given_slot, values, count, edited)
  if binding then -- the last call failed
    forget()
    metatables = {}
  end
  base, binding, slot, is_edited, lacks_function, is_whole = given, npc, given_slot, edited, false, true
  list, length, position = values, count, 0
  local fresh = is_edited and privates.of[slot] and privates.of[slot].ranks and privates.of[slot]
  privates.forget(slot)
  start_from_baseline()
  take_births()
  while position < length do take_record(true) end
  if lacks_function then check_complete() end
  for index = 1, #base.locals do set_local(base.locals[index]) end
  if closures then fill_closures() end
  for object, metatable in next, metatables do
    metatables[object] = nil
    if sharing.is_weak(metatable) then private() end
    sharing.set_metatable(object, metatable or nil)
  end
  if extras then take_extras() end
  if fresh or unranked or extras and extras[paths.ranks] then rank_keys(fresh) end
  forget()
  return is_whole
end
