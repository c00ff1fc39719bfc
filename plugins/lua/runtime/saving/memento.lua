-- Saves and restores the variables of a script's NPCs. docs/scripting.md tells what survives.
local baseline = require("baseline")
local births_of = require("births")
local restore = require("restorer")
local save = require("saver")
local wording_of = require("wording")

---@class ebertan.Memento
---@field signature string what a save keeps of the script itself
---@field notice? fun(slot: integer, me: table) to be called once an NPC has started
---@field forget fun(slot: integer)
---@field save fun(slot: integer, me: table): any[], integer
---@field restore fun(slot: integer, me: table, list: any[], length: integer, saved_signature: string)

local function has_word(signature, word) return string.find(signature, " " .. word .. " ", 1, true) ~= nil end

-- Of what `start` has just set, the fields that the saving script had no word for are the ones that an edit has added.
local function keep_only_added(me, signature, saved_signature)
  for key in next, me do
    local is_added = type(key) == "string" and has_word(signature, key) and not has_word(saved_signature, key)
    if not is_added then rawset(me, key, nil) end
  end
end

---@param files ebertan.Files
---@param program ebertan.Program
---@param variables ebertan.Variables
---@return ebertan.Memento
return function(files, program, variables)
  local wording = wording_of(files)
  local base, signature = baseline.new(program, variables, wording), wording.signature
  local roots_of, is_made_by_start = variables.roots_of, variables.is_made_by_start
  local memento, bindings, only_me = { signature = signature }, {}, {}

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

  function memento.save(slot, me) return save(base, binding_of(slot, me)) end

  function memento.restore(slot, me, list, length, saved_signature)
    local is_edited = saved_signature ~= signature
    if is_edited and is_made_by_start then keep_only_added(me, signature, saved_signature) end
    restore(base, binding_of(slot, me), list, length, is_edited)
  end

  return memento
end
