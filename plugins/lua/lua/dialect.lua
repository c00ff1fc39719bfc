-- Makes Lua 5.4 run a script as LuaJIT does. Chiefly, a whole number prints as "5" and never as "5.0".
local tokens = require("tokens")

local format, concat, tointeger = string.format, table.concat, math.tointeger

local dialect = { atan2 = math.atan, type = type, unpack = table.unpack }

local function printable(value)
  if type(value) ~= "number" then return value end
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

-- Lua asks no metamethod how to join a number to a string. So `a .. b` is compiled as `a .. joint .. b`,
-- which binds to the right: the joint first takes `b`, and then meets `a`.
local joint, taken = {}, nil

local function joined(left, right) return left .. right end

setmetatable(joint, {
  __metatable = false,
  __concat = function(left, right)
    if rawequal(left, joint) then
      taken = right
      return joint
    end
    return joined(printable(left), printable(taken))
  end,
})

local function with_joints(source)
  return tokens.replace(source, function(token) return token == ".." and ".. _JOINT .. " or token end)
end

---Compiles a script once, to be run any number of times, each with globals of its own.
---@return fun(globals: table)? run
---@return string? error
function dialect.compile(source, chunk_name)
  local valid, message = load(source, chunk_name, "t", {})
  if not valid then return nil, message end
  local chunk
  chunk, message = load("local _ENV, _JOINT = ...; " .. with_joints(source), chunk_name, "t", {})
  return chunk and function(globals) chunk(globals, joint) end, message
end

return dialect
