local geometry = {}

---@param from Point
---@param to Point
---@return number
function geometry.distance(from, to)
  return math.sqrt((to.x - from.x) ^ 2 + (to.z - from.z) ^ 2)
end

-- The nearest of some points, of those that are in range and pass the test.
---@generic T: Point
---@param points table<any, T>
---@param from Point
---@param range number
---@param test (fun(point: T): boolean)?
---@return T?
function geometry.nearest(points, from, range, test)
  local nearest
  for _, point in pairs(points) do
    local distance = geometry.distance(from, point)
    if distance < range and (not test or test(point)) then nearest, range = point, distance end
  end
  return nearest
end

return geometry
