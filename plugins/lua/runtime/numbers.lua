-- Numbers as text, and back, alike on every engine and under any locale.
local dialect = require("dialect")
local digits_of = require("native").digits_of

local byte, find, floor, format, match = string.byte, string.find, math.floor, string.format, string.match

local numbers = {}

---Whether an engine with no integers can tell it from its neighbours, or else the engine holds it as an integer.
function numbers.is_whole(number)
  return -2 ^ 53 <= number and number <= 2 ^ 53 and floor(number) == number or dialect.is_integer(number)
end

---A whole number is "5" and never "5.0" or "-0", as LuaJIT could not tell those apart. It loses no digit.
function numbers.text(number)
  local is_whole = numbers.is_whole(number)
  if is_whole and -1e14 < number and number < 1e14 then return (format("%d", number)) end
  local short = number ~= number and "nan" or digits_of(number, "g", 14)
  return is_whole and tonumber(short) ~= number and format("%d", number) or short
end

---@return boolean is_numeral whether it is one of Lua's, with no sign or spaces
function numbers.is_numeral(text)
  local mantissa, rest = match(text, "^0[xX]([0-9a-fA-F]*%.?[0-9a-fA-F]*)(.*)$")
  local exponent = mantissa and "^[pP][-+]?[0-9]+$" or "^[eE][-+]?[0-9]+$"
  if not mantissa then mantissa, rest = match(text, "^([0-9]*%.?[0-9]*)(.*)$") end
  return mantissa ~= "" and mantissa ~= "." and (rest == "" or find(rest, exponent) ~= nil)
end

local function in_base(digits, base)
  local number = 0
  for index = 1, #digits do
    local code = byte(digits, index)
    local digit = code <= byte("9") and code - byte("0") or code % 32 + 9
    if digit >= base then return nil end
    number = number * base + digit
  end
  return number
end

---@param base? integer
---@return number? number none unless the whole text is one
function numbers.parsed(text, base)
  local sign, numeral, past = match(text, "^[ \t-\r]*([-+]?)([^ \t-\r]*)[ \t-\r]*()")
  if past <= #text then return nil end
  if not base then return numbers.is_numeral(numeral) and tonumber(sign .. numeral) or nil end
  local number = not find(numeral, "[^0-9A-Za-z]") and numeral ~= "" and in_base(numeral, base) or nil
  return number and sign == "-" and 0 - number or number
end

return numbers
