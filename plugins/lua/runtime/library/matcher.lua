-- Matches Lua's patterns, and counts the work. An engine's own matcher cannot be stopped, and a short pattern can
-- keep it backtracking for years.
local checks = require("checks")
local guards = require("guards")
local tables = require("tables")

local byte, char, find, sub = string.byte, string.char, string.find, string.sub
local floor, spend = math.floor, guards.spend

local bytes_per_step, most_captures, longest_pattern = 16, 32, 1000

---@class ebertan.Match
---@field text string
---@field starts integer[] of each capture
---@field ends integer[] just past each capture, unless it is of a position

---One part of a pattern, and all that follows it.
---@alias ebertan.Step fun(match: ebertan.Match, at: integer): integer? just past the whole match

local function malformed(cause) checks.fail("malformed pattern (" .. cause .. ")") end

-- The locale may count a byte beyond ASCII among the letters, say. Here it is in no class but the complements.
local function beyond_ascii(class)
  local is_set = sub(class, 2, 2) == "["
  return (string.gsub(class, "%%(.)", function(letter)
    local range = find(letter, "[acdglpsuwx]") and "%d" or find(letter, "[ACDGLPSUWX]") and "\128-\255"
    return range and (is_set and range or "[" .. range .. "]")
  end))
end

---@return table<integer, boolean> members by byte; the engine says which they are
---@return integer rest where the pattern goes on
local function class_at(pattern, at)
  local first, last = sub(pattern, at, at), at
  if first == "%" then
    last = at < #pattern and at + 1 or malformed("ends with '%'")
  elseif first == "[" then
    last = sub(pattern, at + 1, at + 1) == "^" and at + 2 or at + 1
    repeat
      if last > #pattern then malformed("missing ']'") end
      last = last + (sub(pattern, last, last) == "%" and 2 or 1)
    until sub(pattern, last, last) == "]"
  elseif first ~= "." then
    return { [byte(first)] = true }, at + 1
  end
  local class = "^" .. sub(pattern, at, last)
  return tables.lazy(function(code) return find(char(code), code < 128 and class or beyond_ascii(class)) ~= nil end),
    last + 1
end

local function is_member(members, text, at) return at <= #text and members[byte(text, at)] end

-- Each of these makes a step out of the steps that follow it.

local function greedy(members, least, most, rest)
  return function(match, at)
    local text, stop = match.text, at
    while stop - at < most and is_member(members, text, stop) do stop = stop + 1 end
    spend(floor((stop - at) / bytes_per_step))
    for from = stop, at + least, -1 do
      spend(1)
      local ending = rest(match, from)
      if ending then return ending end
    end
  end
end

local function lazy(members, rest)
  return function(match, at)
    repeat
      spend(1)
      local ending = rest(match, at)
      if ending then return ending end
      at = at + 1
    until not is_member(members, match.text, at - 1)
  end
end

local function balanced(opening, closing, rest)
  return function(match, at)
    if byte(match.text, at) ~= opening then return nil end
    local depth = 1
    for index = at + 1, #match.text do
      spend(1)
      local code = byte(match.text, index)
      depth = depth + (code == closing and -1 or code == opening and 1 or 0)
      if depth == 0 then return rest(match, index + 1) end
    end
  end
end

local function frontier(members, rest)
  return function(match, at)
    spend(1)
    local text = match.text
    if not members[at > 1 and byte(text, at - 1) or 0] and members[byte(text, at) or 0] then return rest(match, at) end
  end
end

local function repetition(capture, rest)
  return function(match, at)
    local wanted = match.ends[capture] and sub(match.text, match.starts[capture], match.ends[capture] - 1)
    if not wanted then return nil end
    spend(1 + floor(#wanted / bytes_per_step))
    if sub(match.text, at, at + #wanted - 1) == wanted then return rest(match, at + #wanted) end
  end
end

local function mark(field, capture, rest)
  return function(match, at)
    match[field][capture] = at
    return rest(match, at)
  end
end

local function done(_, at) return at end

local function done_at_end(match, at) return at > #match.text and at or nil end

local quantifiers = { ["*"] = { 0, math.huge }, ["+"] = { 1, math.huge }, ["?"] = { 0, 1 } }

---@param captures { count: integer, open: integer[], closed: table<integer, true> } those before `at`
---@return ebertan.Step
local function steps_from(pattern, at, captures)
  local first, second = sub(pattern, at, at), sub(pattern, at + 1, at + 1)
  if first == "" or first == "$" and second == "" then
    if captures.open[1] then checks.fail("unfinished capture") end
    return first == "" and done or done_at_end
  elseif first == "(" then
    local capture = captures.count < most_captures and captures.count + 1 or checks.fail("too many captures")
    captures.count = capture
    if second == ")" then return mark("starts", capture, steps_from(pattern, at + 2, captures)) end
    table.insert(captures.open, capture)
    return mark("starts", capture, steps_from(pattern, at + 1, captures))
  elseif first == ")" then
    local capture = table.remove(captures.open) or checks.fail("invalid pattern capture")
    captures.closed[capture] = true
    return mark("ends", capture, steps_from(pattern, at + 1, captures))
  elseif first == "%" and second == "b" then
    if at + 3 > #pattern then malformed("missing arguments to '%b'") end
    return balanced(byte(pattern, at + 2), byte(pattern, at + 3), steps_from(pattern, at + 4, captures))
  elseif first == "%" and second == "f" then
    if sub(pattern, at + 2, at + 2) ~= "[" then malformed("missing '[' after '%f'") end
    local members, rest = class_at(pattern, at + 2)
    return frontier(members, steps_from(pattern, rest, captures))
  elseif first == "%" and find(second, "%d") then
    if not captures.closed[tonumber(second)] then checks.fail("invalid capture index %" .. second) end
    return repetition(tonumber(second), steps_from(pattern, at + 2, captures))
  end
  local members, rest = class_at(pattern, at)
  local quantifier = sub(pattern, rest, rest)
  if quantifier == "-" then return lazy(members, steps_from(pattern, rest + 1, captures)) end
  local range = quantifiers[quantifier]
  if range then return greedy(members, range[1], range[2], steps_from(pattern, rest + 1, captures)) end
  return greedy(members, 1, 1, steps_from(pattern, rest, captures))
end

local compiled = tables.lazy(function(pattern)
  if #pattern > longest_pattern then checks.fail("pattern too complex") end
  local captures, is_anchored = { count = 0, open = {}, closed = {} }, sub(pattern, 1, 1) == "^"
  local first_step = steps_from(pattern, is_anchored and 2 or 1, captures)
  return { first_step = first_step, capture_count = captures.count, is_anchored = is_anchored }
end)
getmetatable(compiled).__mode = "v"

---Finds the first match from `from` on, other than one that stops just before `unless_ending`.
---@return integer? start
---@return integer ending just past it
---@return (string|integer)[] captures
return function(text, pattern, from, unless_ending)
  spend(1 + floor(#pattern / bytes_per_step))
  local program, match = compiled[pattern], { text = text, starts = {}, ends = {} }
  for start = from, program.is_anchored and from or #text + 1 do
    if start % 4 == 0 then spend(1) end
    local ending = program.first_step(match, start)
    if ending and ending ~= unless_ending then
      local captures = {}
      for index = 1, program.capture_count do
        local first, past = match.starts[index], match.ends[index]
        if past then guards.spend_on_text(past - first) end
        captures[index] = past and sub(text, first, past - 1) or first
      end
      return start, ending, captures
    end
  end
end
