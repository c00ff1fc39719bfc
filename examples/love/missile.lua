-- A fireball in flight. Ebertan says when one is loosed, and the game says what it strikes.
local geometry = require("geometry")

local range = 16 -- cells
local body_radius = 0.7
local obstacle_radius = 0.35
local longest_step = 0.25 -- so that it passes through nothing in a slow frame

---@class Missile: Point
---@field id integer
---@field action string
---@field caster Npc
---@field east number its direction
---@field south number
---@field speed number
---@field flown number
local Missile = {}
Missile.__index = Missile

---@param event Event
---@param caster Character
---@param target Point
---@return Missile
function Missile.new(event, caster, target)
  local angle = math.atan2(target.z - caster.z, target.x - caster.x)
  return setmetatable({
    id = event.missile, action = event.name, speed = event.value, caster = caster.npc,
    x = caster.x, z = caster.z, east = math.cos(angle), south = math.sin(angle), flown = 0,
  }, Missile)
end

---@private
---@param ground Ground
---@return boolean
function Missile:is_stopped_by(ground)
  local x, z = math.floor(self.x), math.floor(self.z)
  local cell = ground.cells[z] and ground.cells[z][x]
  return not cell or cell.blocked and geometry.distance(self, { x = x + 0.5, z = z + 0.5 }) < obstacle_radius
end

---@param seconds number
---@param game Game
---@return boolean landed
---@return Character? struck
function Missile:fly(seconds, game)
  local function is_fair_game(other)
    return other.alive and game.world:are_enemies(self.caster, other.npc)
  end
  local steps = math.ceil(self.speed * seconds / longest_step)
  local step = self.speed * seconds / steps
  for _ = 1, steps do
    self.x, self.z, self.flown = self.x + self.east * step, self.z + self.south * step, self.flown + step
    local struck = geometry.nearest(game.characters, self, body_radius, is_fair_game)
    if struck or self.flown > range or self:is_stopped_by(game.ground) then return true, struck end
  end
  return false
end

return Missile
