-- Makes Lua 5.4 run a script as LuaJIT does. Chiefly, a whole number prints as "5" and never as "5.0".
local native = require("native")

local format, gsub, tointeger = string.format, string.gsub, math.tointeger

local dialect = {
  atan2 = math.atan,
  ipairs = ipairs,
  quick_call = native.quick_call,
  quick_random = native.quick_random,
  type = type,
  unpack = table.unpack,
}

local function printable(value)
  if type(value) ~= "number" then return value end
  if math.type(value) == "integer" and -1e14 < value and value < 1e14 then return tostring(value) end
  if value ~= value then return "nan" end
  return (gsub(format("%.14g", value), ",", ".")) -- the game may have set a locale with a decimal comma
end

function dialect.tostring(value) return tostring(printable(value)) end

function dialect.format(pattern, ...)
  local values = table.pack(...)
  for index = 1, values.n do
    if math.type(values[index]) == "float" then values[index] = tointeger(values[index]) or values[index] end
  end
  return format(pattern, table.unpack(values, 1, values.n))
end

-- The engine's own order of strings is the locale's.
function dialect.sort_texts(texts) table.sort(texts, native.text_precedes) end

function dialect.precedes(left, right)
  if type(left) == "string" and type(right) == "string" then return native.text_precedes(left, right) end
  return left < right
end

local number_type = math.type

---Of two that are equal.
function dialect.is_same_number(left, right)
  return number_type(left) == number_type(right) and (left ~= 0 or 1 / left == 1 / right)
end

---The copy has locals of its own, which are unset. Its globals are one of those.
function dialect.copy_function(model) return (load(string.dump(model))) end

function dialect.length(value) return #value end

local function concat_metamethod(value)
  local metatable = debug.getmetatable(value)
  return metatable and rawget(metatable, "__concat")
end

local function joined(left, right)
  local left_text, right_text = printable(left), printable(right)
  if type(left_text) == "string" and type(right_text) == "string" then return left_text .. right_text end
  local join = concat_metamethod(left) or concat_metamethod(right)
  if join then return (join(left, right)) end
  local culprit = type(left_text) == "string" and type(right) or type(left)
  error("attempt to concatenate a " .. culprit .. " value", 0)
end

-- Lua asks no metamethod how to join a number to a string, so `a .. b` is compiled as `a << joint << b`: no
-- operator's precedence lies between the two. The engine must not be left to call a __concat either, as
-- Debian's Lua 5.4.4 then uses freed memory if the call moves the stack.
local half_joined = { __shl = function(left, right) return joined(left[1], right) end }
dialect.joint = setmetatable({}, {
  __shl = function(left) return setmetatable({ left }, half_joined) end,
  __metatable = false,
})

function dialect.runner(top_level) return top_level end

return dialect
