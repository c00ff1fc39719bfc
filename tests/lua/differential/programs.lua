-- programs.lua STEM [SEED]: writes a script whose routine runs random programs to STEM.lua, and what they log in
-- plain Lua 5.4, where a wait does nothing, to STEM.txt.
local stem, seed = ...
math.randomseed(tonumber(seed) or 1)

local shared = [[
local programs, Box = {}, {}
Box.__index = Box
local function slow(...) wait(0) return ... end
local function noted(value) log("noted " .. value) return value end
local function sum(...)
  local total = select("#", ...)
  for _, n in ipairs({ ... }) do total = total + n end
  return total
end
function Box:add(n) self.n = (self.n + slow(n)) % 97 return self.n, 1 end
]]

local visible, name_count, label_count = {}, 0, 0

local function one_of(list) return list[math.random(#list)] end

local function filled(template, depth, makers)
  return (template:gsub("<(%l+)>", function(kind) return makers[kind](depth + 1) end))
end

local makers = {}

function makers.name() return one_of(visible) end

-- It often hides another.
function makers.new()
  name_count = name_count + 1
  return "v" .. name_count % 5
end

-- No call sets a local that the same expression reads, as Lua leaves the order of those open.
function makers.value(depth)
  if math.random(6) <= depth then return math.random(3) == 1 and tostring(math.random(9)) or makers.name() end
  return filled(one_of({
    "slow(<value>)", "noted(<value>)", "(<value> + <value>) % 97", "sum(<value>, slow(<value>, <value>)) % 97",
    "(<test> and <value> or <value>)", "#{ <value>, slow(1, <value>) }", "(box:add(<value>))", "sum(...)",
    "({ a = <value>, [slow(1)] = <value> })[1]", "(select(2, pcall(slow, <value>)))", "math.abs(- <value>)",
    "(function(n) wait(0) return n + <name> end)(<value>) % 97",
  }), depth, makers)
end

function makers.test(depth)
  local tests = { "<value> < <value>", "(<value>) % 2 == 0", "not slow(<value> > 4)", "(<value> > 3 or slow(false))" }
  return filled(one_of(tests), depth, makers)
end

local statement

local function block(depth, declared, ending)
  local size, statements = #visible, {}
  for _, name in ipairs(declared or {}) do visible[#visible + 1] = name end
  for index = 1, math.random(3) do statements[index] = statement(depth) end
  statements[#statements + 1] = ending and filled(ending, depth, makers)
  for index = #visible, size + 1, -1 do visible[index] = nil end
  return table.concat(statements, "\n")
end

function makers.block(depth) return block(depth) end

local function loop(head, depth, declared)
  label_count = label_count + 1
  local label = "next" .. label_count
  return filled(head, depth, makers) .. "\ndo " .. block(depth + 1, declared, "if <test> then goto " .. label .. " end "
    .. "if <test> and <test> then break end log(<value>)") .. " end ::" .. label .. ":: end"
end

local compound = {
  function(depth) return loop("for i = <value> % 2, (<value>) % 4 do", depth, { "i" }) end,
  function(depth) return loop("for i = 3, 1, - slow(2) do", depth, { "i" }) end,
  function(depth) return loop("for k, v in ipairs({ <value>, <value> }) do", depth, { "k", "v" }) end,
  function(depth) return "do local left = 2 " .. loop("while slow(left) > 0 do left = left - 1", depth) .. " end" end,
  function(depth)
    return "do local left = 2 repeat left = left - 1 " .. block(depth + 1, {}, "local last = slow(left)")
      .. " until slow(last) == 0 end"
  end,
  function(depth)
    return filled("if <test> then <block> elseif <test> then <block> else <block> end", depth, makers)
  end,
  function(depth)
    return "log(pcall(function(...) " .. block(depth + 1, {}, "if <test> then error(<value>) end return <value>")
      .. " end, 2))"
  end,
  function(depth)
    return "log(xpcall(function(...) " .. block(depth + 1, {}, "error(<value>)")
      .. " end, function(n) return n + 1 end))"
  end,
}

function statement(depth)
  if math.random(4) > depth then return one_of(compound)(depth) end
  local text = filled(one_of({
    "<name> = <value>", "log(<value>, <value>)", "box.n, kept.n = slow(<value>, <value>)", "local %s = <value>",
    "local %s, _ = slow(<value>, 1)", "kept[#kept + 1] = function() return <name> end",
    "do local own = <value> kept[#kept + 1] = function() own = own + 1 return own end wait(0) own = own + 10 end",
    "do local function down(n) wait(0) if n > 0 then return down(n - 1) end return <name> end log(down(2)) end",
    "do local function set(n) wait(0) <name> = n end set(<value>) end",
  }), 2, makers)
  if not text:find("^local %%s") then return text end
  visible[#visible + 1] = makers.new()
  return (text:gsub("^local %%s", "local " .. visible[#visible]))
end

local script = { shared }
for _ = 1, 120 do
  visible = { "a", "b" }
  script[#script + 1] = "programs[#programs + 1] = function(a, b, ...)\n"
    .. "local box, kept = setmetatable({ n = 0 }, Box), {}\n"
    .. block(1) .. "\nfor _, call in ipairs(kept) do log(call()) end log(a, b, box.n, kept.n) end"
end
script[#script + 1] = "function routine() for index, run in ipairs(programs) do run(index, 2, 3) end say('done') end"

local source, results = table.concat(script, "\n"), {}
local globals = setmetatable({ wait = function() end, say = function() end }, { __index = _G })
function globals.log(...)
  local texts = table.pack(...)
  for index = 1, texts.n do texts[index] = tostring(texts[index]) end
  results[#results + 1] = table.concat(texts, " ")
end
assert(load(source, "=programs", "t", globals))()
globals.routine()

for extension, text in pairs({ lua = source, txt = table.concat(results, "\n") }) do
  assert(io.open(stem .. "." .. extension, "wb")):write(text, "\n"):close()
end
