-- Records on Lua 5.4. records.hpp tells how they work.
local native = require("native")
local tables = require("tables")

local records = { next_npc = native.next_npc, queries = native.queries }

---@type table<userdata, table> by record
records.mirrors = {}

---@param source ebertan.Source
---@param field_of fun(key: any): ebertan.Field raises an error for an unknown key
---@param refuse_write? fun(record: any, key: any) without it, the record can be written
function records.new(source, field_of, refuse_write)
  local mirror = {}
  local record, read, write
  local members = tables.lazy(function(key) return native.new_member(record, key, field_of(key)) end)
  record, read, write = native.new_record(source, mirror, function(key) return members[key] end)
  records.mirrors[record] = setmetatable(mirror, { __index = read })
  return debug.setmetatable(record, { __index = mirror, __newindex = refuse_write or write, __metatable = false })
end

return records
