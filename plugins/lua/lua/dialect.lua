-- Makes Lua 5.4 run a script as LuaJIT does. Chiefly, a whole number prints as "5" and never as "5.0".
local mirrors = require("records").mirrors
local take_shortcuts = require("shortcuts")
local tokens = require("tokens")

local format, concat, tointeger = string.format, table.concat, math.tointeger

local dialect = { atan2 = math.atan, quick_random = require("native").quick_random, type = type, unpack = table.unpack }

local function printable(value)
  if type(value) ~= "number" then return value end
  if math.type(value) == "integer" and -1e14 < value and value < 1e14 then return tostring(value) end
  if value ~= value then return "nan" end
  return (format("%.14g", value):gsub(",", ".")) -- the game may have set a locale with a decimal comma
end

function dialect.tostring(value) return tostring(printable(value)) end

function dialect.format(pattern, ...)
  local values = table.pack(...)
  for index = 1, values.n do
    if math.type(values[index]) == "float" then values[index] = tointeger(values[index]) or values[index] end
  end
  return format(pattern, table.unpack(values, 1, values.n))
end

function dialect.concat(list, separator, first, last)
  local texts = {}
  first, last = first or 1, last or #list
  for index = first, last do
    texts[index] = printable(list[index])
    if texts[index] == nil then break end
  end
  return concat(texts, separator, first, last)
end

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
local joint = setmetatable({}, {
  __shl = function(left) return setmetatable({ left }, half_joined) end,
  __metatable = false,
})

local function rewritten(source)
  local list, prefix = tokens.split(source), "_runtime_"
  while source:find(prefix, 1, true) do prefix = prefix .. "_" end
  for _, token in ipairs(list) do
    if token.text == ".." then token.output = " << " .. prefix .. "joint << " end
  end
  take_shortcuts(list, prefix)
  return ("local _ENV, @joint, @senses, @variables, @intent = ...; "):gsub("@", prefix) .. tokens.join(list)
end

---Compiles a script once, to be run any number of times, each with globals of its own.
---@return fun(globals: table)? run
---@return string? error
function dialect.compile(source, chunk_name)
  local valid, message = load(source, chunk_name, "t", {})
  if not valid then return nil, message end
  local chunk
  chunk, message = load(rewritten(source), chunk_name, "t", {})
  local function run(globals) chunk(globals, joint, mirrors.senses, mirrors["senses.variables"], mirrors.intent) end
  return chunk and run, message
end

return dialect
