-- The gauges, the story's goal, the map and the keys.
local figures = require("view.figures")
local paint = require("view.paint")

local graphics, use = love.graphics, paint.use

local margin = 16
local gauges = { { "hp", 0xe5534b }, { "mana", 0x5b8cf5 }, { "energy", 0xe8c04a } }

-- Draws a panel, and moves the origin to its corner until the next one.
---@param x number
---@param y number
---@param width number
---@param height number
local function panel(x, y, width, height)
  graphics.origin()
  graphics.translate(math.floor(x), math.floor(y))
  use(paint.ink, 0.82)
  graphics.rectangle("fill", 0, 0, width, height, 8)
end

---@param game Game
local function draw_gauges(game)
  panel(margin, margin, 250, 84)
  for index, gauge in ipairs(gauges) do
    use(paint.cream)
    graphics.print(gauge[1], paint.small, 14, index * 22 - 10)
    paint.bar(72, index * 22 - 7, 164, 10, game.world:gauge(game.hero.npc, gauge[1]), gauge[2])
  end
end

---@param title string
---@param goals Goal[]
local function draw_goals(title, goals)
  local width = math.max(250, paint.medium:getWidth(title) + 28)
  panel(margin, margin + 94, width, 46 + #goals * 20)
  use(paint.gold)
  graphics.print(title, paint.medium, 14, 10)
  for index, goal in ipairs(goals) do
    local words = goal.name:gsub("(%l)(%u)", "%1 %2"):gsub("^%l", string.upper)
    use(goal.met and paint.gold or paint.cream)
    graphics.circle(goal.met and "fill" or "line", 20, 26 + index * 20, 5)
    graphics.print(words, paint.small, 34, 18 + index * 20)
  end
end

---@param game Game
---@param map love.Image
---@param goals Goal[]
local function draw_map(game, map, goals)
  local width, height = map:getDimensions()
  panel(graphics.getWidth() - width - 12 - margin, margin, width + 12, height + 12)
  graphics.translate(6, 6)
  use(0xffffff)
  graphics.draw(map)
  local function pin(at, colour, rim, corners)
    use(rim)
    graphics.circle("fill", at.x, at.z, 5, corners)
    use(colour)
    graphics.circle("fill", at.x, at.z, 3.5, corners)
  end
  for _, goal in ipairs(goals) do
    if not goal.met then pin(goal, paint.gold, paint.ink, 4) end
  end
  for _, racer in pairs(game.characters) do
    if racer.story and racer.alive then pin(racer, figures.look_of(racer).colour, paint.cream, 16) end
  end
end

---@param topic string
local function draw_keys(topic)
  local key, meaning = { paint.channels(paint.gold) }, { paint.channels(paint.cream) }
  local text = graphics.newText(paint.small, {
    key, "WASD", meaning, " walk      ", key, "Space", meaning, " fireball      ", key, "H", meaning, " heal      ",
    key, "P", meaning, " pray for mana      ", key, "E", meaning, " ask about " .. topic,
  })
  panel((graphics.getWidth() - text:getWidth()) / 2 - 16, graphics.getHeight() - 32 - margin, text:getWidth() + 32, 32)
  use(0xffffff)
  graphics.draw(text, 16, 8)
  text:release()
end

---@param ending string
local function draw_ending(ending)
  local width, height = graphics.getDimensions()
  panel(-margin, height - 250, width + 2 * margin, 140)
  paint.label(ending, paint.large, width / 2 + margin, 28, paint.gold)
  paint.label("Enter for another race, Escape to leave", paint.medium, width / 2 + margin, 88, paint.cream)
end

local hud = {}

---@param game Game
---@param scene Scene
function hud.draw(game, scene)
  if game.notice then
    local opacity = math.min(1, 4 - (game.time - game.notice.since))
    local width, height = graphics.getDimensions()
    paint.label(game.notice.text, paint.medium, width / 2, height - 84, paint.cream, opacity)
  end
  local title, goals = game:goals()
  draw_gauges(game)
  draw_goals(title, goals)
  draw_map(game, scene.land.map, goals)
  draw_keys(game.hero:next_topic())
  if game.ending then draw_ending(game.ending) end
  graphics.origin()
end

return hud
