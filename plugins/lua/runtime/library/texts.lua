-- The `string` library and `tostring`: the same on both engines and in every run, with their work counted.
local checks = require("checks")
local code = require("code")
local dialect = require("dialect")
local formatted = require("formatting")
local guards = require("guards")
local metamethod = require("sharing").metamethod
local search = require("matcher")
local tables = require("tables")

local byte, find, sub, unpack = string.byte, string.find, string.sub, dialect.unpack
local spend_on_text, whole = guards.spend_on_text, checks.whole

local texts = {}

local function subject(text) return (checks.text("the text of a string function", text)) end

local function pattern_of(pattern) return (checks.text("a pattern", pattern)) end

local function position(value, default) return (whole("a position in a string", value or default)) end

local function made(text)
  spend_on_text(#text)
  return text
end

---An address differs from run to run, so an object is shown as its type.
local function shown(value)
  local kind = dialect.type(value)
  if kind == "string" or kind == "number" then return (subject(value)) end
  if kind == "nil" or kind == "boolean" then return (tostring(value)) end
  local show, name = metamethod(value, "__tostring"), metamethod(value, "__name")
  return show and checks.text("the result of __tostring", show(value)) or type(name) == "string" and name or kind
end

function texts.len(text) return #subject(text) end

function texts.char(...)
  local codes = tables.pack(...)
  for index = 1, codes.n do codes[index] = whole("a byte", codes[index]) end
  guards.spend(math.floor(codes.n / 8))
  return (made(string.char(tables.unpack(codes))))
end

function texts.lower(text) return (dialect.lower(made(subject(text)))) end

function texts.upper(text) return (dialect.upper(made(subject(text)))) end

function texts.reverse(text) return (made(string.reverse(subject(text)))) end

local function start_in(text, from)
  from = position(from, 1)
  return from > 0 and from or from == 0 and 1 or math.max(#text + from + 1, 1)
end

-- LuaJIT's compiled `sub` can give the wrong part, or crash, for bounds that are outside the text.
local function part(text, first, last)
  first, last = start_in(text, first), position(last)
  last = last < 0 and #text + last + 1 or math.min(last, #text)
  return first <= last and sub(text, first, last) or ""
end

function texts.sub(text, first, last) return (made(part(subject(text), position(first), last or -1))) end

function texts.byte(text, first, last)
  text = part(subject(text), first, last or first or 1)
  guards.spend(math.floor(#text / 8))
  return byte(text, 1, -1)
end

function texts.rep(text, count, separator)
  text, separator = subject(text), subject(separator or "")
  count = whole("the count of string.rep", count)
  if count <= 0 or #text + #separator == 0 then return "" end
  spend_on_text(count * (#text + #separator))
  return (string.rep(text, count, separator))
end

function texts.format(pattern, ...)
  local text = formatted(shown, made(pattern_of(pattern)), tables.pack(...))
  guards.notice_text(#text)
  return text
end

local function captures_or_whole(text, start, ending, captures)
  if captures[1] then return unpack(captures) end
  return (made(sub(text, start, ending - 1)))
end

local function find_plain(text, wanted, from)
  guards.spend(math.floor(#text / 1024 * #wanted / 1024)) -- so that the worst case cannot begin
  local start, last = find(text, wanted, from, true)
  guards.spend(math.floor(((start or #text + 1) - from) / 256 * (1 + #wanted / 16)))
  if start then return start, last end
  return nil
end

function texts.find(text, pattern, from, plain)
  text, pattern = subject(text), pattern_of(pattern)
  from = start_in(text, from)
  if from > #text + 1 then return nil end
  spend_on_text(#pattern)
  if plain or not find(pattern, "[%^$*+?.([%%-]") then return find_plain(text, pattern, from) end
  local start, ending, captures = search(text, pattern, from)
  if start then return start, ending - 1, unpack(captures) end
  return nil
end

function texts.match(text, pattern, from)
  text, pattern = subject(text), pattern_of(pattern)
  from = start_in(text, from)
  if from > #text + 1 then return nil end
  local start, ending, captures = search(text, pattern, from)
  if start then return captures_or_whole(text, start, ending, captures) end
  return nil
end

---@param matching { text: string, pattern: string, from: integer, has_matched?: boolean }
local function next_match(matching)
  local text, from = matching.text, matching.from
  local start, ending, captures = search(text, matching.pattern, from, matching.has_matched and from)
  if not start then return nil end
  matching.from, matching.has_matched = ending, true
  return captures_or_whole(text, start, ending, captures)
end

function texts.gmatch(text, pattern, from)
  text, pattern = subject(text), string.gsub(made(pattern_of(pattern)), "^%^", "%%^")
  return code.bound(next_match, { text = text, pattern = pattern, from = start_in(text, from) })
end

local function filled_in(template, matched, captures)
  return (string.gsub(made(template), "%%(.?)", function(letter)
    guards.spend(1)
    local value = letter == "%" and letter or letter == "0" and matched or captures[tonumber(letter)]
      or letter == "1" and matched
    return made(subject(value or checks.fail("invalid use of '%" .. letter .. "' in a replacement")))
  end))
end

local function replacement_for(replacement, matched, captures)
  local value
  if type(replacement) == "table" then
    value = replacement[captures[1] or matched]
  elseif type(replacement) == "function" then
    value = replacement(unpack(captures[1] and captures or { matched }))
  else
    return (filled_in(checks.text("the replacement of string.gsub", replacement), matched, captures))
  end
  return (made(checks.text("a replacement of string.gsub", value or matched)))
end

function texts.gsub(text, pattern, replacement, most)
  text, pattern = made(subject(text)), pattern_of(pattern)
  most = whole("the count of string.gsub", most or math.huge)
  if sub(pattern, 1, 1) == "^" then most = math.min(most, 1) end
  local pieces, count, from = {}, 0, 1
  while count < most do
    local start, ending, captures = search(text, pattern, from, count > 0 and from)
    if not start then break end
    pieces[2 * count + 1] = sub(text, from, start - 1)
    pieces[2 * count + 2] = replacement_for(replacement, sub(text, start, ending - 1), captures)
    count, from = count + 1, ending
  end
  text = table.concat(pieces) .. sub(text, from)
  guards.notice_text(#text)
  return text, count
end

return { library = texts, tostring = shown, next_match = next_match }
