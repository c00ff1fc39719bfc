-- Whether a script of a classic style can run its top level once for many NPCs, and none of them tell. It can if
-- that does the same for every NPC, and its functions change nothing that it leaves but globals.
local senses_types = require("native").senses_types
local set_of = require("tables").set_of

local harmless_calls = set_of("require CP_Open CP_BindSymbol")
local personal = set_of("npc senses intent")
local changers = set_of("insert remove sort move rawset setmetatable _G")

local function library_name(node, files)
  local variable = node.variable
  return variable and not (variable.owner or files.assigned[variable.name]) and variable.name
end

local function makes_a_table(value, files)
  if value.kind == "call" then return library_name(value[1], files) == "GetStatus" end
  if value.kind ~= "index" then return value.kind == "table" end
  local sense_type = senses_types[value[2].value]
  return library_name(value[1], files) == "senses" and (sense_type == "cell" or sense_type == "point")
end

local function stores_harmlessly(file, files)
  for _, store in ipairs(file.tree.stores) do
    local variable = store[1].variable
    local value = variable and variable.assignments == 0 and variable.owner and variable.owner.parent and variable.value
    if not (library_name(store[1], files) == "intent" or value and makes_a_table(value, files)) then return false end
  end
  return true
end

local function starts_alike(file, files)
  for _, call in ipairs(file.tree.top_level.calls) do
    if call.method or not harmless_calls[library_name(call[1], files)] then return false end
  end
  for name in pairs(personal) do
    for _, mention in ipairs(file.tree.globals[name] and file.tree.globals[name].mentions or {}) do
      if not mention.user.parent then return false end
    end
  end
  return true
end

local function keeps_its_locals(file)
  for _, defined in ipairs(file.tree.functions) do
    for variable in pairs(defined.captures) do
      if variable.is_assigned_inside and not variable.owner.parent then return false end
    end
  end
  return true
end

-- `move` is also a field of the intent.
local function calls_a_changer(files)
  for word in pairs(changers) do
    if files.words[word] and (word ~= "move" or files.words.table) then return true end
  end
  return false
end

---@param files ebertan.Files
---@return table<string, true>? changing the globals that its functions set; nil if each NPC needs a run of its own
return function(files)
  if calls_a_changer(files) then return nil end
  for _, file in ipairs(files.all) do
    if not stores_harmlessly(file, files) then return nil end
  end
  local changing = {}
  for _, file in ipairs(files.own) do
    if not (starts_alike(file, files) and keeps_its_locals(file)) then return nil end
    for name, variable in pairs(file.tree.globals) do changing[name] = variable.is_assigned_inside or changing[name] end
  end
  return changing
end
