-- How a save and its errors spell the way to a variable, such as `me.route[2].x`.
local checks = require("checks")
local dialect = require("dialect")
local numbers = require("numbers")

local paths = {
  ---Stands for a table whose keys are the full names of a script's locals.
  locals = ":",

  ---These stand for tables that hold an NPC's ebertan.Private: its flags, its routine, and its keys by rank.
  flags = "(flags)",
  routine = "(routine)",
  ranks = "(ranks)",
}

---@param holder string "" for the globals
function paths.field(holder, key)
  local is_bare = holder == "" or holder == paths.locals
  if type(key) == "string" and (is_bare or string.find(key, "^[A-Za-z_][A-Za-z0-9_]*$")) then
    return is_bare and key or holder .. "." .. key
  elseif type(key) == "string" then
    return holder .. '["' .. key .. '"]'
  end
  local shown = type(key) == "number" and numbers.text(key) or type(key) == "boolean" and tostring(key)
  return holder .. "[" .. (shown or "a " .. dialect.type(key)) .. "]"
end

function paths.metatable(holder) return "getmetatable(" .. holder .. ")" end

---Stands for a table's metatable among its keys.
paths.metatable_key = {}

---@param place string|integer a name, or the number of a table that was made at run time
---@param holders (string|integer)[] by that number, the place where each was first met
---@param keys any[] likewise
function paths.trace(place, key, holders, keys)
  local steps = { key }
  while type(place) == "number" do place, steps[#steps + 1] = holders[place], keys[place] end
  for index = #steps, 1, -1 do
    if #place > 200 and index > 1 then
      place = checks.shortened(place, 200)
    else
      place = rawequal(steps[index], paths.metatable_key) and paths.metatable(place) or paths.field(place, steps[index])
    end
  end
  return place
end

return paths
