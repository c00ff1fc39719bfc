help = "Shoots at the nearest enemy, and at times cries out how long it has thought"
states = { "Wait", "Fight" }
parameters = {
  reach = { default = 4, min = 1, max = 10, help = "How near it goes" },
  cry = { default = 50, min = 1, max = 1000, help = "The thinks between its cries" },
}

---@param me table
---@param senses ebertan.Senses
---@param intent ebertan.Intent
function think(me, senses, intent)
  me.thinks = (me.thinks or 0) + 1
  if me.thinks % senses.parameters.cry == 0 then say("I have thought " .. me.thinks .. " times") end
  intent.state = senses.nearest_enemy and "Fight" or "Wait"
  intent.target = senses.nearest_enemy
  intent.move = senses.nearest_enemy and "follow" or "stand"
  intent.distance = senses.parameters.reach
  intent.action = senses.variables.resources > 0 and "Shoot" or "Refill"
end
