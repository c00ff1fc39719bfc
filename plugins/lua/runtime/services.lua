-- The host's services, as the functions that a script calls. docs/scripting.md describes them.
local checks = require("checks")
local dialect = require("dialect")
local native = require("native")
local queries = require("records").queries
local vocabularies = require("vocabularies")

local floor, select = math.floor, select
local actions, relations = vocabularies.actions, vocabularies.relations
local cell, npc, typed = checks.cell, checks.npc, checks.typed
local next_random = queries.next_random

local intent -- nil while the script loads, and in a mover's hooks

local function need_npc(name)
  if not intent then checks.fail(name .. " needs an NPC: call it from start or think") end
end

local api = {}

function api.random(draw)
  need_npc("random")
  return (queries.random(checks.index("the draw of random", draw)))
end

local function with_named_relation(sighting)
  sighting.relation = relations.name(sighting.relation)
  return sighting
end

function api.seen(relation)
  need_npc("seen")
  local sightings, more = native.seen(relations.id(relation == nil and "any" or relation, "the relation of seen"))
  for index = 1, #sightings do with_named_relation(sightings[index]) end
  return sightings, more
end

function api.inspect(other)
  need_npc("inspect")
  local sighting = native.inspect(npc("the argument of inspect", other))
  return sighting and with_named_relation(sighting)
end

function api.name_of(other)
  need_npc("name_of")
  return (native.npc_name(npc("the argument of name_of", other)))
end

function api.variable_of(other, name)
  need_npc("variable_of")
  local handle = npc("the first argument of variable_of", other)
  return (queries.read_variable(handle, vocabularies.variables.id(name, "the variable of variable_of")))
end

function api.can_stand(place)
  need_npc("can_stand")
  return queries.can_stand(cell("the argument of can_stand", place)) ~= 0
end

function api.nearest_reachable(goal)
  need_npc("nearest_reachable")
  return (native.nearest_reachable(cell("the argument of nearest_reachable", goal)))
end

function api.can_see(place)
  need_npc("can_see")
  return queries.can_see(cell("the argument of can_see", place)) ~= 0
end

function api.can_cast(action, target)
  need_npc("can_cast")
  if target == nil then target = intent.target end
  local outcome = queries.can_cast(actions.id(action, "the action of can_cast"), npc("the target of can_cast", target))
  local reason = vocabularies.casts.name(outcome)
  return reason == "ok", reason
end

function api.choose_action(allowed)
  need_npc("choose_action")
  if allowed == nil then return (actions.name(queries.choose_action())) end
  local ids = {}
  for index, name in ipairs(typed("the argument of choose_action", "table", allowed)) do
    ids[index] = actions.id(name, "an action of choose_action")
  end
  return ids[1] and actions.name(native.choose_action_among(dialect.unpack(ids)))
end

function api.say(text)
  need_npc("say")
  native.say(checks.text("the text of say", text))
end

function api.log(...)
  need_npc("log")
  local texts = {}
  for index = 1, select("#", ...) do texts[index] = dialect.tostring((select(index, ...))) end
  native.log(table.concat(texts, " "))
end

local services = { api = api }

---math.random. Its calls in one think take the host's draws 0, 1, 2…
local function random(low, high)
  if intent and low == nil then return (next_random()) end
  need_npc("math.random")
  if high == nil then low, high = 1, low end
  low = floor(typed("a bound of math.random", "number", low))
  high = floor(typed("a bound of math.random", "number", high))
  if low > high then checks.fail("the range of math.random is empty") end
  return low + floor(next_random() * (high - low + 1))
end

services.random = dialect.quick_random(random)

---From now on, this interpreter only runs a script's code for an NPC.
function services.open(thinker_intent) intent = thinker_intent end

return services
