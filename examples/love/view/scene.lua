-- The world around the hero, from the ground up to the speech above people's heads.
local figures = require("view.figures")
local geometry = require("geometry")
local Land = require("view.land")
local paint = require("view.paint")
local props_of = require("view.scenery")

local graphics, cell = love.graphics, paint.cell

local flash_colours = { harm = 0xff7060, help = 0x90ffb0, plain = paint.cream }
local flying_height = 0.8 -- cells
local bubble_width = 270 -- pixels

---@class Scene
---@field game Game
---@field land Land
---@field props Prop[]
---@field camera Point
local Scene = {}
Scene.__index = Scene

---@param game Game
---@return Scene
function Scene.new(game)
  local camera = { x = game.hero.body.x, z = game.hero.body.z }
  return setmetatable({ game = game, land = Land.new(game.ground), props = props_of(game), camera = camera }, Scene)
end

---@param seconds number
function Scene:update(seconds)
  local hero, ground, camera = self.game.hero.body, self.game.ground, self.camera
  local function follow(from, to, margin, extent)
    return math.max(margin, math.min(extent - margin, to + (from - to) * math.exp(-5 * seconds)))
  end
  camera.x = follow(camera.x, hero.x, graphics.getWidth() / 2 / cell, ground.width)
  camera.z = follow(camera.z, hero.z, graphics.getHeight() / 2 / cell, ground.depth)
end

-- Those in view, from north to south, so that the nearer hide the farther.
---@private
---@return (Prop|Character)[]
function Scene:things_in_view()
  local things = {}
  local across, down = graphics.getWidth() / 2 / cell + 5, graphics.getHeight() / 2 / cell + 6
  for _, group in ipairs({ self.props, self.game.characters }) do
    for _, thing in pairs(group) do
      if math.abs(thing.x - self.camera.x) < across and math.abs(thing.z - self.camera.z) < down then
        things[#things + 1] = thing
      end
    end
  end
  table.sort(things, function(one, other) return one.z < other.z or one.z == other.z and one.x < other.x end)
  return things
end

---@param missile Missile
local function draw_missile(missile)
  local size = missile.action == "Fireball" and 0.3 or 0.16
  paint.glow(0, 0, size * 8, 0xff5010, 0.4)
  for ember = 14, 0, -1 do
    local behind, fade = math.min(ember * 0.17, missile.flown), 1 - ember / 15
    local flicker = (love.math.noise(ember * 0.9, missile.flown) - 0.5) * ember * 0.04
    graphics.setColor(1, 0.25 + 0.55 * fade ^ 2, 0.1, fade)
    paint.disc(flicker - missile.east * behind, flicker - missile.south * behind - flying_height, size * fade)
  end
  paint.glow(0, -flying_height, size * 3, 0xffe0a0, 1)
end

---@param age number from 0 to 1
local function draw_burst(age)
  paint.glow(0, -flying_height, 1.5 + 2 * age, 0xff6020, 0.6 * (1 - age))
  for spark = 1, 14 do
    local angle, reach = spark * 2.4, math.sqrt(age) * (0.6 + spark % 4 * 0.3)
    paint.use(spark % 2 == 0 and paint.gold or 0xff6a28, 1 - age ^ 2)
    paint.disc(math.cos(angle) * reach, math.sin(angle) * reach - flying_height, 0.15 * (1 - age))
  end
end

---@param flash Flash
---@param age number seconds
local function draw_flash(flash, age)
  if flash.kind ~= "burst" then
    local y = (flash.z - 3.3 - age) * cell
    paint.label(flash.text, paint.medium, flash.x * cell, y, flash_colours[flash.kind], math.min(1, 2 - age * 1.5))
  elseif age < 0.6 then
    paint.at(flash, draw_burst, age / 0.6)
  end
end

---@param character Character
---@param game Game
local function draw_tag(character, game)
  local x, y = character.x * cell, (character.z - 1.6 * figures.look_of(character).size) * cell
  if character.health < 0.99 then paint.bar(x - 18, y - 3, 36, 4, character.health, 0xe5534b) end
  local spell = game.spells[character.npc]
  if spell and character == game.hero.body then
    local progress = math.min(1, (game.time - spell.since) / spell.seconds)
    paint.bar(x - 18, character.z * cell + 10, 36, 3, progress, paint.gold)
  end
  if character.story or character.character == "Boss" then
    paint.label(character.name, paint.small, x, y - 20, paint.cream)
  end
end

---@param speaker Character
---@param text string
local function draw_bubble(speaker, text)
  local width, lines = paint.small:getWrap(text, bubble_width)
  local height = #lines * paint.small:getHeight()
  local x, tip = math.floor(speaker.x * cell), math.floor((speaker.z - 1.4 * figures.look_of(speaker).size) * cell)
  local left, top = x - math.floor(width / 2), tip - height - 52
  paint.use(paint.cream)
  graphics.rectangle("fill", left - 10, top - 7, width + 20, height + 14, 8)
  graphics.polygon("fill", x - 7, top + height, x + 7, top + height, x, tip)
  paint.use(paint.ink)
  graphics.printf(text, paint.small, left, top, bubble_width)
end

-- Only the latest speaker nearby, as a crowd's bubbles would hide each other.
---@param game Game
local function draw_speech(game)
  local latest, speaker
  for npc, line in pairs(game.speech) do
    local fresh = game.time - line.since < 2 + #line.text / 15 and (not latest or line.since > latest.since)
    if fresh and geometry.distance(game.characters[npc], game.hero.body) < 18 then
      latest, speaker = line, game.characters[npc]
    end
  end
  if latest then draw_bubble(speaker, latest.text) end
end

-- An arrow at the hero's feet.
---@param game Game
local function point_to_goal(game)
  local hero = game.hero.body
  local goal = geometry.nearest(select(2, game:goals()), hero, math.huge, function(goal) return not goal.met end)
  if not goal then return end
  graphics.rotate(math.atan2(goal.z - hero.z, goal.x - hero.x))
  paint.use(paint.ink, 0.7)
  graphics.polygon("fill", 1.72, 0, 1.09, 0.32, 1.09, -0.32)
  paint.use(paint.gold)
  graphics.polygon("fill", 1.58, 0, 1.15, 0.22, 1.15, -0.22)
end

function Scene:draw()
  local game, things = self.game, self:things_in_view()
  graphics.push()
  graphics.translate(math.floor(graphics.getWidth() / 2 - self.camera.x * cell),
    math.floor(graphics.getHeight() / 2 - self.camera.z * cell))

  self.land:draw(game.time)
  paint.at(game.hero.body, point_to_goal, game)
  for _, thing in ipairs(things) do
    paint.at(thing, thing.draw or figures.draw, thing, game)
  end
  for _, missile in ipairs(game.missiles) do
    paint.at(missile, draw_missile, missile)
  end
  for _, thing in ipairs(things) do
    if thing.alive then draw_tag(thing --[[@as Character]], game) end
  end
  for _, flash in ipairs(game.flashes) do
    draw_flash(flash, game.time - flash.since)
  end
  draw_speech(game)
  graphics.pop()
end

return Scene
