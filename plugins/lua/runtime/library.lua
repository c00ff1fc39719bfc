-- The globals that every script starts with: the host's services, and the part of Lua's library that both
-- engines have and that reaches nothing outside the script.
local checks = require("checks")
local dialect = require("dialect")
local services = require("services")
local tables = require("tables")

local function pick(from, names, more)
  for name in names:gmatch("%S+") do more[name] = from[name] end
  return more
end

-- A finalizer would run at no fixed time, and during some other NPC's think.
local function set_metatable(object, metatable)
  if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then checks.fail("__gc is not allowed") end
  return (setmetatable(object, metatable))
end

local function get_metatable(object) return type(object) == "table" and getmetatable(object) or nil end

local function string_library()
  return pick(string, "byte char find gmatch gsub len lower match rep reverse sub upper", { format = dialect.format })
end

getmetatable("").__index = string_library()

---@return table globals a new copy
return function()
  local globals = pick(_G, "assert error ipairs next pairs pcall rawequal rawget rawset select tonumber xpcall", {
    getmetatable = get_metatable,
    setmetatable = set_metatable,
    print = services.api.log,
    tostring = dialect.tostring,
    type = dialect.type,
    unpack = dialect.unpack,
    math = pick(math, "abs acos asin ceil cos deg exp floor fmod huge log max min modf pi rad sin sqrt tan", {
      atan = function(y, x) return (dialect.atan2(y, x or 1)) end,
      atan2 = dialect.atan2,
      random = services.random,
    }),
    string = string_library(),
    table = pick(table, "insert remove sort", { concat = dialect.concat, unpack = dialect.unpack }),
  })
  return tables.merge(globals, services.api)
end
