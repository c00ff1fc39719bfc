-- Refuses a script that hands a function, in quotes, a tag, a status or a query which the scenario lacks.
local calls_of = require("files").calls_of
local functions = require("functions")
local native = require("native")
local services = require("services")
local tables = require("tables")

---@return table<integer, string> kinds by the argument's position
---@return integer? count of its parameters, if the caller's handle may come before them
local function kinds_taken_by(name)
  local id = functions.names[name]
  if not id then return services.known_names[name] or {} end
  local kinds, parameters = {}, native.describe_function(id).parameters
  for position, parameter in ipairs(parameters) do kinds[position] = parameter.names end
  return kinds, #parameters
end

local function check_call(file, call, kinds, count)
  local first = count and #call == count + 2 and 3 or 2
  for position = first, #call do
    local kind, argument = kinds[position - first + 1], call[position]
    local objection = kind and argument.value and native.check_name(kind, argument.value)
    if objection then error(file.name .. ":" .. argument.line .. ": " .. objection, 0) end
  end
end

---@param file ebertan.File
---@param is_ours fun(name: string): boolean whether that global is the library's
return function(file, is_ours)
  for _, name in ipairs(tables.names(file.tree.globals)) do
    local kinds, count = kinds_taken_by(name)
    for _, call in ipairs(is_ours(name) and calls_of(file, name) or {}) do check_call(file, call, kinds, count) end
  end
end
