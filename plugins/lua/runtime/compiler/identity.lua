-- Gives each function of a file what a save knows it by: a path, which outlasts edits of its code, and a checksum of
-- that code, which outlasts its moving.
local tables = require("tables")

local modulus = 4294967291

local identity = {}

---@param checksum integer of what comes before the text
function identity.extended(checksum, text)
  for index = 1, #text do checksum = (checksum * 65599 + string.byte(text, index)) % modulus end
  return checksum
end

---@param file ebertan.File
function identity.give(file)
  local of_text = tables.lazy(function(text) return identity.extended(0, text) end)
  local namesakes, functions = tables.lazy(function() return {} end), file.tree.functions
  for _, defined in ipairs(functions) do
    local counts, title = namesakes[defined.parent], defined.title or "function"
    counts[title] = (counts[title] or 0) + 1
    defined.rank = counts[title]
  end
  file.tree.top_level.number, file.tree.top_level.path = 0, file.name
  for number, defined in ipairs(functions) do
    local title, checksum = defined.title or "function", 0
    local count = namesakes[defined.parent][title]
    for index = defined.first, defined.last do
      checksum = (checksum * 65599 + of_text[file.tokens[index].text]) % modulus
    end
    defined.number, defined.checksum = number, checksum
    defined.path = defined.parent.path .. "/" .. title .. (count > 1 and " " .. defined.rank .. " of " .. count or "")
  end
end

return identity
