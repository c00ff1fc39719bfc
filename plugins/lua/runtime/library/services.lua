-- The host's services, as the functions that a script calls. docs/scripting.md describes them.
local checks = require("checks")
local dialect = require("dialect")
local forms = require("forms")
local guards = require("guards")
local native = require("native")
local places = require("places")
local queries = require("records").queries
local shown = require("texts").tostring
local thinker = require("thinker")
local views = require("views")
local vocabularies = require("vocabularies")

local floor, select, spend = math.floor, select, guards.spend
local actions, relations = vocabularies.actions, vocabularies.of.relation
local cell, npc, typed = places.cell, checks.npc, checks.typed
local need_npc, next_random = thinker.need, queries.next_random
local senses, intent = views.senses, views.intent

local api = {}

local services = { api = api }

---Those that give way to a named function of the same name, which a game may have had before they came.
services.newcomers = {
  "ask_place",
  "cell_size",
  "claim",
  "free_slots",
  "object_position",
  "place_answer",
  "point_at",
  "release",
}

-- The work of the services that cast rays or search, against that of a loop turn.
local work_of_a_ray, work_of_a_look, work_of_a_search = 4, 16, 64

---For what the host hands to a script.
local function given(list)
  spend(#list)
  guards.spend_on_text(forms.size_of(list))
  return list
end

---For what it hands to the host.
local function requested(request)
  guards.spend_on_request(forms.size_of(request))
  return request
end

---For each that takes a name which the scenario must know: the kind of that name, by the argument's position.
---@type table<string, table<integer, string>>
services.known_names = { ask_place = { "query" }, claim = { "tag" }, free_slots = { "tag" } }

local function name_for(what, value) return (forms.text(what, typed(what, "string", value))) end

local with_positions = true

---A sighting's position is a table more, which is spared a script that does not mention it.
---@param words table<string, true> those of the source
function services.fit_to(words) with_positions = words.position end

function api.random(draw)
  need_npc("random")
  return (queries.random(checks.index("the draw of random", draw)))
end

function api.seen(relation)
  need_npc("seen")
  local wanted = relations.id(relation == nil and "any" or relation, "the relation of seen")
  local sightings, more = native.seen(wanted, with_positions)
  spend(work_of_a_look + #sightings)
  for index = 1, #sightings do forms.named_sighting(sightings[index]) end
  return sightings, more
end

function api.count_seen(relation, target)
  need_npc("count_seen")
  local wanted = relations.id(relation == nil and "any" or relation, "the relation of count_seen")
  spend(work_of_a_look)
  return (queries.count_seen(wanted, npc("the target of count_seen", target)))
end

function api.inspect(other)
  need_npc("inspect")
  return (forms.named_sighting(native.inspect(npc("the argument of inspect", other), with_positions)))
end

function api.fighter(other)
  need_npc("fighter")
  local fighter = forms.named_fighter(native.fighter(npc("the argument of fighter", other)))
  if fighter then given(fighter.actions) end
  return fighter
end

function api.name_of(other) return (native.npc_name(npc("the argument of name_of", other))) end

function api.find_npc(name) return (native.find_npc(name_for("the argument of find_npc", name))) end

function api.find_object(name) return (native.find_object(name_for("the argument of find_object", name))) end

function api.object_position(name)
  return (native.object_position(name_for("the argument of object_position", name)))
end

function api.cell_size() return (queries.cell_size()) end

function api.point_at(place)
  need_npc("point_at")
  return (native.point_at(cell("the argument of point_at", place)))
end

function api.objects() return (given(native.objects())) end

function api.story_state(hero)
  if hero == nil and thinker.is_present then hero = senses.self end
  return (native.story_state(npc("the argument of story_state", hero)))
end

function api.variable_of(other, name)
  need_npc("variable_of")
  local handle = npc("the first argument of variable_of", other)
  return (queries.variable_of(handle, vocabularies.variables.id(name, "the variable of variable_of")))
end

function api.can_stand(place)
  need_npc("can_stand")
  return queries.can_stand(cell("the argument of can_stand", place)) ~= 0
end

function api.ground(place)
  need_npc("ground")
  return (native.ground(cell("the argument of ground", place)))
end

function api.can_step(from, to)
  need_npc("can_step")
  local x, z = cell("the first argument of can_step", from)
  return (native.can_step(x, z, cell("the second argument of can_step", to)))
end

function api.nearest_reachable(goal)
  need_npc("nearest_reachable")
  local what = "the argument of nearest_reachable"
  local x, z = cell(what, goal)
  spend(work_of_a_search)
  local nearest = native.nearest_reachable(x, z)
  if goal.y == nil then return nearest end
  return nearest.x == x and nearest.z == z and places.plain(what, goal) or native.point_at(nearest.x, nearest.z)
end

function api.can_see(place)
  need_npc("can_see")
  local x, y, z = places.either("the argument of can_see", place)
  spend(work_of_a_ray)
  if y then return (native.can_see_point(x, y, z)) end
  return queries.can_see(x, z) ~= 0
end

function api.can_cast(action, target)
  need_npc("can_cast")
  if target == nil then target = intent.target end
  spend(work_of_a_ray)
  local outcome = queries.can_cast(actions.id(action, "the action of can_cast"), npc("the target of can_cast", target))
  local reason = vocabularies.of.cast.name(outcome)
  return reason == "ok", reason
end

local function action_id(what, name) return (actions.id(name, what)) end

function api.choose_action(allowed)
  need_npc("choose_action")
  spend(work_of_a_search)
  if allowed == nil then return (actions.name(queries.choose_action())) end
  local ids = forms.list("the argument of choose_action", allowed, action_id)
  return ids[1] and actions.name(native.choose_action_among(ids))
end

for _, name in ipairs({ "messages", "stimuli", "task" }) do
  api[name] = function()
    need_npc(name)
    local found = native[name]()
    return found and given(found)
  end
end

local function insist(name, refusal)
  if refusal then checks.fail(name .. ": " .. refusal) end
end

function api.send(message)
  need_npc("send")
  insist("send", native.send(requested(forms.message(message))))
end

function api.stimulate(stimulus)
  need_npc("stimulate")
  insist("stimulate", native.stimulate(requested(forms.stimulus(stimulus, senses.cell))))
end

function api.push_task(task)
  need_npc("push_task")
  insist("push_task", native.push_task(requested(forms.task(task))))
end

function api.finish_task()
  need_npc("finish_task")
  insist("finish_task", native.finish_task(requested()))
end

function api.claim(tag)
  need_npc("claim")
  insist("claim", native.claim(requested(name_for("the tag of claim", tag))))
end

function api.release()
  need_npc("release")
  insist("release", native.release(requested()))
end

function api.free_slots(tag) return (native.free_slots(name_for("the tag of free_slots", tag))) end

function api.ask_place(query, subject)
  need_npc("ask_place")
  local asked = type(query) == "string" and forms.text("the query of ask_place", query) or forms.query(query)
  local x, y, z = places.point("the subject of ask_place", subject or senses.position)
  insist("ask_place", native.ask_place(requested(asked), x, y, z))
end

function api.place_answer()
  need_npc("place_answer")
  local answer = native.place_answer()
  if answer then answer.asking = vocabularies.of.asking.name(answer.asking) end
  return answer
end

function api.say(text)
  need_npc("say")
  native.say(requested(forms.text("the text of say", text)))
end

function api.log(...)
  need_npc("log")
  local texts = { ... }
  for index = 1, select("#", ...) do texts[index] = forms.text("the text of log", shown(texts[index])) end
  native.log(requested(table.concat(texts, " ")))
end

api.print = api.log

---As the C++ helper words it: the parts are joined as they are, and a number has one decimal at most.
function api.because(...)
  need_npc("because")
  local texts = { ... }
  for index = 1, select("#", ...) do
    local part = texts[index]
    if type(part) == "number" and part > -1e14 and part < 1e14 then part = floor(part * 10 + 0.5) / 10 end
    texts[index] = forms.text("the text of because", shown(part))
  end
  native.because(requested(table.concat(texts)))
end

---math.random. Its calls in one think take the host's draws 0, 1, 2…
local function random(low, high)
  if thinker.is_present and low == nil then return (next_random()) end
  need_npc("math.random")
  if high == nil then low, high = 1, low end
  low = floor(typed("a bound of math.random", "number", low))
  high = floor(typed("a bound of math.random", "number", high))
  if low > high then checks.fail("the range of math.random is empty") end
  return low + floor(next_random() * (high - low + 1))
end

services.random = dialect.quick_random(random)

return services
