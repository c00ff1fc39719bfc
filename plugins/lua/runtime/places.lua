-- Cells and points, where a script may give either. A point is a table that has a `y`.
local checks = require("checks")
local dialect = require("dialect")
local native = require("native")
local cell_size = require("records").queries.cell_size

local cell, floor, max, min, type = checks.cell, math.floor, math.max, math.min, type
local farthest_cell = 2 ^ 31 - 1

local places = {}

---@return number x
---@return number? y nil for a cell
---@return number z
local function either(what, value)
  if type(value) == "table" and value.y ~= nil then return checks.point(what, value) end
  local x, z = cell(what, value)
  return x, nil, z
end

places.either = either

---@return ebertan.Where copy
function places.plain(what, value)
  local x, y, z = either(what, value)
  return y and { x = x, y = y, z = z } or { x = x, z = z }
end

local function under(coordinate) return (floor(max(-farthest_cell, min(coordinate / cell_size(), farthest_cell)))) end

---A cell, or the one under a point.
---@return integer x, integer z
places.cell = dialect.quick_cell(function(what, value)
  if type(value) ~= "table" or value.y == nil then return cell(what, value) end
  local x, _, z = checks.point(what, value)
  return under(x), under(z)
end)

---A point, or the middle of a cell on the thinker's floor.
---@return number x, number y, number z
function places.point(what, value)
  local x, y, z = either(what, value)
  if y then return x, y, z end
  local middle = native.point_at(x, z)
  return middle.x, middle.y, middle.z
end

return places
