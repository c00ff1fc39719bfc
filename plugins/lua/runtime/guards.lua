-- The limits on a script: the work that one think may do, and the errors that nothing in a script can catch.
-- allowance.hpp has the limit on memory.
local dialect = require("dialect")
local faults = require("faults")
local native = require("native")

local budget, floor, type = native.script_work, math.floor, type
local bytes_per_step = 256

-- The budget comes in instalments, as a compiled loop must stop now and then for its memory to be audited.
local instalment = math.min(budget, 16384)

---What is left of the instalment. The compiler gives every function of a script this very variable.
local work = instalment
local reserve, turn_of_reserve

---@type ebertan.Fault? the error that is ending the script's run
local verdict

local guards = {}

local function pronounce(message)
  work = -1
  if not verdict then
    verdict = { cause = message, frames = {} }
    -- After an overflow, LuaJIT has room only on another thread's stack, and Lua 5.4 may only have it on this one.
    local described, fault = coroutine.resume(coroutine.create(faults.describe), message)
    verdict = described and fault or faults.describe(message)
  end
  return verdict
end

---Raises an error that the script cannot catch.
local function stop(cause) error(pronounce(cause).cause, 0) end

local function exhausted()
  if turn_of_reserve ~= native.turn() then reserve, turn_of_reserve = budget - instalment, native.turn() end
  if verdict or work + reserve < 0 then
    stop("too much work: over " .. budget .. " loop turns and calls at once; <Scripts work=> sets the limit")
  end
  local drawn = math.min(reserve, instalment - work)
  work, reserve = work + drawn, reserve - drawn
  native.audit_memory()
end
guards.exhausted = exhausted

local memory_cause = "out of memory: the script may hold " .. dialect.tostring(native.script_memory / 2 ^ 20)
  .. " MiB; <Scripts memory=> sets the limit"

function guards.out_of_memory()
  if not verdict then stop(memory_cause) end
end

---For the work that the library does on a script's behalf.
local function spend(steps)
  work = work - steps
  if work < 0 then exhausted() end
end
guards.spend = spend

---For a text that is about to be made, or has been.
function guards.spend_on_text(bytes)
  if bytes > native.script_memory then stop(memory_cause) end
  spend(floor(bytes / bytes_per_step))
end

---Gives a whole budget to the script's next run.
function guards.begin() work, turn_of_reserve, verdict = instalment, nil, nil end

---@param next_npc fun(): integer?
---@param npcs table[] by slot
---@return fun() run calls `think` for every NPC that is left of the batch, each with a whole budget
function guards.each_npc(next_npc, npcs, think, senses, intent)
  return function()
    verdict = nil
    -- Not a `for`, whose step LuaJIT would compile anew at the end of every path through the script.
    while true do
      local slot = next_npc()
      if not slot then return end
      work = instalment
      think(npcs[slot], senses, intent)
    end
  end
end

local function message_of(raised)
  if raised == "not enough memory" then return memory_cause end
  if type(raised) == "string" then return raised end
  local metatable = debug.getmetatable(raised)
  if type(raised) ~= "table" or metatable and rawget(metatable, "__tostring") then
    local described, text = pcall(dialect.tostring, raised)
    if described and type(text) == "string" and not string.find(text, "^%a+: 0x") then return text end
  end
  return "an error that is a " .. dialect.type(raised)
end

---What a message handler makes of an error that the script has not caught.
---@return ebertan.Fault
function guards.fault_of(raised) return verdict or pronounce(message_of(raised)) end

local function is_overflow(raised)
  return type(raised) == "string" and #raised < 200 and string.find(raised, "stack overflow", 1, true)
end

local function notice_overflow(raised)
  if is_overflow(raised) then pronounce(raised) end
  return raised
end

local function unless_fatal(succeeded, ...)
  if succeeded then return true, ... end
  local raised = ...
  if verdict then stop(verdict.cause) end
  if raised == "not enough memory" then stop(memory_cause) end
  if raised == "error in error handling" or is_overflow(raised) then stop("stack overflow") end
  return false, raised
end

local function protected(action, ...) return unless_fatal(xpcall(action, notice_overflow, ...)) end
guards.pcall = protected

-- The handler runs once the stack has unwound, as any other function of the script.
local function handled(handler, succeeded, ...)
  if succeeded then return true, ... end
  return false, (select(2, protected(handler, ...)))
end

function guards.xpcall(action, handler, ...) return handled(handler, protected(action, ...)) end

return guards
