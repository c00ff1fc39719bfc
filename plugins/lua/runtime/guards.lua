-- The limits on a script: the work that one think may do, and the errors that nothing in a script can catch.
-- allowance.hpp has the limit on memory.
local code = require("code")
local dialect = require("dialect")
local faults = require("faults")
local native = require("native")
local numbers = require("numbers")
local records = require("records")

local budget, floor, type = native.script_work, math.floor, type
local bytes_per_step, bytes_compared_per_step, bytes_joined_per_step = 256, 1024, 4096
local bytes_of_a_request = 192 -- about what the host holds of one, beside its texts

-- The budget comes in instalments, as a compiled loop must stop now and then for its memory to be audited.
local instalment = math.min(budget, 16384)

---What is left of the instalment. The compiler gives every function of a script this very variable.
local work = instalment
local reserve, turn_of_reserve

---@type ebertan.Fault? the error that is ending the script's run
local verdict

local guards = {}

---Whether the engine's own comparisons can no longer be trusted to be quick, and the same everywhere: there are long
---strings about, or a locale with an order of its own, or metamethods. A script has this very variable too. Setting
---it changes no result, only the speed.
local careful = false -- luacheck: ignore 231

function guards.take_care() careful = true end

---@type integer? the work that is left, while a routine is on its way out to wait
local held_work

---@type fun()?
local before_each_run

---Goes on to the batch's next NPC, and gives its slot.
local next_npc = records.next_npc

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

guards.cannot_wait = "a routine cannot wait inside a metamethod, an iterator, a function with a <close> local, "
  .. "or a function that the library calls"

local function exhausted()
  if held_work then stop(guards.cannot_wait) end
  if turn_of_reserve ~= native.turn() then reserve, turn_of_reserve = budget - instalment, native.turn() end
  if verdict or work + reserve < 0 then
    stop("too much work: over " .. budget .. " loop turns and calls at once; <Scripts work=> sets the limit")
  end
  local drawn = math.min(reserve, instalment - work)
  work, reserve = work + drawn, reserve - drawn
  native.audit_memory()
end
guards.exhausted = exhausted

local memory_cause = "out of memory: the script may hold " .. numbers.text(native.script_memory / 2 ^ 20)
  .. " MiB; <Scripts memory=> sets the limit"

function guards.out_of_memory()
  if not verdict then stop(memory_cause) end
end

---Ends the run of an NPC that holds too much.
function guards.condemn() stop(memory_cause) end

---For the work that the library does on a script's behalf.
local function spend(steps)
  work = work - steps
  if work < 0 then exhausted() end
end
guards.spend = spend

---For every text that a script gets.
local function notice_text(bytes)
  if bytes >= bytes_compared_per_step then careful = true end
end
guards.notice_text = notice_text

local function spender(bytes_in_a_step)
  return function(bytes)
    if bytes < bytes_per_step then return end
    if bytes > native.script_memory then stop(memory_cause) end
    notice_text(bytes)
    spend(floor(bytes / bytes_in_a_step))
  end
end

-- The first two are for a text that is about to be made, or has been.
guards.spend_on_text = spender(bytes_per_step)
guards.spend_on_joining = spender(bytes_joined_per_step)
guards.spend_on_comparing = spender(bytes_compared_per_step)

---For a request that the host holds until it acts.
---@param bytes integer of its texts and lists
function guards.spend_on_request(bytes)
  spend(1)
  if records.queries.hand_over(bytes_of_a_request + bytes) ~= 0 then stop(memory_cause) end
end

---Until `release`, any step of the script's is an error.
function guards.hold()
  if held_work then stop(guards.cannot_wait) end
  held_work, work = work, -1
end

---@return boolean was_held
function guards.release()
  if not held_work then return false end
  work, held_work = held_work, nil
  return true
end

---@param prepare fun(slot?: integer) from now on, it is called before each run, with the slot of its NPC if it has one
function guards.before_each_run(prepare) before_each_run = prepare end

---Gives a whole budget to the script's next run.
function guards.begin()
  work, turn_of_reserve, verdict, held_work = instalment, nil, nil, nil
  if dialect.has_locale() then careful = true end
  if before_each_run then before_each_run() end
end

---@param start fun(slot: integer)
---@return fun() run calls `start` for every NPC that is left of the batch, each with a whole budget
function guards.each_slot(start)
  return function()
    guards.begin()
    for slot in next_npc do
      if before_each_run then before_each_run(slot) end
      work = instalment
      start(slot)
    end
    if before_each_run then before_each_run() end
  end
end

---Likewise for `think`. It has a loop of its own, as LuaJIT compiles a loop best for the first function that it calls.
---@param npcs? table[] by slot; none if `think` has no use for them
---@param usual_key string of the field of those that `think` is likeliest to read
function guards.each_npc(npcs, usual_key, think, senses, intent)
  return function()
    local first_instalment, by_slot = instalment, npcs
    guards.begin()
    if npcs then records.preload(npcs, usual_key) end
    -- Not a `for`, whose step LuaJIT would compile anew at the end of every path through the script.
    while true do
      local slot = next_npc()
      if before_each_run then before_each_run(slot) end
      if not slot then return end
      work = first_instalment
      think(by_slot and by_slot[slot], senses, intent)
    end
  end
end

local function message_of(raised)
  if raised == "not enough memory" then return memory_cause end
  if type(raised) == "string" then return raised end
  if type(raised) == "number" then return numbers.text(raised) end
  local metatable = debug.getmetatable(raised)
  if type(raised) ~= "table" or metatable and rawget(metatable, "__tostring") then
    local described, text = pcall(tostring, raised)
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
  if type(raised) ~= "string" then return false, raised end
  guards.spend_on_text(#raised)
  return false, code.located(raised)
end

function guards.pcall(action, ...) return unless_fatal(xpcall(action, notice_overflow, ...)) end

return guards
