-- What the runtime needs of Lua 5.4. luajit/dialect.lua is its counterpart.
local native = require("native")

local locale, number_type = os.setlocale, math.type

local dialect = {
  has_integers = true,
  has_mirrors = true,
  ipairs = ipairs,
  quick_call = native.quick_call,
  quick_cell = native.quick_cell,
  quick_random = native.quick_random,
  rawlen = rawlen,
  set_metatable = debug.setmetatable,
  type = type,
  unpack = table.unpack,
}

function dialect.is_integer(number) return number_type(number) == "integer" end

---Of two that are equal.
function dialect.is_same_number(left, right)
  return number_type(left) == number_type(right) and (left ~= 0 or 1 / left == 1 / right)
end

function dialect.remainder(left, right) return left % right end

function dialect.quotient(left, right) return left // right end

function dialect.length(value) return #value end

---Whether the engine's order of strings may not be that of their bytes. A thread can have a locale of its own.
function dialect.has_locale() return locale(nil, "collate") ~= "C" or "a" < "B" end

function dialect.sort_texts(texts) table.sort(texts, native.text_precedes) end

function dialect.precedes(left, right)
  if type(left) == "string" then return native.text_precedes(left, right) end
  return left < right
end

function dialect.lower(text) return native.shift_letters(text, string.byte("A"), string.byte("a")) end

function dialect.upper(text) return native.shift_letters(text, string.byte("a"), string.byte("A")) end

local function globals_index(closure)
  for index = 1, debug.getinfo(closure, "u").nups do
    if debug.getupvalue(closure, index) == "_ENV" then return index end
  end
end

function dialect.globals_of(closure)
  local index = globals_index(closure)
  return index and select(2, debug.getupvalue(closure, index))
end

---For a closure that shares them with no other.
function dialect.set_globals(closure, globals)
  local index = globals_index(closure)
  if index then debug.setupvalue(closure, index, globals) end
end

function dialect.runner(top_level) return top_level end

return dialect
