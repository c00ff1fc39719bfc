-- The globals that a script starts with. It gets only those that its files mention, so the rest can be freed.
local classic = require("classic")
local faults = require("faults")
local functions = require("functions")
local services = require("services")
local sharing = require("sharing")
local standard = require("standard")
local tables = require("tables")
local views = require("views")

local function mentioned(globals, words)
  local picked = {}
  for name, value in pairs(globals) do picked[name] = (words[name] or words._G) and value or nil end
  return picked
end

---@param files ebertan.Files
---@param more table<string, any> what the script's style adds
---@return table library
---@return fun() restrict_strings after which the runtime's own code must not call a string's methods
return function(files, more)
  local words = files.words
  local offered = { senses = views.senses, intent = views.intent }
  for _, part in ipairs({ services.api, classic.api, more }) do tables.merge(offered, part) end
  for _, name in ipairs(services.newcomers) do
    if functions.names[name] then offered[name] = nil end
  end
  services.fit_to(words)
  for _, names in ipairs({ offered, standard, functions.names, files.assigned }) do
    for name in pairs(names) do faults.known_globals[name] = true end
  end

  local library = tables.merge(functions.bind(words, words._G), mentioned(offered, words))
  -- A script's own `task` or `seen` starts as nil, as it would anywhere else.
  for name in pairs(files.assigned) do library[name] = nil end
  tables.merge(library, mentioned(standard, words))

  local methods = mentioned(standard.string, words)
  for _, name in ipairs({ "math", "string", "table" }) do
    if library[name] then sharing.freeze(library[name]) end
  end
  return library, function() getmetatable("").__index = methods end
end
