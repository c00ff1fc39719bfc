-- The globals that a script starts with. It gets only those that its files mention, so the rest can be freed.
local classic = require("classic")
local faults = require("faults")
local functions = require("functions")
local order = require("order")
local routines = require("routines")
local services = require("services")
local sharing = require("sharing")
local standard = require("standard")
local tables = require("tables")
local texts = require("texts")
local views = require("views")
local write_refusals = require("fields").write_refusals

local function mentioned(globals, words)
  local picked = {}
  for name, value in pairs(globals) do picked[name] = (words[name] or words._G) and value or nil end
  return picked
end

---@param files ebertan.Files
---@param more table<string, any> what the script's style adds
---@return table library
---@return ebertan.Root[] roots from which a save can name all of it that a script can keep
---@return fun(is_fixed: boolean) set_methods of strings, after which the runtime's own code must call none
return function(files, more)
  local words = files.words
  local offered = { senses = views.senses, intent = views.intent }
  for _, part in ipairs({ services.api, routines.api, classic.api, more }) do tables.merge(offered, part) end
  for _, name in ipairs(tables.append(tables.names(routines.api), services.newcomers)) do
    if functions.names[name] then offered[name] = nil end
  end
  services.fit_to(words)
  if words.perform then functions.claim_lasting(words) end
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
  local hidden = {
    character = classic.character,
    methods = methods,
    next_item = standard.ipairs({}),
    next_key = order.step,
    next_match = texts.next_match,
    opened = more["(opened)"],
    views = views.records,
    write_refusals = write_refusals,
  }
  local function set_methods(is_fixed)
    getmetatable("").__index = is_fixed and sharing.contents[library.string] or library.string or methods
  end
  return library, { { name = "(library)", object = library }, { name = "(runtime)", object = hidden } }, set_methods
end
