-- Records on Lua 5.4. records.hpp tells how they work.
local native = require("native")
local tables = require("tables")

local records = { next_npc = native.next_npc, preload = native.preload, queries = native.queries }

---What the compiler uses in place of a record.
---@class ebertan.Shortcuts
---@field mirror table
---@field presence table whether each field is other than nil
---@field setters table<string, fun(value: any)>

---@type table<userdata, ebertan.Shortcuts> by record
records.shortcuts = {}

local function new_mirror(source, field_of)
  local mirror = {}
  local record, read, write
  local members = tables.lazy(function(key) return native.new_member(record, key, field_of(key)) end)
  record, read, write = native.new_record(source, mirror, function(key) return members[key] end)
  return setmetatable(mirror, { __index = read }), record, write, members
end

---@param source ebertan.Source
---@param field_of fun(key: any): ebertan.Field raises an error for an unknown key
---@param refuse_write? fun(record: any, key: any) without it, the record can be written
function records.new(source, field_of, refuse_write)
  local mirror, record, write, members = new_mirror(source, field_of)
  records.shortcuts[record] = {
    mirror = mirror,
    presence = new_mirror(source, function(key) return { kind = "presence", offset = field_of(key).offset } end),
    setters = tables.lazy(function(key) return native.new_setter(members[key]) end),
  }
  return debug.setmetatable(record, { __index = mirror, __newindex = refuse_write or write, __metatable = false })
end

return records
