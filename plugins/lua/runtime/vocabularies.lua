-- A script speaks in names, and the host in ids.
local checks = require("checks")
local native = require("native")

local type = type

---@class ebertan.Vocabulary
---@field name fun(id: integer): string?
---@field id fun(name: any, what: string): integer raises an error unless the name is known
---@field find fun(name: string): integer?

local vocabularies = {}

---@param noun string what an error calls one of its names
---@param ids table<string, integer>
---@param name_of? fun(id: integer): string? the host's list, counted from 1, which can grow
---@return ebertan.Vocabulary
function vocabularies.new(noun, ids, name_of)
  local names = {}
  for name, id in pairs(ids) do names[id] = name end

  local function catch_up()
    local name = name_of and name_of(#names + 1)
    while name do
      names[#names + 1] = name
      ids[name] = #names
      name = name_of(#names + 1)
    end
  end

  local function find(name)
    if not ids[name] then catch_up() end
    return ids[name] or type(name) == "string" and ids[native.composed(name)] or nil
  end

  return {
    find = find,
    id = function(name, what)
      if type(name) ~= "string" then checks.mismatch(what, "a name", name) end
      return ids[name] or find(name) or checks.unknown(noun, name, ids)
    end,
    name = name_of and function(id)
      if id > #names then catch_up() end
      return names[id]
    end or function(id) return names[id] end,
  }
end

vocabularies.actions = vocabularies.new("action", {}, native.action_name)
vocabularies.variables = vocabularies.new("variable", {}, native.variable_name)

---@type table<string, ebertan.Vocabulary> the ABI's constants, by the name of their enumeration
vocabularies.of = {}
for name, ids in pairs(native.constants) do vocabularies.of[name] = vocabularies.new(name, ids) end

return vocabularies
