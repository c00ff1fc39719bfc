-- `pairs` and `next`, in the order of keys.lua.
local checks = require("checks")
local code = require("code")
local dialect = require("dialect")
local keys = require("keys")
local native = require("native")
local privates = require("privates")
local sharing = require("sharing")
local spend = require("guards").spend

local contents, floor, next, plain, rawget, type = sharing.contents, math.floor, next, keys.plain, rawget, type
local bytes_sorted_per_step = 128

local order = {}

---@return any[] keys numbers, then strings, each in rising order; then false and true; then the rest, by rank
local function ordered_keys(object)
  local found, texts, others = {}, {}, nil
  for key in next, object do
    local kind = type(key)
    spend(kind == "string" and 1 + floor(#key / bytes_sorted_per_step) or 1)
    if kind == "number" then
      found[#found + 1] = key
    elseif kind == "string" then
      texts[#texts + 1] = key
    elseif kind ~= "boolean" then
      others = others or {}
      others[#others + 1] = key
    end
  end
  table.sort(found)
  dialect.sort_texts(texts)
  for index = 1, #texts do found[#found + 1] = texts[index] end
  if rawget(object, false) ~= nil then found[#found + 1] = false end
  if rawget(object, true) ~= nil then found[#found + 1] = true end
  for _, key in ipairs(others and keys.sort_by_rank(others, privates.current) or {}) do found[#found + 1] = key end
  return found
end

---@class ebertan.Walk
---@field object table
---@field keys any[]
---@field position integer of the key that was given last

---@param walk ebertan.Walk
function order.step(walk)
  local listed, fields = walk.keys, contents[walk.object] or walk.object
  for position = walk.position + 1, #listed do
    local value = rawget(fields, listed[position])
    if value ~= nil then
      walk.position = position
      return listed[position], value
    end
  end
  walk.position = #listed
  return nil
end

local function new_walk(name, object)
  if type(object) ~= "table" then checks.mismatch("the first argument of " .. name, "a table", object) end
  return { object = object, keys = ordered_keys(contents[object] or object), position = 0 }
end

function order.pairs(object)
  local handler = sharing.metamethod(object, "__pairs")
  if not handler then return code.bound(order.step, new_walk("pairs", object)), object, nil end
  local step, state, control = handler(object)
  return step, state, control
end

local function precedes(left, right)
  if plain[type(left)] and plain[type(right)] then return keys.precedes(left, right) end
  if plain[type(left)] or plain[type(right)] then return plain[type(left)] ~= nil end
  return (keys.rank(left, privates.current) or math.huge) < (keys.rank(right, privates.current) or math.huge)
end

-- The walks of `next` that are under way. They last one think, so that no count of work depends on another.
local walks, walks_turn

function order.next(object, key)
  if walks_turn ~= native.turn() then walks, walks_turn = {}, native.turn() end
  local walk = walks[object]
  if key == nil or not (walk and rawequal(walk.keys[walk.position], key)) then
    walk = new_walk("next", object)
    local listed = walk.keys
    while key ~= nil and walk.position < #listed and not precedes(key, listed[walk.position + 1]) do
      walk.position = walk.position + 1
    end
    walks[object] = walk
  end
  return order.step(walk)
end

return order
