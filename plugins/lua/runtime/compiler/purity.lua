-- Whether a script of a classic style can run its top level once for many NPCs, and none of them tell. It can if
-- that does the same for every NPC, and its functions change nothing that it leaves but globals.
local senses_types = require("native").senses_types
local set_of = require("tables").set_of

local harmless_calls = set_of("require CP_Open CP_BindSymbol")
local personal = set_of("npc senses intent")
local changers = set_of("insert remove sort rawset setmetatable _G")

local function is_library(token, name, files)
  return token.text == name and token.variable and not token.variable.owner and not files.assigned[name]
end

local function makes_a_table(first, last, files)
  if first.text == "{" then return first.closer == last end
  if first.next.next ~= last then return false end
  local is_place = senses_types[last.text] == "cell" or senses_types[last.text] == "point"
  return is_library(first, "GetStatus", files) or is_library(first, "senses", files) and is_place
end

---@param store ebertan.Span what is assigned
local function is_harmless(store, files)
  local root = store.first
  if root.next.next ~= store.last and root.next.closer ~= store.last then return false end
  if is_library(root, "intent", files) then return true end
  local variable = root.variable
  local value = variable and variable.assignments == 0 and variable.initial_value
  return value and variable.owner.depth > 0 and makes_a_table(value.first, value.last, files)
end

local function stores_harmlessly(file, files)
  for _, store in ipairs(file.outline.stores) do
    if not is_harmless(store, files) then return false end
  end
  return true
end

local function starts_alike(file, files)
  for _, callee in ipairs(file.outline.top_level_calls) do
    if not (harmless_calls[callee.text] and is_library(callee, callee.text, files)) then return false end
  end
  for name, variable in pairs(file.outline.globals) do
    if personal[name] and variable.is_used_at_top_level then return false end
  end
  return true
end

---@param files ebertan.Files
---@return table<string, true>? changing the globals that its functions set; nil if each NPC needs a run of its own
return function(files)
  for word in pairs(changers) do
    if files.words[word] then return nil end
  end
  for _, file in pairs(files.modules) do
    if not stores_harmlessly(file, files) then return nil end
  end
  local changing = {}
  for _, file in ipairs(files.own) do
    if not (stores_harmlessly(file, files) and starts_alike(file, files)) then return nil end
    for _, write in ipairs(file.outline.outer_writes) do
      local owner = write.variable.owner
      if owner and owner.depth == 0 then return nil end
      if not owner then changing[write.variable.name] = true end
    end
  end
  return changing
end
