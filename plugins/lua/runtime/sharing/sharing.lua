-- A top level runs once for many NPCs, yet to each it is as if it had run for that one alone. So each table that it
-- leaves is frozen: it keeps its identity, but is emptied, and its fields are behind its metatable, the face. An NPC
-- that changes one gets a copy of the face and the fields, which the table shows while that NPC thinks.
local checks = require("checks")
local code = require("code")
local dialect = require("dialect")
local keys = require("keys")
local privates = require("privates")
local set_of = require("tables").set_of

local real_metatable, next, rawequal, rawget, rawset, type = debug.getmetatable, next, rawequal, rawget, rawset, type
local contents = privates.contents

local operators = set_of("__add __sub __mul __div __mod __pow __unm __idiv __band __bor __bxor __shl __shr __bnot "
  .. "__concat __eq __lt __le __call __close __tostring")

---@class ebertan.Face
---@field __index table the fields
---@field metatable? table the table's own, as the script knows it
---@field object? table of a copy
---@field original? ebertan.Face likewise
---@field replaced? table<string, any[]> of a copy: each metamethod that it has changed, and the original's

local sharing = {
  ---What a script calls the table that it may change, where it may change no other.
  own = nil,

  contents = contents,
}

---A frozen table's first fields, which stand in for it where it is a metatable; and the other way round.
---@type table<table, table>, table<table, table>
local stand_ins, frozen = {}, {}

---The library's tables that no script may change.
local locked = {}

local is_loading = true

function sharing.is_loading() return is_loading end

function sharing.finish_loading()
  is_loading = false
  keys.finish_loading()
end

---@return table? metatable as the script knows it, whatever its __metatable
local function metatable_of(object)
  local metatable = real_metatable(object)
  if contents[object] then return metatable.metatable end
  return frozen[metatable] or metatable
end
sharing.metatable_of = metatable_of

local function metamethod(value, name)
  local metatable = type(value) == "table" and metatable_of(value)
  return metatable and rawget(contents[metatable] or metatable, name) or nil
end
sharing.metamethod = metamethod

local function refuse_change(key)
  local field = type(key) == "string" and 'the field "' .. checks.shortened(key, 100) .. '" of ' or ""
  checks.fail("cannot change " .. field .. "what NPCs share" .. (sharing.own and "; use " .. sharing.own or ""))
end

local function write(object, key, value)
  local handler = rawget(contents[object], key) == nil and metamethod(object, "__newindex")
  if type(handler) == "function" then
    handler(object, key, value)
  elseif handler then
    handler[key] = value
  else
    sharing.rawset(object, key, value)
  end
end

local function length(object)
  local measure = metamethod(object, "__len")
  if measure then return (measure(object)) end
  return (dialect.rawlen(contents[object]))
end

-- An __index function is handed the table, and never its fields, which it could change.
local function set_face(face, object, metatable)
  local given = contents[metatable] or metatable
  for name in next, operators do face[name] = given and rawget(given, name) end
  local index = given and rawget(given, "__index")
  local inherited = type(index) == "function" and { __index = function(_, key) return index(object, key) end }
  face.metatable = metatable
  debug.setmetatable(face.__index, inherited or stand_ins[metatable] or metatable)
end

local function new_face(fields)
  local copied = {}
  for key, value in next, fields do copied[key] = value end
  return { __index = copied, __newindex = write, __len = length }
end

-- With no NPC to keep it, only a cache may be changed, as that can be filled again.
---@return ebertan.Face face that is to take a change
local function writable(object, key)
  local face = real_metatable(object)
  if locked[object] then refuse_change(key) end
  if face.original or is_loading and not privates.current then return face end
  local is_weak = sharing.is_weak(face.metatable)
  local is_cache = is_weak or type(metamethod(object, "__index")) == "function"
  if privates.own().is_scratch and not (is_loading or is_cache) then refuse_change(key) end
  local copy = new_face(face.__index)
  copy.object, copy.original = object, face
  set_face(copy, object, face.metatable)
  privates.add_copy(copy)
  if is_weak then privates.own().has_weak_tables = true end
  return copy
end

---As rawset, for any table.
function sharing.rawset(object, key, value)
  local fields = contents[object]
  if not fields then return (rawset(object, key, value)) end
  if key == nil or key ~= key then checks.fail("table index is " .. (key == nil and "nil" or "NaN")) end
  if rawequal(rawget(fields, key), value) and value ~= 0 then return object end
  local face = writable(object, key)
  if face.original and (operators[key] or key == "__index" or key == "__newindex" or key == "__len") then
    face.replaced = face.replaced or {}
    face.replaced[key] = face.replaced[key] or { rawget(stand_ins[object], key) }
    rawset(stand_ins[object], key, value)
  end
  rawset(face.__index, key, value)
  return object
end

---@param metatable? table|false
function sharing.is_weak(metatable)
  return metatable and rawget(contents[metatable] or metatable, keys.hidden.__mode)
end

---As setmetatable, for any table, and whatever its __metatable.
function sharing.set_metatable(object, metatable)
  local given = contents[metatable] or metatable
  if sharing.is_weak(metatable) and not is_loading then privates.own().has_weak_tables = true end
  if given and rawget(given, "__gc") ~= nil then checks.fail("__gc is not allowed") end
  if contents[object] then
    set_face(writable(object), object, metatable)
    return object
  end
  return (dialect.set_metatable(object, stand_ins[metatable] or metatable))
end

local function freeze_all(objects)
  local metatables = {}
  for index, object in ipairs(objects) do
    local face = new_face(object)
    metatables[index] = metatable_of(object)
    for key in next, face.__index do rawset(object, key, nil) end
    contents[object], stand_ins[object], frozen[face.__index] = face.__index, face.__index, object
    debug.setmetatable(object, face)
  end
  for index, object in ipairs(objects) do set_face(real_metatable(object), object, metatables[index]) end
end

---For a table of the library's.
---@param is_locked? boolean whether scripts are kept from adding to it
---@return table frozen the same table
function sharing.freeze(object, is_locked)
  freeze_all({ object })
  locked[object] = is_locked
  return object
end

---Freezes every table that a script can reach from these.
---@param roots any[]
---@param spared? table stays as it is, though what it holds is frozen
function sharing.freeze_from(roots, spared)
  local found, waiting, met = {}, {}, {}
  local function meet(value)
    if (type(value) == "table" or type(value) == "function") and not (met[value] or locked[value]) then
      met[value], waiting[#waiting + 1] = true, value
    end
  end
  for _, root in ipairs(roots) do meet(root) end
  while waiting[1] do
    local value = table.remove(waiting)
    if type(value) == "table" then
      if not (contents[value] or rawequal(value, spared)) then found[#found + 1] = value end
      for key, field in next, contents[value] or value do
        meet(key)
        meet(field)
      end
      meet(metatable_of(value))
    else
      for _, capture in ipairs(code.of(value) or {}) do meet(code.held(value, capture)) end
    end
  end
  freeze_all(found)
end

return sharing
