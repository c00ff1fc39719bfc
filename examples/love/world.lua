-- The calls that this game makes. Each copies its answer into Lua, as the world's memory changes at the next.
local ebertan = require("ebertan")
local ffi = require("ffi")

local C, check, struct = ebertan.C, ebertan.check, ebertan.struct

---@alias Npc integer

---@class Point in cells, which in this scenario are also world units
---@field x number
---@field z number

---@class Character: Point
---@field npc Npc
---@field name string
---@field character string the name of its character file
---@field villager boolean
---@field alive boolean
---@field health number from 0 to 1
---@field heading number
---@field speed number
---@field story string? the state of its story, if it is in the race

---@class Event
---@field type integer
---@field npc Npc
---@field other Npc
---@field name string
---@field text string
---@field value number
---@field missile integer

---@class Goal: Point
---@field name string of its object
---@field npc Npc the object, if it is a character
---@field met boolean?

---@class Ground
---@field width integer
---@field depth integer
---@field cells {height: number, blocked: boolean, kind: string, colour: integer}[][] by z and then x, from 0

---@class World
---@field handle ffi.cdata*
local World = {}
World.__index = World

---@param point Point
---@return ffi.cdata*
local function cell_of(point)
  return ffi.new("ebt_cell", math.floor(point.x), math.floor(point.z))
end

---@param scenario string
---@param seed integer
---@return World
function World.load(scenario, seed)
  local made = ffi.new("ebt_world*[1]")
  check(C.ebt_world_create(nil, made))
  local handle = ffi.gc(made[0], C.ebt_world_destroy)
  local options = struct("ebt_load_options", { has_seed = 1, seed = seed, game_flies_missiles = 1 })
  check(C.ebt_world_load(handle, scenario, options))
  return setmetatable({ handle = handle }, World)
end

---@private
---@param call ffi.cdata*
---@param arguments any[]
---@param ... ffi.cdata* where the answers go
function World:call(call, arguments, ...)
  for _, answer in ipairs({ ... }) do table.insert(arguments, answer) end
  check(call(self.handle, unpack(arguments)))
end

-- Calls a function that fills a struct.
---@private
---@param name string of the struct
---@param call ffi.cdata*
---@return any
function World:describe(name, call, ...)
  local answer = struct(name)
  self:call(call, { ... }, answer)
  return answer
end

-- Calls one that gives a number or a handle.
---@private
---@param call ffi.cdata*
---@return integer
function World:number(call, ...)
  local answer = ffi.new("uint32_t[1]")
  self:call(call, { ... }, answer)
  return answer[0]
end

-- Steps through one of the world's arrays, as EBT_AT does.
---@private
---@param name string of its struct
---@param call ffi.cdata*
---@return fun(): any
function World:each(name, call, ...)
  local pointer = ("const %s*"):format(name)
  local first, count, stride = ffi.new(pointer .. "[1]"), ffi.new("uint32_t[1]"), ffi.new("uint32_t[1]")
  self:call(call, { ... }, first, count, stride)
  local index = -1
  return function()
    index = index + 1
    if index < count[0] then return ffi.cast(pointer, ffi.cast("const char*", first[0]) + index * stride[0]) end
  end
end

---@param seconds number
---@return Event[]
function World:advance(seconds)
  check(C.ebt_world_advance(self.handle, seconds, nil))
  local events = {}
  for event in self:each("ebt_event", C.ebt_world_events) do
    events[#events + 1] = {
      type = event.type, npc = event.npc, other = event.other, value = event.value, missile = event.missile,
      name = ffi.string(event.name), text = ffi.string(event.text),
    }
  end
  return events
end

---@return boolean
function World:finished()
  return self:describe("ebt_world_info", C.ebt_world_describe).finished == 1
end

---@return table<Npc, Character>
function World:characters()
  local characters, info = {}, struct("ebt_npc_info")
  for pose in self:each("ebt_pose", C.ebt_world_poses) do
    check(C.ebt_npc_describe(self.handle, pose.npc, info))
    characters[pose.npc] = {
      npc = pose.npc, x = pose.position.x, z = pose.position.z, heading = pose.heading, speed = pose.speed,
      name = ffi.string(info.name), character = ffi.string(info.character),
      villager = info.type == C.EBT_CHARACTER_VILLAGER, alive = pose.alive == 1, health = info.hp / info.max_hp,
      story = info.story ~= nil and ffi.string(info.story) or nil,
    }
  end
  return characters
end

---@return table<string, Point>
function World:objects()
  local objects = {}
  for index = 0, self:describe("ebt_world_info", C.ebt_world_describe).object_count - 1 do
    local object = self:describe("ebt_object_info", C.ebt_world_object, index)
    objects[ffi.string(object.name)] = { x = object.cell.x + 0.5, z = object.cell.z + 0.5 }
  end
  return objects
end

---@return Ground
function World:ground()
  local info = self:describe("ebt_world_info", C.ebt_world_describe)
  local ground = self:describe("ebt_ground_info", C.ebt_world_ground)
  local cells = {}
  for z = 0, info.depth - 1 do
    cells[z] = {}
    for x = 0, info.width - 1 do
      local index = z * info.width + x
      local kind = self:describe("ebt_kind_info", C.ebt_world_kind, ground.kinds[index])
      cells[z][x] = {
        height = ground.heights[index], blocked = ground.obstacles[index] > 0,
        kind = ffi.string(kind.name), colour = kind.colour,
      }
    end
  end
  return { width = info.width, depth = info.depth, cells = cells }
end

---@param name string
---@return Npc
function World:find(name)
  return self:number(C.ebt_npc_find, name)
end

---@param hero Npc
---@return Goal[] goals those of its story's state that it has yet to meet
function World:goals(hero)
  local goals = {}
  for goal in self:each("ebt_goal", C.ebt_world_goals, hero) do
    goals[#goals + 1] = { name = ffi.string(goal.object), npc = goal.npc, x = goal.cell.x + 0.5, z = goal.cell.z + 0.5 }
  end
  return goals
end

---@param npc Npc
---@param other Npc
---@return boolean
function World:are_enemies(npc, other)
  return self:number(C.ebt_npc_relation, npc, other) == C.EBT_RELATION_ENEMY
end

---@param npc Npc
---@param from Point
---@param to Point in the same cell, or the next
---@return boolean
function World:can_step(npc, from, to)
  return self:number(C.ebt_npc_can_step, npc, cell_of(from), cell_of(to)) == 1
end

---@param npc Npc
---@param name string
---@return number share of its maximum
function World:gauge(npc, name)
  local world = self:describe("ebt_world_info", C.ebt_world_describe)
  local info = self:describe("ebt_npc_info", C.ebt_npc_describe, npc)
  for id = 1, world.variable_count - 1 do
    if ffi.string(world.variable_names[id]) == name then return info.variables[id] / info.maxima[id] end
  end
  error("there is no variable " .. name)
end

---@param npc Npc
function World:make_player(npc)
  check(C.ebt_npc_set_behaviour(self.handle, npc, nil))
end

---@param npc Npc
---@param to Point
---@param heading number
function World:move(npc, to, heading)
  check(C.ebt_npc_move(self.handle, npc, ffi.new("ebt_point", to.x, 0, to.z), heading))
end

-- An attack goes to the nearest enemy in sight.
---@param npc Npc
---@param action string
---@return integer answer one of EBT_CAST_*
function World:cast(npc, action)
  return self:number(C.ebt_npc_cast, npc, action, 0)
end

---@param missile integer
---@param npc Npc? nobody, for a miss
function World:missile_hit(missile, npc)
  check(C.ebt_missile_hit(self.handle, missile, npc or 0))
end

---@param asker Npc
---@param villager Npc
---@param topic string
function World:ask(asker, villager, topic)
  local question = struct("ebt_message", { from = asker, to = villager, kind = "ask", text = topic })
  check(C.ebt_world_send(self.handle, question))
end

return World
