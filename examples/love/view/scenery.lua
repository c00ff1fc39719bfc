-- What stands on the ground and never moves. Each is drawn in cells, from its foot.
local paint = require("view.paint")

local graphics, use, disc = love.graphics, paint.use, paint.disc

---@class Prop: Point
---@field draw fun(prop: Prop, game: Game)
---@field name string? of the story's object
---@field width integer?
---@field depth integer?

---@param prop Prop
local function tree(prop)
  local whim = love.math.noise(prop.x * 0.71, prop.z * 0.71)
  graphics.scale(0.85 + whim * 0.4)
  paint.shadow(0.7)
  use(0x5b4030)
  graphics.rectangle("fill", -0.09, -0.6, 0.18, 0.62)
  if whim < 0.55 then
    for tier = 0, 2 do
      local reach, foot = 0.62 - tier * 0.14, -0.3 - tier * 0.38
      use(0x2f7048, 1, 0.95 + tier * 0.12)
      graphics.polygon("fill", -reach, foot, reach, foot, 0, foot - 0.8)
      use(0x10302c, 0.35)
      graphics.polygon("fill", reach / 5, foot, reach, foot, 0, foot - 0.8)
    end
  else
    for layer = 0, 2 do
      local shift, radius = layer * 0.08, 0.42 - layer * 0.09
      use(whim > 0.85 and 0x8c8a30 or 0x3c7c3a, 1, 0.85 + layer * 0.2)
      disc(-0.28 - shift, -0.75 - shift, radius)
      disc(0.28 - shift, -0.78 - shift, radius)
      disc(-shift, -1.12 - shift, radius)
    end
  end
end

local function stone()
  paint.shadow(0.5)
  use(0xa3a3ad)
  graphics.polygon("fill", -0.38, 0.05, -0.3, -0.6, 0.02, -0.82, 0.3, -0.55, 0.38, 0.05)
  use(0x767684)
  graphics.polygon("fill", 0.08, 0.05, 0.02, -0.82, 0.3, -0.55, 0.38, 0.05)
end

---@param prop Prop
local function house(prop)
  local half, eaves, top = prop.width / 2, -1.15, -prop.depth - 0.5
  local ridge = top + (eaves - top) * 0.35
  use(0x101828, 0.25)
  graphics.polygon("fill", -half, 0, half, top + 0.6, half + 0.6, top + 1.1, half + 0.6, 0.3, 0.3 - half, 0.3)
  use(0xeee0c0)
  graphics.rectangle("fill", -half, eaves, prop.width, -eaves)
  for column = 0, prop.width - 1 do
    local left = column - half
    use(0x6b4a32)
    graphics.rectangle("fill", left, eaves, 0.08, -eaves)
    if column == 1 then
      graphics.rectangle("fill", left + 0.28, -0.8, 0.52, 0.8)
    else
      graphics.rectangle("fill", left + 0.3, -0.82, 0.48, 0.48)
      use(0xffd98a)
      graphics.rectangle("fill", left + 0.36, -0.76, 0.36, 0.36)
    end
  end
  local roof = love.math.noise(prop.x * 0.37, prop.z * 0.37) < 0.6 and 0xb5573c or 0xb8924e
  use(roof, 1, 1.15)
  graphics.rectangle("fill", -half - 0.2, top, prop.width + 0.4, ridge - top)
  local rows = prop.depth * 2
  for row = 0, rows - 1 do
    local height = (eaves + 0.1 - ridge) / rows
    use(roof, 1, 0.95 - row % 2 * 0.07 - row * 0.015)
    graphics.rectangle("fill", -half - 0.2, ridge + row * height, prop.width + 0.4, height)
  end
  use(0x77707a)
  graphics.rectangle("fill", half - 0.9, ridge - 0.45, 0.38, 0.7)
end

---@param prop Prop
---@param game Game
local function obelisk(prop, game)
  local light = game.met[prop.name] and paint.gold or 0x6fd8ff
  paint.shadow(0.8)
  use(0x6c6c84)
  graphics.polygon("fill", -0.42, 0, -0.26, -2.2, 0, -2.65, 0.26, -2.2, 0.42, 0)
  use(0x48485e)
  graphics.polygon("fill", 0.14, 0, 0, -2.65, 0.26, -2.2, 0.42, 0)
  use(light)
  for rune = 1, 4 do
    graphics.circle("fill", -0.08, -rune * 0.44, 0.12, 3 + rune % 2)
  end
  paint.glow(0, -1.1, 2.4, light, 0.45 + 0.12 * math.sin(game.time * 2))
end

---@param game Game
local function book(_, game)
  local y = -1.1 + 0.08 * math.sin(game.time * 2)
  stone()
  use(paint.cream)
  graphics.polygon("fill", 0, y, -0.45, y - 0.1, -0.45, y - 0.55, 0, y - 0.45)
  graphics.polygon("fill", 0, y, 0.45, y - 0.1, 0.45, y - 0.55, 0, y - 0.45)
  paint.glow(0, y - 0.2, 2.5, paint.gold, 0.7)
end

-- Houses are rectangles of cells. Gives one only for its top left cell.
---@param cells table
---@param x integer
---@param z integer
---@return Prop?
local function house_at(cells, x, z)
  local function is_house(east, south)
    local cell = cells[z + south] and cells[z + south][x + east]
    return cell and cell.kind == "house"
  end
  if is_house(-1, 0) or is_house(0, -1) then return end
  local width, depth = 1, 1
  while is_house(width, 0) do width = width + 1 end
  while is_house(0, depth) do depth = depth + 1 end
  return { x = x + width / 2, z = z + depth, width = width, depth = depth, draw = house }
end

---@param game Game
---@return Prop[]
return function(game)
  local props, cells = {}, game.ground.cells
  for z = 0, game.ground.depth - 1 do
    for x = 0, game.ground.width - 1 do
      if cells[z][x].kind == "house" then
        props[#props + 1] = house_at(cells, x, z)
      elseif cells[z][x].blocked then
        props[#props + 1] = { x = x + 0.5, z = z + 0.7, draw = cells[z][x].kind == "tree" and tree or stone }
      end
    end
  end
  for name, at in pairs(game.objects) do
    local draw = name:find("Obelisk") and obelisk or name == "holyBook" and book
    if draw then props[#props + 1] = { x = at.x, z = at.z, name = name, draw = draw } end
  end
  return props
end
