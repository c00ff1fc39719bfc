-- Makes LuaJIT run a script as Lua 5.4 does. lua/dialect.lua is its counterpart.
local metatable_of, rawget, type = debug.getmetatable, rawget, type

local dialect = {
  atan2 = math.atan2,
  format = string.format,
  sort_texts = table.sort,
  tostring = tostring,
  unpack = unpack,
}

function dialect.quick_random(random) return random end

function dialect.quick_call(_, _, call) return call end

function dialect.type(value)
  local name = type(value)
  return name == "cdata" and "userdata" or name
end

function dialect.precedes(left, right) return left < right end

---Of two that are equal.
function dialect.is_same_number(left, right) return left ~= 0 or 1 / left == 1 / right end

---The copy has locals of its own, which are unset.
---@param counterparts table<table, table> may give it other globals
function dialect.copy_function(model, counterparts)
  return (setfenv(load(string.dump(model)), counterparts[getfenv(model)] or getfenv(model)))
end

function dialect.length(value)
  local metatable = type(value) == "table" and metatable_of(value)
  local measure = metatable and rawget(metatable, "__len")
  if measure then return (measure(value)) end
  return #value
end

local function next_item(list, index)
  local item = list[index + 1]
  if item ~= nil then return index + 1, item end
end

function dialect.ipairs(list)
  if type(list) ~= "table" then ipairs(list) end -- for its error
  return next_item, list, 0
end

---A function keeps the globals that the top level had when it was made, while all of its copies share their
---compiled traces.
---@return fun(globals: table): any
function dialect.runner(top_level)
  return function(globals) return (setfenv(top_level, globals)()) end
end

return dialect
