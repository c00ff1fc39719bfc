-- Turns an error into the script's file and line, the cause, and the calls that led there.
local checks = require("checks")
local code = require("code")
local main_thread = require("native").main_thread

local gsub, match = string.gsub, string.match

local deepest_level, most_frames = 60, 10
local longest_cause = 2000

---@class ebertan.Fault
---@field cause string
---@field file? string
---@field line? integer
---@field frames { file: string, line: integer, defined?: integer }[] the script's, innermost first

local faults = {
  ---@type table<string, string> of each file that has been read, by its name in messages
  paths = {},

  ---@type table<string, any> the globals that a misspelt one may have meant, as its keys
  known_globals = {},

  ---@type string? what may explain an unexpected nil
  misspelling = nil,
}

local function script_frames()
  local frames = {}
  for level = 2, deepest_level do
    local frame = debug.getinfo(main_thread, level, "Sl")
    if not frame or #frames == most_frames then break end
    local unit = code.unit_of(frame)
    if unit then
      local written, line = unit.starting[frame.linedefined], unit.lines[frame.currentline] or 1
      frames[#frames + 1] = { file = unit.name, line = line, defined = written and written.line }
    end
  end
  return frames
end

local function reworded(cause)
  local missing = match(cause, "^attempt to call a nil value %(global '(.*)'%)$")
  if missing then return checks.unknown_message("function", missing, faults.known_globals) end
  local hint = match(cause, "^attempt to .* nil value") and faults.misspelling
  return hint and cause .. "; " .. hint or cause
end

---Call it while the functions that raised the error are still on the stack.
---@param message string
---@return ebertan.Fault
function faults.describe(message)
  message = code.located(checks.shortened(message, longest_cause))
  local frames = script_frames()
  local file, line, cause = match(message, "^(.-):([0-9]+): (.*)$")
  if not faults.paths[file] then
    file, line, cause = frames[1] and frames[1].file, frames[1] and frames[1].line, message
  end
  return { cause = reworded(cause), file = file, line = tonumber(line), frames = frames }
end

-- A long file name has lost its start, perhaps within a character.
local function line_in(name, line) return gsub(name, "^[\128-\191]+", "") .. ":" .. line end

---@param fault ebertan.Fault
---@param fallback string the place of a fault that has none
function faults.text(fault, fallback)
  local lines = { (fault.file and line_in(fault.file, fault.line) or fallback) .. ": " .. fault.cause }
  for _, frame in ipairs(fault.frames) do
    local place = frame.defined and "the function of line " .. frame.defined or "the top level"
    lines[#lines + 1] = "  at " .. line_in(frame.file, frame.line) .. ", in " .. place
  end
  return table.concat(lines, "\n")
end

---@param fault ebertan.Fault
---@return table refusal the cause, the line and the path, as interpreter.cpp reads them
function faults.refusal(fault) return { fault.cause, fault.line or 0, faults.paths[fault.file] } end

return faults
