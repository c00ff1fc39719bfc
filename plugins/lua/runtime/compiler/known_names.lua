-- Refuses a script that hands a function, in quotes, a tag, a status or a query which the scenario lacks.
local functions = require("functions")
local line_of = require("files").line_of
local native = require("native")
local services = require("services")
local tables = require("tables")
local tokens = require("tokens")

---@return table<integer, string> kinds by the argument's position
---@return integer? count of its parameters, if the caller's handle may come before them
local function kinds_taken_by(name)
  local id = functions.names[name]
  if not id then return services.known_names[name] or {} end
  local kinds, parameters = {}, native.describe_function(id).parameters
  for position, parameter in ipairs(parameters) do kinds[position] = parameter.names end
  return kinds, #parameters
end

---@return (ebertan.Token|false)[] arguments each that is a single token
local function arguments_of(mention)
  local opener = mention.next
  if opener.text ~= "(" then return { opener } end
  local arguments, first, token = {}, opener.next, opener.next
  while token.previous ~= opener.closer do
    if token == opener.closer or token.text == "," and token.within == opener then
      arguments[#arguments + 1] = first.next == token and first
      first = token.next
    end
    token = token.next
  end
  return arguments
end

local function check_call(file, mention, kinds, count)
  local arguments = arguments_of(mention)
  local skipped = count and #arguments == count + 1 and 1 or 0
  for position, token in ipairs(arguments) do
    local kind, name = kinds[position - skipped], token and tokens.literal(token)
    local objection = kind and name and native.check_name(kind, name)
    if objection then error(("%s:%d: %s"):format(file.name, line_of(token), objection), 0) end
  end
end

---@param file ebertan.File
---@param is_ours fun(name: string): boolean whether that global is the library's
return function(file, is_ours)
  for _, name in ipairs(tables.names(file.outline.globals)) do
    local kinds, count = kinds_taken_by(name)
    if next(kinds) and is_ours(name) then
      for _, mention in ipairs(file.outline.globals[name].mentions) do check_call(file, mention, kinds, count) end
    end
  end
end
