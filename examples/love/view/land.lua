-- The ground, from the world's heights and terrain kinds.
local paint = require("view.paint")

local graphics = love.graphics
local shader = graphics.newShader("view/land.glsl")

---@class Land
---@field kinds love.Image a texel for each cell
---@field light love.Image
---@field map love.Image for the corner of the screen
local Land = {}
Land.__index = Land

---@param ground Ground
---@param texel fun(x: integer, z: integer): number, number, number, number
---@return love.Image
local function image_of(ground, texel)
  local pixels = love.image.newImageData(ground.width, ground.depth)
  pixels:mapPixel(texel)
  return graphics.newImage(pixels)
end

---@param ground Ground
---@return Land
function Land.new(ground)
  local cells = ground.cells

  local function sunlight(x, z) -- from the north-west; 0.5 on level ground
    local behind = cells[math.max(z - 1, 0)][math.max(x - 1, 0)]
    local ahead = cells[math.min(z + 1, ground.depth - 1)][math.min(x + 1, ground.width - 1)]
    return 0.5 + 0.2 * math.tanh((ahead.height - behind.height) * 0.6)
  end

  local kinds = image_of(ground, function(x, z)
    while cells[z][x].blocked and x > 0 do x = x - 1 end -- a tree or a house stands on what lies beside it
    local red, green, blue = paint.channels(cells[z][x].colour)
    return red, green, blue, cells[z][x].kind == "water" and 0 or 1
  end)
  kinds:setFilter("nearest")

  return setmetatable({
    kinds = kinds,
    light = image_of(ground, function(x, z) return sunlight(x, z), 0, 0, 1 end),
    map = image_of(ground, function(x, z)
      local light, red, green, blue = 1.8 * sunlight(x, z), paint.channels(cells[z][x].colour)
      return red * light, green * light, blue * light, 1
    end),
  }, Land)
end

---@param time number
function Land:draw(time)
  shader:send("light", self.light)
  shader:send("cells", { self.kinds:getDimensions() })
  shader:send("time", time)
  graphics.setShader(shader)
  graphics.draw(self.kinds, 0, 0, 0, paint.cell)
  graphics.setShader()
end

return Land
