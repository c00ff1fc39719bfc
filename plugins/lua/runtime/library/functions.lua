-- The named functions of the game and its plugins, as functions that a script calls.
local checks = require("checks")
local dialect = require("dialect")
local forms = require("forms")
local guards = require("guards")
local native = require("native")
local places = require("places")
local records = require("records")
local senses = require("views").senses
local tables = require("tables")
local thinker = require("thinker")

local call_plain, types = records.queries.call_plain, native.constants.type

---@class ebertan.NamedFunction
---@field id integer
---@field name string
---@field result integer its type
---@field needs_ticking_thread boolean
---@field is_queued boolean whether the host holds a call until it acts
---@field is_shipped boolean
---@field parameters { name: string, type: integer, names: string? }[]

local functions = {}

---@type table<string, integer> the id of each that can be called
functions.names = native.function_ids(false)

local lasting_ids = native.function_ids(true)

---@type table<string, ebertan.NamedFunction?>
functions.lasting = tables.lazy(function(name)
  return lasting_ids[name] and native.describe_function(lasting_ids[name])
end)

local converters = {
  [types.number] = function(what, value) return (checks.typed(what, "number", value)) end,
  [types.boolean] = function(what, value) return checks.typed(what, "boolean", value) and 1 or 0 end,
  [types.name] = function(what, value) return (forms.text(what, checks.typed(what, "string", value))) end,
  [types.place] = places.plain,
  [types.point] = places.plain,
  [types.npc] = checks.npc,
}

function functions.argument(described, parameter, value)
  local what = "the " .. parameter.name .. " of " .. described.name
  if converters[parameter.type] then return (converters[parameter.type](what, value)) end
  return (forms.list(what, value, converters[parameter.type - types.list]))
end

function functions.check_count(described, count)
  local wanted = #described.parameters
  if count ~= wanted then
    local noun = wanted == 1 and " argument" or " arguments"
    checks.fail(described.name .. " takes " .. wanted .. noun .. ", not " .. count)
  end
end

---@return any[] arguments as `native` reads them
function functions.converted(described, given, skipped)
  local arguments = {}
  for index, parameter in ipairs(described.parameters) do
    arguments[index] = functions.argument(described, parameter, given[index + (skipped or 0)])
  end
  return arguments
end

local function with_arguments(described, ...)
  thinker.need(described.name)
  local count = select("#", ...)
  local skipped = count == #described.parameters + 1 and ... == senses.self and 1 or 0
  functions.check_count(described, count - skipped)
  local arguments = functions.converted(described, { ... }, skipped)
  if described.is_queued then guards.spend_on_request(forms.size_of(arguments)) end
  local failure, result = native.call(described.id, arguments)
  if failure then checks.fail(failure) end
  if type(result) == "string" or type(result) == "table" then guards.spend_on_text(forms.size_of(result)) end
  return result
end

-- Most functions take nothing, or the caller's handle, and give a number at most. LuaJIT compiles a call of these.
local function plain(described, result_type)
  local id = described.id
  return function(handle, extra)
    if not thinker.is_present then thinker.need(described.name) end
    if extra ~= nil then with_arguments(described, handle, extra) end -- for its error
    if handle ~= nil and handle ~= senses.self then with_arguments(described, handle) end
    local result = call_plain(id)
    if result ~= result and native.call_failure() then checks.fail(native.call_failure()) end
    if result_type == types.boolean then return result ~= 0 end
    if result_type == types.number or result ~= 0 then return result end
  end
end

local plain_results = { [0] = true, [types.number] = true, [types.boolean] = true, [types.npc] = true }

---@param described ebertan.NamedFunction
---@param as_number? boolean whether a boolean result is 1 or 0
local function bound(described, as_number)
  if described.needs_ticking_thread then native.claim_function(described.name) end
  as_number = as_number and described.result == types.boolean
  if #described.parameters == 0 and not described.is_queued and plain_results[described.result] then
    local result_type = as_number and types.number or described.result
    return dialect.quick_call(described.id, result_type, plain(described, result_type))
  end
  return function(...)
    local result = with_arguments(described, ...)
    if as_number then return result and 1 or 0 end
    return result
  end
end

---A lasting action that needs the ticking thread moves a script that names it there.
---@param words table<string, true> those of the source
function functions.claim_lasting(words)
  for name in pairs(lasting_ids) do
    if words[name] and functions.lasting[name].needs_ticking_thread then native.claim_function(name) end
  end
end

---Binding a function that needs the ticking thread moves the script's NPCs there, so only its name in the source does.
---@param words table<string, true> those of the source
---@param is_dynamic? boolean whether the script may look up a name that it has put together
---@param as_number? boolean
---@return table<string, function>
function functions.bind(words, is_dynamic, as_number)
  local found = {}
  for name, id in pairs(functions.names) do
    local described = (words[name] or is_dynamic) and native.describe_function(id)
    if described and (words[name] or not described.needs_ticking_thread) then
      found[name] = bound(described, as_number)
    end
  end
  return found
end

return functions
