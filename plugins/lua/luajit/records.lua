-- Records on LuaJIT. A record is an empty FFI struct, so a script holds no address; its metamethods go
-- through the cursor. The compiler takes an FFI type's metatable as constant, and reduces `senses.hp` to
-- the load of one float.
local ffi = require("ffi")
local native = require("native")
local tables = require("tables")

local cast, rawget, type = ffi.cast, rawget, type

-- Each use of a record is a tail call, which counts as one unrolling; a far higher limit would let a stray
-- trace unroll the batch loop at great cost. A script with many branches needs many traces. Each lane compiles
-- its own, so a rare branch would stay interpreted for seconds if it had to be taken the usual ten times.
jit.opt.start("loopunroll=60", "hotloop=20", "hotexit=3", "maxtrace=4000", "maxmcode=8192")
-- There, a LuaJIT from before 2023 would fuse a multiply and an add, which rounds differently.
if jit.arch == "arm64" then jit.opt.start("-fuse") end

-- As in cursor.hpp.
local cursor = cast(ffi.typeof([[struct {
  char *senses, *intent;
  int32_t next_turn, turn_count;
  char *turns[256][2];
  int32_t slots[256];
  uint32_t draws;
}*]]), native.cursor)

local int32_pointer, uint32_pointer = ffi.typeof("int32_t*"), ffi.typeof("uint32_t*")
local float_pointer, pointer_pointer = ffi.typeof("float*"), ffi.typeof("char**")
local slot_offset, sees_more_offset = native.senses_offsets.slot, native.senses_offsets.sees_more
local variables_offset, maxima_offset = native.senses_offsets.variables, native.senses_offsets.maxima
local goal_offset, goal_position_offset = native.intent_offsets.goal, native.intent_offsets.goal_position
local move_offset = native.intent_offsets.move
local move_to, move_to_point = native.constants.move.to, native.constants.move.to_point

local records = { shortcuts = {} }

---As Cursor::advance.
---@return integer? slot counted from 1
function records.next_npc()
  local turn = cursor.next_turn
  if turn == cursor.turn_count then return nil end
  local senses = cursor.turns[turn][0]
  cursor.senses, cursor.intent = senses, cursor.turns[turn][1]
  cursor.next_turn, cursor.draws = turn + 1, 0
  return cast(int32_pointer, senses + slot_offset)[0] + 1
end

local preloaded -- luacheck: ignore 231

---Reads from the table of each NPC that has a turn. In so short a loop the processor waits for many of them at once,
---while a think would wait for each in turn.
---@param npcs table[] by slot
---@param key any the field that is likeliest to be read
---@return integer count only so that the reads are not compiled away
function records.preload(npcs, key)
  local count = 0
  for index = 0, cursor.turn_count - 1 do
    local me = npcs[cursor.slots[index] + 1]
    preloaded = me -- as in thinker.become, this has the collector read the table's first bytes
    if me and rawget(me, key) then count = count + 1 end
  end
  preloaded = nil
  return count
end

local function new_object(metatable) return ffi.metatype(ffi.typeof("struct {}"), metatable)() end

-- As tables.lazy, but a lookup by a constant string costs compiled code nothing.
local function folded(make) return new_object({ __index = tables.lazy(make) }) end

local bases = {
  senses = function() return cursor.senses end,
  intent = function() return cursor.intent end,
  variables = function() return cast(pointer_pointer, cursor.senses + variables_offset)[0] end,
  maxima = function() return cast(pointer_pointer, cursor.senses + maxima_offset)[0] end,
}

local function reader(base, field)
  local kind, offset, decode = field.kind, field.offset, field.decode
  if kind == "integer" then
    return function() return cast(int32_pointer, base() + offset)[0] end
  elseif kind == "tally" then
    return function()
      if cast(int32_pointer, base() + sees_more_offset)[0] ~= 0 then return (decode()) end
      return cast(int32_pointer, base() + offset)[0]
    end
  elseif kind == "number" then
    return function() return cast(float_pointer, base() + offset)[0] end
  elseif kind == "handle" then
    return function()
      local handle = cast(uint32_pointer, base() + offset)[0]
      return handle ~= 0 and handle or nil
    end
  elseif kind == "word" then
    return function() return (decode(cast(int32_pointer, base() + offset)[0])) end
  elseif kind == "cell" then
    return function()
      local cell = cast(int32_pointer, base() + offset)
      return (decode(cell[0], cell[1]))
    end
  elseif kind == "point" then
    return function()
      local point = cast(float_pointer, base() + offset)
      return (decode(point[0], point[1], point[2]))
    end
  end
  return decode
end

-- goal.hpp tells how the goal and the move are kept in step.
local function goal_writer(encode)
  local set_goal_cell, take_goal_position = records.queries.set_goal_cell, records.queries.take_goal_position
  return function(value)
    local x, y, z = encode(value)
    if y then
      local point = cast(float_pointer, cursor.intent + goal_position_offset)
      point[0], point[1], point[2] = x, y, z
      take_goal_position()
    else
      set_goal_cell(x, z)
    end
  end
end

local function move_writer(encode)
  local ids, goal_move = folded(encode), records.queries.goal_move
  return function(value)
    local id = type(value) == "string" and ids[value] or encode(value)
    if id == move_to or id == move_to_point then id = goal_move() end
    cast(int32_pointer, cursor.intent + move_offset)[0] = id
  end
end

local function writer(field)
  local kind, offset, encode = field.kind, field.offset, field.encode
  if offset == goal_offset or offset == goal_position_offset then
    return goal_writer(encode)
  elseif offset == move_offset then
    return move_writer(encode)
  elseif kind == "number" then
    return function(value) cast(float_pointer, cursor.intent + offset)[0] = encode(value) end
  elseif kind == "handle" then
    return function(value) cast(uint32_pointer, cursor.intent + offset)[0] = encode(value) end
  elseif kind == "word" then
    local ids = folded(encode)
    return function(value)
      local id = type(value) == "string" and ids[value] or encode(value)
      cast(int32_pointer, cursor.intent + offset)[0] = id
    end
  end
  return function(value)
    local x, z = encode(value)
    local cell = cast(int32_pointer, cursor.intent + offset)
    cell[0], cell[1] = x, z
  end
end

---@param source ebertan.Source
---@param field_of fun(key: any): ebertan.Field raises an error for an unknown key
---@param refuse_write? fun(record: any, key: any) without it, the record can be written
function records.new(source, field_of, refuse_write)
  local readers = folded(function(key) return reader(bases[source], field_of(key)) end)
  local writers = folded(function(key) return writer(field_of(key)) end)
  return new_object({
    __index = function(_, key) return (readers[key]()) end,
    __newindex = refuse_write or function(_, key, value) writers[key](value) end,
  })
end

---@type table<string, fun(first?: number, second?: number): number>
records.queries = {}
local query_pointer = ffi.typeof("double (*)(void*, double, double)")
for name, address in pairs(native.queries) do
  local query = cast(query_pointer, address)
  records.queries[name] = function(first, second) return (query(cursor, first or 0, second or 0)) end
end

return records
