-- Walks the tokens of valid Lua source, far enough to tell code from strings and comments.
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

local function end_of(pattern, source, position) return select(2, source:find(pattern, position)) end

local function end_of_token(source, position)
  if source:find("^%-%-", position) then
    return end_of_long_bracket(source, position + 2) or end_of("^[^\r\n]*", source, position)
  elseif source:find("^['\"]", position) then
    return end_of_quoted(source, position)
  end
  return end_of_long_bracket(source, position)
    or end_of("^%d[%w.]*", source, position)
    or end_of("^[%w_]+", source, position)
    or end_of("^%.%.?%.?", source, position)
    or end_of("^%s+", source, position)
    or position
end

---@param source string
---@param replacement fun(token: string): string also gets each comment and run of spaces
---@return string
function tokens.replace(source, replacement)
  local pieces, position = {}, 1
  while position <= #source do
    local last = end_of_token(source, position)
    pieces[#pieces + 1] = replacement(source:sub(position, last))
    position = last + 1
  end
  return table.concat(pieces)
end

return tokens
