-- The `table` library: the same on both engines, with its work counted.
local checks = require("checks")
local dialect = require("dialect")
local guards = require("guards")
local less = require("operators").less
local tables = require("tables")

local length, spend, whole = dialect.length, guards.spend, checks.whole
local floor, min, type = math.floor, math.min, type

local items_per_step = 8
local most_unpacked = 7000 -- LuaJIT's limit is a little higher

local lists = { pack = tables.pack }

local function spend_on_items(count) spend(count > 0 and floor(count / items_per_step) or 0) end

local function size_of(name, list)
  if type(list) ~= "table" then checks.mismatch("the first argument of " .. name, "a table", list) end
  return (whole("the length of a list", length(list)))
end

local function range_of(name, list, first, last)
  local size = size_of(name, list)
  first, last = whole("a bound of " .. name, first or 1), whole("a bound of " .. name, last or size)
  spend_on_items(last - first)
  return first, last
end

local function position_in(name, position, last)
  position = whole("the position of " .. name, position)
  if position < 1 or position > last then checks.mismatch("the position of " .. name, "within the list", position) end
  return position
end

function lists.insert(list, ...)
  local size, count = size_of("table.insert", list), select("#", ...)
  if count == 1 then
    list[size + 1] = ...
    return
  end
  if count ~= 2 then checks.fail("table.insert takes a list, perhaps a position, and a value") end
  local position, value = ...
  position = position_in("table.insert", position, size + 1)
  spend_on_items(size - position)
  for index = size, position, -1 do list[index + 1] = list[index] end
  list[position] = value
end

function lists.remove(list, position)
  local size = size_of("table.remove", list)
  position = whole("the position of table.remove", position or size)
  if size == 0 and position ~= 0 and position ~= 1 then return nil end
  if position ~= size then position_in("table.remove", position, size + 1) end
  spend_on_items(size - position)
  local removed = list[position]
  for index = position, size - 1 do list[index] = list[index + 1] end
  list[math.max(size, position)] = nil
  return removed
end

function lists.concat(list, separator, first, last)
  first, last = range_of("table.concat", list, first, last)
  separator = checks.text("the separator of table.concat", separator or "")
  local texts, bytes = {}, 0.0
  for index = first, last do
    texts[index - first + 1] = checks.text("an item of table.concat", list[index])
    bytes = bytes + #texts[index - first + 1] + #separator
  end
  guards.spend_on_text(bytes)
  return (table.concat(texts, separator))
end

function lists.unpack(list, first, last)
  first, last = range_of("unpack", list, first, last)
  if last - first >= most_unpacked then checks.fail("too many results to unpack") end
  if not debug.getmetatable(list) then return dialect.unpack(list, first, last) end
  local items = {}
  for index = first, last do items[index - first + 1] = list[index] end
  return dialect.unpack(items, 1, last - first + 1)
end

function lists.move(from, first, last, position, into)
  first, last = range_of("table.move", from, first, whole("a bound of table.move", last))
  local shift = whole("the position of table.move", position) - first
  into = checks.typed("the last argument of table.move", "table", into or from)
  if shift > 0 and rawequal(into, from) then
    for index = last, first, -1 do into[index + shift] = from[index] end
  else
    for index = first, last do into[index + shift] = from[index] end
  end
  return into
end

local function merge(from, into, first, middle, last, precedes)
  local left, right = first, middle + 1
  for index = first, last do
    if left > middle or right <= last and precedes(from[right], from[left]) then
      into[index], right = from[right], right + 1
    else
      into[index], left = from[left], left + 1
    end
  end
end

---A merge sort, so that equal items keep their order.
function lists.sort(list, precedes)
  local size = size_of("table.sort", list)
  precedes = checks.typed("the order of table.sort", "function", precedes or less)
  spend(size > 0 and size or 0)
  local from, into, width = {}, {}, 1
  for index = 1, size do from[index] = list[index] end
  while width < size do
    spend_on_items(size)
    for first = 1, size, 2 * width do
      merge(from, into, first, min(first + width - 1, size), min(first + 2 * width - 1, size), precedes)
    end
    from, into, width = into, from, 2 * width
  end
  for index = 1, size do list[index] = from[index] end
end

return lists
