-- One race: advances the world, and keeps what the view needs to know of its events.
local C = require("ebertan").C
local Hero = require("hero")
local Missile = require("missile")
local World = require("world")

local titles = {
  Obelisks = "Read the four obelisks",
  Gorge = "Enter the gorge, and defeat Morvath",
  Book = "Be the first to reach the holy book",
}

---@class Note something to show for a while
---@field text string
---@field since number

---@class Flash: Note, Point a burst, or a number that floats up
---@field kind "burst"|"harm"|"help"|"plain"

---@class Spell: Note
---@field seconds number

---@class Game
---@field world World
---@field ground Ground
---@field objects table<string, Point>
---@field characters table<Npc, Character>
---@field hero Hero
---@field time number
---@field missiles Missile[]
---@field flashes Flash[] oldest first
---@field speech table<Npc, Note> the last that each has said
---@field spells table<Npc, Spell> those being cast
---@field chapters table<string, Goal[]> the hero's goals, as he entered each state of the story
---@field met table<string, boolean> by their names
---@field notice Note?
---@field ending string?
local Game = {}
Game.__index = Game

---@param seed integer
---@return Game
function Game.new(seed)
  local world = World.load("ebertan", seed)
  local ground = world:ground()
  local game = setmetatable({
    world = world, ground = ground, objects = world:objects(), hero = Hero.new(world, ground),
    time = 0, missiles = {}, flashes = {}, speech = {}, spells = {}, chapters = {}, met = {},
  }, Game)
  game:update(0)
  return game
end

---@param text string? none clears the last
function Game:hint(text)
  self.notice = text and { text = text, since = self.time }
end

-- Shows news, and keeps it in the terminal.
---@param format string
function Game:announce(format, ...)
  self:hint(format:format(...))
  print(self.notice.text)
end

---@param kind "burst"|"harm"|"help"|"plain"
---@param at Point
---@param text string?
function Game:flash(kind, at, text)
  table.insert(self.flashes, { kind = kind, x = at.x, z = at.z, text = text or "", since = self.time })
end

---@return string title
---@return Goal[]
function Game:goals()
  local state = self.hero.body.story
  self.chapters[state] = self.chapters[state] or self.world:goals(self.hero.npc)
  for _, goal in ipairs(self.chapters[state]) do
    local place = self.characters[goal.npc] or goal
    goal.x, goal.z, goal.met = place.x, place.z, self.met[goal.name]
  end
  return titles[state], self.chapters[state]
end

---@type table<integer, fun(game: Game, event: Event, who: Character)>
local reactions = {
  [C.EBT_EVENT_CAST] = function(game, event, who)
    game.spells[who.npc] = { text = event.name, since = game.time, seconds = event.value }
  end,

  [C.EBT_EVENT_OUTCOME] = function(game, event, who)
    game.spells[who.npc] = nil
    if event.text ~= "works" then
      game:flash("plain", who, event.name == "Bite" and "misses" or event.text)
    elseif event.name == "Heal" or event.name == "MoonPrayer" then
      game:flash("help", who, event.name == "Heal" and "+ health" or "+ mana")
      if who == game.hero.body then print(("Your %s works."):format(event.name)) end
    end
  end,

  [C.EBT_EVENT_MISSILE] = function(game, event, who)
    table.insert(game.missiles, Missile.new(event, who, game.characters[event.other]))
  end,

  [C.EBT_EVENT_HIT] = function(game, event, who)
    game:flash("harm", who, ("%.0f"):format(-event.value))
    if event.other == game.hero.npc and who ~= game.hero.body then
      print(("Your %s costs %s %.0f hp."):format(event.name, who.name, event.value))
    end
  end,

  [C.EBT_EVENT_DEATH] = function(game, _, who)
    game.spells[who.npc] = nil
    if who == game.hero.body then
      game:announce("You have fallen, and will wake in the village.")
    elseif who.story or who.character == "Boss" then
      game:announce("%s has fallen.", who.name)
    end
  end,

  [C.EBT_EVENT_SAY] = function(game, event, who)
    game.speech[who.npc] = { text = event.text, since = game.time }
    if who.npc == game.hero.asked then
      game.hero.asked = nil
      print(("%s answers: %s"):format(who.name, event.text))
    end
  end,

  [C.EBT_EVENT_SUBSTATE] = function(game, event, who)
    if who == game.hero.body then
      game.met[event.text] = true
      print(("You are done with %s."):format(event.text))
    end
  end,

  [C.EBT_EVENT_END] = function(game, _, who)
    game.ending = who == game.hero.body and "You win! The holy book is yours."
      or ("You lose. %s has the holy book."):format(who.name)
  end,

  [C.EBT_EVENT_FAULT] = function(_, event)
    error(event.text)
  end,
}

---@private
---@param seconds number
function Game:fly_missiles(seconds)
  for index = #self.missiles, 1, -1 do
    local missile = self.missiles[index]
    local landed, struck = missile:fly(seconds, self)
    if landed then
      self.world:missile_hit(missile.id, struck and struck.npc)
      self:flash("burst", missile)
      table.remove(self.missiles, index)
    end
  end
end

---@param seconds number
function Game:update(seconds)
  self.time = self.time + seconds
  self:fly_missiles(seconds)

  local events = self.world:advance(seconds)
  self.characters = self.world:characters()
  self.hero.body = self.characters[self.hero.npc]
  for _, event in ipairs(events) do
    local react = reactions[event.type]
    if react then react(self, event, self.characters[event.npc]) end
  end

  while self.flashes[1] and self.time - self.flashes[1].since > 2 do
    table.remove(self.flashes, 1)
  end
  if self.world:finished() then
    self.ending = self.ending or "You lose. Night has fallen, and the book is lost."
    print(self.ending)
  end
end

return Game
