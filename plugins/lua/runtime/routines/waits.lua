-- What a routine can wait for: a time, a condition, or a lasting action.
local checks = require("checks")
local functions = require("functions")
local native = require("native")
local queries = require("records").queries
local tables = require("tables")
local views = require("views")
local vocabularies = require("vocabularies")

local senses, tick = views.senses, queries.tick
local start_step, run_step, halt_step = 0, 1, 2
local running, success = 0, 1
local longest_wait, never = 1e9, 2 ^ 32 - 1

---A wait for a time alone is just the tick at which it is over.
---@alias ebertan.Wait integer|ebertan.Watch

---@class ebertan.Watch
---@field ends? integer the tick at which it is over, at the latest
---@field result? boolean what it then gives
---@field condition? function
---@field action? string the name of a lasting action
---@field arguments? any[] of that
---@field memory? string of that, while it is under way

local waits = {}

local function tick_after(what, seconds)
  if type(seconds) ~= "number" or seconds ~= seconds then checks.mismatch(what, "a number", seconds) end
  return tick() + math.ceil(math.max(0, math.min(seconds * native.tick_rate * 0.9999999, longest_wait)))
end

local function lasting(name)
  return functions.lasting[name]
    or checks.fail("there is no lasting action " .. name .. "; the plugin functions has it")
end

---@return boolean is_over
---@return boolean? succeeded
local function take_step(wait, step)
  local described = lasting(wait.action)
  local arguments = step ~= halt_step and functions.converted(described, wait.arguments) or {}
  local failure, outcome, memory = native.perform(described.id, arguments, step, wait.memory)
  if failure then checks.fail(failure) end
  wait.memory = step ~= halt_step and outcome == running and memory or nil
  return outcome ~= running, outcome == success
end

-- It takes one think at the least, so that a loop around one that fails at once is not endless.
local function performance(name, ...)
  local described = lasting(name)
  functions.check_count(described, select("#", ...))
  local wait = { action = name, arguments = tables.pack(...) }
  for index, parameter in ipairs(described.parameters) do
    if type(wait.arguments[index]) == "table" then
      wait.arguments[index] = functions.argument(described, parameter, wait.arguments[index])
    end
  end
  wait.arguments.n = nil
  local is_over, succeeded = take_step(wait, start_step)
  return is_over and { ends = tick(), result = succeeded } or wait
end

local paces = vocabularies.new("pace", { walk = 1, run = 2 })

---@type table<string, fun(...): ebertan.Wait?, any> each gives its result instead, if there is nothing to wait for
waits.beginnings = {
  wait = function(seconds) return (tick_after("the seconds of wait", seconds)) end,

  wait_until = function(condition, seconds)
    local ends = seconds ~= nil and tick_after("the seconds of wait_until", seconds) or nil
    local result = checks.typed("the first argument of wait_until", "function", condition)()
    if result then return nil, result end
    return { condition = condition, ends = ends, result = false }
  end,

  walk_to = function(place, pace)
    checks.cell("the first argument of walk_to", place)
    return (performance(paces.id(pace or "walk", "the pace of walk_to") == 1 and "WalkTo" or "RunTo", place))
  end,

  perform = function(name, ...)
    checks.typed("the first argument of perform", "string", name)
    local is_cast = vocabularies.actions.find(name) and select("#", ...) == 0
    if not is_cast and functions.lasting[name] then return (performance(name, ...)) end
    vocabularies.actions.id(name, "the action of perform")
    return (performance("Cast", name))
  end,
}

---@param wait ebertan.Wait
---@return boolean is_over
---@return any result
function waits.poll(wait)
  if type(wait) == "number" then return tick() >= wait end
  if wait.action then return take_step(wait, wait.memory and run_step or start_step) end
  local result = wait.condition and wait.condition()
  if result then return true, result end
  return wait.ends ~= nil and tick() >= wait.ends, wait.result
end

---A lasting action is halted, and starts again if the routine goes on. A cast that has begun is not made twice.
function waits.interrupt(wait)
  if type(wait) == "number" or not (wait.memory and functions.lasting[wait.action]) then return end
  local has_begun = wait.action == "Cast" and senses.casting == wait.arguments[1]
  take_step(wait, halt_step)
  if has_begun then wait.action, wait.arguments, wait.ends, wait.result = nil, nil, tick(), true end
end

---@param since integer the tick at which it was interrupted
---@return ebertan.Wait
function waits.resumed(wait, since)
  if type(wait) == "number" then return wait + tick() - since end
  wait.ends = wait.ends and wait.ends + tick() - since
  return wait
end

-- A step of these does nothing while the walk or the cast that it waits for goes on.
local function is_idle(wait)
  if not (wait.memory and lasting(wait.action).is_shipped) then return false end
  if wait.action == "Cast" then return senses.casting ~= nil end
  return (wait.action == "WalkTo" or wait.action == "RunTo") and senses.movement == "under_way"
end

---Spares the thinker the thinks in which nothing could end its wait. sleep.hpp tells how.
---@param wait? ebertan.Wait none if it has nothing to do at all
function waits.sleep(wait)
  if type(wait) ~= "table" then
    native.sleep(wait or never)
  elseif wait.action then
    if is_idle(wait) then native.sleep(never, true) end
  elseif not wait.condition then
    native.sleep(wait.ends)
  end
end

return waits
