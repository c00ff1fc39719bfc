-- The kinds of field that a record can have. Each engine's records.lua moves the bits.
local checks = require("checks")
local places = require("places")

local type = type
local origin_height = 2 ^ -60 -- of a goal at 0, 0, 0, as goal.cpp keeps it

---@alias ebertan.Source "senses"|"intent"|"variables"|"maxima" the memory that a record's offsets are into

---@class ebertan.Field
---@field kind "integer"|"tally"|"number"|"handle"|"presence"|"word"|"cell"|"point"|"computed"|"constant"
---@field offset? integer in bytes
---@field decode? function from the bits of a word, some coordinates, or nothing, to the script's value
---@field encode? function the other way, raising an error for a bad value. For a goal it is as places.either

-- Where they take `what`, it names the field in the error of a bad write.
local fields = {}

---@type table<string, function> by field: what a copy of a whole cell holds, which a script may keep and save
fields.write_refusals = {}

function fields.integer() return { kind = "integer" } end

---An integer, which `count` replaces for an NPC that sees more enemies than it lists.
---@param count fun(): integer
function fields.tally(count) return { kind = "tally", decode = count } end

function fields.number(what)
  return {
    kind = "number",
    encode = function(value)
      if type(value) ~= "number" then checks.mismatch(what, "a number", value) end
      return value
    end,
  }
end

function fields.handle(what)
  local npc = checks.npc
  return { kind = "handle", encode = function(value) return (npc(what, value)) end }
end

---@param vocabulary ebertan.Vocabulary
function fields.name(vocabulary, what)
  local id = vocabulary.id
  return { kind = "word", decode = vocabulary.name, encode = function(name) return (id(name, what)) end }
end

---@param vocabulary ebertan.Vocabulary one in which 0 means none
function fields.name_or_nil(vocabulary, what)
  local field, id = fields.name(vocabulary), vocabulary.id
  function field.encode(name) return name == nil and 0 or id(name, what) end
  return field
end

function fields.boolean(what)
  return {
    kind = "word",
    decode = function(bits) return bits ~= 0 end,
    encode = function(value) return checks.typed(what, "boolean", value) and 1 or 0 end,
  }
end

---@param flag integer a power of two
function fields.flag(flag)
  return { kind = "word", decode = function(bits) return bits % (2 * flag) >= flag end }
end

function fields.cell()
  return { kind = "cell", decode = function(x, z) return { x = x, z = z } end }
end

function fields.point()
  return { kind = "point", decode = function(x, y, z) return { x = x, y = y, z = z } end }
end

-- A cell or a point of the intent is set as a whole. A read gives a copy, so a write to that would be lost.
local function write_refusal(what, example)
  local function refuse_write() checks.fail(what .. " is set as a whole: " .. what .. " = " .. example) end
  fields.write_refusals[what] = refuse_write
  return refuse_write
end

function fields.whole_cell(what)
  local convert = what == "intent.goal" and places.either or places.cell
  local refuse_write = write_refusal(what, "{ x = 4, z = 16 }")
  return {
    kind = "cell",
    decode = function(x, z) return setmetatable({}, { __index = { x = x, z = z }, __newindex = refuse_write }) end,
    encode = function(value) return convert(what, value) end,
  }
end

function fields.whole_point(what)
  local point, refuse_write = places.point, write_refusal(what, "{ x = 4.5, y = 0, z = 16.5 }")
  return {
    kind = "point",
    decode = function(x, y, z)
      y = y == origin_height and 0 or y
      return setmetatable({}, { __index = { x = x, y = y, z = z }, __newindex = refuse_write })
    end,
    encode = function(value) return point(what, value) end,
  }
end

function fields.computed(compute) return { kind = "computed", decode = compute } end

function fields.constant(value)
  return { kind = "constant", decode = function() return value end }
end

return fields
