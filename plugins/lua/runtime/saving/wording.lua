-- What saving learns from a script's source alone.
local dialect = require("dialect")
local tables = require("tables")

local call_openers = tables.set_of("( { :")

---@class ebertan.Wording
---@field ranks table<string, integer> by word: 1 if it is given a table or a function for good, and 3 if it is only
---lent one, as in `current = Idle`
---@field top_locals table<string, true> as "file.lua:name"
---@field signature string a checksum of the tokens, and then every name among them, each with a space after it

local function is_name(text) return string.find(text, "^[A-Za-z_][A-Za-z0-9_]*$") ~= nil end

local function is_defined(token)
  local before = token.previous
  while before.text == "." or before.text == ":" do before = before.previous.previous end
  if before.text == "function" then return token.next.text == "(" end
  return token.next.text == "=" and (token.next.next.text == "{" or token.next.next.text == "function")
end

local function is_lent(token)
  local source = token.next.text == "=" and token.next.next
  if not (source and source.variable) then return false end
  while source.next.text == "." do source = source.next.next end
  return source.text ~= token.text and not call_openers[source.next.text]
end

local function take_in(wording, file)
  local ranks = wording.ranks
  for _, token in ipairs(file.tokens) do
    local word, owner = token.text, token.variable and token.variable.owner
    if is_name(word) then ranks[word] = is_defined(token) and 1 or ranks[word] or is_lent(token) and 3 or nil end
    if owner and owner.depth == 0 then wording.top_locals[file.name .. ":" .. word] = true end
  end
end

local function sorted_names(of)
  local names = tables.names(of)
  dialect.sort_texts(names)
  return names
end

local function signature(all, words)
  local checksum = 0
  for _, file in ipairs(all) do
    for _, token in ipairs(file.tokens) do
      local text = token.text .. " "
      for index = 1, #text do checksum = (checksum * 65599 + string.byte(text, index)) % 4294967291 end
    end
  end
  local parts = { dialect.tostring(checksum) }
  for _, word in ipairs(sorted_names(words)) do
    if is_name(word) then parts[#parts + 1] = word end
  end
  return table.concat(parts, " ") .. " "
end

---@param files ebertan.Files
---@return ebertan.Wording
return function(files)
  local all = tables.merge({}, files.own)
  for _, name in ipairs(sorted_names(files.modules)) do all[#all + 1] = files.modules[name] end
  local wording = { ranks = {}, top_locals = {}, signature = signature(all, files.words) }
  for _, file in ipairs(all) do take_in(wording, file) end
  for _, file in ipairs(all) do
    for _, write in ipairs(file.outline.outer_writes) do wording.ranks[write.variable.name] = 3 end
    for _, store in ipairs(file.outline.stores) do wording.ranks[store.last.text] = 3 end
  end
  return wording
end
