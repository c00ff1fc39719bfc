-- A task script: a script's `story`, and the director through which it acts.
local checks = require("checks")
local forms = require("forms")
local guards = require("guards")
local native = require("native")
local sharing = require("sharing")
local vocabularies = require("vocabularies")

local act, typed, variables = native.director, checks.typed, vocabularies.variables
local positions = vocabularies.new("position in the queue", native.constants.give)

---@type table<string, fun(...): string?, any> each gives why the host refused, or nil and its result
local orders = {}

local function npc(value) return (checks.npc("the director's NPC", value)) end

function orders.inspect(other)
  local _, sighting = act.inspect(npc(other))
  return nil, forms.named_sighting(sighting)
end

function orders.give_task(other, task, position)
  return act.give_task(npc(other), forms.task(task), positions.id(position or "last", "the position of give_task"))
end

function orders.cancel_tasks(other) return act.cancel_tasks(npc(other)) end

function orders.get_variable(other, name)
  return act.get_variable(npc(other), variables.id(name, "the variable of get_variable"))
end

function orders.set_variable(other, name, value)
  local variable = variables.id(name, "the variable of set_variable")
  return act.set_variable(npc(other), variable, typed("the value of set_variable", "number", value))
end

function orders.send(message) return act.send(forms.message(message)) end

function orders.stimulate(stimulus) return act.stimulate(forms.stimulus(stimulus)) end

function orders.say(other, text) return act.say(npc(other), forms.text("the text of say", text)) end

function orders.raise(object, event, other)
  typed("the object of raise", "string", object)
  return act.raise(object, typed("the event of raise", "string", event), npc(other))
end

function orders.give_status(other, status, seconds, by)
  typed("the status of give_status", "string", status)
  return act.give_status(npc(other), status, typed("the seconds of give_status", "number", seconds or 0), npc(by))
end

function orders.clear_status(other, status)
  if status ~= nil then typed("the status of clear_status", "string", status) end
  return act.clear_status(npc(other), status)
end

local director = setmetatable({}, { __index = function(_, name) checks.unknown("order", name, orders) end })
for name, order in pairs(orders) do
  director[name] = function(...)
    guards.spend_on_request(0)
    local refusal, result = order(...)
    if refusal then checks.fail(name .. ": " .. refusal) end
    return result
  end
end
sharing.freeze(director, true)

---@param story fun(turn: ebertan.Turn, director: ebertan.Director)
return function(story)
  return function(turn)
    guards.begin()
    story(turn, director)
  end
end
