-- Splits valid Lua source into tokens, and joins them again after a rewrite, each on the line where it was.

---@class ebertan.Token
---@field text string
---@field output? string what a rewrite puts in its place
---@field before? string what a rewrite puts in front of it
---@field after? string
---@field variable? ebertan.Variable what it stands for, if it is the name of one
---@field gap string the spaces and comments before it
---@field previous ebertan.Token past either end, one with no text
---@field next ebertan.Token
---@field within? ebertan.Token what opened the innermost bracket or block around it
---@field closer? ebertan.Token what closes the bracket or block that it opens

local set_of = require("tables").set_of

local tokens = {}

local function end_of_long_bracket(source, position)
  local level = source:match("^%[(=*)%[", position)
  return level and select(2, source:find("]" .. level .. "]", position, true))
end

local function end_of_quoted(source, position)
  local quote = source:sub(position, position)
  repeat
    position = source:find("[\\" .. quote .. "]", position + 1)
    local escaped = source:sub(position, position) == "\\"
    if escaped then position = position + 1 end
  until not escaped
  return position
end

local function end_of(pattern, source, position) return (select(2, source:find(pattern, position))) end

local function end_of_token(source, position)
  if source:find("^%-%-", position) then
    return end_of_long_bracket(source, position + 2) or end_of("^[^\r\n]*", source, position)
  elseif source:find("^['\"]", position) then
    return end_of_quoted(source, position)
  end
  return end_of_long_bracket(source, position)
    or end_of("^%.?%d[%w.]*", source, position)
    or end_of("^[%w_\128-\255]+", source, position)
    or end_of("^%.%.?%.?", source, position)
    or end_of("^[=~<>]=", source, position)
    or end_of("^([:/<>])%1", source, position)
    or end_of("^%s+", source, position)
    or position
end

local brackets, blocks, closers = set_of("( [ {"), set_of("function do if repeat"), set_of(") ] } end until")

local function link(list)
  local edge = { text = "", previous = list[#list] }
  local within
  for index, token in ipairs(list) do
    token.previous, token.next = list[index - 1] or edge, list[index + 1] or edge
    if closers[token.text] then within.closer, within = token, within.within end
    token.within = within
    if brackets[token.text] or blocks[token.text] then within = token end
  end
  return list
end

---@param source string
---@return ebertan.Token[]
function tokens.split(source)
  local list, gap_start, position = {}, 1, 1
  while position <= #source do
    local last = end_of_token(source, position)
    local text = source:sub(position, last)
    if not (text:find("^%s") or text:find("^%-%-")) then
      list[#list + 1], gap_start = { text = text, gap = source:sub(gap_start, position - 1) }, last + 1
    end
    position = last + 1
  end
  return link(list)
end

---@param list ebertan.Token[]
function tokens.join(list)
  local pieces = {}
  for index, token in ipairs(list) do
    pieces[index] = token.gap .. (token.before or "") .. (token.output or token.text) .. (token.after or "")
  end
  return table.concat(pieces)
end

---@return string? text of a quoted string with no escapes but doubled backslashes
function tokens.literal(token)
  local text = token.text:match("^['\"](.*)['\"]$")
  if not text or text:gsub("\\\\", ""):find("\\", 1, true) then return nil end
  return (text:gsub("\\\\", "\\"))
end

function tokens.is_bracketed(token) return token.within ~= nil and brackets[token.within.text] == true end

return tokens
