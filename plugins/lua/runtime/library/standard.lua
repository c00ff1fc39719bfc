-- The part of Lua's library that a script gets: what both engines have, and reaches nothing outside the script.
local dialect = require("dialect")
local guards = require("guards")
local lists = require("lists")
local order = require("order")
local services = require("services")
local sharing = require("sharing")
local tables = require("tables")
local texts = require("texts")

local contents, frozen = sharing.contents, sharing.frozen

local standard = tables.pick(_G, "assert error rawequal select tonumber", {
  ipairs = dialect.ipairs,
  next = order.next,
  pairs = order.pairs,
  pcall = guards.pcall,
  xpcall = guards.xpcall,
  tostring = texts.tostring,
  type = dialect.type,
  unpack = lists.unpack,
  math = tables.pick(math, "abs acos asin ceil cos deg exp floor fmod huge log max min modf pi rad sin sqrt tan", {
    atan = function(y, x) return (dialect.atan2(y, x or 1)) end,
    atan2 = dialect.atan2,
    random = services.random,
  }),
  string = tables.merge({}, texts.library),
  table = tables.merge({}, lists),
})

function standard.rawget(object, key) return (rawget(contents[object] or object, key)) end

function standard.rawset(object, key, value)
  if contents[object] then sharing.refuse_change(object, key) end
  return (rawset(object, key, value))
end

function standard.getmetatable(object)
  if type(object) ~= "table" then return nil end
  local metatable = getmetatable(contents[object] or object)
  return frozen[metatable] or metatable
end

function standard.setmetatable(object, metatable)
  if contents[object] then sharing.refuse_change(object) end
  metatable = contents[metatable] or metatable
  if type(metatable) == "table" then sharing.check_metatable(metatable) end
  return (setmetatable(object, metatable))
end

return standard
