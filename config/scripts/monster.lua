-- One script for many kinds of monster:
--
--   a lurker     <Parameters range="0" near="3" wounded="0"/>
--   a hunter     <Parameters range="20" near="14" leash="60" cry="Grrr!"/>
--   a grazer     <Parameters near="0" wounded="0.6"/>         fights only when it is hit
--   a berserker  <Parameters wounded="0" frenzy="2"/>
local footwork = require("footwork")

help = "A monster: roams around its lair, attacks what comes near or hits it, and flees when badly hurt"
states = { "Lurk", "Roam", "Attack", "Flee", "Return" }
animations = { Lurk = "idle", Roam = "walk", Attack = "fight", Flee = "run", Return = "run" }
parameters = {
  range = { default = 6, min = 0, max = 10000, help = "How far it roams from its lair, which is where it starts" },
  pause = { default = 3, min = 0, max = 3600, help = "The mean seconds between its walks" },
  near = { default = 7, min = 0, max = 1000, help = "The distance within which an enemy provokes it" },
  leash = { default = 20, min = 0, max = 10000, help = "The distance from its lair at which it gives up" },
  wounded = { default = 0.2, min = 0, max = 1, help = "The share of its hp below which it flees" },
  frenzy = { default = 1, min = 0, max = 10, help = "Multiplies its damage once half its hp is gone" },
  remember = { default = 3, min = 0, max = 3600, help = "How long it hunts or flees an enemy that it cannot see" },
  cry = { type = "name", help = "What it says as it attacks" },
}

---@class Monster
---@field lair ebertan.Cell
---@field roams_at number the game time at which it stops lurking
---@field alert_until number
---@field healing boolean? whether it lurks where it fled to

---@param senses ebertan.Senses
---@return boolean
local function badly_hurt(senses)
  return senses.hp < senses.max_hp * senses.parameters.wounded
end

---@param senses ebertan.Senses
---@return boolean
local function dares_to_fight(senses)
  return senses.attack_range > 0 and not badly_hurt(senses)
end

---@param senses ebertan.Senses
---@return ebertan.Npc?
local function provoker(senses)
  if senses.happened.hit and senses.hit_by then return senses.hit_by end
  if senses.enemy_distance <= senses.parameters.near then return senses.nearest_enemy end
end

-- Each function acts for one state. When the state is over, it returns the next state's name and the reason.
---@type table<string, fun(me: Monster, senses: ebertan.Senses, intent: ebertan.Intent): string?, string?>
local conduct = {}

function conduct.Lurk(me, senses, intent)
  intent.move = "stand"
  if badly_hurt(senses) then return end
  if me.healing then return "Return", "has healed" end

  local range = math.floor(senses.parameters.range)
  if range == 0 or senses.time < me.roams_at then return end

  local goal = { x = me.lair.x + math.random(-range, range) }
  goal.z = me.lair.z + math.random(-range, range)
  if not can_stand(goal) then return end
  intent.move, intent.pace, intent.goal, intent.distance = "to", "walk", goal, 0
  return "Roam", "has lurked long enough"
end

function conduct.Roam(me, senses)
  if senses.movement == "under_way" then return end
  me.roams_at = senses.time + senses.parameters.pause * 2 * math.random()
  return "Lurk", "its walk is over"
end

function conduct.Attack(me, senses, intent)
  if not dares_to_fight(senses) then return "Flee", "is too weak to fight" end
  if footwork.distance(senses.cell, me.lair) > senses.parameters.leash then return "Return", "too far from its lair" end
  if not intent.target or senses.time > me.alert_until then return "Return", "lost its prey" end

  intent.move, intent.pace, intent.distance = "follow", "run", senses.attack_range
  intent.damage_scale = senses.hp < senses.max_hp / 2 and senses.parameters.frenzy or 1
  if not senses.casting then intent.action = choose_action() end
end

function conduct.Flee(me, senses, intent)
  if senses.time > me.alert_until then
    -- It heals where it is, or an enemy at its lair would drive it off again and again.
    me.healing, intent.target = badly_hurt(senses), nil
    return me.healing and "Lurk" or "Return", "got away"
  end
  intent.move, intent.pace = "flee", "run"
end

function conduct.Return(me, senses, intent)
  local going_home = intent.move == "to"
  if going_home and senses.movement ~= "under_way" then return "Lurk", "is back at its lair" end
  me.healing, intent.target = false, nil
  intent.move, intent.pace, intent.goal, intent.distance = "to", "run", me.lair, senses.parameters.range
end

---@param me Monster
---@param senses ebertan.Senses
function start(me, senses)
  me.lair, me.roams_at, me.alert_until = senses.cell, 0, 0
end

---@param me Monster
---@param senses ebertan.Senses
---@param intent ebertan.Intent
function think(me, senses, intent)
  local state, enemy = intent.state, provoker(senses)
  if enemy or senses.target_seen then me.alert_until = senses.time + senses.parameters.remember end

  if enemy and (state == "Lurk" or state == "Roam") then
    state = dares_to_fight(senses) and "Attack" or "Flee"
    intent.target = enemy
    because(senses.happened.hit and "was hit by " or "was provoked by ", name_of(enemy) or "someone")
    if state == "Attack" and senses.parameters.cry then say(senses.parameters.cry) end
  end
  local next_state, reason = conduct[state](me, senses, intent)
  if reason then because(reason) end
  intent.state = next_state or state
end
