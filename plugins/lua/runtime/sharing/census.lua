-- Walks all that NPCs hold: to weigh it, and to drop what only weak tables hold. The engine's collector could do
-- both, but not at the same ticks in every run.
local code = require("code")
local keys = require("keys")
local privates = require("privates")
local random = require("records").queries.random
local sharing = require("sharing")

local contents, metatable_of, next, type = sharing.contents, sharing.metatable_of, next, type

-- In bytes. None is more than either engine takes, which allowance.hpp relies on.
local sizes = { table = 40, ["function"] = 24, string = 16, item = 8, field = 24, capture = 4 }

local thinks_between_sweeps = 256
local sweeping_draw = 2 ^ 32 - 1

local census = {}

---@class ebertan.Walker
---@field met table<any, true>
---@field waiting (table|function)[]
---@field bytes integer
---@field shared? table<any, any> what it passes over
---@field weak? { fields: table, has_keys: boolean, has_values: boolean }[] with this, it heeds __mode
---@field pending? table<any, any[]> the values that wait for each weak key to be met

local function is_object(value) return type(value) == "table" or type(value) == "function" end

local function is_met(walker, value) return not is_object(value) or walker.met[value] or walker.shared[value] end

local function meet(walker, value)
  local kind = type(value)
  if not sizes[kind] or walker.met[value] or walker.shared and walker.shared[value] then return end
  walker.met[value], walker.bytes = true, walker.bytes + sizes[kind] + (kind == "string" and #value or 0)
  if kind ~= "string" then walker.waiting[#walker.waiting + 1] = value end
end

local function open_weak(walker, fields, mode)
  local weak = { fields = fields, has_keys = string.find(mode, "k"), has_values = string.find(mode, "v") }
  table.insert(walker.weak, weak)
  for key, value in next, fields do
    if not weak.has_keys then meet(walker, key) end
    if not weak.has_values and (not weak.has_keys or is_met(walker, key)) then
      meet(walker, value)
    elseif not weak.has_values then
      walker.pending[key] = walker.pending[key] or {}
      table.insert(walker.pending[key], value)
    end
  end
end

local function open_table(walker, object, fields, metatable)
  meet(walker, metatable)
  local mode = walker.weak and sharing.metamethod(object, keys.hidden.__mode)
  if type(mode) == "string" then return open_weak(walker, fields, mode) end
  for key, value in next, fields do
    walker.bytes = walker.bytes + (type(key) == "number" and sizes.item or sizes.field)
    meet(walker, key)
    meet(walker, value)
  end
end

local function walk(walker)
  local waiting = walker.waiting
  while waiting[1] do
    local object = table.remove(waiting)
    for _, value in ipairs(walker.pending and walker.pending[object] or {}) do meet(walker, value) end
    if type(object) == "table" then
      open_table(walker, object, contents[object] or object, metatable_of(object))
    else
      for _, capture in ipairs(code.of(object) or {}) do
        walker.bytes = walker.bytes + sizes.capture
        meet(walker, code.held(object, capture))
      end
    end
  end
end

---@param private? ebertan.Private
local function walk_npc(walker, me, private, open)
  meet(walker, me)
  meet(walker, private and private.routine)
  for _, copy in ipairs(private and private.copies or {}) do open(walker, copy) end
  walk(walker)
end

local function open_copy(walker, copy) open_table(walker, copy.object, copy.__index, copy.metatable) end

---Now and then, for the NPC that is about to think.
---@param shared table<any, any> what NPCs share, as its keys
function census.sweep_if_due(me, private, shared)
  if random(sweeping_draw) * thinks_between_sweeps >= 1 then return end
  local walker = { met = {}, waiting = {}, bytes = 0, shared = shared, weak = {}, pending = {} }
  walk_npc(walker, me, private, open_copy)
  for _, weak in ipairs(walker.weak) do
    for key, value in next, weak.fields do
      if not (is_met(walker, key) and is_met(walker, value)) then rawset(weak.fields, key, nil) end
    end
  end
end

-- A copy with no changes does not count, as a save drops it.
local function open_changed_copy(walker, copy)
  local fields, first = copy.__index, copy.original.__index
  local is_changed = not rawequal(copy.metatable, copy.original.metatable)
  for key, value in next, fields do is_changed = is_changed or not rawequal(value, rawget(first, key)) end
  for key in next, first do is_changed = is_changed or type(rawget(fields, key)) == "nil" end
  if is_changed then open_copy(walker, copy) end
end

---If the script holds more than `bearable`, this condemns the NPCs that hold most, until the rest are within the limit.
---@param npcs (table|false)[] by slot
---@param shared table<any, any> what NPCs share, as its keys
---@return boolean any
function census.take(npcs, shared, bearable, limit)
  privates.enter(nil)
  local walker, holders, slots = { met = {}, waiting = {}, bytes = 0 }, {}, {}
  for object in next, shared do meet(walker, object) end
  walk(walker)
  for slot, me in next, npcs do
    if me and not (privates.of[slot] or walker).is_condemned then slots[#slots + 1] = slot end
  end
  table.sort(slots)
  for _, slot in ipairs(slots) do
    local before = walker.bytes
    walk_npc(walker, npcs[slot], privates.of[slot], open_changed_copy)
    holders[slot] = walker.bytes - before
  end
  if walker.bytes <= bearable then return false end
  table.sort(slots, function(left, right)
    return holders[left] > holders[right] or holders[left] == holders[right] and left < right
  end)
  for _, slot in ipairs(slots) do
    if walker.bytes <= limit then break end
    local private = privates.of[slot] or privates.renew(slot)
    private.is_condemned, walker.bytes = true, walker.bytes - holders[slot]
  end
  return true
end

return census
