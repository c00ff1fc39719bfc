-- Proves which mentions of `senses` and `intent` stand for the thinker's own. Those are parameters that the
-- runtime passes to `think` or `start`, and that are handed on under the same name to local functions.
local tokens = require("tokens")

local entries = { think = true, start = true }
local entry_positions = { senses = 2, intent = 3 }

local parameters = {}

---@return ebertan.Token[] firsts the first token of each item between these brackets
local function items(opening)
  local firsts, token = { opening.next }, opening.next
  while token ~= opening.closer do
    if token.text == "," and token.within == opening then firsts[#firsts + 1] = token.next end
    token = token.next
  end
  return firsts
end

local function declarations(list)
  local found = {}
  for _, token in ipairs(list) do
    if token.text == "function" then
      local opening = token.next
      while opening.text ~= "(" do opening = opening.next end
      local name = token.next.next == opening and token.next or nil
      for position, first in ipairs(items(opening)) do
        if entry_positions[first.text] then
          found[#found + 1] = { text = first.text, position = position, owner = token, name = name }
        end
      end
    end
  end
  return found
end

local function mentions(list, text)
  local found = {}
  for _, token in ipairs(list) do
    if token.text == text and not tokens.is_field(token) then found[#found + 1] = token end
  end
  return found
end

---@return table<ebertan.Token, table> meant the innermost parameter of its name, for each mention
local function resolve(declared)
  local meant = {}
  for _, parameter in ipairs(declared) do
    local token = parameter.owner
    while token ~= parameter.owner.closer do
      if token.text == parameter.text and not tokens.is_field(token) then meant[token] = parameter end
      token = token.next
    end
  end
  return meant
end

local function may_rebind(mention)
  return not (mention.next.text == "." or mention.previous.text == "=" or tokens.is_bracketed(mention))
end

local function has_known_callers(list, parameter)
  if not parameter.name then return false end
  if parameter.owner.previous.text == "local" then return true end
  return entries[parameter.name.text] and parameter.position == entry_positions[parameter.text]
    and #mentions(list, "_G") + #mentions(list, "_ENV") == 0
end

local function is_always_handed_on(list, parameter, meant)
  for _, call in ipairs(mentions(list, parameter.name.text)) do
    if call ~= parameter.name then
      if call.next.text ~= "(" or call.previous.text == "function" then return false end
      local argument = items(call.next)[parameter.position]
      local passed = meant[argument]
      if not (passed and passed.proven and passed.text == parameter.text) then return false end
      if argument.next.text ~= "," and argument.next.text ~= ")" then return false end
    end
  end
  return true
end

---@param list ebertan.Token[]
---@return ebertan.Token[] mentions in order
function parameters.proven(list)
  local declared = declarations(list)
  local meant = resolve(declared)
  for _, parameter in ipairs(declared) do parameter.proven = has_known_callers(list, parameter) end
  for mention, parameter in pairs(meant) do
    if may_rebind(mention) then parameter.proven = false end
  end
  repeat
    local settled = true
    for _, parameter in ipairs(declared) do
      if parameter.proven and not is_always_handed_on(list, parameter, meant) then
        parameter.proven, settled = false, false
      end
    end
  until settled

  local proven = {}
  for _, token in ipairs(list) do
    if meant[token] and meant[token].proven then proven[#proven + 1] = token end
  end
  return proven
end

return parameters
