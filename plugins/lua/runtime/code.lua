-- What is kept of a script once it is compiled: enough to tell where an error was, and to take a closure apart and
-- make it again.
local dialect = require("dialect")

local getupvalue, gsub, match = debug.getupvalue, string.gsub, string.match

---A compiled file.
---@class ebertan.Unit
---@field name string what messages call it
---@field path string
---@field chunk_name string
---@field lines integer[] of the file, by those of `source`
---@field starting table<integer, ebertan.Code> by the line of `source`
---@field source string
---@field locals string the names of the hidden ones, with commas between
---@field top_level function as it was last made, which has all those locals
---@field globals table that it last ran with

---A function as it is written. Its list items are the locals that it captures, in the order of their names.
---@class ebertan.Code
---@field [integer] ebertan.Capture
---@field path string
---@field checksum integer
---@field unit? ebertan.Unit none for one of the runtime's
---@field line? integer in the file
---@field first? integer line of the unit's source
---@field last? integer
---@field uses_globals? boolean
---@field ignores_first_argument? boolean
---@field first_stop? number of those at which it can wait
---@field last_stop? number
---@field make? fun(): function

---@class ebertan.Capture
---@field word string as the script spells it
---@field name string as the engine knows it
---@field is_boxed? boolean
---@field is_top? boolean whether it is the top level's own
---@field index? integer among the closure's upvalues, once that is known

local code = {
  ---Starts every name that the compiler adds to a script.
  hidden_prefix = "_runtime_",

  ---@type table<string, ebertan.Unit> by chunk name
  units = {},
}

local units, unit_count, by_path, of_the_runtime = code.units, 0, {}, {}

---@param functions ebertan.Code[]
---@return ebertan.Unit
function code.new_unit(file, lines, functions)
  unit_count = unit_count + 1
  local unit = { name = file.name, path = file.path, lines = lines, starting = {} }
  unit.chunk_name = "=(script " .. unit_count .. ")"
  units[unit.chunk_name] = unit
  for _, written in ipairs(functions) do
    written.unit, unit.starting[written.first], by_path[written.path] = unit, written, written
  end
  return unit
end

---@return string chunk in which `text` starts after so many line breaks
function code.chunk(locals, head, text, breaks)
  return "local " .. locals .. " " .. head .. string.rep("\n", breaks) .. text
end

---@param frame table from debug.getinfo
---@return ebertan.Unit?
function code.unit_of(frame) return units[frame.source] end

---@return ebertan.Code? written none for a function of the library
function code.of(closure)
  local defined = debug.getinfo(closure, "S")
  local unit = units[defined.source]
  if unit then return unit.starting[defined.linedefined] end
  return of_the_runtime[defined.source] and of_the_runtime[defined.source][defined.linedefined]
end

---@return string? place "file.lua:12", if the function is a script's
function code.place_of(closure)
  local written = type(closure) == "function" and code.of(closure)
  return written and written.unit and written.unit.name .. ":" .. written.line or nil
end

---Makes a kind of closure that the runtime hands to scripts known, so that it can be saved as theirs are.
---@param words string[] the locals that it captures and that differ between closures, in order
---@param make fun(): function
function code.register(path, words, make)
  local written, defined = { path = path, checksum = 0, make = make }, debug.getinfo(make(), "S")
  for index, word in ipairs(words) do written[index] = { word = word, name = word } end
  of_the_runtime[defined.source] = of_the_runtime[defined.source] or {}
  of_the_runtime[defined.source][defined.linedefined], by_path[path] = written, written
end

---@return function closure that gives what `call(state)` gives
function code.bound(call, state)
  return function() return call(state) end
end

code.register("(bound)", { "call", "state" }, code.bound)

local function parent_of(path) return match(path, "^(.*)/") end

---Finds a function again after an edit, which may have moved it among its neighbours, or changed it.
---@return ebertan.Code?
function code.find(path, checksum)
  local found = by_path[path]
  if found and found.checksum == checksum then return found end
  local same
  for other_path, other in pairs(by_path) do
    local is_same = other.checksum == checksum and parent_of(other_path) == parent_of(path)
    if is_same and not (same and same.first < other.first) then same = other end
  end
  return same or found
end

local function upvalue_named(closure, wanted)
  for index = 1, debug.getinfo(closure, "u").nups do
    if getupvalue(closure, index) == wanted then return index end
  end
end

---Makes a closure share a variable with another, if it uses that. Those that it makes inherit it.
function code.join(closure, name, holder, holder_name)
  local index = upvalue_named(closure, name)
  if index then debug.upvaluejoin(closure, index, holder, upvalue_named(holder, holder_name)) end
end

---@param capture ebertan.Capture
local function index_of(closure, capture)
  capture.index = capture.index or upvalue_named(closure, capture.name)
  return capture.index
end

---The same for all closures that share the variable.
function code.identity(closure, capture) return (debug.upvalueid(closure, index_of(closure, capture))) end

---@return any held the variable's value, or its box
function code.held(closure, capture) return (select(2, getupvalue(closure, index_of(closure, capture)))) end

function code.hold(closure, capture, held) debug.setupvalue(closure, index_of(closure, capture), held) end

function code.value(closure, capture)
  local held = code.held(closure, capture)
  if capture.is_boxed then return held[capture.word] end
  return held
end

local function maker_of(written)
  local unit, names, first = written.unit, { written.unit.locals, "_ENV" }, 1
  for index, capture in ipairs(written) do names[index + 2] = capture.name end
  for _ = 2, written.first do first = string.find(unit.source, "\n", first, true) + 1 end
  local past = first
  for _ = written.first, written.last do past = string.find(unit.source, "\n", past, true) + 1 end
  local text = string.sub(unit.source, first, past - 1)
  local chunk = code.chunk(table.concat(names, ", "), "return function", text, written.first - 1)
  return assert(load(chunk, unit.chunk_name))
end

---@param written ebertan.Code
---@param globals? table by default those that its file last ran with
---@return function closure whose captured locals are its own, and unset
function code.blank(written, globals)
  written.make = written.make or maker_of(written)
  local closure, unit = written.make(), written.unit
  if not unit then return closure end
  local captured = { _ENV = true }
  for _, capture in ipairs(written) do captured[capture.name] = true end
  for index = 1, debug.getinfo(closure, "u").nups do
    local name = getupvalue(closure, index)
    if not captured[name] then code.join(closure, name, unit.top_level, name) end
  end
  dialect.set_globals(closure, globals or unit.globals)
  return closure
end

local function place_in(number, line)
  local unit = units["=(script " .. number .. ")"]
  return unit and unit.name .. ":" .. (unit.lines[tonumber(line)] or 1) .. ":"
end

---An engine's error, with the script's own lines and names, and in the words of Lua 5.4.
function code.located(message)
  local start, rest = string.sub(message, 1, 2000), string.sub(message, 2001)
  start = gsub(gsub(start, "%(script ([0-9]+)%):([0-9]+):", place_in), "^ebertan%.[a-z_]+:[0-9]+: ", "")
  start = gsub(start, code.hidden_prefix .. "+[0-9]+_", "")
  start = gsub(start, "attempt to ([a-z ]-) ([a-z]+ '[^']*') %(a ([a-z]+) value%)$", "attempt to %1 a %3 value (%2)")
  return start .. rest
end

return code
