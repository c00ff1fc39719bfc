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
---@field side integer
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

---@class Ground
---@field width integer
---@field depth integer
---@field cells {height: number, blocked: boolean, kind: string, colour: integer}[][] by z and then x, from 0

---@class World
---@field handle ffi.cdata*
local World = {}
World.__index = World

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

-- Calls a function that fills a struct.
---@private
---@param name string of the struct
---@param call ffi.cdata*
---@return any
function World:describe(name, call, ...)
  local arguments = { ... }
  local answer = struct(name)
  table.insert(arguments, answer)
  check(call(self.handle, unpack(arguments)))
  return answer
end

-- Steps through one of the world's arrays, as EBT_AT does.
---@private
---@param name string of its struct
---@param call ffi.cdata*
---@return fun(): any
function World:each(name, call)
  local pointer = ("const %s*"):format(name)
  local first, count, stride = ffi.new(pointer .. "[1]"), ffi.new("uint32_t[1]"), ffi.new("uint32_t[1]")
  check(call(self.handle, first, count, stride))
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
      name = ffi.string(info.name), character = ffi.string(info.character), side = info.side,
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
  local npc = ffi.new("ebt_npc[1]")
  check(C.ebt_npc_find(self.handle, name, npc))
  return npc[0]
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

---@param mover string
---@param from Point
---@param to Point
---@return Point[] cells their middles, with both ends; none if there is no way
function World:path(mover, from, to)
  local query = struct("ebt_path_query", {
    mover = mover, from = { math.floor(from.x), math.floor(from.z) }, to = { math.floor(to.x), math.floor(to.z) },
  })
  local path, points = self:describe("ebt_path", C.ebt_world_find_path, query), {}
  for index = 0, path.cell_count - 1 do
    points[index + 1] = { x = path.cells[index].x + 0.5, z = path.cells[index].z + 0.5 }
  end
  return points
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
  local answer = ffi.new("uint32_t[1]")
  check(C.ebt_npc_cast(self.handle, npc, action, 0, answer))
  return answer[0]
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
