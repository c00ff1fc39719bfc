-- People and beasts. Each is drawn in cells, from its feet, facing east.
local paint = require("view.paint")

local graphics, use, disc = love.graphics, paint.use, paint.disc

local skin = 0xf2c9a0
local homespun = { 0x8a6f4d, 0x5f7f96, 0xa8664e, 0x77804a, 0x96708c }
local spell_colours = { Heal = 0x60ff90, MoonPrayer = 0x80a8ff }

---@param colour integer
local function person(colour)
  use(colour)
  graphics.polygon("fill", -0.32, 0, -0.17, -0.72, 0.17, -0.72, 0.32, 0)
  use(colour, 1, 0.72)
  graphics.polygon("fill", -0.32, 0, -0.17, -0.72, -0.05, -0.72, -0.1, 0)
  use(skin)
  disc(0, -0.84, 0.19)
  use(paint.ink)
  disc(0.09, -0.84, 0.03)
end

---@param colour integer
local function villager(colour)
  person(colour)
  use(0xe3c56e)
  disc(0, -0.97, 0.3, 0.07)
  disc(0, -1.02, 0.15, 0.11)
end

---@param spell string?
local function staff(spell)
  use(0x5b4030)
  graphics.rectangle("fill", 0.36, -1.15, 0.06, 1.15)
  use(paint.cream)
  disc(0.39, -1.2, 0.09)
  if spell then paint.glow(0.39, -1.2, 0.7, spell_colours[spell] or 0xff6020, 1) end
end

---@param colour integer
---@param spell string?
local function wizard(colour, spell)
  person(colour)
  use(colour, 1, 0.8)
  disc(0, -0.98, 0.36, 0.08)
  use(colour)
  graphics.polygon("fill", -0.2, -1, 0.2, -1, -0.1, -1.55)
  staff(spell)
end

---@param colour integer
---@param spell string?
local function guard(colour, spell)
  person(colour)
  use(0xc8ccd8)
  graphics.arc("fill", 0, -0.88, 0.23, math.pi, 2 * math.pi, 12)
  disc(-0.14, -0.38, 0.24, 0.28)
  use(0xb03838)
  disc(-0.14, -0.38, 0.09)
  disc(-0.04, -1.14, 0.12, 0.07)
  staff(spell)
end

---@param colour integer
local function wolf(colour)
  use(colour, 1, 0.7)
  for _, x in ipairs({ -0.36, -0.2, 0.12, 0.26 }) do
    graphics.rectangle("fill", x, -0.3, 0.1, 0.3)
  end
  graphics.polygon("fill", -0.38, -0.52, -0.8, -0.62, -0.42, -0.32)
  graphics.polygon("fill", 0.28, -0.66, 0.33, -0.92, 0.48, -0.7)
  use(colour)
  disc(0, -0.42, 0.46, 0.22)
  disc(0.42, -0.58, 0.19)
  graphics.polygon("fill", 0.5, -0.7, 0.8, -0.52, 0.48, -0.42)
  use(paint.gold)
  disc(0.49, -0.62, 0.035)
end

---@param colour integer
local function bear(colour)
  use(colour, 1, 0.7)
  graphics.rectangle("fill", -0.42, -0.3, 0.24, 0.3)
  graphics.rectangle("fill", 0.1, -0.3, 0.24, 0.3)
  disc(0.4, -0.82, 0.08)
  use(colour)
  disc(-0.04, -0.52, 0.52, 0.36)
  disc(0.48, -0.6, 0.22)
  use(colour, 1, 1.7)
  disc(0.68, -0.54, 0.11, 0.08)
  use(paint.ink)
  disc(0.55, -0.66, 0.03)
end

-- By the name of the character's file. Anyone else is a villager.
local looks = {
  Nathaniel = { draw = wizard, colour = 0x3b6cf0, size = 1.2 },
  Ton = { draw = wizard, colour = 0xe0453a, size = 1.2 },
  Mikel = { draw = wizard, colour = 0x1fb5b0, size = 1.2 },
  Vala = { draw = wizard, colour = 0xb45cf0, size = 1.2 },
  Boss = { draw = wizard, colour = 0x40203c, size = 2 },
  Guard = { draw = guard, colour = 0x6a7288, size = 1.15 },
  Sentry = { draw = guard, colour = 0x886a58, size = 1.15 },
  Priest = { draw = person, colour = 0xf4f0e6, size = 1.1 },
  Wolf = { draw = wolf, colour = 0x70727e, size = 1 },
  Bear = { draw = bear, colour = 0x6b4528, size = 1.4 },
}

local figures = {}

---@param character Character
---@return {draw: function, colour: integer, size: number}
function figures.look_of(character)
  return looks[character.character] or { draw = villager, colour = homespun[character.npc % #homespun + 1], size = 1 }
end

---@param character Character
---@param game Game
function figures.draw(character, game)
  local look, spell = figures.look_of(character), game.spells[character.npc]
  graphics.scale(look.size)
  paint.shadow(0.42)
  if character.heading > 180 then graphics.scale(-1, 1) end
  if not character.alive then
    graphics.rotate(-math.pi / 2)
  elseif character.speed > 0 then
    local stride = math.sin(game.time * 11 + character.npc)
    graphics.translate(0, -0.07 * math.abs(stride))
    graphics.rotate(0.06 * stride)
  end
  look.draw(look.colour, spell and spell.text)
end

return figures
