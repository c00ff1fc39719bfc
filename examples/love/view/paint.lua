-- Colours, fonts and strokes that the views share.
local graphics = love.graphics

local paint = {
  cell = 32, -- pixels
  small = graphics.newFont(13),
  medium = graphics.newFont(17),
  large = graphics.newFont(34),
  gold = 0xffd45e,
  cream = 0xfdf6e3,
  ink = 0x1c1a26,
}

---@param colour integer 0xRRGGBB
---@return number, number, number
function paint.channels(colour)
  return bit.rshift(colour, 16) / 255, bit.rshift(colour, 8) % 256 / 255, colour % 256 / 255
end

---@param colour integer
---@param opacity number?
---@param brightness number?
function paint.use(colour, opacity, brightness)
  local red, green, blue = paint.channels(colour)
  brightness = brightness or 1
  graphics.setColor(red * brightness, green * brightness, blue * brightness, opacity or 1)
end

-- Draws in cells, with the origin at a point.
---@param at Point
---@param draw function
function paint.at(at, draw, ...)
  graphics.push()
  graphics.translate(at.x * paint.cell, at.z * paint.cell)
  graphics.scale(paint.cell)
  draw(...)
  graphics.pop()
end

---@param x number
---@param y number
---@param radius number
---@param height number? its other radius
function paint.disc(x, y, radius, height)
  graphics.ellipse("fill", x, y, radius, height or radius, 24)
end

---@param radius number
function paint.shadow(radius)
  paint.use(0x101828, 0.28)
  paint.disc(radius / 4, 0, radius, radius / 2.4)
end

local halo = love.image.newImageData(64, 64)
halo:mapPixel(function(x, y)
  return 1, 1, 1, math.max(0, 1 - math.sqrt((x - 31.5) ^ 2 + (y - 31.5) ^ 2) / 32) ^ 2
end)
local halo_image = graphics.newImage(halo)

---@param x number
---@param y number
---@param radius number
---@param colour integer
---@param strength number
function paint.glow(x, y, radius, colour, strength)
  graphics.setBlendMode("add")
  paint.use(colour, strength)
  graphics.draw(halo_image, x, y, 0, radius / 32, radius / 32, 32, 32)
  graphics.setBlendMode("alpha")
end

-- Centred on x, and outlined to be legible on any ground.
---@param text string
---@param font love.Font
---@param x number
---@param y number
---@param colour integer
---@param opacity number?
function paint.label(text, font, x, y, colour, opacity)
  x, y = math.floor(x - font:getWidth(text) / 2), math.floor(y)
  paint.use(paint.ink, (opacity or 1) * 0.6)
  for corner = 0, 3 do
    graphics.print(text, font, x + corner % 2 * 2 - 1, y + math.floor(corner / 2) * 2 - 1)
  end
  paint.use(colour, opacity)
  graphics.print(text, font, x, y)
end

---@param x number
---@param y number
---@param width number
---@param height number
---@param share number
---@param colour integer
function paint.bar(x, y, width, height, share, colour)
  paint.use(0x000000, 0.55)
  graphics.rectangle("fill", x - 1, y - 1, width + 2, height + 2, 2)
  paint.use(colour)
  graphics.rectangle("fill", x, y, width * share, height)
end

return paint
