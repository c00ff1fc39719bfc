-- Proves which variables named `senses` or `intent` stand for the thinker's own: the library's globals, and
-- parameters that the runtime passes to `think` or `start`, or that are handed on under the same name to a
-- local function.
local entries = { think = true, start = true }
local entry_positions = { senses = 2, intent = 3 }

---@return ebertan.Token? argument if it is a single token
local function argument_at(opening, position)
  local token = opening.next
  for _ = 2, position do
    while token ~= opening.closer and not (token.text == "," and token.within == opening) do token = token.next end
    if token == opening.closer then return nil end
    token = token.next
  end
  return (token.next == opening.closer or token.next.text == ",") and token or nil
end

local function is_entry(holder, position, name, globals)
  return entries[holder.name] and position == entry_positions[name] and #holder.mentions == 1 and not globals._G
end

local function is_always_handed_on(holder, position, name, proven)
  for _, call in ipairs(holder.mentions) do
    local argument = call.next.text == "(" and call.previous.text ~= "function" and argument_at(call.next, position)
    if not (argument and argument.text == name and proven[argument.variable]) then return false end
  end
  return true
end

---@return table<ebertan.Variable, { holder: ebertan.Variable, position: integer }> by parameter
local function candidates(list)
  local found = {}
  for _, token in ipairs(list) do
    local holder = token.variable
    for position, parameter in ipairs(holder and holder.definition and holder.definition.parameters or {}) do
      if entry_positions[parameter.name] and parameter.assignments == 0 then
        found[parameter] = { holder = holder, position = position }
      end
    end
  end
  return found
end

---@param rewrite ebertan.Rewrite
---@return table<ebertan.Variable, true>
return function(rewrite)
  local globals, proven = rewrite.file.outline.globals, {}
  for name in pairs(entry_positions) do
    if globals[name] and rewrite.is_provided(name) then proven[globals[name]] = true end
  end
  local handed_on = candidates(rewrite.file.tokens)
  for parameter, place in pairs(handed_on) do
    if place.holder.owner then
      proven[parameter] = true
    else
      proven[parameter] = is_entry(place.holder, place.position, parameter.name, globals) or nil
      handed_on[parameter] = nil
    end
  end
  repeat
    local settled = true
    for parameter, place in pairs(handed_on) do
      if proven[parameter] and not is_always_handed_on(place.holder, place.position, parameter.name, proven) then
        proven[parameter], settled = nil, false
      end
    end
  until settled
  return proven
end
