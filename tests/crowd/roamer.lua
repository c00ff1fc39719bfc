help = "Fights, calls out, sets itself tasks, and roams: now and then a long way"
states = { "Roam", "Fight" }

local function somewhere(reach)
  local x, z = senses.cell.x + math.random(-reach, reach), senses.cell.z + math.random(-reach, reach)
  return nearest_reachable({ x = math.max(x, 0), z = math.max(z, 0) })
end

local function set_out(me)
  me.trips = (me.trips or 0) + 1
  intent.move, intent.goal, intent.distance = "to", somewhere(math.random() < 0.03 and 90 or 8), 0
  if math.random() < 0.2 then
    send({ side = senses.side, radius = 20, delay = 0.5, kind = "news", text = "I have made trips: " .. me.trips })
    stimulate({ kind = "noise", radius = 6, value = 1 })
    if not task() then push_task({ places = { intent.goal }, seconds = 2 }) end
  end
end

function think(me)
  if senses.happened.message then me.heard = messages()[1].text end
  if senses.nearest_enemy and senses.enemy_distance <= 4 then
    if intent.state == "Roam" then say(me.heard or "Who goes there? Stand and be seen!") end
    intent.state, intent.target, intent.move = "Fight", senses.nearest_enemy, "stand"
    if not senses.casting then intent.action = choose_action() end
  elseif senses.movement ~= "under_way" then
    intent.state, intent.target = "Roam", nil
    set_out(me)
  end
end
