-- The order of a table's keys, which is the same on every engine, in every run, and after a save.
--
-- A table or a function has no order of its own, so it is given a rank when it is first used as a key. The ranks
-- that are given as the script loads come first, and then the NPC's own.
local dialect = require("dialect")
local guards = require("guards")
local privates = require("privates")

local precedes, spend_on_comparing, type = dialect.precedes, guards.spend_on_comparing, type
local first_own_rank = 2 ^ 40

local keys = {
  ---The engine would act on these at no fixed time, so a table has them under names that it does not know.
  hidden = { __gc = "__gc ", __mode = "__mode " },

  ---The types that have an order of their own, which go in this order.
  plain = { number = 1, string = 2, boolean = 3 },
}

local hidden, plain, weak = keys.hidden, keys.plain, { __mode = "k" }
local at_load, is_loading = { ranks = setmetatable({}, weak), rank_count = 0 }, true
local load_ranks = at_load.ranks

function keys.finish_loading() is_loading = false end

---Every key passes through this on its way into a table.
function keys.stored(key)
  local kind = type(key)
  if kind == "string" then
    if #key < 256 then return hidden[key] or key end
    spend_on_comparing(#key)
  elseif not (plain[kind] or kind == "nil" or load_ranks[key]) then
    local owner = is_loading and at_load or privates.own()
    if not owner.ranks then owner.ranks, owner.rank_count = setmetatable({}, weak), 0 end
    if not owner.ranks[key] then owner.ranks[key], owner.rank_count = owner.rank_count + 1, owner.rank_count + 1 end
  end
  return key
end

---@param private? ebertan.Private
---@return number? rank of a key that is not plain
function keys.rank(key, private)
  local own = private and private.ranks and private.ranks[key]
  return load_ranks[key] or own and first_own_rank + own or nil
end

---Of two that are plain.
function keys.precedes(left, right)
  local left_type, right_type = plain[type(left)], plain[type(right)]
  if left_type ~= right_type then return left_type < right_type end
  if left_type == plain.boolean then return right and not left end
  return precedes(left, right)
end

---@param list any[] of keys that are not plain
---@param private? ebertan.Private
function keys.sort_by_rank(list, private)
  if list[2] == nil then return list end
  local ranks = {}
  for _, key in ipairs(list) do ranks[key] = keys.rank(key, private) or math.huge end
  table.sort(list, function(left, right) return ranks[left] < ranks[right] end)
  return list
end

---@param private? ebertan.Private
---@return any[] keys those of a table that are not plain, in order
function keys.ranked_in(fields, private)
  local list = {}
  for key in next, fields do
    if not plain[type(key)] then list[#list + 1] = key end
  end
  return keys.sort_by_rank(list, private)
end

return keys
