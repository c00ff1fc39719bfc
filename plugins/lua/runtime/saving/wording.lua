-- What saving learns from a script's source alone.
local extended = require("identity").extended
local tables = require("tables")

local call_openers = tables.set_of("( { :")

---@class ebertan.Wording
---@field ranks table<string, integer> by word: 1 if it is given a table or a function for good, and 3 if it is only
---lent one, as in `current = Idle`
---@field top_locals table<string, true> as "file.lua:name"
---@field signature string a checksum of the tokens, and then every name among them, each with a space after it

local function is_name(text) return string.find(text, "^[A-Za-z_][A-Za-z0-9_]*$") ~= nil end

local function is_defined(tokens, at)
  local before = at - 1
  while before > 1 and (tokens[before].kind == "." or tokens[before].kind == ":") do before = before - 2 end
  if before > 0 and tokens[before].kind == "function" then return tokens[at + 1].kind == "(" end
  return tokens[at + 1].kind == "=" and (tokens[at + 2].kind == "{" or tokens[at + 2].kind == "function")
end

local function is_lent(tokens, at)
  local source = at + 2
  if not (tokens[at + 1].kind == "=" and tokens[source].variable) then return false end
  while tokens[source + 1].kind == "." do source = source + 2 end
  return tokens[source].text ~= tokens[at].text and not call_openers[tokens[source + 1].kind]
end

local function take_in(wording, file)
  local ranks, tokens = wording.ranks, file.tokens
  for at, token in ipairs(tokens) do
    local word, owner = token.text, token.variable and token.variable.owner
    if is_name(word) then
      ranks[word] = is_defined(tokens, at) and 1 or ranks[word] or is_lent(tokens, at) and 3 or nil
    end
    if owner and not owner.parent then wording.top_locals[file.name .. ":" .. word] = true end
  end
end

local function signature(all, words)
  local checksum = 0
  for _, file in ipairs(all) do
    for index = 1, #file.tokens - 1 do
      local token = file.tokens[index]
      -- Stored signatures have the sign of an exponent as a token of its own.
      local text = token.kind == "number" and string.gsub(token.text, "[-+]", " %0 ") or token.text
      checksum = extended(checksum, text .. " ")
    end
  end
  local parts = { string.format("%d", checksum) }
  for _, word in ipairs(tables.names(words)) do
    if is_name(word) then parts[#parts + 1] = word end
  end
  return table.concat(parts, " ") .. " "
end

---@param files ebertan.Files
---@return ebertan.Wording
return function(files)
  local all = tables.merge({}, files.own)
  for _, name in ipairs(tables.names(files.modules)) do all[#all + 1] = files.modules[name] end
  local wording = { ranks = {}, top_locals = {}, signature = signature(all, files.words) }
  for _, file in ipairs(all) do take_in(wording, file) end
  for _, file in ipairs(all) do
    for _, token in ipairs(file.tokens) do
      if token.variable and token.variable.is_assigned_inside then wording.ranks[token.text] = 3 end
    end
    for _, store in ipairs(file.tree.stores) do wording.ranks[store[2].value or "]"] = 3 end
  end
  return wording
end
