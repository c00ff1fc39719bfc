-- You are Nathaniel, in the race for the holy book:  EBERTAN_PREFIX=<where Ebertan is installed> love .
local Game = require("game")
local hud = require("view.hud")
local Scene = require("view.scene")
local studio = require("studio")

local spell_keys = { space = "Fireball", h = "Heal", p = "MoonPrayer" }

local game ---@type Game
local scene ---@type Scene
local has_studio = false

---@param seed integer
local function start(seed)
  game = Game.new(seed)
  scene = Scene.new(game)
  if has_studio then studio.open(game.world) end
end

---@param arguments string[] a seed, if you want the same race again; and --studio
function love.load(arguments)
  has_studio = arguments[#arguments] == "--studio"
  start(tonumber(arguments[1]) or os.time())
end

---@param ... love.KeyConstant
---@return 0|1
local function held(...)
  return love.keyboard.isDown(...) and 1 or 0
end

---@param seconds number
function love.update(seconds)
  seconds = math.min(seconds, 0.1)
  if not (studio.serve() or game.ending) then
    game.hero:walk(held("d", "right") - held("a", "left"), held("s", "down") - held("w", "up"), seconds)
    game:update(seconds)
  end
  scene:update(seconds)
end

---@param key love.KeyConstant
function love.keypressed(key)
  if key == "escape" then
    love.event.quit()
  elseif game.ending then
    if key == "return" then start(os.time()) end
  elseif key == "e" then
    game:hint(game.hero:ask(game.characters))
  elseif spell_keys[key] then
    game:hint(game.hero:cast(spell_keys[key]))
  end
end

function love.draw()
  scene:draw()
  hud.draw(game, scene)
end

love.quit = studio.close
