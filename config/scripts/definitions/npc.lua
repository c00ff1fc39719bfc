---@meta
-- Written by `./dev generate` from plugins/bindings. Do not edit.

---What has happened to an NPC since its last think
---@class ebertan.Happened
---@field hit boolean # Someone hurt the NPC
---@field new_task boolean # The NPC started a task
---@field kill boolean # The NPC's hit killed someone
---@field target_gone boolean # The NPC's target died or left the world
---@field refused boolean # Part of its intent or a request was rejected. A `refused` event says why
---@field message boolean # The NPC received a message
---@field stimulus boolean # The NPC sensed a stimulus, such as a noise
---@field interrupted boolean # A hit, a status or the game interrupted its action
---@field claim_changed boolean # The slot that it had claimed has moved, has gone or cannot be reached
---@field affected boolean # Someone else changed its variables or gave it a status
---@field missed boolean # Its action succeeded, but hit nobody

---The progress of a move
---@alias ebertan.Movement
---| "idle" # The NPC is not trying to move
---| "under_way" # The NPC is on its way
---| "arrived" # The NPC is at its goal, or as close as other characters allow
---| "blocked" # Someone is in the way, or its body is stuck; it keeps trying
---| "no_path" # There is no path to the goal

---The result of requesting an action
---@alias ebertan.CastResult
---| "ok" # The action starts
---| "busy" # Another action is in progress
---| "unknown" # The NPC does not have this action
---| "cannot_pay" # The action costs more than the NPC has
---| "no_target" # There is nobody to aim the action at
---| "out_of_reach" # The target is too far, or hidden
---| "cooling_down" # The action's cooldown has not ended
---| "blocked" # A status prevents the NPC from casting

---How an NPC has decided to move
---@alias ebertan.Move
---| "stand" # Stand still. An NPC that stands and casts nothing is resting
---| "to" # Go to within `distance` of `goal`
---| "follow" # Stay within `distance` of `target`, and in sight of it
---| "flee" # Move away from the target and visible enemies, and towards the task if possible
---| "task" # Visit the places of the current task
---| "to_point" # Go to within `distance` of `goal_position`
---| "formation" # Keep formation behind the squad's leader

---Which of its character's two speeds an NPC uses
---@alias ebertan.Pace
---| "walk" # The character's walking speed
---| "run" # The character's running speed

---What an NPC faces
---@alias ebertan.Facing
---| "ahead" # Its target; or its direction of travel, if it flees or has no target
---| "heading" # The heading in `face_heading`
---| "cell" # The cell in `face_cell`

---The relation between two sides
---@alias ebertan.Relation
---| "enemy" # The sides fight each other
---| "ally" # The sides are the same, or allied
---| "neutral" # The sides leave each other alone
---| "any" # Matches all three, as a filter

---The type that a character's XML gives it
---@alias ebertan.CharacterType
---| "Villager" # Talks, and never fights
---| "Guard" # Attacks any enemy that it sees
---| "Enemy" # A rival
---| "Boss" # The strongest
---| "Beast" # Has no tasks

---When an action's effect applies, and to whom
---@alias ebertan.EffectKind
---| "cost" # Paid when the action starts. The amount is negative
---| "on_caster" # Applied to the caster when the action succeeds
---| "on_target" # Applied to the target when the action succeeds
---| "backfire" # Applied to the caster when the action backfires

---Where a new task goes in an NPC's queue
---@alias ebertan.Give
---| "last" # At the end of the queue
---| "instead" # Replaces all of the NPC's tasks
---| "first" # At the front of the queue, as a sub-goal

---How a query arranges its candidate places
---@alias ebertan.PlaceLayout
---| "grid" # In rows and columns
---| "ring" # On circles
---| "objects" # At the objects that have a tag

---Who a query's criterion measures against
---@alias ebertan.PlaceOf
---| "self" # The NPC that asks
---| "subject" # The point that the question is about
---| "enemies" # The nearest 8 enemies that the NPC sees
---| "allies" # The NPC's nearest 16 allies, or the places that they hold

---What a query measures at a place, against those that the criterion's `of` selects
---@alias ebertan.PlaceMeasure
---| "distance" # The distance in cells to the nearest of them
---| "path_cost" # The cost of the NPC's path to the place
---| "hidden" # The fraction of them with no line of sight to the place
---| "in_sight" # The fraction of them with a line of sight to the place
---| "shelter" # 1 if a cell next to the place is hidden from all of them
---| "height" # World units above the highest of them
---| "angle" # The smallest angle between the place and any of them, seen from the subject
---| "random" # A random number from 0 to 1

---The progress of a search for a place
---@alias ebertan.Asking
---| "waiting" # The answer is being calculated
---| "found" # A place was found
---| "nowhere" # No candidate met the criteria

---@class ebertan.Senses
---The NPC's own handle
---@field self ebertan.Npc
---The number of the NPC's side
---@field side integer
---The cell that the NPC is in
---@field cell ebertan.Cell
---The position of the NPC's feet
---@field position ebertan.Point
---The way that the NPC faces, in degrees clockwise from north, from 0 up to 360
---@field heading number
---The NPC's hit points
---@field hp number
---The NPC's maximum hit points
---@field max_hp number
---The NPC's variables, by name. A variable that only other characters have reads as 0
---@field variables table<string, number>
---The maximum of each variable, by name
---@field maxima table<string, number>
---The script's parameters, by name. A parameter is missing if it is unset and has no default
---@field parameters table<string, any>
---The number of the current tick
---@field tick integer
---Ticks per second
---@field tick_rate integer
---The game time, in seconds
---@field time number
---What has happened since its last think
---@field happened ebertan.Happened
---How many enemies the NPC sees
---@field enemies integer
---How many of the enemies that it sees are targeting it
---@field attackers integer
---The nearest enemy that the NPC sees
---@field nearest_enemy? ebertan.Npc
---The distance to the nearest enemy that it sees; 0 if there is none
---@field enemy_distance number
---The last enemy that it saw, preferring its target. Cleared when that enemy dies
---@field last_enemy? ebertan.Npc
---The cell where it last saw that enemy
---@field last_enemy_cell ebertan.Cell
---The point where it last saw that enemy
---@field last_enemy_position ebertan.Point
---The seconds since it last saw that enemy
---@field last_enemy_seconds number
---Who last hurt the NPC, by damage or otherwise. Cleared when that character dies
---@field hit_by? ebertan.Npc
---Who last changed its variables or gave it a status, if anyone has since its last think
---@field affected_by? ebertan.Npc
---The NPC's target when this think began. Cleared when the target dies
---@field target? ebertan.Npc
---The distance to its target
---@field target_distance number
---The cell that its target is in
---@field target_cell ebertan.Cell
---The position of its target
---@field target_position ebertan.Point
---Whether its target is an enemy that it sees
---@field target_seen boolean
---The progress of its current move
---@field movement ebertan.Movement
---The result of the action that it requested in its last think
---@field cast? ebertan.CastResult
---The action in progress
---@field casting? string
---The range of its longest-range attack; 0 if it has none
---@field attack_range number
---Identifies the current task: each of the NPC's tasks has a different number
---@field task? integer
---The next place of its task
---@field task_place ebertan.Cell
---The next place of its task, as a point
---@field task_position ebertan.Point
---The seconds left for its task; the largest float if there is no time limit
---@field task_seconds_left number
---The slot of an object that the NPC has claimed
---@field claim? ebertan.Claim

---@type ebertan.Senses
senses = nil

---@class ebertan.Intent
---The NPC's current state
---@field state string
---How the NPC moves. Reading it includes changes made in this think
---@field move ebertan.Move
---Whether the NPC walks or runs
---@field pace ebertan.Pace
---The speed in cells per second, up to 1,000. With 0, the pace sets the speed
---@field speed number
---The cell to go to
---@field goal ebertan.Where
---The point to go to, if the goal is a point
---@field goal_position ebertan.Where
---How close the NPC must get to its goal or its target; 0 or more
---@field distance number
---Who the NPC follows and aims at. Without a target, an attack goes to the nearest enemy
---@field target? ebertan.Npc
---Multiplies the damage of actions that the NPC starts. From 0 to 10, initially 1
---@field damage_scale number
---Multiplies the healing of actions that the NPC starts. From 0 to 10, initially 1
---@field healing_scale number
---What the NPC faces
---@field face ebertan.Facing
---The heading to face
---@field face_heading number
---The cell to keep facing
---@field face_cell ebertan.Where
---Once: starts an action. During a cast, the first different action requested is queued
---@field action? string
---Once: drops the queued action
---@field cancel boolean

---@type ebertan.Intent
intent = nil

---@class ebertan.Director
---Adds a task to an NPC's queue, by default at the end
---@field give_task fun(npc: ebertan.Npc, task: ebertan.Task, position?: ebertan.Give)
---Cancels all of an NPC's tasks
---@field cancel_tasks fun(npc: ebertan.Npc)
---Describes any living character
---@field inspect fun(npc?: ebertan.Npc): ebertan.Sighting?
---Reads a variable
---@field get_variable fun(npc: ebertan.Npc, name: string): number
---Sets a variable, clamped between 0 and its maximum
---@field set_variable fun(npc: ebertan.Npc, name: string, value: number)
---Sends a message
---@field send fun(message: ebertan.Message)
---Makes a stimulus
---@field stimulate fun(stimulus: ebertan.Stimulus)
---Sends the game a `say` event
---@field say fun(npc: ebertan.Npc, text: string)
---Reports an `arrive`, `kill` or `use` event on an object to the story
---@field raise fun(object: string, event: ebertan.StoryEvent, npc?: ebertan.Npc)
---Gives a status, by default for as long as its XML says
---@field give_status fun(npc: ebertan.Npc, status: string, seconds?: number, by?: ebertan.Npc)
---Ends a status. Without a name, ends all of the NPC's statuses
---@field clear_status fun(npc: ebertan.Npc, status?: string)

---Lists whom the NPC sees, up to its `listed`: enemies first, then nearest first. Also returns whether it sees more
---@param relation? ebertan.Relation
---@return ebertan.Sighting[]
---@return boolean
function seen(relation) end

---Counts the characters that the NPC sees, with no limit. Given a target, counts only those aiming at it
---@param relation? ebertan.Relation
---@param target? ebertan.Npc
---@return integer
function count_seen(relation, target) end

---Describes any living character, seen or not
---@param other? ebertan.Npc
---@return ebertan.Sighting?
function inspect(other) end

---Describes what a living character can do in a fight
---@param other? ebertan.Npc
---@return ebertan.Fighter?
function fighter(other) end

---Returns another character's variable, or 0 if it is private
---@param other? ebertan.Npc
---@param variable string
---@return number
function variable_of(other, variable) end

---Describes a cell as the NPC's mover sees it. Missing where there is no ground, or no map
---@param cell ebertan.Where
---@return ebertan.Ground?
function ground(cell) end

---Whether the NPC can stand on a cell, ignoring other characters
---@param cell ebertan.Where
---@return boolean
function can_stand(cell) end

---Whether the NPC can step from one cell to the next, ignoring other characters
---@param from ebertan.Where
---@param to ebertan.Where
---@return boolean
function can_step(from, to) end

---Returns the reachable place nearest to the goal, which may be the goal itself. Given a point, returns a point
---@param goal ebertan.Where
---@return ebertan.Where
function nearest_reachable(goal) end

---Whether the NPC would see a character of its own height at that place
---@param place ebertan.Where
---@return boolean
function can_see(place) end

---Returns the centre of a cell, on the floor nearest to the NPC's own
---@param cell ebertan.Cell
---@return ebertan.Point
function point_at(cell) end

---Returns the length of a cell's side, in world units
---@return number
function cell_size() end

---Checks whether the NPC could start an action now. The target defaults to its current target
---@param action string
---@param target? ebertan.Npc
---@return boolean
---@return ebertan.CastResult
function can_cast(action, target) end

---Returns the action that the NPC's selector chooses against its target. A list limits the choice
---@param allowed? string[]
---@return string?
function choose_action(allowed) end

---Returns the messages received since the NPC's last think, oldest first
---@return ebertan.Message[]
function messages() end

---Returns the stimuli sensed since the NPC's last think, oldest first
---@return ebertan.Stimulus[]
function stimuli() end

---Sends a message, which others receive at the next tick
---@param message ebertan.Message
function send(message) end

---Makes a stimulus, such as a noise, which others sense at the next tick
---@param stimulus ebertan.Stimulus
function stimulate(stimulus) end

---Returns the NPC's current task, as it was given
---@return ebertan.Task?
function task() end

---Puts a sub-goal in front of the NPC's task
---@param task ebertan.Task
function push_task(task) end

---Ends the NPC's task as done
function finish_task() end

---Asks for the nearest free slot of an object with this tag. `senses.claim` has the answer at the next think
---@param tag string
function claim(tag) end

---Releases the slot that the NPC holds
function release() end

---Counts the free slots with this tag
---@param tag string
---@return integer
function free_slots(tag) end

---Asks for the best place, using a file in `queries` or a query built in code
---@param query string|ebertan.PlaceQuery
---@param subject? ebertan.Where
function ask_place(query, subject) end

---Returns the progress or the result of the NPC's last `ask_place`. Missing if it has not asked
---@return ebertan.PlaceAnswer?
function place_answer() end

---Sends the game a `say` event
---@param text string|number
function say(text) end

---Sends the game a `log` event
---@param ... any
function log(...) end

---Gives a short reason for what the NPC is doing, which the studio shows. Call it when the state changes
---@param ... any
function because(...) end

---Returns a random number in [0, 1) that depends only on the seed, the NPC, the tick and `draw`
---@param draw integer
---@return number
function random(draw) end

---Returns a character's name
---@param other? ebertan.Npc
---@return string?
function name_of(other) end

---Returns the character with this name, dead or alive
---@param name string
---@return ebertan.Npc?
function find_npc(name) end

---Returns the names of the story's objects
---@return string[]
function objects() end

---Returns the cell of a story object
---@param name string
---@return ebertan.Cell?
function find_object(name) end

---Returns the position of a story object
---@param name string
---@return ebertan.Point?
function object_position(name) end

---Returns the story's state for a hero. Empty if there is no story
---@param hero? ebertan.Npc
---@return string
function story_state(hero) end
