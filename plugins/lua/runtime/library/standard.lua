-- The part of Lua's library that a script gets: all that reaches nothing outside the script.
local checks = require("checks")
local dialect = require("dialect")
local guards = require("guards")
local keys = require("keys")
local lists = require("lists")
local maths = require("maths")
local numbers = require("numbers")
local operators = require("operators")
local order = require("order")
local routines = require("routines")
local sharing = require("sharing")
local tables = require("tables")
local texts = require("texts")

local contents, metamethod, type = sharing.contents, sharing.metamethod, type

local standard = {
  _VERSION = "Lua 5.4",
  ipairs = dialect.ipairs,
  next = order.next,
  pairs = order.pairs,
  pcall = routines.pcall,
  select = select,
  xpcall = routines.xpcall,
  tostring = texts.tostring,
  type = dialect.type,
  unpack = lists.unpack,
  math = tables.merge({}, maths),
  string = tables.merge({}, texts.library),
  table = tables.merge({}, lists),
}

local function first_table(name, object) return (checks.typed("the first argument of " .. name, "table", object)) end

function standard.assert(holds, ...)
  if holds then return holds, ... end
  error(select("#", ...) == 0 and "assertion failed!" or ..., 0)
end

function standard.error(raised, level)
  level = checks.whole("the level of error", level or 1)
  error(raised, type(raised) == "string" and level > 0 and level + 1 or 0)
end

function standard.tonumber(value, base)
  if base == nil and type(value) ~= "string" then return type(value) == "number" and value or nil end
  if base ~= nil then
    base = checks.whole("the base of tonumber", base)
    if base < 2 or base > 36 then checks.mismatch("the base of tonumber", "from 2 to 36", base) end
    guards.spend(math.floor(#checks.typed("the first argument of tonumber", "string", value) / 8))
  end
  guards.spend_on_text(#value)
  return (numbers.parsed(value, base))
end

function standard.rawequal(left, right)
  if type(left) == "string" then return (operators.equal(left, right)) end
  return (rawequal(left, right))
end

function standard.rawlen(object)
  if type(object) == "string" then return #object end
  return (dialect.rawlen(contents[object] or first_table("rawlen", object)))
end

function standard.rawget(object, key)
  if type(object) ~= "table" then first_table("rawget", object) end
  return (rawget(contents[object] or object, keys.hidden[operators.weighed(key)] or key))
end

function standard.rawset(object, key, value)
  if type(object) ~= "table" then first_table("rawset", object) end
  return (sharing.rawset(object, keys.stored(key), value))
end

function standard.getmetatable(object)
  if type(object) ~= "table" then return nil end
  local metatable = sharing.metatable_of(object)
  local shown = metatable and rawget(contents[metatable] or metatable, "__metatable")
  if shown == nil then return metatable end
  return shown
end

function standard.setmetatable(object, metatable)
  if type(object) ~= "table" then first_table("setmetatable", object) end
  if metatable ~= nil and type(metatable) ~= "table" then
    checks.mismatch("a metatable", "a table or nil", metatable)
  end
  local old = sharing.metatable_of(object)
  if old and rawget(contents[old] or old, "__metatable") ~= nil then
    checks.fail("cannot change a protected metatable")
  end
  sharing.set_metatable(object, metatable)
  if metamethod(object, keys.hidden.__gc) then checks.fail("__gc is not allowed") end
  return object
end

return standard
