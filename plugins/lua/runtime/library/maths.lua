-- The `math` library, with the same digits on every engine and platform. elementary.hpp has the functions that the
-- platforms' own libraries round differently.
local checks = require("checks")
local dialect = require("dialect")
local numbers = require("numbers")
local operators = require("operators")
local queries = require("records").queries
local random = require("services").random

local less, pi, select, type = operators.less, math.pi, select, type

local maths = { huge = math.huge, pi = pi, random = random }

-- Adding 0 reads a string as arithmetic does. It also takes the sign from a zero, which Lua 5.4's integers lack.
for name, work_out in pairs({ abs = math.abs, ceil = math.ceil, floor = math.floor, sqrt = math.sqrt }) do
  maths[name] = function(number) return (work_out(number + 0)) end
end

local function argument(name, value)
  if type(value) == "string" then value = value + 0 end
  if type(value) ~= "number" then checks.mismatch("the argument of math." .. name, "a number", value) end
  return value + 0
end

for _, name in ipairs({ "acos", "asin", "cos", "exp", "sin", "tan" }) do
  local work_out = queries[name]
  maths[name] = function(number) return (work_out(argument(name, number))) end
end

function maths.atan(y, x) return (queries.atan(argument("atan", y), argument("atan", x or 1))) end

function maths.atan2(y, x) return (queries.atan(argument("atan2", y), argument("atan2", x or 1))) end

function maths.log(number, base)
  if base == nil then return (queries.log(argument("log", number))) end
  return (queries.log_to_base(argument("log", number), argument("log", base)))
end

function maths.deg(angle) return argument("deg", angle) * (180 / pi) end

function maths.rad(angle) return argument("rad", angle) * (pi / 180) end

function maths.modf(number) return math.modf(argument("modf", number)) end

function maths.fmod(left, right)
  left, right = argument("fmod", left), argument("fmod", right)
  if right == 0 and numbers.is_whole(left) then checks.fail("bad argument #2 to 'fmod' (zero)") end
  return dialect.has_integers and math.fmod(left, right) or queries.fmod(left, right)
end

function maths.tointeger(number)
  if type(number) == "string" then number = numbers.parsed(number) end
  return type(number) == "number" and numbers.is_whole(number) and math.floor(number) or nil
end

function maths.type(number)
  if type(number) ~= "number" then return nil end
  return numbers.is_whole(number) and "integer" or "float"
end

local function extreme(name, is_better)
  return function(best, other, ...)
    if best == nil then argument(name, best) end
    if other == nil and select("#", ...) == 0 then return best end
    if is_better(best, other) then best = other end
    if ... == nil then return best end
    for _, another in ipairs({ ... }) do
      if is_better(best, another) then best = another end
    end
    return best
  end
end

maths.max, maths.min = extreme("max", less), extreme("min", operators.more)

return maths
