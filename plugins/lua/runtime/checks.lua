-- Checks the values that a script hands over. An error names no place: faults.lua adds the script's line.
local dialect = require("dialect")
local native = require("native")
local numbers = require("numbers")
local tables = require("tables")

local floor, type = math.floor, type

local longest_shown = 100

local checks = {}

function checks.fail(message) error(message, 0) end

---For a message: at most so many bytes of a text, and "..." if it goes on. It ends with a line or a word if one ends
---nearby, and never within a character.
function checks.shortened(text, most)
  if #text <= most then return text end
  local start = string.sub(text, 1, most + 1)
  for _, pattern in ipairs({ "^(.*\n)", "^(.* )", "^(.*)[^\128-\191]" }) do
    local kept = string.match(start, pattern)
    if kept and #kept > most / 2 then return kept .. "..." end
  end
  return string.sub(text, 1, most) .. "..."
end

local function shown(value)
  local kind = dialect.type(value)
  if kind == "string" then return '"' .. checks.shortened(value, longest_shown) .. '"' end
  if kind == "number" then return numbers.text(value) end
  if kind == "boolean" or kind == "nil" then return tostring(value) end
  return "a " .. kind
end

---@param what string such as "intent.distance"
---@param expected string such as "a number"
function checks.mismatch(what, expected, value)
  checks.fail(what .. " must be " .. expected .. ", not " .. shown(value))
end

---@param known table<string, any> has the valid names as its keys
---@return string? nearest the one that a misspelt name most likely means
function checks.nearest(name, known)
  return type(name) == "string" and #name <= longest_shown and native.suggest(name, tables.names(known)) or nil
end

---@param noun string such as "state"
function checks.unknown_message(noun, name, known)
  local nearest = checks.nearest(name, known)
  return "unknown " .. noun .. " " .. shown(name) .. (nearest and '; did you mean "' .. nearest .. '"?' or "")
end

function checks.unknown(noun, name, known) checks.fail(checks.unknown_message(noun, name, known)) end

function checks.typed(what, kind, value)
  if type(value) ~= kind then checks.mismatch(what, "a " .. kind, value) end
  return value
end

local function is_id(value)
  return type(value) == "number" and value >= 0 and value < 2 ^ 32 and floor(value) == value
end

function checks.index(what, value)
  if not is_id(value) then checks.mismatch(what, "a whole number from 0", value) end
  return value
end

---@return integer handle 0 for nil
function checks.npc(what, value)
  if value == nil then return 0 end
  if not is_id(value) then checks.mismatch(what, "an NPC or nil", value) end
  return value
end

local function is_coordinate(value) return type(value) == "number" and value > -2 ^ 31 and value < 2 ^ 31 end

---@return integer x, integer z
function checks.cell(what, value)
  if type(value) ~= "table" then checks.mismatch(what, "a cell such as { x = 4, z = 16 }", value) end
  local x, z = value.x, value.z
  if not is_coordinate(x) then checks.mismatch("the x of " .. what, "a coordinate", x) end
  if not is_coordinate(z) then checks.mismatch("the z of " .. what, "a coordinate", z) end
  return floor(x), (floor(z))
end

---@return number x, number y, number z
function checks.point(what, value)
  local x, y, z = value.x, value.y, value.z
  if not is_coordinate(x) then checks.mismatch("the x of " .. what, "a coordinate", x) end
  if not is_coordinate(y) then checks.mismatch("the y of " .. what, "a coordinate", y) end
  if not is_coordinate(z) then checks.mismatch("the z of " .. what, "a coordinate", z) end
  return x, y, z
end

function checks.text(what, value)
  if type(value) == "string" then return value end
  if type(value) ~= "number" then checks.mismatch(what, "a string", value) end
  return (numbers.text(value))
end

---@return integer rounded down, and kept within a range that both engines count alike
function checks.whole(what, value)
  if type(value) == "string" and #value <= longest_shown then value = numbers.parsed(value) or value end
  if type(value) ~= "number" or value ~= value then checks.mismatch(what, "a number", value) end
  return (floor(math.max(-2 ^ 31 + 1, math.min(value, 2 ^ 31 - 1))))
end

return checks
