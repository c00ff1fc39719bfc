-- `string.format` as Lua 5.4 has it, but with the same digits on every engine and under any locale.
local checks = require("checks")
local dialect = require("dialect")
local digits_of = require("native").digits_of
local guards = require("guards")
local numbers = require("numbers")

local byte, find, format = string.byte, string.find, string.format
local gsub, match, rep = string.gsub, string.match, string.rep

---@class ebertan.Conversion
---@field flags string
---@field width integer
---@field precision? integer
---@field letter string
---@field text string all of it, from the %
---@field position integer of its argument

local function has(conversion, flag) return find(conversion.flags, flag, 1, true) ~= nil end

local function refuse(conversion, cause)
  checks.fail("bad argument #" .. conversion.position .. " to 'format' (" .. cause .. ")")
end

local function padded(conversion, text)
  local padding = rep(" ", conversion.width - #text)
  return has(conversion, "-") and text .. padding or padding .. text
end

local function number_for(conversion, value)
  local number = type(value) == "string" and numbers.parsed(value) or value
  if type(number) ~= "number" then refuse(conversion, "number expected, got " .. dialect.type(value)) end
  return number + 0
end

local function whole_for(conversion, value)
  local number = number_for(conversion, value)
  if not (math.floor(number) == number and number >= -2 ^ 63 and number < 2 ^ 63) then
    refuse(conversion, "number has no integer representation")
  end
  return number
end

local function whole(conversion, value) return (format(conversion.text, whole_for(conversion, value))) end

-- With the flag #, a number keeps its point, and %g its zeros.
local function digits(conversion, magnitude)
  local letter, precision = string.char(byte(conversion.letter) % 32 + 96), conversion.precision
  if letter ~= "a" then precision = precision or 6 end
  if not has(conversion, "#") then return (digits_of(magnitude, letter, precision)) end
  if letter == "g" then
    precision = math.max(precision, 1) - 1
    local exponent = tonumber(match(digits_of(magnitude, "e", precision), "e(.*)"))
    letter = exponent >= -4 and exponent <= precision and "f" or "e"
    if letter == "f" then precision = precision - exponent end
  end
  local text = digits_of(magnitude, letter, precision)
  return find(text, ".", 1, true) and text or gsub(text, "^[0-9]+", "%0.", 1)
end

local function real(conversion, value)
  local number = number_for(conversion, value)
  local sign = number < 0 and "-" or has(conversion, "+") and "+" or has(conversion, " ") and " " or ""
  local text = number ~= number and "nan" or math.abs(number) == math.huge and "inf"
  if not text then
    text = digits(conversion, math.abs(number / 1))
    if find(conversion.letter, "[aA]") then sign = sign .. "0x" end
    if has(conversion, "0") and not has(conversion, "-") then
      text = rep("0", conversion.width - #sign - #text) .. text
    end
  end
  return (padded(conversion, find(conversion.letter, "[A-Z]") and dialect.upper(sign .. text) or sign .. text))
end

local function escaped(letter, following)
  if find(letter, '["\\\n]') then return "\\" .. letter .. following end
  return format(following == "" and "\\%d" or "\\%03d", byte(letter)) .. following
end

local function literal(conversion, value)
  if conversion.text ~= "%q" then checks.fail("specifier '%q' cannot have modifiers") end
  if type(value) == "string" then
    guards.spend(math.floor(#value / 16))
    return '"' .. gsub(value, "([^ !#-Z%[%]_`a-~^\128-\255])([0-9]?)", escaped) .. '"'
  elseif type(value) == "nil" or type(value) == "boolean" then
    return (tostring(value))
  elseif type(value) ~= "number" then
    refuse(conversion, "value has no literal form")
  elseif numbers.is_whole(value) then
    return (numbers.text(value))
  end
  local sign = value < 0 and "-" or ""
  if math.abs(value) == math.huge then return sign .. "1e9999" end
  return value ~= value and "(0/0)" or sign .. "0x" .. digits_of(math.abs(value), "a")
end

---@type table<string, fun(conversion: ebertan.Conversion, value: any, shown: function): string>
local writers = { q = literal }
for letter in string.gmatch("diouxX", ".") do writers[letter] = whole end
for letter in string.gmatch("aAeEfFgG", ".") do writers[letter] = real end

function writers.c(conversion, value) return (padded(conversion, string.char(whole_for(conversion, value) % 256))) end

function writers.s(conversion, value, shown)
  return (padded(conversion, string.sub(shown(value), 1, conversion.precision)))
end

function writers.p() checks.fail("a format cannot have %p") end

---@param shown fun(value: any): string as `tostring`
---@param values table from tables.pack
return function(shown, pattern, values)
  local pieces, at, position = {}, 1, 1
  while true do
    local start, last, flags, width, point, precision, letter =
      find(pattern, "%%([-+ #0]*)([0-9]?[0-9]?)(%.?)([0-9]?[0-9]?)(.?)", at)
    pieces[#pieces + 1] = string.sub(pattern, at, start and start - 1 or #pattern)
    if not start then return (table.concat(pieces)) end
    local conversion, text = { flags = flags, width = tonumber(width) or 0, letter = letter }, "%"
    conversion.text = string.sub(pattern, start, last)
    conversion.precision = point == "." and (tonumber(precision) or 0) or nil
    if conversion.text ~= "%%" then
      position = position + 1
      conversion.position = position
      if not writers[letter] or #flags > 5 or point == "" and precision ~= "" then
        checks.fail("invalid conversion '" .. checks.shortened(conversion.text, 20) .. "' to 'format'")
      end
      if position - 1 > values.n then refuse(conversion, "no value") end
      text = writers[letter](conversion, values[position - 1], shown)
    end
    guards.spend(1)
    guards.spend_on_text(#text)
    pieces[#pieces + 1], at = text, last + 1
  end
end
