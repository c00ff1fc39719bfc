local footwork = require("footwork")
local distance = footwork.distance

help = "Keeps the place where it starts: warns, fights, and rages when wounded. It never heals and never flees"
states = { "Watch", "Warn", "Fight", "Rage", "Return" }
animations = { Watch = "idle", Warn = "threaten", Fight = "fight", Rage = "rage", Return = "walk" }
parameters = {
  leash = { default = 6, min = 0, max = 1000, help = "How far it goes from its post" },
  patience = { default = 2, min = 0, max = 3600, help = "The seconds between its warning and its first blow" },
  rage = { default = 0.4, min = 0, max = 1, help = "The share of its hp below which it rages" },
  fury = { default = 1.25, min = 0, max = 10, help = "Multiplies its damage while it rages" },
}

local seconds_to_forget = 5

-- What the boss says when it enters a state. NAME is replaced by its target's name.
local lines = {
  Warn = { "Turn back, NAME. The gorge is closed.", "No further, NAME.", "The book is not for you, NAME." },
  Fight = { "Then burn.", "You were warned." },
  Rage = { "Enough! I will bring the mountain down on you!" },
}

---@class Boss: Strafer
---@field post ebertan.Cell
---@field alert_until number the game time at which it forgets an intruder
---@field strikes_at number when its warning runs out

-- The nearest enemy that it could strike from within its leash, or else whoever has just hit it.
---@param me Boss
---@param senses ebertan.Senses
---@return ebertan.Npc?
local function intruder(me, senses)
  if senses.nearest_enemy then
    local reach = senses.parameters.leash + senses.attack_range
    for _, enemy in ipairs((seen("enemy"))) do
      if distance(enemy.cell, me.post) <= reach then return enemy.npc end
    end
  end
  return senses.happened.hit and senses.hit_by or nil
end

---@param me Boss
---@param senses ebertan.Senses
---@param intent ebertan.Intent
local function keep_watch(me, senses, intent)
  local found = intruder(me, senses)
  if found then
    me.alert_until = senses.time + seconds_to_forget
    if not senses.target_seen then intent.target = found end
  elseif senses.time >= me.alert_until then
    intent.target = nil
  end
end

---@param me Boss
---@param senses ebertan.Senses
---@param intent ebertan.Intent
---@return string state, string reason
local function next_state(me, senses, intent)
  local state = intent.state
  if not intent.target then
    if distance(senses.cell, me.post) < 2 then return "Watch", "is alone at its post" end
    return "Return", "the intruder is gone"
  end
  if senses.hp < senses.max_hp * senses.parameters.rage then return "Rage", "is badly wounded" end

  local provoked = senses.attackers > 0 or senses.happened.hit
  local is_patient = state == "Warn" and not provoked and senses.time < me.strikes_at
  if state == "Watch" or is_patient then return "Warn", "an intruder has come" end
  return "Fight", provoked and "is attacked" or "its warning was ignored"
end

---@param me Boss
---@param senses ebertan.Senses
---@param intent ebertan.Intent
---@param state string
local function enter(me, senses, intent, state)
  intent.state = state
  intent.damage_scale = state == "Rage" and senses.parameters.fury or 1
  if state == "Warn" then me.strikes_at = senses.time + senses.parameters.patience end

  local choices = lines[state]
  if choices then
    local line = choices[math.random(#choices)]
    say((line:gsub("NAME", { NAME = name_of(intent.target) })))
  end
end

---@param me Boss
---@param senses ebertan.Senses
---@param intent ebertan.Intent
local function fight(me, senses, intent)
  if distance(senses.cell, me.post) < senses.parameters.leash then
    footwork.engage(me, senses, intent)
  else
    intent.move = "stand"
  end
  if not senses.casting then intent.action = choose_action() end
end

---@param me Boss
---@param senses ebertan.Senses
---@param intent ebertan.Intent
function start(me, senses, intent)
  me.post, me.alert_until, me.strikes_at = senses.cell, 0, 0
  intent.healing_scale = 0 -- so its selector sees no point in healing
end

---@param me Boss
---@param senses ebertan.Senses
---@param intent ebertan.Intent
function think(me, senses, intent)
  if senses.happened.kill then say("Who is next?") end
  keep_watch(me, senses, intent)

  local state, reason = next_state(me, senses, intent)
  if state ~= intent.state then
    because(reason)
    enter(me, senses, intent, state)
  end

  if state == "Fight" or state == "Rage" then
    fight(me, senses, intent)
  else
    intent.move, intent.pace, intent.goal, intent.distance = "to", "walk", me.post, 0
  end
end
