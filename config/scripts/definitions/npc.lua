---@meta
-- Written by `./dev generate` from plugins/bindings. Do not edit.

---What can have happened to an NPC since its last think
---@class ebertan.Happened
---@field hit boolean # Someone hurt it
---@field new_task boolean # It started on a task
---@field kill boolean # Its hit killed someone
---@field target_gone boolean # Its target died or left the world
---@field refused boolean # Part of what it decided was refused, as an event tells
---@field message boolean # A message reached it
---@field stimulus boolean # A stimulus reached it
---@field interrupted boolean # A hit, a status or the game broke off its action
---@field claim_changed boolean # The game moved what it had claimed, or took it away
---@field affected boolean # Another changed its variables or gave it a status, for good or ill
---@field missed boolean # Its action worked, but touched nobody

---How a move is going
---@alias ebertan.Movement
---| "idle" # It stands
---| "under_way" # It is on its way
---| "arrived" # It is there, or as near as others leave room for
---| "blocked" # Someone is in the way, or its body is stuck; it keeps trying
---| "no_path" # There is no way there

---What comes of asking for an action
---@alias ebertan.CastResult
---| "ok" # It starts
---| "busy" # Another action is under way
---| "unknown" # It is not one of this NPC's actions
---| "cannot_pay" # It costs more than the NPC has
---| "no_target" # There is nobody to aim it at
---| "out_of_reach" # The target is too far, or hidden
---| "cooling_down" # Its cooldown has not passed
---| "blocked" # A status keeps it from casting

---How an NPC has decided to move
---@alias ebertan.Move
---| "stand" # It stands still. Standing and casting nothing is rest
---| "to" # It goes to within its distance of its goal
---| "follow" # It keeps within its distance of its target, and in sight of it
---| "flee" # It moves away from its target and the enemies seen, towards its task if it can
---| "task" # It goes through the places of its task
---| "to_point" # It goes to within its distance of a goal that is a point
---| "formation" # It keeps its place behind its squad's leader

---Which of its character's two speeds an NPC moves at
---@alias ebertan.Pace
---| "walk" # The slower
---| "run" # The faster

---What an NPC turns to
---@alias ebertan.Facing
---| "ahead" # Its target, unless it flees; or else the way that it goes
---| "heading" # The heading that it has chosen
---| "cell" # The cell that it has chosen

---How one side stands to another
---@alias ebertan.Relation
---| "enemy" # They fight
---| "ally" # They are the same, or allied
---| "neutral" # They leave each other alone
---| "any" # All three, in a question

---The type that a character's XML gives it
---@alias ebertan.CharacterType
---| "Villager" # Never fights, and talks
---| "Guard" # Attacks any enemy that it sees
---| "Enemy" # A rival
---| "Boss" # The strongest
---| "Beast" # Has no tasks

---When an action's effect applies, and to whom
---@alias ebertan.EffectKind
---| "cost" # Paid at the start; its amount is negative
---| "on_caster" # To the caster, when the action works
---| "on_target" # To the target, when the action works
---| "backfire" # To the caster, when the action backfires

---Where a new task goes in an NPC's queue
---@alias ebertan.Give
---| "last" # At the end
---| "instead" # In place of all that it has
---| "first" # In front, as a sub-goal

---Where the candidates of a query lie
---@alias ebertan.PlaceLayout
---| "grid" # In rows and columns
---| "ring" # On circles
---| "objects" # At the objects that have a tag

---Whom a query measures by
---@alias ebertan.PlaceOf
---| "self" # The NPC that asks
---| "subject" # The point that it asks about
---| "enemies" # The nearest 8 enemies that it sees
---| "allies" # Its nearest 16 allies, or the places that they hold

---What a query can measure of a place
---@alias ebertan.PlaceMeasure
---| "distance" # Cells to the nearest
---| "path_cost" # What the way there costs
---| "hidden" # The share of them who would have no line of sight to it
---| "in_sight" # The share of them who would have one
---| "shelter" # 1 if a cell beside it is hidden from them all
---| "height" # World units above the highest
---| "angle" # Degrees around the subject from the nearest
---| "random" # A number from 0 to 1

---How a question for a place stands
---@alias ebertan.Asking
---| "waiting" # The answer is being worked out
---| "found" # There is a place
---| "nowhere" # No candidate passed

---@class ebertan.Senses
---How others refer to it
---@field self ebertan.Npc
---Its side's number
---@field side integer
---Where it is
---@field cell ebertan.Cell
---The point where its feet are
---@field position ebertan.Point
---Degrees clockwise from north, from 0 up to 360
---@field heading number
---Its hit points
---@field hp number
---Its hit points when unhurt
---@field max_hp number
---Each variable by its name; 0 if only other characters have it
---@field variables table<string, number>
---The most that each variable can be
---@field maxima table<string, number>
---Each parameter that a script declares; none if it is unset and has no default
---@field parameters table<string, any>
---The number of this tick
---@field tick integer
---The ticks in a second
---@field tick_rate integer
---The game time, in seconds
---@field time number
---What has happened since its last think
---@field happened ebertan.Happened
---How many enemies it sees
---@field enemies integer
---How many of the enemies that it sees have it as their target
---@field attackers integer
---The nearest enemy that it sees
---@field nearest_enemy? ebertan.Npc
---How far the nearest enemy is; 0 without one
---@field enemy_distance number
---The enemy that it saw last, its target before others, while that one lives
---@field last_enemy? ebertan.Npc
---Where it saw its last enemy
---@field last_enemy_cell ebertan.Cell
---The point where it saw its last enemy
---@field last_enemy_position ebertan.Point
---How long ago it saw its last enemy
---@field last_enemy_seconds number
---Who hurt it last, by damage or otherwise, while that character lives
---@field hit_by? ebertan.Npc
---Who last changed its variables or gave it a status, if anyone has since its last think
---@field affected_by? ebertan.Npc
---Whom it was aiming at when this think began, while that one lives
---@field target? ebertan.Npc
---How far its target is
---@field target_distance number
---Where its target is
---@field target_cell ebertan.Cell
---The point where its target is
---@field target_position ebertan.Point
---Whether its target is among the enemies that it sees
---@field target_seen boolean
---How its move is going
---@field movement ebertan.Movement
---What came of the action that it asked for at its last think
---@field cast? ebertan.CastResult
---The action under way
---@field casting? string
---The range of its longest attack; 0 if it has none
---@field attack_range number
---A number that differs for each of its tasks
---@field task? integer
---The next place of its task
---@field task_place ebertan.Cell
---The next place of its task, as a point
---@field task_position ebertan.Point
---The time left for its task; the largest float without a limit
---@field task_seconds_left number
---The slot of an object that it holds
---@field claim? ebertan.Claim

---@type ebertan.Senses
senses = nil

---@class ebertan.Intent
---One of its behaviour's states
---@field state string
---The move that stands, counting what this think has decided so far
---@field move ebertan.Move
---How fast it moves
---@field pace ebertan.Pace
---Cells a second, up to 1,000; with 0 its pace decides
---@field speed number
---Where it goes to
---@field goal ebertan.Where
---Where it goes to, if that is a point
---@field goal_position ebertan.Where
---How near to its goal or its target is near enough; 0 or more
---@field distance number
---Whom it follows and aims at. Without one, an attack goes to the nearest enemy
---@field target? ebertan.Npc
---From 0 to 10, at first 1: multiplies the damage of the actions that it starts
---@field damage_scale number
---From 0 to 10, at first 1: multiplies the healing of the actions that it starts
---@field healing_scale number
---What it turns to
---@field face ebertan.Facing
---The heading to turn to
---@field face_heading number
---The cell to keep turned to
---@field face_cell ebertan.Where
---Once: starts an action. During a cast, the first different action waits its turn
---@field action? string
---Once: drops the action that waits its turn
---@field cancel boolean

---@type ebertan.Intent
intent = nil

---@class ebertan.Director
---Queues a task, by default last
---@field give_task fun(npc: ebertan.Npc, task: ebertan.Task, position?: ebertan.Give)
---Empties an NPC's queue
---@field cancel_tasks fun(npc: ebertan.Npc)
---Any living character
---@field inspect fun(npc?: ebertan.Npc): ebertan.Sighting?
---Reads a variable
---@field get_variable fun(npc: ebertan.Npc, name: string): number
---Sets a variable, within 0 and its maximum
---@field set_variable fun(npc: ebertan.Npc, name: string, value: number)
---Sends a message
---@field send fun(message: ebertan.Message)
---Makes a stimulus
---@field stimulate fun(stimulus: ebertan.Stimulus)
---Makes a `say` event
---@field say fun(npc: ebertan.Npc, text: string)
---Tells the story of an `arrive`, a `kill` or a `use`
---@field raise fun(object: string, event: ebertan.StoryEvent, npc?: ebertan.Npc)
---Gives a status, by default for as long as its XML says
---@field give_status fun(npc: ebertan.Npc, status: string, seconds?: number, by?: ebertan.Npc)
---Ends a status, or else all
---@field clear_status fun(npc: ebertan.Npc, status?: string)

---The characters that it sees, enemies first and then nearest first, up to its `listed`; and whether it sees more
---@param relation? ebertan.Relation
---@return ebertan.Sighting[]
---@return boolean
function seen(relation) end

---How many characters it sees, with no limit. With a target, only those who aim at that one
---@param relation? ebertan.Relation
---@param target? ebertan.Npc
---@return integer
function count_seen(relation, target) end

---Any living character, seen or not
---@param other? ebertan.Npc
---@return ebertan.Sighting?
function inspect(other) end

---What a living character can do in a fight
---@param other? ebertan.Npc
---@return ebertan.Fighter?
function fighter(other) end

---Another character's variable; 0 if that is private
---@param other? ebertan.Npc
---@param variable string
---@return number
function variable_of(other, variable) end

---A cell as its mover sees it; none where there is no ground, or no map
---@param cell ebertan.Where
---@return ebertan.Ground?
function ground(cell) end

---Whether the ground there would bear it, whoever stands there now
---@param cell ebertan.Where
---@return boolean
function can_stand(cell) end

---Whether its mover can step from one cell to the next, whoever stands there now
---@param from ebertan.Where
---@param to ebertan.Where
---@return boolean
function can_step(from, to) end

---The nearest place to the goal that it has a way to: the goal itself, if it has. A point gives a point
---@param goal ebertan.Where
---@return ebertan.Where
function nearest_reachable(goal) end

---Whether it would see someone of its own height there
---@param place ebertan.Where
---@return boolean
function can_see(place) end

---The middle of a cell, on the floor nearest to its own
---@param cell ebertan.Cell
---@return ebertan.Point
function point_at(cell) end

---The side of a cell, in world units
---@return number
function cell_size() end

---What would come of casting this now, on that target or else on whom it aims at
---@param action string
---@param target? ebertan.Npc
---@return boolean
---@return ebertan.CastResult
function can_cast(action, target) end

---The action that its selector would take against whom it aims at, among those named or else among all
---@param allowed? string[]
---@return string?
function choose_action(allowed) end

---The messages that have reached it since its last think, oldest first
---@return ebertan.Message[]
function messages() end

---The stimuli that have reached it since its last think, oldest first
---@return ebertan.Stimulus[]
function stimuli() end

---Sends a message, which others get at the next tick
---@param message ebertan.Message
function send(message) end

---Makes a stimulus, which others get at the next tick
---@param stimulus ebertan.Stimulus
function stimulate(stimulus) end

---The task that it is on, as it was given
---@return ebertan.Task?
function task() end

---Puts a sub-goal in front of its task
---@param task ebertan.Task
function push_task(task) end

---Ends its task as done
function finish_task() end

---Asks for the nearest free slot of an object with this tag. `senses.claim` has the answer at its next think
---@param tag string
function claim(tag) end

---Gives up the slot that it holds
function release() end

---How many slots with this tag nobody holds
---@param tag string
---@return integer
function free_slots(tag) end

---Asks for the best place, by a file in `queries` or by a query that is made in code
---@param query string|ebertan.PlaceQuery
---@param subject? ebertan.Where
function ask_place(query, subject) end

---How its last question for a place stands; none if it has not asked
---@return ebertan.PlaceAnswer?
function place_answer() end

---Makes a `say` event
---@param text string|number
function say(text) end

---Makes a `log` event
---@param ... any
function log(...) end

---Says in a few words why it acts as it now does, for the studio. Give it when the state changes
---@param ... any
function because(...) end

---A number in [0, 1) that depends only on the seed, the NPC, the tick and the draw
---@param draw integer
---@return number
function random(draw) end

---A character's name
---@param other? ebertan.Npc
---@return string?
function name_of(other) end

---The character of this name, dead or alive
---@param name string
---@return ebertan.Npc?
function find_npc(name) end

---The names of the story's objects
---@return string[]
function objects() end

---Where an object of the story is
---@param name string
---@return ebertan.Cell?
function find_object(name) end

---The point where an object of the story is
---@param name string
---@return ebertan.Point?
function object_position(name) end

---The story's state for that hero; empty without a story
---@param hero? ebertan.Npc
---@return string
function story_state(hero) end
