-- Splits source into the tokens of Lua 5.4, and refuses all else. No pattern here depends on the locale.
local is_numeral = require("numbers").is_numeral
local set_of = require("tables").set_of

local char, find, gsub, match, sub = string.char, string.find, string.gsub, string.match, string.sub

---@class ebertan.Token
---@field kind string "name", "number", "string" or "eof"; for a keyword or a symbol, its text
---@field text string as it is written
---@field value? string of a string
---@field line integer
---@field variable? ebertan.Variable what it stands for, if it mentions one

local lexer = {
  keywords = set_of("and break do else elseif end false for function goto if in local nil not or repeat return then "
    .. "true until while"),
}

local symbols = set_of("+ - * / // % ^ # & ~ | << >> == ~= <= >= < > = ( ) { } [ ] :: ; : , . .. ...")
local escapes = {
  a = "\a", b = "\b", f = "\f", n = "\n", r = "\r", t = "\t", v = "\v", ["\\"] = "\\", ['"'] = '"', ["'"] = "'",
}

local source, file_name, line

local function refuse(cause) error(file_name .. ":" .. line .. ": " .. cause, 0) end

---@return string text with each line break as "\n"
---@return integer count of them
local function with_plain_breaks(text)
  if find(text, "\r", 1, true) then text = gsub(gsub(text, "\r\n", "\n"), "\r", "\n") end
  return gsub(text, "\n", "\n")
end

-- Each reader takes the position where its token starts, and gives the position after it.

local function long_bracket(at, noun)
  local level, first = match(source, "^%[(=*)%[()", at)
  if not level then return nil end
  local past, last = find(source, "]" .. level .. "]", first, true)
  if not past then refuse("unfinished long " .. noun) end
  return last + 1, (gsub(with_plain_breaks(sub(source, first, past - 1)), "^\n", ""))
end

local function in_utf8(code)
  if code < 128 then return char(code) end
  local rest, room = "", 64
  repeat
    rest, code, room = char(128 + code % 64) .. rest, math.floor(code / 64), room / 2
  until code < room
  return char(256 - 2 * room + code) .. rest
end

local function escape(at)
  local letter = sub(source, at, at)
  if escapes[letter] then return at + 1, escapes[letter] end
  if letter == "z" then return match(source, "^[ \t-\r]*()", at + 1), "" end
  local after_break = match(source, "^\r\n?()", at) or match(source, "^\n()", at)
  if after_break then return after_break, "\n" end
  local digits, past = match(source, "^([0-9][0-9]?[0-9]?)()", at)
  if digits and tonumber(digits) < 256 then return past, char(tonumber(digits)) end
  digits, past = match(source, "^x([0-9a-fA-F][0-9a-fA-F])()", at)
  if digits then return past, char(tonumber(digits, 16)) end
  digits, past = match(source, "^u{0*([0-9a-fA-F]+)}()", at)
  if digits and #digits <= 8 and tonumber(digits, 16) < 2 ^ 31 then return past, in_utf8(tonumber(digits, 16)) end
  refuse("invalid escape sequence '\\" .. match(source, "^[0-9A-Za-z{}]?[0-9A-Fa-f]?[0-9]?", at) .. "'")
end

local function quoted(at)
  local pieces, stops = {}, "[\\\r\n" .. sub(source, at, at) .. "]"
  at = at + 1
  while true do
    local stop = find(source, stops, at)
    if not stop or find(source, "^[\r\n]", stop) then refuse("unfinished string") end
    pieces[#pieces + 1] = sub(source, at, stop - 1)
    if sub(source, stop, stop) ~= "\\" then return stop + 1, table.concat(pieces) end
    at, pieces[#pieces + 1] = escape(stop + 1)
  end
end

local function numeral(at)
  local signed = find(source, "^0[xX]", at) and "^[pP][-+]" or "^[eE][-+]"
  local past = match(source, "^[0-9A-Za-z_.]*()", at)
  if find(source, signed, past - 1) then past = match(source, "^[0-9A-Za-z_.]*()", past + 1) end
  local text = sub(source, at, past - 1)
  if not is_numeral(text) then refuse("malformed number near '" .. sub(text, 1, 40) .. "'") end
  return past
end

---@return string? kind none for spaces or a comment
---@return integer past
---@return string? value
local function read(at)
  local past = match(source, "^[ \t-\r]+()", at)
  if past then return nil, past end
  local word = match(source, "^[A-Za-z_][A-Za-z0-9_]*", at)
  if word then return lexer.keywords[word] and word or "name", at + #word end
  if find(source, "^%-%-", at) then return nil, long_bracket(at + 2, "comment") or match(source, "^[^\r\n]*()", at) end
  if find(source, "^%.?[0-9]", at) then return "number", numeral(at) end
  if find(source, "^['\"]", at) then return "string", quoted(at) end
  if find(source, "^%[=*%[", at) then return "string", long_bracket(at, "string") end
  for last = at + 2, at, -1 do
    local symbol = sub(source, at, last)
    if symbols[symbol] then return symbol, at + #symbol end
  end
  local shown = match(source, "^[!-~]", at) or match(source, "^[\194-\244][\128-\191]+", at)
  refuse("unexpected symbol '" .. (shown or "\\" .. string.byte(source, at)) .. "'")
end

---@param text string
---@param name string of the file, for errors
---@return ebertan.Token[] tokens the last of which is of the kind "eof"
function lexer.split(text, name)
  source, file_name, line = text, name, 1
  local tokens, at = {}, match(text, "^#[^\r\n]*()") or 1
  while at <= #text do
    local kind, past, value = read(at)
    local written = sub(text, at, past - 1)
    if kind then tokens[#tokens + 1] = { kind = kind, text = written, value = value, line = line } end
    if value or not kind then line = line + select(2, with_plain_breaks(written)) end
    at = past
  end
  tokens[#tokens + 1], source = { kind = "eof", text = "", line = line }, nil
  return tokens
end

return lexer
