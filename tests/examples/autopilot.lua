-- Plays the LÖVE example through its keys, at a fixed step and as fast as it can. The test appends it to main.lua.
-- With SCREENSHOTS naming a folder, it keeps the frames that it draws there.
local ebertan = require("ebertan")
local Game = require("game")
local geometry = require("geometry")

local step = 1 / 30
local frames_between_pictures = 30 * 60

local game ---@type Game
local new_game = Game.new
function Game.new(seed)
  game = new_game(seed)
  return game
end

local held = {}
function love.keyboard.isDown(key)
  return held[key] or false
end

---@param goal Point
local function steer_to(goal)
  local hero = game.hero.body
  local query = ebertan.struct("ebt_path_query", {
    mover = "Walker", from = { hero.x, hero.z }, to = { goal.x, goal.z },
  })
  local path = ebertan.struct("ebt_path")
  ebertan.check(ebertan.C.ebt_world_find_path(game.world.handle, query, path))
  local next = path.cell_count > 1 and { x = path.cells[1].x + 0.5, z = path.cells[1].z + 0.5 } or hero
  held = { d = next.x > hero.x + 0.1, a = next.x < hero.x - 0.1, s = next.z > hero.z + 0.1, w = next.z < hero.z - 0.1 }
end

---@param frame integer
local function question_a_villager(frame)
  local villager = geometry.nearest(game.characters, game.hero.body, math.huge, function(other)
    return other.villager
  end)
  steer_to(assert(villager))
  if frame % 30 == 0 then love.keypressed("e") end
end

local function race()
  local hero = game.hero.body
  local goal = geometry.nearest(select(2, game:goals()), hero, math.huge, function(goal) return not goal.met end)
  steer_to(goal or hero)
  if game.world:gauge(hero.npc, "mana") < 0.2 then love.keypressed("p") end
  if hero.health > 0.4 then love.keypressed("space") end
  if hero.health < 0.9 then love.keypressed("h") end
end

---@param name string
local function draw(name)
  love.graphics.clear()
  love.draw()
  local folder = os.getenv("SCREENSHOTS")
  if folder then
    love.graphics.captureScreenshot(function(picture)
      local file = assert(io.open(("%s/%s.png"):format(folder, name), "wb"))
      file:write(picture:encode("png"):getString())
      file:close()
    end)
  end
  love.graphics.present()
end

function love.run()
  love.load(love.arg.parseGameArguments(arg))
  local frame, fights_drawn, next_fight = 0, 0, 0
  while not game.ending do
    frame = frame + 1
    if game.hero.questions < 2 then question_a_villager(frame) else race() end
    love.update(step)

    local missile = geometry.nearest(game.missiles, game.hero.body, 8)
    if missile and missile.flown > 3 and fights_drawn < 3 and frame > next_fight then
      fights_drawn, next_fight = fights_drawn + 1, frame + 200
      draw("fight-" .. frame)
    elseif frame % frames_between_pictures == 70 then
      draw("frame-" .. frame)
    end
  end
  draw("ending")
  return function() return 0 end
end

-- LÖVE's own would show the error, and wait for a key.
function love.errorhandler(message)
  print(debug.traceback(message))
  os.exit(1)
end
