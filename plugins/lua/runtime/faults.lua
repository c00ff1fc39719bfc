-- Turns an error into the script's file and line, the cause, and the calls that led there.
local checks = require("checks")
local main_thread = require("native").main_thread

local gsub, match = string.gsub, string.match

local deepest_level, most_frames = 60, 10
local longest_name = 50 -- Lua shortens a longer one in its messages
local longest_cause = 2000

---@class ebertan.Fault
---@field cause string
---@field file? string
---@field line? integer
---@field frames table[] the script's, innermost first

local faults = {
  ---Starts every name that the compiler adds to a script.
  hidden_prefix = "_runtime_",

  ---@type table<string, any> the globals that a misspelt one may have meant, as its keys
  known_globals = {},

  ---@type string? what may explain an unexpected nil
  misspelling = nil,
}

local paths, top_levels = {}, {}

---@return string name the file's name in messages
function faults.register(name, path)
  name = string.sub(name, -longest_name)
  paths[name] = path
  return name
end

function faults.register_top_level(top_level) top_levels[top_level] = true end

function faults.is_script(frame) return paths[frame.short_src] ~= nil end

local function script_frames()
  local frames = {}
  for level = 2, deepest_level do
    local frame = debug.getinfo(main_thread, level, "Slf")
    if not frame or #frames == most_frames then break end
    if faults.is_script(frame) then frames[#frames + 1] = frame end
  end
  return frames
end

local function reworded(cause)
  local missing = match(cause, "^attempt to call a nil value %(global '(.*)'%)$")
    or match(cause, "^attempt to call global '(.*)' %(a nil value%)$")
  if missing then return checks.unknown_message("function", missing, faults.known_globals) end
  if faults.misspelling and match(cause, "^attempt to .* nil value") then
    cause = cause .. "; " .. faults.misspelling
  end
  return (gsub(cause, "^ebertan%.[%w_]+:%d+: ", ""))
end

---Call it while the functions that raised the error are still on the stack.
---@param message string
---@return ebertan.Fault
function faults.describe(message)
  message = checks.shortened(message, longest_cause)
  local frames = script_frames()
  local file, line, cause = match(message, "^(.-):(%d+): (.*)$")
  if not paths[file] then
    file, line, cause = frames[1] and frames[1].short_src, frames[1] and frames[1].currentline, message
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
    local place = top_levels[frame.func] and "the top level" or "the function of line " .. frame.linedefined
    lines[#lines + 1] = "  at " .. line_in(frame.short_src, frame.currentline) .. ", in " .. place
  end
  return table.concat(lines, "\n")
end

---@param fault ebertan.Fault
---@return table refusal the cause, the line and the path, as interpreter.cpp reads them
function faults.refusal(fault) return { fault.cause, fault.line or 0, paths[fault.file] } end

return faults
