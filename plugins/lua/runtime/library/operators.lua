-- The operators that the engines would work out differently, or would not charge for. The compiler calls them.
local checks = require("checks")
local dialect = require("dialect")
local guards = require("guards")
local metamethod = require("sharing").metamethod
local numbers = require("numbers")
local queries = require("records").queries

local min, rawequal, type = math.min, rawequal, type
local precedes, spend_on_comparing = dialect.precedes, guards.spend_on_comparing

local operators = {}

local function either_metamethod(name, left, right) return metamethod(left, name) or metamethod(right, name) end

local function refuse(operation, is_left_sound, left, right)
  local culprit = select(is_left_sound and 2 or 1, left, right)
  checks.fail("attempt to " .. operation .. " a " .. dialect.type(culprit) .. " value")
end

local function as_number(value)
  if type(value) == "number" then return value end
  if type(value) ~= "string" then return nil end
  guards.spend_on_text(#value)
  return (numbers.parsed(value))
end

---@param work_out fun(left: number, right: number): number
---@return fun(left: any, right: any): any operator for operands that are not both numbers
local function converting(name, work_out)
  return function(left, right)
    local left_number, right_number = as_number(left), as_number(right)
    if left_number and right_number then return (work_out(left_number, right_number)) end
    local handler = either_metamethod(name, left, right)
    if handler then return (handler(left, right)) end
    refuse("perform arithmetic on", left_number, left, right)
  end
end

local function arithmetic(name, work_out)
  local convert = converting(name, work_out)
  return function(left, right)
    if type(left) == "number" and type(right) == "number" then return (work_out(left, right)) end
    return (convert(left, right))
  end
end

-- Lua 5.4 refuses these for an integer. A whole number may be held as one or not, so they are refused for all.
local function check_divisor(left, operation)
  if type(left) == "number" and numbers.is_whole(left) then checks.fail("attempt to perform '" .. operation .. "'") end
end

local function remainder(left, right)
  if right == 0 then check_divisor(left, "n%%0") end
  return (dialect.remainder(left, right, queries.fmod))
end

local function quotient(left, right)
  if right == 0 then check_divisor(left, "n//0") end
  return (dialect.quotient(left, right))
end

local function power(base, exponent)
  if exponent == 2 then return base / 1 * base end
  return (queries.power(base, exponent))
end

operators.remainder = dialect.has_integers and remainder or arithmetic("__mod", remainder)
operators.quotient = dialect.has_integers and quotient or arithmetic("__idiv", quotient)
operators.power = arithmetic("__pow", power)

-- Lua 5.4 would read a string as the locale does.
for name, work_out in pairs(dialect.has_integers and {
  __add = function(left, right) return left + right end,
  __sub = function(left, right) return left - right end,
  __mul = function(left, right) return left * right end,
  __div = function(left, right) return left / right end,
  __unm = function(operand) return -operand end,
  __mod = remainder,
  __idiv = quotient,
} or {}) do
  getmetatable("")[name] = converting(name, work_out)
end

local function as_text(value)
  if type(value) == "string" then return value end
  return type(value) == "number" and numbers.text(value)
end

-- The engine must not be left to call a __concat, as Debian's Lua 5.4.4 then uses freed memory if that moves the stack.
local function join(left, right)
  local left_text, right_text = as_text(left), as_text(right)
  if left_text and right_text then
    if #left_text + #right_text >= 256 then guards.spend_on_joining(#left_text + #right_text) end
    return left_text .. right_text
  end
  local handler = either_metamethod("__concat", left, right)
  if handler then return (handler(left, right)) end
  refuse("concatenate", left_text, left, right)
end
operators.join = join

function operators.join_all(operands, count)
  local joined = operands[count]
  for index = count - 1, 1, -1 do joined = join(operands[index], joined) end
  return joined
end

function operators.weighed(key)
  if type(key) == "string" then spend_on_comparing(#key) end
  return key
end

function operators.equal(left, right)
  if type(left) == "string" and type(right) == "string" then spend_on_comparing(min(#left, #right)) end
  if rawequal(left, right) then return true end
  local handler = type(left) == "table" and type(right) == "table" and either_metamethod("__eq", left, right)
  return handler and handler(left, right) and true or false
end

-- Its error is the engine's own, word for word, as which of the two compares must make no difference.
local function order(allows_equal, is_reversed)
  return function(left, right)
    if is_reversed then left, right = right, left end
    local left_type, right_type = dialect.type(left), dialect.type(right)
    if left_type == "number" and right_type == "number" then
      if allows_equal then return left <= right end
      return left < right
    elseif left_type == "string" and right_type == "string" then
      spend_on_comparing(min(#left, #right))
      if allows_equal then return not precedes(right, left) end
      return (precedes(left, right))
    end
    local handler = either_metamethod(allows_equal and "__le" or "__lt", left, right)
    if handler then return handler(left, right) and true or false end
    handler = either_metamethod("__lt", right, left)
    if handler then return not handler(right, left) end
    local compared = left_type == right_type and "two " .. left_type .. " values" or left_type .. " with " .. right_type
    error("attempt to compare " .. compared, 2)
  end
end

operators.less, operators.at_most = order(false, false), order(true, false)
operators.more, operators.at_least = order(false, true), order(true, true)

local function bound(value, role)
  return as_number(value) or checks.fail("'for' " .. role .. " must be a number")
end

function operators.step(step)
  step = bound(step, "step")
  return step ~= 0 and step or checks.fail("'for' step is zero")
end

---Of a `for` that can wait.
function operators.range(first, limit, step)
  return bound(first, "initial value"), bound(limit, "limit"), (operators.step(step))
end

return operators
