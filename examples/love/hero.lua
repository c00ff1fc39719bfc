-- What the player can do. The game decides where Nathaniel stands, and Ebertan what comes of his spells.
local C = require("ebertan").C
local geometry = require("geometry")

local speed = 4.5 -- cells a second; a little quicker than his rivals run
local earshot = 5
local topics = { "the obelisks", "Matheel", "Vala", "the wolves", "Ton", "the gorge", "Mikel", "the book" }
local refusals = {
  [C.EBT_CAST_CANNOT_PAY] = "Too weary for that. Pray for mana, or rest for energy.",
  [C.EBT_CAST_NO_TARGET] = "There is no enemy in sight.",
  [C.EBT_CAST_OUT_OF_REACH] = "Too far away.",
}

---@class Hero
---@field world World
---@field ground Ground
---@field npc Npc
---@field body Character as of the last frame
---@field questions integer asked so far
---@field asked Npc? the villager who has yet to answer
local Hero = {}
Hero.__index = Hero

---@param world World
---@param ground Ground
---@return Hero
function Hero.new(world, ground)
  local npc = world:find("Nathaniel")
  world:make_player(npc)
  return setmetatable({ world = world, ground = ground, npc = npc, questions = 0 }, Hero)
end

-- The scenario's mover keeps him out of the river and off the mountains, as it does his rivals.
---@private
---@param point Point
---@return boolean
function Hero:can_reach(point)
  local row = self.ground.cells[math.floor(point.z)]
  return row ~= nil and row[math.floor(point.x)] ~= nil and self.world:can_step(self.npc, self.body, point)
end

---@param east number -1, 0 or 1
---@param south number likewise
---@param seconds number
function Hero:walk(east, south, seconds)
  if not self.body.alive or (east == 0 and south == 0) then return end
  local step = speed * seconds / math.sqrt(east ^ 2 + south ^ 2)
  local at = { x = self.body.x, z = self.body.z }
  for axis, way in pairs({ x = east, z = south }) do -- one at a time, so that he slides along walls
    at[axis] = at[axis] + way * step
    if not self:can_reach(at) then at[axis] = self.body[axis] end
  end
  self.world:move(self.npc, at, math.deg(math.atan2(east, -south)) % 360)
end

---@param spell string
---@return string? refusal
function Hero:cast(spell)
  if self.body.alive then return refusals[self.world:cast(self.npc, spell)] end
end

---@return string
function Hero:next_topic()
  return topics[self.questions % #topics + 1]
end

---@param characters table<Npc, Character>
---@return string? refusal
function Hero:ask(characters)
  if not self.body.alive then return end
  local villager = geometry.nearest(characters, self.body, earshot, function(other)
    return other.villager and other.alive
  end)
  if not villager then return "There is nobody near enough to ask." end
  self.world:ask(self.npc, villager.npc, self:next_topic())
  self.asked, self.questions = villager.npc, self.questions + 1
end

return Hero
