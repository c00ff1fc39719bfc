-- `pairs` and `next`, in an order that is the same on both engines and in every run.
local checks = require("checks")
local contents = require("sharing").contents
local dialect = require("dialect")
local native = require("native")
local spend = require("guards").spend

local next, rawget, type = next, rawget, type

local order = {}

---@return any[] keys numbers, then strings, each in rising order; then false and true; then one of another type
local function ordered_keys(object)
  local keys, texts, other = {}, {}, nil
  for key in next, object do
    spend(1)
    if type(key) == "number" then
      keys[#keys + 1] = key
    elseif type(key) == "string" then
      texts[#texts + 1] = key
    elseif type(key) ~= "boolean" then
      if other then checks.fail("keys that are tables or functions have no repeatable order; keep them in a list") end
      other = key
    end
  end
  table.sort(keys)
  dialect.sort_texts(texts)
  for index = 1, #texts do keys[#keys + 1] = texts[index] end
  if rawget(object, false) ~= nil then keys[#keys + 1] = false end
  if rawget(object, true) ~= nil then keys[#keys + 1] = true end
  keys[#keys + 1] = other
  return keys
end

---@class ebertan.Walk
---@field keys any[]
---@field position integer of the key that was given last

local function step(walk, object)
  local keys = walk.keys
  object = contents[object] or object
  for position = walk.position + 1, #keys do
    local value = rawget(object, keys[position])
    if value ~= nil then
      walk.position = position
      return keys[position], value
    end
  end
  return nil
end

local function new_walk(name, object)
  if type(object) ~= "table" then checks.mismatch("the first argument of " .. name, "a table", object) end
  return { keys = ordered_keys(contents[object] or object), position = 0 }
end

function order.pairs(object)
  local walk = new_walk("pairs", object)
  return function() return step(walk, object) end, object, nil
end

local ranks = { number = 1, string = 2, boolean = 3 }

local function key_precedes(left, right)
  local left_rank, right_rank = ranks[type(left)] or 4, ranks[type(right)] or 4
  if left_rank ~= right_rank or left_rank == 4 then return left_rank < right_rank end
  if left_rank == ranks.boolean then return right and not left end
  return dialect.precedes(left, right)
end

-- The walks of `next` that are under way. They last one think, so that no count of work depends on another.
local walks, walks_turn

function order.next(object, key)
  if walks_turn ~= native.turn() then walks, walks_turn = setmetatable({}, { __mode = "k" }), native.turn() end
  local walk = walks[object]
  if key == nil or not (walk and rawequal(walk.keys[walk.position], key)) then
    walk = new_walk("next", object)
    local keys = walk.keys
    while key ~= nil and walk.position < #keys and not key_precedes(key, keys[walk.position + 1]) do
      walk.position = walk.position + 1
    end
    walks[object] = walk
  end
  return step(walk, object)
end

return order
