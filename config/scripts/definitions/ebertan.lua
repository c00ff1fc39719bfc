---@meta
-- The tables of the script API, for the Lua language server; npc.lua has the rest.
-- Add this folder to its `workspace.library`.

---@alias ebertan.Npc integer a character's handle
---@alias ebertan.Cell { x: integer, z: integer }
---@alias ebertan.Point { x: number, y: number, z: number } in world units; y is up
---@alias ebertan.Where ebertan.Cell|ebertan.Point
---@alias ebertan.Cast ebertan.CastResult
---@alias ebertan.StoryEvent "arrive"|"kill"|"use"

---@alias ebertan.ValueType "number"|"boolean"|"name"|"place"|"point"|"npc"
---@alias ebertan.ParameterType ebertan.ValueType|"numbers"|"booleans"|"names"|"places"|"points"|"npcs"

---@class ebertan.Parameter
---@field type? ebertan.ParameterType
---@field default? number|boolean|string as XML would spell it
---@field min? number
---@field max? number
---@field help? string

---@class ebertan.Sighting
---@field npc ebertan.Npc
---@field relation ebertan.Relation
---@field type ebertan.CharacterType
---@field heading number
---@field side integer
---@field cell ebertan.Cell
---@field position ebertan.Point
---@field distance number
---@field hp number
---@field max_hp number
---@field target? ebertan.Npc

---@class ebertan.Claim
---@field object string
---@field tag? string that it asked for; none if the game gave it the slot
---@field slot integer which of the object's, from 1
---@field cell ebertan.Cell
---@field position ebertan.Point
---@field arrived boolean whether it stands there

---@class ebertan.Effect
---@field kind ebertan.EffectKind
---@field variable string
---@field amount number

---@class ebertan.Action
---@field name string
---@field seconds number
---@field range number
---@field success number
---@field backfire number
---@field cooldown number
---@field radius number
---@field cone number
---@field effects ebertan.Effect[]

---@class ebertan.Fighter
---@field npc ebertan.Npc
---@field attack number
---@field defense number
---@field actions ebertan.Action[]
---@field casting? string

---A cell; or with a y, a point
---@alias ebertan.Place { x: number, y?: number, z: number, within?: number, wait?: number, heading?: number }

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
---@field cell? ebertan.Where
---@field position? ebertan.Where
---@field value? number

---@class ebertan.Stimulus
---@field source? ebertan.Npc
---@field kind? string
---@field cell? ebertan.Where
---@field position? ebertan.Where
---@field radius number
---@field value? number

---@class ebertan.PlaceCriterion
---@field measure ebertan.PlaceMeasure
---@field of? ebertan.PlaceOf by default the NPC itself
---@field weight? number
---@field min? number
---@field max? number
---@field ideal? number
---@field enough? number

---@class ebertan.PlaceQuery
---@field layout? ebertan.PlaceLayout by default a grid
---@field tag? string
---@field around? "self"|"subject"
---@field radius number
---@field inner? number
---@field spacing? number
---@field apart? number
---@field criteria? ebertan.PlaceCriterion[]

---@class ebertan.PlaceAnswer
---@field asking ebertan.Asking the rest is there only if one was found
---@field cell? ebertan.Cell
---@field position? ebertan.Point
---@field score? number
---@field path_cost? number

---@class ebertan.Goal
---@field name string
---@field object string
---@field event ebertan.StoryEvent
---@field npc? ebertan.Npc
---@field cell ebertan.Cell
---@field position? ebertan.Point unless its object has only a cell
---@field radius number

---@class ebertan.Turn
---@field state string
---@field previous? string
---@field hero? ebertan.Npc
---@field any_order boolean
---@field goals ebertan.Goal[]
---@field tick integer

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
---@field pace ebertan.Pace
---@field speed number in cells a second
---@field animation? string

---@class ebertan.ActionParameter: ebertan.Parameter
---@field [1] string its name
---@field [2]? ebertan.ParameterType

---@alias ebertan.Outcome "running"|"success"|"failure"

---@class ebertan.LastingAction
---@field help? string
---@field parameters? ebertan.ActionParameter[] in the order of the arguments
---@field memory? table<string, number|boolean|ebertan.ValueType> a first value, or the type of one that starts as nil
---@field start? fun(memory: table, ...: any): ebertan.Outcome? if it gives nothing, `run` follows at once
---@field run? fun(memory: table, ...: any): ebertan.Outcome? nothing means "running"
---@field halt? fun(memory: table) when it is stopped before its end

---What a script in the folder `lasting` offers to machines and trees.
---@type table<string, ebertan.LastingAction>
actions = {}

-- Routines. The first four can be called only from one, and the rest only from outside.

---Returns after so much game time; with 0, at the next think.
---@param seconds number
function wait(seconds) end

---Returns once the condition gives a true value, which it is asked for at each think.
---@generic T
---@param condition fun(): T
---@param seconds? number after which it gives up
---@return T|false
function wait_until(condition, seconds) end

---@param place ebertan.Where
---@param pace? ebertan.Pace by default "walk"
---@return boolean arrived false if there is no way
function walk_to(place, pace) end

---Casts an action at the target, or runs a lasting action with these arguments, to its end.
---@param action string
---@return boolean succeeded
function perform(action, ...) end

---Replaces the NPC's routine.
---@param entry function is given the other arguments; with none, `me`, `senses` and `intent`
function start_routine(entry, ...) end

---Holds the routine where it is, until `resume_routine`, or until `entry` has run to its end in its place.
---@param entry? function as for `start_routine`
function interrupt_routine(entry, ...) end

function resume_routine() end

function stop_routine() end

---@return "running"|"interrupted"|nil state
---@return function? entry
function routine_state() end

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
