-- CP_Open and CP_BindSymbol, through which older state files reach the named functions.
local calls_of = require("files").calls_of
local checks = require("checks")
local functions = require("functions")
local sharing = require("sharing")
local tables = require("tables")

local names = functions.names

local function is_matched(pattern)
  local prefix = string.match(pattern, "^([%w_]*)%*")
  for name in pairs(names) do
    if name == pattern or prefix and string.sub(name, 1, #prefix) == prefix then return true end
  end
  return false
end

---Every table that is opened is the same one, with every function in it. Those that the source names are open
---from the start, so that no NPC depends on what another has run.
---@param files ebertan.Files
---@return table globals
---@return fun(library: table) attach tells CP_Open where to put a table
return function(files)
  local globals, library = {}, nil
  if not files.words.CP_Open then return globals, function() end end

  local opened = sharing.freeze(setmetatable(functions.bind(files.words, true, true), {
    __index = function(_, name) checks.unknown("function", name, names) end,
    }), true)
  globals["(opened)"] = opened
  for _, file in ipairs(files.own) do
    for _, call in ipairs(calls_of(file, "CP_Open")) do
      if call[2] and call[2].value then globals[call[2].value] = opened end
    end
  end

  function globals.CP_Open(name)
    if library[name] ~= opened then library[checks.typed("the argument of CP_Open", "string", name)] = opened end
  end

  local checked = tables.lazy(function(pattern)
    checks.typed("the argument of CP_BindSymbol", "string", pattern)
    return is_matched(pattern) or checks.unknown("function", pattern, names)
  end)
  function globals.CP_BindSymbol(pattern) return checked[pattern] end

  return globals, function(given) library = given end
end
