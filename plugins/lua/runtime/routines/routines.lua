-- Routines: code that waits. A function that waits returns `pause`, and each of its callers then lists what it needs
-- to go on in a frame, and returns that too. So a routine that waits is plain data, which a save can hold.
local checks = require("checks")
local code = require("code")
local guards = require("guards")
local native = require("native")
local privates = require("privates")
local tables = require("tables")
local thinker = require("thinker")
local views = require("views")
local waits = require("waits")

local rawequal, senses, intent = rawequal, views.senses, views.intent

---1: its caller's frame, or false. 2: its function. 3: the number of its stop. Then its locals.
---That of a pcall has false for a function, and then 0 and its handler.
---@alias ebertan.Frame any[]

---@class ebertan.Routine
---@field entry function
---@field checksum integer of the entry's code
---@field arguments? table from tables.pack; by default `me`, `senses` and `intent`
---@field frame? ebertan.Frame the innermost
---@field wait? ebertan.Wait none before it has begun
---@field catchers? integer how many of its frames are of a pcall
---@field interrupted_at? integer a tick
---@field below? ebertan.Routine the one that it has interrupted
---@field is_over? boolean
---@field notice? string to be logged at its next step

local routines = {}

-- A function, as comparing one calls no metamethod.
local function pause() end
routines.pause = pause

---@type ebertan.Routine? whose code is running
local running

---@type ebertan.Frame? for the function that is called next. Scripts have this very variable.
local resumed -- luacheck: ignore 231
local results
local no_results = tables.pack()

---The frames that have been listed since the routine last went on.
local innermost, outermost

local function add(frame)
  if outermost then outermost[1] = frame else innermost = frame end
  outermost = frame
  return pause
end

function routines.suspend(frame)
  frame[2] = native.caller()
  return (add(frame))
end

function routines.results() return tables.unpack(results) end

function routines.lost() checks.fail("its saved routine is damaged") end

function routines.refuse_coroutine()
  checks.fail("a coroutine cannot be saved, so scripts have none; define routine(me) or call start_routine, "
    .. 'and use wait(seconds) in it. See "Routines" in scripting.md')
end

-- The handler of an xpcall runs once the stack has unwound, as any other function of the script.
local function caught(handler, succeeded, ...)
  if succeeded and rawequal((...), pause) then
    running.catchers = (running.catchers or 0) + 1
    return (add({ false, false, 0, handler }))
  end
  if succeeded or not handler then return succeeded, ... end
  return false, (select(2, guards.pcall(handler, ...)))
end

function routines.pcall(action, ...) return caught(nil, guards.pcall(action, ...)) end

function routines.xpcall(action, handler, ...) return caught(handler, guards.pcall(action, ...)) end

---Hands the outcome of a call to the frame that has waited for it, and so on outwards.
---@return boolean waits
local function go_on(frame, succeeded, ...)
  local is_paused = succeeded and rawequal((...), pause)
  if guards.release() ~= is_paused then
    local place = innermost and code.place_of(innermost[2])
    checks.fail((place and place .. ": " or "") .. guards.cannot_wait)
  end
  if is_paused then
    if outermost then outermost[1] = frame end
    running.frame, innermost, outermost = innermost or frame or nil, nil, nil
    return true
  end
  if not frame then return false end
  guards.spend(1)
  if not frame[2] then
    running.catchers = running.catchers > 1 and running.catchers - 1 or nil
    return go_on(frame[1], true, caught(frame[4], succeeded, ...))
  end
  if not succeeded then return go_on(frame[1], false, ...) end
  resumed, results = frame, select("#", ...) == 0 and no_results or tables.pack(...)
  if running.catchers then return go_on(frame[1], guards.pcall(frame[2])) end
  return go_on(frame[1], true, frame[2]())
end
routines.go_on = go_on

local function begin(routine, me)
  if routine.arguments then return go_on(false, true, routine.entry(tables.unpack(routine.arguments))) end
  return go_on(false, true, routine.entry(me, senses, intent))
end

local function resume(routine)
  if not routine.interrupted_at then return end
  routine.wait = routine.wait and waits.resumed(routine.wait, routine.interrupted_at)
  routine.interrupted_at = nil
end

---@return boolean waits
local function advance(routine, me)
  if not routine.wait then
    running = routine
    return (begin(routine, me))
  end
  local is_over, result = waits.poll(routine.wait)
  if not is_over then return true end
  local frame = routine.frame or false
  running, routine.frame = routine, nil
  if result == nil then return (go_on(frame, true)) end
  return (go_on(frame, true, result))
end

---Takes the thinker's routine on to its next wait.
---@param may_sleep boolean whether the script has nothing else to do in a think
function routines.step(me, may_sleep)
  local private = privates.current
  local routine = private and private.routine
  if routine and routine.notice then
    native.log(routine.notice)
    if routine.wait then waits.interrupt(routine.wait) end
    routine.notice, routine.wait = nil, nil
  end
  while routine and not (routine.is_over or routine.interrupted_at or advance(routine, me)) do
    guards.spend(1)
    running, routine.wait, routine.is_over = nil, nil, true
    if routine.below then resume(routine.below) end
    routine = routine.below or routine
    private.routine = routine
  end
  running, results = nil, nil
  if may_sleep then waits.sleep(routine and not routine.interrupted_at and routine.wait or nil) end
end

---After a fault.
function routines.abandon() running, resumed, results, innermost, outermost = nil, nil, nil, nil, nil end

local function checksum_of(entry)
  local written = type(entry) == "function" and code.of(entry)
  return written and written.checksum or 0
end

---@return ebertan.Routine
function routines.new(entry, ...)
  local routine = { entry = entry, checksum = checksum_of(entry) }
  if select("#", ...) > 0 then routine.arguments = tables.pack(...) end
  return routine
end

local function is_as_it_was(routine, most_frames)
  local frame = routine.frame
  for _ = 1, most_frames do
    if type(frame) ~= "table" then break end
    local written = type(frame[2]) == "function" and code.of(frame[2])
    local stop = type(frame[3]) == "number" and frame[3] or 0
    local has_stop = written and written.first_stop and written.first_stop <= stop and stop <= written.last_stop
    if frame[2] and not has_stop then return false end
    frame = frame[1]
  end
  return routine.checksum == checksum_of(routine.entry)
end

---After an edit: starts again each of an NPC's routines whose code has changed.
---@param is_whole boolean whether the script still has all that they refer to
---@param most integer more than there can be of routines, or of frames
---@param own? function the script's `routine`
function routines.review(routine, is_whole, most, own)
  for _ = 1, most do
    if type(routine) ~= "table" then return end
    local is_wanted = not routine.is_over or rawequal(routine.entry, own)
    if is_wanted and not (is_whole and is_as_it_was(routine, most)) then
      local place = code.place_of(routine.entry)
      routine.notice = place and place .. ": the routine starts again, as its code has changed"
        or "the routine ends, as the script no longer has its function"
      routine.frame, routine.catchers, routine.checksum = nil, nil, checksum_of(routine.entry)
      routine.is_over = not place or nil
      native.warn(routine.notice)
    end
    routine = routine.below
  end
end

---What scripts call.
local api = {}
routines.api, routines.waiting = api, waits.beginnings

for name, begin_wait in pairs(waits.beginnings) do
  api[name] = function(...)
    if not running then checks.fail(name .. " needs a routine: define routine(me), or call start_routine") end
    local wait, result = begin_wait(...)
    if not wait then return result end
    guards.hold()
    running.wait = wait
    return pause
  end
end

---@return ebertan.Routine? routine the thinker's, unless it is over
local function controlled(name)
  thinker.need(name)
  if not privates.are_kept then checks.fail(name .. " is for a behaviour") end
  if running then checks.fail(name .. " cannot be called from a routine: call the function, or return") end
  local routine = privates.own().routine
  return routine and not routine.is_over and routine or nil
end

local function interrupt(routine)
  if routine and not routine.interrupted_at then
    routine.interrupted_at = senses.tick
    if routine.wait then waits.interrupt(routine.wait) end
  end
end

function api.start_routine(entry, ...)
  interrupt(controlled("start_routine"))
  privates.own().routine = routines.new(checks.typed("the first argument of start_routine", "function", entry), ...)
end

function api.interrupt_routine(entry, ...)
  local routine = controlled("interrupt_routine")
  interrupt(routine)
  if entry == nil then return end
  local other = routines.new(checks.typed("the first argument of interrupt_routine", "function", entry), ...)
  privates.own().routine, other.below = other, routine
end

function api.resume_routine()
  local routine = controlled("resume_routine")
  if routine and not routine.interrupted_at and routine.below then
    interrupt(routine)
    routine = routine.below
    privates.own().routine = routine
  end
  if routine then resume(routine) end
end

function api.stop_routine()
  interrupt(controlled("stop_routine"))
  privates.own().routine = { is_over = true }
end

function api.routine_state()
  thinker.need("routine_state")
  local routine = privates.current and privates.current.routine
  if not routine or routine.is_over then return nil end
  return routine.interrupted_at and "interrupted" or "running", routine.entry
end

return routines
