-- A mover's hooks: a script's `cost` and `travel`, as functions of the plain values that interpreter.cpp has.
local checks = require("checks")
local code = require("code")
local guards = require("guards")
local tables = require("tables")
local vocabularies = require("vocabularies")

local huge, type = math.huge, type
local least_cost, greatest_cost = 0.01, 1000

local hooks = {}

---@param names string those of its fields
---@param setters table<string, fun(value: any): any> each checks a value for a field that can be written
---@return table view for the script
---@return table values what it shows
local function new_view(path, names, setters)
  local values, known = {}, tables.set_of(names)
  local function check_known(_, key)
    if not known[key] then checks.unknown("field of " .. path, key, known) end
  end
  local function write(_, key, value)
    check_known(_, key)
    if not setters[key] then checks.fail(path .. "." .. key .. " is read-only") end
    rawset(values, key, setters[key](value))
  end
  setmetatable(values, { __index = check_known })
  return setmetatable({}, { __index = values, __newindex = write, __metatable = false }), values
end

local function is_cost(value)
  return type(value) == "number" and (value == huge or value >= least_cost and value <= greatest_cost)
end

function hooks.cost(cost)
  local ground, values = new_view("ground", "cell height kind cost", {})
  local place = code.place_of(cost) or "cost"
  return function(x, z, height, kind, listed)
    values.cell, values.height, values.kind, values.cost = { x = x, z = z }, height, kind, listed
    guards.begin()
    local result = cost(ground)
    if result == nil or is_cost(result) then return result end
    local what = string.format("%s: the cost of (%d, %d)", place, x, z)
    checks.mismatch(what, "from 0.01 to 1000, math.huge or nil", result)
  end
end

local step_setters = {
  speed = function(speed)
    if type(speed) == "number" and speed > 0 and speed < huge then return speed end
    checks.mismatch("step.speed", "a number above 0", speed)
  end,
  animation = function(name) return name ~= nil and checks.typed("step.animation", "string", name) or nil end,
}

function hooks.travel(travel)
  local step, values = new_view("step", "npc from to kind cost rise pace speed animation", step_setters)
  return function(npc, from_x, from_z, to_x, to_z, kind, cost, rise, pace, speed)
    values.npc, values.from, values.to = npc, { x = from_x, z = from_z }, { x = to_x, z = to_z }
    values.kind, values.cost, values.rise = kind, cost, rise
    values.pace, values.speed, values.animation = vocabularies.of.pace.name(pace), speed, nil
    guards.begin()
    travel(step)
    return values.speed, values.animation
  end
end

return hooks
