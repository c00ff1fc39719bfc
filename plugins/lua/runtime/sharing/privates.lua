-- What an NPC has beside its own variables. Most have nothing of it, and then it costs nothing.
local guards = require("guards")
local slot_of_thinker = require("records").queries.slot
local thinker = require("thinker")

local next, rawget, rawset, setmetatable = next, rawget, rawset, setmetatable

---@class ebertan.Private
---@field copies? ebertan.Face[] of the shared tables that it has changed; also by table
---@field ranks? table<table|function, integer> of the keys that have no order of their own; see keys.lua
---@field rank_count? integer
---@field routine? ebertan.Routine
---@field has_weak_tables? boolean
---@field is_condemned? boolean it faults at its next think, for holding too much
---@field is_scratch? boolean it is no NPC's, and lasts for one run

local privates = {
  ---@type table<integer, ebertan.Private> by slot
  of = {},

  ---@type ebertan.Private? whose copies the shared tables show
  current = nil,

  ---@type table<table, table> the fields that each shared table shows
  contents = {},

  ---Whether the script is a behaviour, whose NPCs keep anything from one run to the next.
  are_kept = false,

  ---@type fun(private: ebertan.Private, slot: integer)? for an NPC that is about to think
  tend = nil,
}

local contents, of = privates.contents, privates.of

---@param face ebertan.Face
local function show(face, object)
  contents[object] = face.__index
  setmetatable(object, face)
end

-- The engine looks for metamethods in the original's fields, so those that a copy has changed are put there.
local function swap_metamethods(copy, is_shown)
  for name, original in next, copy.replaced do
    if is_shown then
      rawset(copy.original.__index, name, (rawget(copy.__index, name)))
    else
      rawset(copy.original.__index, name, original[1])
    end
  end
end

local function swap(copies, is_shown)
  for index = 1, #copies do
    local copy = copies[index]
    show(is_shown and copy or copy.original, copy.object)
    if copy.replaced then swap_metamethods(copy, is_shown) end
  end
end

---@param private? ebertan.Private
function privates.enter(private)
  local left = privates.current
  if private == left then return end
  if left and left.copies then swap(left.copies, false) end
  if private and private.copies then swap(private.copies, true) end
  privates.current = private
end

local function prepare(slot)
  local private = of[slot]
  privates.enter(private)
  if private then privates.tend(private, slot) end
end

---Replaces an NPC's, and enters it.
---@param slot? integer none for a scratch one
---@return ebertan.Private
function privates.renew(slot)
  local private = slot and {} or { is_scratch = true }
  if slot then of[slot] = private end
  guards.before_each_run(prepare)
  privates.enter(private)
  return private
end

---@return ebertan.Private private of whoever the script is running for
function privates.own()
  return privates.current or privates.renew(privates.are_kept and thinker.is_present and slot_of_thinker() + 1 or nil)
end

function privates.forget(slot)
  privates.enter(nil)
  if of[slot] then of[slot] = nil end
end

---@param copy ebertan.Face
function privates.add_copy(copy)
  local private = privates.own()
  local copies = private.copies or {}
  private.copies, copies[#copies + 1], copies[copy.object] = copies, copy, copy
  show(copy, copy.object)
end

return privates
