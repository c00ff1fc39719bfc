-- Saves and restores the variables of a script's NPCs. docs/scripting.md tells what survives.
local baseline = require("baseline")
local births_of = require("births")
local composed = require("native").composed
local paths = require("paths")
local privates = require("privates")
local replica_of = require("replica")
local restore = require("restorer")
local routines = require("routines")
local save = require("saver")
local wording_of = require("wording")

---@class ebertan.Memento
---@field signature string what a save keeps of the script itself
---@field shared table<any, string> the names of what NPCs share
---@field notice? fun(slot: integer, me: table) to be called once an NPC has started
---@field forget fun(slot: integer)
---@field save fun(slot: integer, me: table, for_snapshot: boolean): any[], integer
---@field restore fun(slot: integer, me: table|false, list: any[], length: integer, other_signature?: string): table

local function has_word(signature, word) return string.find(signature, " " .. word .. " ", 1, true) ~= nil end

-- Of what `start` has just set, the fields that the saving script had no word for are the ones that an edit has added.
local function keep_only_added(me, signature, saved_signature)
  for key in next, me do
    local is_added = type(key) == "string" and has_word(signature, key) and not has_word(saved_signature, key)
    if not is_added then rawset(me, key, nil) end
  end
end

-- A script's text is composed as it is read. Release 1.0.0 did not do that, so to its saves the script seems edited.
-- A routine's memory is bytes, and no text.
local function compose_texts(list, length)
  for index = 1, length do
    if list[index] == paths.routine then return end
    if type(list[index]) == "string" then list[index] = composed(list[index]) end
  end
end

---@param files ebertan.Files
---@param program ebertan.Program
---@param variables ebertan.Variables
---@param own_routine? function that each NPC starts in
---@return ebertan.Memento
return function(files, program, variables, own_routine)
  local wording = wording_of(files)
  local base, signature = baseline.new(program, variables, wording), wording.signature
  local roots_of, is_made_by_start = variables.roots_of, variables.is_made_by_start
  local new_blank = variables.new_blank or function() return {} end
  local memento, bindings, only_me = { signature = signature, shared = base.shared_names }, {}, {}

  if roots_of then
    function memento.notice(slot, me)
      local binding = baseline.bind(base, roots_of(me))
      bindings[slot], binding.births = binding, births_of(base, binding, baseline.locals_of(base, binding))
    end
  end

  function memento.forget(slot)
    bindings[slot], only_me[1] = nil, nil
  end

  local function binding_of(slot, me)
    only_me[1], only_me.births = me, nil
    return bindings[slot] or only_me
  end

  function memento.save(slot, me, for_snapshot)
    privates.enter(nil)
    return save(base, binding_of(slot, me), privates.of[slot], for_snapshot)
  end

  local function restore_edited(slot, me, list, length)
    local added = privates.of[slot] and privates.of[slot].routine
    local is_whole = restore(base, binding_of(slot, me), slot, list, length, true)
    local routine = privates.of[slot] and privates.of[slot].routine
    if routine then
      routines.review(routine, is_whole, length, own_routine)
    elseif added and rawequal(added.entry, own_routine) then
      (privates.of[slot] or privates.renew(slot)).routine = added
    end
  end

  -- It fails if the NPC needs a function that its top level has not made this time. A replica is restored only once,
  -- as LuaJIT takes a local for a constant while the function has only one closure.
  local function restore_as_it_is(binding, slot, list, length)
    return binding and not binding.is_replica and pcall(restore, base, binding, slot, list, length)
  end

  -- There is no `me` if the NPC faulted as a snapshot brought it back.
  function memento.restore(slot, me, list, length, other_signature)
    if other_signature then
      compose_texts(list, length)
      if is_made_by_start then keep_only_added(me, signature, other_signature) end
      restore_edited(slot, me, list, length)
    elseif not roots_of then
      me = me or new_blank()
      restore(base, binding_of(slot, me), slot, list, length)
    elseif not restore_as_it_is(bindings[slot], slot, list, length) then
      me = new_blank()
      bindings[slot] = replica_of(base, roots_of(me))
      restore(base, bindings[slot], slot, list, length)
    end
    return me
  end

  return memento
end
