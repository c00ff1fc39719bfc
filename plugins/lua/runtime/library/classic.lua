-- The globals that scripts of the two classic styles expect.
local checks = require("checks")
local privates = require("privates")
local services = require("services")
local sharing = require("sharing")
local tables = require("tables")
local views = require("views")
local vocabularies = require("vocabularies")

local senses, intent, name_of = views.senses, views.intent, services.api.name_of

-- The variables whose maximum is only a limit, so that a character is described by their value.
local ratings = tables.set_of("level power defense live kill")

local function computed(read) return sharing.freeze(setmetatable({}, { __index = read }), true) end

local character = computed(function(_, name) return ratings[name] and senses.variables[name] or senses.maxima[name] end)

local find_variable = vocabularies.variables.find

local api = { Talk = services.api.say, Log = services.api.log }

function api.GetStatus()
  return {
    hp = senses.hp,
    mana = find_variable("mana") and senses.variables.mana or 0,
    energy = find_variable("energy") and senses.variables.energy or 0,
    enemySeen = senses.enemies,
  }
end

function api.Spell(name) intent.action = checks.typed("the argument of Spell", "string", name) end

api.npc = computed(function(_, key)
  if key == "character" then return character end
  if key == "name" then return (name_of(senses.self)) end
  checks.unknown("field of npc", key, { character = true, name = true })
end)

local classic = { api = api, character = character }

---@return table library what a top level is tried out with, before there is an NPC
---@return table originals the library's value for each of its stand-ins
function classic.stand_ins(library)
  local stand_ins, originals = setmetatable({}, { __index = library }), {}
  if library.math then
    stand_ins.math = tables.merge({}, sharing.contents[library.math])
    stand_ins.math.random = function(low, high) return high and low or low and 1 or 0 end
    originals[stand_ins.math], originals[stand_ins.math.random] = library.math, library.math.random
  end
  for name, stand_in in pairs({
    GetStatus = function() return { hp = 1, mana = 1, energy = 1, enemySeen = 0 } end,
    Spell = function() end,
    Talk = function() end,
    Log = function() end,
    print = function() end,
    npc = { name = "", character = setmetatable({}, { __index = function() return 1 end }) },
  }) do
    stand_ins[name], originals[stand_in] = library[name] and stand_in, library[name]
  end
  if stand_ins.npc then originals[stand_ins.npc.character] = character end
  return stand_ins, originals
end

---Calls `run`, which runs top levels with no NPC.
---@param is_undone boolean whether what they change in modules is dropped, as each NPC will change it again
function classic.tried_out(is_undone, run, ...)
  privates.enter(is_undone and { is_scratch = true } or nil)
  local results = tables.pack(run(...))
  privates.enter(nil)
  return tables.unpack(results)
end

---Gives one NPC its own copy of each library that the script adds to, as in `function table.contains()`.
---@param names string[]
function classic.copy_libraries(globals, library, names)
  for _, name in ipairs(names) do
    rawset(globals, name, tables.merge({}, sharing.contents[library[name]] or library[name]))
  end
end

return classic
