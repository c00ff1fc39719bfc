---@meta
-- The script API, for the Lua language server. Add this folder to its `workspace.library`.

---@alias ebertan.Npc integer a character's handle
---@alias ebertan.Cell { x: integer, z: integer }
---@alias ebertan.Relation "enemy"|"ally"|"neutral"
---@alias ebertan.Cast "ok"|"busy"|"unknown"|"cannot_pay"|"no_target"|"out_of_reach"

---@class ebertan.Parameter
---@field type? "number"|"name"|"place"|"npc"|"boolean"|"numbers"|"names"|"places"|"npcs"|"booleans"
---@field default? number|boolean|string as XML would spell it
---@field min? number
---@field max? number
---@field help? string

---@class ebertan.Happened
---@field hit boolean
---@field kill boolean
---@field new_task boolean
---@field target_gone boolean
---@field refused boolean
---@field message boolean
---@field stimulus boolean

---@class ebertan.Senses
---@field self ebertan.Npc
---@field side integer
---@field cell ebertan.Cell
---@field heading number in degrees, clockwise from north
---@field hp number
---@field max_hp number
---@field variables table<string, number>
---@field maxima table<string, number>
---@field parameters table<string, any>
---@field happened ebertan.Happened
---@field tick integer
---@field tick_rate integer
---@field time number in seconds
---@field enemies integer
---@field attackers integer
---@field nearest_enemy? ebertan.Npc
---@field enemy_distance number
---@field last_enemy? ebertan.Npc
---@field last_enemy_cell ebertan.Cell
---@field last_enemy_seconds number
---@field target? ebertan.Npc
---@field target_distance number
---@field target_cell ebertan.Cell
---@field target_seen boolean
---@field hit_by? ebertan.Npc
---@field movement "idle"|"under_way"|"arrived"|"blocked"|"no_path"
---@field cast? ebertan.Cast
---@field casting? string
---@field attack_range number
---@field task? integer
---@field task_seconds_left number
---@field task_place ebertan.Cell

---@class ebertan.Intent
---@field state string
---@field move "stand"|"to"|"follow"|"flee"|"task"
---@field pace "walk"|"run"
---@field goal ebertan.Cell
---@field distance number
---@field target? ebertan.Npc
---@field damage_scale number
---@field healing_scale number
---@field face "ahead"|"heading"|"cell"
---@field face_heading number
---@field face_cell ebertan.Cell
---@field action? string
---@field cancel boolean

---@class ebertan.Sighting
---@field npc ebertan.Npc
---@field relation ebertan.Relation
---@field type "Villager"|"Guard"|"Enemy"|"Boss"|"Beast"
---@field heading number
---@field side integer
---@field cell ebertan.Cell
---@field distance number
---@field hp number
---@field max_hp number
---@field target? ebertan.Npc

---@class ebertan.Effect
---@field kind "cost"|"on_caster"|"on_target"|"backfire"
---@field variable string
---@field amount number

---@class ebertan.Action
---@field name string
---@field seconds number
---@field range number
---@field success number
---@field backfire number
---@field effects ebertan.Effect[]

---@class ebertan.Fighter
---@field npc ebertan.Npc
---@field attack number
---@field defense number
---@field actions ebertan.Action[]
---@field casting? string

---@alias ebertan.Place { x: integer, z: integer, within?: number, wait?: number, heading?: number }

---@class ebertan.Task
---@field places? ebertan.Place[]
---@field any_order? boolean
---@field loops? boolean
---@field seconds? number
---@field kind? string
---@field value? number
---@field target? ebertan.Npc

---@class ebertan.Message
---@field from? ebertan.Npc
---@field to? ebertan.Npc
---@field side? integer
---@field radius? number
---@field delay? number in seconds
---@field kind? string
---@field text? string
---@field about? ebertan.Npc
---@field cell? ebertan.Cell
---@field value? number

---@class ebertan.Stimulus
---@field source? ebertan.Npc
---@field kind? string
---@field cell? ebertan.Cell
---@field radius number
---@field value? number

---@class ebertan.Goal
---@field name string
---@field object string
---@field event "arrive"|"kill"|"use"
---@field npc? ebertan.Npc
---@field cell ebertan.Cell
---@field radius number

---@class ebertan.Turn
---@field state string
---@field previous? string
---@field hero? ebertan.Npc
---@field any_order boolean
---@field goals ebertan.Goal[]
---@field tick integer

---@class ebertan.Director
---@field give_task fun(npc: ebertan.Npc, task: ebertan.Task, position?: "last"|"instead"|"first")
---@field cancel_tasks fun(npc: ebertan.Npc)
---@field inspect fun(npc: ebertan.Npc?): ebertan.Sighting?
---@field get_variable fun(npc: ebertan.Npc, name: string): number
---@field set_variable fun(npc: ebertan.Npc, name: string, value: number)
---@field send fun(message: ebertan.Message)
---@field stimulate fun(stimulus: ebertan.Stimulus)
---@field say fun(npc: ebertan.Npc, text: string)
---@field raise fun(object: string, event: "arrive"|"kill"|"use", npc?: ebertan.Npc)

---@class ebertan.Ground
---@field cell ebertan.Cell
---@field height number in world units
---@field kind string
---@field cost number
---@field slip number
---@field hazard number

---@class ebertan.Step
---@field npc ebertan.Npc
---@field from ebertan.Cell
---@field to ebertan.Cell
---@field kind string
---@field cost number
---@field rise number in world units
---@field pace "walk"|"run"
---@field speed number in cells a second
---@field animation? string

---@type ebertan.Senses
senses = nil

---@type ebertan.Intent
intent = nil

---@param relation? ebertan.Relation|"any"
---@return ebertan.Sighting[] sightings
---@return boolean more
function seen(relation) end

---@param other? ebertan.Npc
---@return ebertan.Sighting?
function inspect(other) end

---@param other? ebertan.Npc
---@return string?
function name_of(other) end

---@param other? ebertan.Npc
---@param variable string
---@return number
function variable_of(other, variable) end

---@param cell ebertan.Cell
---@return boolean
function can_stand(cell) end

---@param goal ebertan.Cell
---@return ebertan.Cell
function nearest_reachable(goal) end

---@param cell ebertan.Cell
---@return boolean
function can_see(cell) end

---@param action string
---@param target? ebertan.Npc
---@return boolean possible
---@return ebertan.Cast reason
function can_cast(action, target) end

---@param allowed? string[]
---@return string?
function choose_action(allowed) end

---@param draw integer
---@return number
function random(draw) end

---@param text string|number
function say(text) end

---@param ... any
function log(...) end

---@param other? ebertan.Npc
---@return ebertan.Fighter?
function fighter(other) end

---@param cell ebertan.Cell
---@return ebertan.Ground?
function ground(cell) end

---@param from ebertan.Cell
---@param to ebertan.Cell
---@return boolean
function can_step(from, to) end

---@param name string
---@return ebertan.Npc?
function find_npc(name) end

---@param name string
---@return ebertan.Cell?
function find_object(name) end

---@return string[]
function objects() end

---@param hero? ebertan.Npc
---@return string
function story_state(hero) end

---@return ebertan.Message[]
function messages() end

---@return ebertan.Stimulus[]
function stimuli() end

---@param message ebertan.Message
function send(message) end

---@param stimulus ebertan.Stimulus
function stimulate(stimulus) end

---@return ebertan.Task?
function task() end

---@param task ebertan.Task
function push_task(task) end

function finish_task() end

-- What the classic styles expect.

---@return { hp: number, mana: number, energy: number, enemySeen: integer }
function GetStatus() end

---@param action string
function Spell(action) end

Talk = say
Log = log

---@type { name: string, character: table<string, number> }
npc = {}

---@param name string of a global, which becomes a table of the named functions
function CP_Open(name) end

---@param pattern string such as "ff_*"
function CP_BindSymbol(pattern) end
