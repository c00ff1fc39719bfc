-- expressions.lua STEM [SEED]: writes a script that logs random expressions to STEM.lua, and what plain Lua 5.4
-- makes of them to STEM.txt.
--
-- Each is spelt twice. Plain Lua's spelling has the differences that docs/scripting.md promises: T(x) makes a whole
-- number an integer where it becomes text, and N(x) drops a case that tells an integer from a float.
local stem, seed = ...
math.randomseed(tonumber(seed) or 1)

local shared = [[
local Level = {}
local function level(value) return setmetatable({ value = value }, Level) end
local function worth(of) return type(of) == "table" and of.value or of end
function Level.__lt(left, right) return worth(left) < worth(right) end
function Level.__le(left, right) return worth(left) <= worth(right) end
function Level.__eq(left, right) return left.value == right.value end
function Level.__concat(left, right) return "[" .. type(left) .. "+" .. type(right) .. "]" end
function Level.__len() return 2 end
function Level.__index(_, key) return type(key) == "number" and key <= 2 and key * 7 or nil end
function Level.__mod() return 4 end
function Level.__pow() return 5 end
local function after(list, change, ...) local result = change(list, ...) return table.concat(list, ","), result end
local function all(...)
  local found = {}
  for first in ... do found[#found + 1] = first end
  return table.unpack(found)
end
local function rough(number) return number ~= number and "nan" or ("%.11g"):format(number + 0.0) end
local function shown(succeeded, ...)
  local texts = {}
  for index = 1, succeeded and select("#", ...) or 0 do
    local value = select(index, ...)
    if type(value) == "number" then
      value = value ~= value and "nan" or ("%.17g"):format(value + 0)
    elseif type(value) == "string" then
      value = "'" .. value:gsub("[^ -~]", function(byte) return "\\" .. byte:byte() end)
    end
    texts[index] = type(value) == "table" and "table" or tostring(value)
  end
  return succeeded and "= " .. table.concat(texts, " ") or "error"
end
]]

local function words(text)
  local list = {}
  for word in text:gmatch("[^|\n]+") do list[#list + 1] = word:match("^ *(.-) *$") end
  return list
end

-- <kind> stands for a smaller expression, and the first list of each kind has those with none.
local forms = {
  whole = {
    words("0|1|2|3|5|(-1)|(-2)|7|10|64|255|1000003"),
    words("#<text>|(<whole> + <whole>)|N(<whole> * <whole>)"),
  },
  number = {
    words("0.1|0.2|0.25|0.5|1.5|2.5|12.5|(-0.5)|(-7.25)|1e-5|123456.789|1e3|0x1p-2|0xff|3.0|(1/3)|1|4|(-3)|9|0"),
    words([[
      <whole>|N(<number> + <number>)|N(<number> - <number>)|N(<number> * <number>)|N(<number> / N(<number>, 0))
      N(<number> % N(<number>, 0))|N(<number> % 0.2)|N(<number> % -3)|N(<number> // N(<number>, 0))|N(- <number>)
      N(<number> ^ 2)|math.floor(<number>)|N(math.ceil(<number>))|math.abs(<number>)|math.max(<number>, <number>)
      math.min(<number>, <number>, <number>)|N(math.fmod(<number>, N(<number>, 0)))|N(math.sqrt(<number>))
      N(<numeral> + <number>)|N(math.deg(<number>))|math.rad(<number>)|(level(1) % <number>)|(2 ^ level(1))
      N(<number> + <number> * <number> % 7 - - <number>)]]),
  },
  numeral = {
    words([['10'|' 0x1F '|'2.5e1'|'-.5'|'5.'|'+3'|'0x.8p1'|'1e'|'2,5'|''|'1 2'|'--1'|'0x'|'z']]),
    words("tostring(T(<number>))"),
  },
  text = {
    words([['a'|'B'|'ab'|''|'Hello, World'|'a b  c'|'\200\233'|'x=1, y=22'|'(a(b))'|'%'|'\0z'|'\n"\\\r1'|'\u{e9}']]),
    words([[
      <numeral>|(<text> .. <text>)|(T(<number>) .. <text> .. T(<number>))|(<text>):upper()|(<text>):lower()
      (<text>):reverse()|(<text>):sub(<whole>, <whole>)|(<text>):rep(<whole> % 4, <text>)|(level(1) .. <text> .. 1)
      ('<real>'):format(<number>)|('<integer>'):format(<whole>)|('%5s%-4.2s%%'):format(T(<number>), <letters>)
      ('%q'):format(<text>)|('%d'):format(<number>)|('%q'):format(T(<number>))|string.char(65 + <whole> % 26)]]),
  },
  letters = { words("'abc'|''|true|nil") },
  real = { words("%.0f|%.1f|%5.2f|%-8.3f|%+.2e|%g|%.3g|%#.0f|%#g|%08.2f|% f|%G|%.14g|%E|%a|%.20f") },
  integer = { words("%d|%5d|%-5d|%05d|%+d|%x|%#X|%o|%.3d|%i") },
  pattern = {
    words([['%a+'|'%s'|'(%w+)=(%d+)'|'^.'|'.$'|'%b()'|'[^%l]*'|'%f[%w]%w'|'()'|'a-b'|'[%W_]'|'%u%l?'|'%P'|'(.)%1'|'']]),
  },
  list = { words("{}|{ 3, 1, 2 }|{ 5 }|{ 4, 4, 9, 1 }") },
  any = { words("nil|true|{}|level(1)|level(2)"), words("<number>|<text>|<number>|<text>") },
  case = {
    {},
    words([[
      <number>|<number>|<text>|<text>|<any> < <any>|<any> <= <any>|<any> > 1|<any> >= <any>|<any> == <any>
      <any> ~= <any>|<text> < <text>|tonumber(<numeral>)|tonumber(<numeral>, 16)|tonumber('inf'), tonumber('0b1')
      (<text>):find(<pattern>, <whole>)|(<text>):match(<pattern>)|(<text>):gsub(<pattern>, '<%0>')
      (<text>):find(<text>, 1, true)|all((<text>):gmatch(<pattern>))|(<text>):byte(<whole>, <whole>)
      after(<list>, table.insert, <whole>, 8)|after(<list>, table.remove)|after({ 1, 2, 3 }, table.remove, <whole>)
      after(<list>, table.sort)|after({ 1, 2, 3 }, table.move, 1, 2, 2)|table.unpack(level(0))|table.pack(1, nil).n
      select(<whole> % 5 - 2, 1, 2, 3)|math.modf(<number>)|math.tointeger(<number>)|rawlen(level(1)), #level(1)
      rough(math.sin(<number>))|rough(math.cos(<number>))|rough(math.tan(<number>))|rough(math.exp(<number>))
      rough(math.log(<number>))|rough(math.log(<number>, <whole>))|rough(math.atan(<number>, <number>))
      rough(math.asin(<number>))|rough(math.acos(<number>))|rough(<number> ^ <number>)|N(<whole> ^ (<whole> % 4))
      <whole> % 0|<whole> // 0|<any> .. 'a'|assert(<any>)|pcall(error, <whole>)|pcall(assert, false, <letters>)]]),
  },
}

local function made_up(kind, depth)
  local plain, deeper = forms[kind][1], forms[kind][2]
  local choices = deeper and (not plain[1] or math.random(4) > depth) and deeper or plain
  return (choices[math.random(#choices)]:gsub("<(%l+)>", function(inner) return made_up(inner, depth + 1) end))
end

local is_dropped

local plain_globals = setmetatable({
  T = function(number)
    local is_nearly_whole = not math.tointeger(number) and tostring(number):find("%.0$")
    is_dropped = is_dropped or is_nearly_whole or math.abs(number) >= 1e14
    return math.tointeger(number) or number
  end,
  N = function(number, unwanted)
    is_dropped = is_dropped or number == unwanted or number ~= number or math.abs(number) > 2 ^ 53
    return number == 0 and 0 or number
  end,
}, { __index = _G })

local script = { shared, "local function T(x) return x end local N, batches = T, {}" }
local results = {}
while #results < 4000 do
  local case = made_up("case", -1)
  local plain = case:gsub("^(.*) %.%. 'a'$", "(function(x) return (type(x) == 'number' and T(x) or x) .. 'a' end)(%1)")
  is_dropped = false
  local source = shared .. "return shown(pcall(function() return " .. plain .. " end))"
  local result = assert(load(source, "=case", "t", plain_globals))()
  if not is_dropped then
    if #results % 100 == 0 then
      script[#script + 1] = (#results > 0 and "end " or "") .. "batches[#batches + 1] = function()"
    end
    results[#results + 1] = result
    script[#script + 1] = "log(shown(pcall(function() return " .. case .. " end))) -- case " .. #results
  end
end
script[#script + 1] = "end function think(_, senses) if batches[senses.tick] then batches[senses.tick]() end end"

for extension, lines in pairs({ lua = script, txt = results }) do
  assert(io.open(stem .. "." .. extension, "wb")):write(table.concat(lines, "\n"), "\n"):close()
end
