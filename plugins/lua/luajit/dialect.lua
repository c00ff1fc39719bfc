-- What the runtime needs of LuaJIT. lua/dialect.lua is its counterpart.
local floor, metatable_of, rawget, type = math.floor, debug.getmetatable, rawget, type

local dialect = {
  has_integers = false,
  has_mirrors = false,
  globals_of = getfenv,
  lower = string.lower,
  rawlen = rawget(_G, "rawlen") or function(list) return #list end,
  set_globals = setfenv,
  sort_texts = table.sort,
  unpack = unpack,
  upper = string.upper,
}

function dialect.quick_random(random) return random end

function dialect.quick_cell(cell) return cell end

function dialect.quick_call(_, _, call) return call end

function dialect.type(value)
  local name = type(value)
  return name == "cdata" and "userdata" or name
end

---Compiled code can call the plain one, which a protected metatable refuses.
function dialect.set_metatable(object, metatable)
  if not metatable_of(object) then return (setmetatable(object, metatable)) end
  debug.setmetatable(object, metatable)
  return object
end

function dialect.is_integer() return false end

---Of two that are equal.
function dialect.is_same_number(left, right) return left ~= 0 or 1 / left == 1 / right end

local function is_small_and_whole(number) return floor(number) == number and -2 ^ 52 < number and number < 2 ^ 52 end

---The engine's own is `left - floor(left / right) * right`, which rounds unless both are whole.
---@param fmod fun(left: number, right: number): number
function dialect.remainder(left, right, fmod)
  if is_small_and_whole(left) and is_small_and_whole(right) then return left % right end
  local rest = fmod(left, right)
  return (rest > 0 and right < 0 or rest < 0 and right > 0) and rest + right or rest
end

function dialect.quotient(left, right) return (floor(left / right)) end

---Its `#` asks a table for no __len.
function dialect.length(value)
  local metatable = type(value) == "table" and metatable_of(value)
  local measure = metatable and rawget(metatable, "__len")
  if measure then return (measure(value)) end
  return #value
end

function dialect.has_locale() return false end

function dialect.precedes(left, right) return left < right end

local function next_item(list, index)
  local item = list[index + 1]
  if item ~= nil then return index + 1, item end
end

function dialect.ipairs(list) return next_item, list, 0 end

---A function keeps the globals that the top level had when it was made, while all of its copies share their
---compiled traces.
---@return fun(globals: table, ...: string): any
function dialect.runner(top_level)
  return function(globals, ...) return (setfenv(top_level, globals)(nil, ...)) end
end

return dialect
