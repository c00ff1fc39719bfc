help = "Turns each state of the race into a hero's tasks"

-- Each racer visits the obelisks in a different order, so that their paths cross.
local tours = {
  Nathaniel = { "WoodObelisk", "LakeObelisk", "HeathObelisk", "HillObelisk" },
  Ton = { "LakeObelisk", "WoodObelisk", "HillObelisk", "HeathObelisk" },
  Mikel = { "LakeObelisk", "HeathObelisk", "HillObelisk", "WoodObelisk" },
  Vala = { "HillObelisk", "WoodObelisk", "LakeObelisk", "HeathObelisk" },
}

local summons = "Our priest Matheel is gone, and the holy book with him. Four obelisks show the way. "
  .. "Whoever finds him first shall keep the book!"

---@param goal ebertan.Goal
---@return ebertan.Place
local function place_of(goal)
  return { x = goal.cell.x, z = goal.cell.z, within = goal.radius }
end

-- The task loops, in case a crowd keeps the hero from an obelisk.
---@param turn ebertan.Turn
---@return ebertan.Task
local function round_of_obelisks(turn)
  local places = {}
  for _, obelisk in ipairs(tours[name_of(turn.hero)]) do
    for _, goal in ipairs(turn.goals) do
      if goal.object == obelisk then places[#places + 1] = place_of(goal) end
    end
  end
  return { kind = "visit", places = places, loops = true }
end

-- Also called for a hero who has come back to life, with the goals that are left.
---@param turn ebertan.Turn
---@param director ebertan.Director
function story(turn, director)
  director.cancel_tasks(turn.hero)
  if turn.state == "Obelisks" then
    if turn.tick == 1 and name_of(turn.hero) == "Nathaniel" then director.say(find_npc("Oswin"), summons) end
    director.give_task(turn.hero, round_of_obelisks(turn))
    return
  end
  for _, goal in ipairs(turn.goals) do
    if goal.event == "kill" then
      director.give_task(turn.hero, { kind = "attack", target = goal.npc })
    else
      director.give_task(turn.hero, { kind = "visit", places = { place_of(goal) } })
    end
  end
end
