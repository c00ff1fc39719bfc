-- Turns an error into the script's line, the cause, and the calls that led there.
local dialect = require("dialect")

local deepest_level, most_frames = 60, 10

local faults = {}

---@param file string the name that the script's chunk has in messages
function faults.of(file)
  local located = "^" .. file:gsub("%p", "%%%0") .. ":(%d+): (.*)$"

  local function script_frames()
    local frames = {}
    for level = 2, deepest_level do
      local frame = debug.getinfo(level, "Sl")
      if not frame or #frames == most_frames then break end
      if frame.short_src == file then frames[#frames + 1] = frame end
    end
    return frames
  end

  local function locate(raised, frames)
    local message = dialect.tostring(raised)
    local line, cause = message:match(located)
    if line then return tonumber(line), cause end
    cause = message:gsub("^ebertan%.[%w_]+:%d+: ", ""):gsub(" %(local '%a+'%)$", "")
    return frames[1] and frames[1].currentline, cause
  end

  ---A message handler, for an error of one NPC.
  local function explain(raised)
    local frames = script_frames()
    local line, cause = locate(raised, frames)
    local lines = { file .. (line and ":" .. line or "") .. ": " .. cause }
    for _, frame in ipairs(frames) do
      local place = frame.linedefined == 0 and "the top level" or "the function of line " .. frame.linedefined
      lines[#lines + 1] = "  at " .. file .. ":" .. frame.currentline .. ", in " .. place
    end
    return table.concat(lines, "\n")
  end

  ---A message handler, for an error as the script loads.
  local function refusal(raised)
    local line, cause = locate(raised, script_frames())
    return { cause, line }
  end

  return explain, refusal
end

return faults
