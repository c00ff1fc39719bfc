-- Compiles a file: has it written out with its guards, and gives that to the engine.
local checks = require("checks")
local code = require("code")
local dialect = require("dialect")
local faults = require("faults")
local guards = require("guards")
local keys = require("keys")
local local_name = require("expressions").local_name
local operators = require("operators")
local routines = require("routines")
local shortcuts = require("records").shortcuts
local sharing = require("sharing")
local tables = require("tables")
local thinker = require("thinker")
local views = require("views")
local write = require("statements")

local concat, gsub = table.concat, string.gsub
local most_hoisted = 30 -- LuaJIT allows a function 60 upvalues

---How a file is to be compiled.
---@class ebertan.Plan
---@field is_provided fun(name: string): boolean whether a global is the library's, wherever the script reads it
---@field is_only_read fun(name: string): boolean whether no NPC can change that table of the library
---@field is_entry fun(name: string): boolean whether only the runtime calls that global, with `senses` and `intent`
---@field may_exist fun(name: string): boolean whether the library has a global, or the script may set it
---@field is_strict? boolean reading any other is an error, once the script has loaded
---@field personal? table<string, true> globals that are fields of the thinker's own table
---@field has_routines boolean
---@field has_comparisons boolean it may have __lt, __le or __eq

---What the written code calls as `$name`.
local helpers = tables.merge(tables.pick(routines, "lost pause results suspend", {
  exhausted = guards.exhausted,
  length = dialect.length,
  stored = keys.stored,
  pack = tables.pack,
  unpack = tables.unpack,
  pass = function(...) return ... end,
  no_coroutine = routines.refuse_coroutine,
  unknown = function(name)
    if sharing.is_loading() then return nil end
    if name == "coroutine" then routines.refuse_coroutine() end
    checks.unknown("global", name, faults.known_globals)
  end,
}), operators)

if dialect.has_mirrors then
  local senses, intent = shortcuts[views.senses], shortcuts[views.intent]
  helpers.senses, helpers.has, helpers.intent = senses.mirror, senses.presence, intent.mirror
  helpers.variables, helpers.set = shortcuts[views.records["senses.variables"]].mirror, intent.setters
end

---The variables that it shares with the runtime, each with a function of the runtime's that has it.
local holders = { work = guards.spend, careful = guards.take_care, me = thinker.become, resumed = routines.go_on }

local function prefix_for(text)
  local prefix = code.hidden_prefix
  while string.find(text, prefix, 1, true) do prefix = prefix .. "_" end
  return prefix
end

---@return string source
---@return integer[] lines of the script, by those of the source
---@return table<string, integer> bounds the source's line for each "<N" and ">N"
local function laid_out(text)
  local lines, bounds = { 1 }, {}
  local source = gsub(text, "`([<>]?)([0-9]+)`", function(bound, number)
    if bound ~= "" then
      bounds[bound .. number] = #lines
      return ""
    end
    lines[#lines + 1] = tonumber(number)
    return "\n"
  end)
  return source, lines, bounds
end

---@return ebertan.Code[]
local function described(tree, bounds, prefix)
  local functions = {}
  for number, defined in ipairs(tree.functions) do
    local captures = {}
    for variable in pairs(defined.captures) do
      captures[variable.name] = {
        word = variable.name,
        name = gsub(local_name(variable), "@", prefix),
        is_boxed = variable.is_boxed or nil,
        is_top = not variable.owner.parent or nil,
      }
    end
    local words, stops = tables.names(captures), defined.stops
    local first = defined.parameters[1]
    functions[number] = tables.pick(defined, "path line checksum uses_globals", {
      first = bounds["<" .. number],
      last = bounds[">" .. number],
      ignores_first_argument = not (first and first.mentions[1] or defined.is_variadic) or nil,
      first_stop = stops and stops[1].number,
      last_stop = stops and stops[#stops].number,
    })
    for index, word in ipairs(words) do functions[number][index] = captures[word] end
  end
  return functions
end

---Each hidden local's value, by its name with `@` or `$`, or as the library calls it.
local function values_for(names, library, plan)
  local values = {}
  for index, name in ipairs(names) do
    local mark, word = string.match(name, "^([@$]?)(.*)$")
    if mark == "" then
      values[index] = plan.is_only_read(word) and sharing.contents[library[word]] or library[word]
    else
      values[index] = mark == "$" and helpers[word] or word == "helpers" and helpers or nil
    end
  end
  return values
end

---Compiles once what can then be run any number of times, each with globals of its own.
---@param file ebertan.File
---@param plan ebertan.Plan
---@return fun(library: table): fun(globals: table, ...: string): any
return function(file, plan)
  local hidden, hoisted, used = { "@helpers" }, {}, {}
  for _, name in ipairs(tables.names(file.tree.globals)) do
    if plan.is_provided(name) and #hoisted < most_hoisted then hoisted[#hoisted + 1] = name end
  end
  for _, name in ipairs(tables.names(holders)) do hidden[#hidden + 1] = "@" .. name end
  local text, lines, bounds = laid_out(write(file, plan))
  for name in string.gmatch(text, "%$[a-z_]+") do used[name] = true end

  local prefix = prefix_for(file.text)
  local unit = code.new_unit(file, lines, described(file.tree, bounds, prefix))
  local function load_with(names, helper_prefix)
    unit.locals = gsub(concat(names, ", "), "[@$]", prefix)
    unit.source = gsub(gsub(text, "%$", helper_prefix), "@", prefix)
    return load(code.chunk(unit.locals .. " = ...", "return function(_ENV, ", string.sub(unit.source, 3), 1),
      unit.chunk_name, "t", {})
  end
  local names = tables.append(tables.append(tables.names(used), hidden), hoisted)
  local chunk, message = load_with(names, "@")
  if not chunk then -- a function has no room for so many upvalues
    names = hidden
    chunk, message = load_with(names, "@helpers.")
  end
  if not chunk then error(code.located(message), 0) end

  return function(library)
    unit.top_level = chunk(dialect.unpack(values_for(names, library, plan), 1, #names))
    for name, holder in pairs(holders) do code.join(unit.top_level, prefix .. name, holder, name) end
    local run = dialect.runner(unit.top_level)
    return function(globals, ...)
      unit.globals = globals
      return (run(globals, ...))
    end
  end
end
