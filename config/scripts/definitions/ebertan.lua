---@meta
-- The script API, for the Lua language server. Add this folder to its `workspace.library`.

---@alias ebertan.Npc integer a character's handle
---@alias ebertan.Cell { x: integer, z: integer }
---@alias ebertan.Relation "enemy"|"ally"|"neutral"
---@alias ebertan.Cast "ok"|"busy"|"unknown"|"cannot_pay"|"no_target"|"out_of_reach"

---@class ebertan.Parameter
---@field type? "number"|"name"|"place"|"npc"|"numbers"|"names"|"places"|"npcs"
---@field default? number|string as XML would spell it
---@field min? number
---@field max? number
---@field help? string

---@class ebertan.Senses
---@field self ebertan.Npc
---@field cell ebertan.Cell
---@field hp number
---@field max_hp number
---@field variables table<string, number>
---@field maxima table<string, number>
---@field parameters table<string, any>
---@field happened { hit: boolean, new_task: boolean, kill: boolean, target_gone: boolean, refused: boolean }
---@field tick integer
---@field time number in seconds
---@field enemies integer
---@field attackers integer
---@field nearest_enemy? ebertan.Npc
---@field enemy_distance number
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
---@field action? string
---@field cancel boolean

---@class ebertan.Sighting
---@field npc ebertan.Npc
---@field relation ebertan.Relation
---@field side integer
---@field cell ebertan.Cell
---@field distance number
---@field hp number
---@field max_hp number
---@field target? ebertan.Npc

---@class ebertan.Ground
---@field cell ebertan.Cell
---@field height number in world units
---@field kind string
---@field cost number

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

-- For state tables alone.

---@return { hp: number, mana: number, energy: number, enemySeen: integer }
function GetStatus() end

---@param action string
function Spell(action) end

Talk = say
Log = log

---@type { name: string, character: table<string, number> }
npc = {}
