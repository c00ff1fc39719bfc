-- The patrol machine as state tables. Each Execute checks its transitions, and then acts.
help = "The patrol machine, as state tables"

Patrol, Attack, RunAway, Refill = {}, {}, {}, {}

local function become(state)
  current.Exit()
  current = state
  current.Enter()
end

local function nothing() end

local function wander()
  local walking = intent.move == "to" and senses.movement == "under_way"
  if walking or math.random() >= 0.1 then return end
  local goal = senses.cell
  goal.x = goal.x + math.random(-8, 8)
  goal.z = goal.z + math.random(-8, 8)
  if can_stand(goal) then
    intent.move = "to"
    intent.goal = goal
    intent.pace = "walk"
    intent.distance = 0
  end
end

function Patrol.Enter()
  intent.target = nil
  intent.move = "stand"
  wander()
end

function Patrol.Execute()
  if senses.nearest_enemy and senses.variables.resources > 0 then become(Attack) else wander() end
end

function Attack.Enter()
  intent.target = senses.nearest_enemy
  intent.move = "follow"
  intent.pace = "run"
  intent.distance = 4
  Spell("Shoot")
end

function Attack.Execute()
  local has_resources = senses.variables.resources > 0
  if not senses.target then
    become(has_resources and Patrol or Refill)
  elseif not has_resources then
    become(RunAway)
  else
    Spell("Shoot")
  end
end

function RunAway.Enter()
  intent.move = "flee"
  intent.pace = "run"
end

function RunAway.Execute()
  if not senses.nearest_enemy then become(Refill) end
end

function Refill.Enter()
  intent.target = nil
  intent.move = "stand"
  Spell("Refill")
end

function Refill.Execute()
  if senses.variables.resources > 0 then
    become(senses.nearest_enemy and Attack or Patrol)
  else
    Spell("Refill")
  end
end

Patrol.Exit, Attack.Exit, RunAway.Exit, Refill.Exit = nothing, nothing, nothing, nothing

current = Patrol

function Update() current.Execute() end
