-- Names the tables, functions and locals that a top level has left, alike on both engines and in every run. Each
-- takes the shortest path to it, by the words that are least likely to lead elsewhere once the script is edited.
local code = require("code")
local keys = require("keys")
local paths = require("paths")
local sharing = require("sharing")

local contents, is_plain = sharing.contents, keys.plain
local usual_rank, rank_count = 2, 3
local longest_name = 200

---@class ebertan.Root
---@field name string
---@field object table
---@field ignored? table<string, true> fields that are the runtime's
---@field always_saved? string a field that is kept through an edit even if it has not changed
---@field owns_metatable? boolean whether the script may set that

---A table or a function. Unless it is a root, one of the last five fields leads to it from `holder`.
---@class ebertan.Find
---@field object table|function
---@field name string
---@field holder? ebertan.Find
---@field key? number|string|boolean
---@field key_object? table|function
---@field key_rank? integer it is that key, among those that have no order of their own
---@field capture? ebertan.Capture
---@field is_metatable? boolean

---A local that functions have kept.
---@class ebertan.Local
---@field name string
---@field word string as the source spells it
---@field value any
---@field is_top boolean whether it is the top level's own
---@field box? table
---@field uses { holder: ebertan.Find, capture: ebertan.Capture }[]

---@class ebertan.Survey
---@field finds ebertan.Find[] the roots, and then the rest, each after its holder
---@field names table<table|function, string>
---@field objects table<string, table|function> by every name that leads to one
---@field locals ebertan.Local[]
---@field local_of table<userdata, ebertan.Local> by code.identity

---@class ebertan.Bounds
---@field wording ebertan.Wording
---@field name_of fun(object: table|function): string? for what is named already, and so is left out
---@field is_left_out fun(id: userdata): boolean of a local

local function is_object(value) return type(value) ~= "nil" and not is_plain[type(value)] end

local function by_name(left, right) return keys.precedes(left.name, right.name) end

local function offer(walk, word, find)
  if #find.name <= longest_name then walk.survey.objects[find.name] = find.object end
  local queue = walk.queues[walk.bounds.wording.ranks[word] or usual_rank]
  queue.last = queue.last + 1
  queue[queue.last] = find
end

local function take(walk)
  for _, queue in ipairs(walk.queues) do
    if queue.taken < queue.last then
      queue.taken = queue.taken + 1
      return queue[queue.taken]
    end
  end
end

local function open_table(walk, find, is_root)
  local fields, leading = contents[find.object] or find.object, {}
  for key, value in next, fields do
    if is_plain[type(key)] and is_object(value) then leading[#leading + 1] = key end
  end
  table.sort(leading, keys.precedes)
  for _, key in ipairs(leading) do
    offer(walk, key, { object = rawget(fields, key), name = paths.field(find.name, key), holder = find, key = key })
  end
  for rank, key in ipairs(keys.ranked_in(fields)) do
    local name, value = find.name .. "(key " .. rank .. ")", rawget(fields, key)
    table.insert(walk.keys, { object = key, name = name, holder = find, key_rank = rank })
    if is_object(value) then table.insert(walk.keyed, { object = value, holder = find, key_object = key }) end
  end
  local metatable = not is_root and sharing.metatable_of(find.object)
  if metatable then
    offer(walk, nil, { object = metatable, name = paths.metatable(find.name), holder = find, is_metatable = true })
  end
end

local function new_local(walk, find, file, capture, id)
  local word, name, value = capture.word, file .. ":" .. capture.word, code.value(find.object, capture)
  local is_top = walk.bounds.wording.top_locals[name] and (walk.top_ids[name] or id) == id
  if is_top then walk.top_ids[name] = id else name = find.name .. ":" .. word end
  if is_object(value) then offer(walk, word, { object = value, name = name, holder = find, capture = capture }) end
  local made = { name = name, word = word, value = value, is_top = is_top, uses = {} }
  made.box = capture.is_boxed and code.held(find.object, capture)
  table.insert(walk.survey.locals, made)
  return made
end

local function open_function(walk, find)
  local written, local_of = code.of(find.object), walk.survey.local_of
  for _, capture in ipairs(written or {}) do
    local id = code.identity(find.object, capture)
    if not walk.bounds.is_left_out(id) then
      local_of[id] = local_of[id] or new_local(walk, find, written.unit and written.unit.name or "", capture, id)
      table.insert(local_of[id].uses, { holder = find, capture = capture })
    end
  end
end

local function enter(survey, find)
  if #find.name > longest_name then find.name = "(number " .. #survey.finds .. " of " .. survey.finds[1].name .. ")" end
  survey.names[find.object], survey.objects[find.name] = find.name, find.object
  table.insert(survey.finds, find)
end

---A field whose key is a table or a function waits until that has a name.
---@return boolean any
local function offer_keyed(walk)
  local ready, waiting = {}, {}
  for _, find in ipairs(walk.keyed) do
    local key_name = walk.survey.names[find.key_object] or walk.bounds.name_of(find.key_object)
    find.name = key_name and find.holder.name .. "[" .. key_name .. "]"
    table.insert(key_name and ready or waiting, find)
  end
  table.sort(ready, by_name)
  for _, find in ipairs(ready) do offer(walk, nil, find) end
  walk.keyed = waiting
  return ready[1] ~= nil
end

---A key is named for its place among the keys only if nothing else leads to it.
---@return boolean any
local function offer_keys(walk)
  local waiting = walk.keys
  walk.keys = {}
  for _, find in ipairs(waiting) do offer(walk, nil, find) end
  return waiting[1] ~= nil
end

local function walk_from(roots, bounds, top_ids, first_locals)
  local survey = { finds = {}, names = {}, objects = {}, locals = {}, local_of = {} }
  local walk = { survey = survey, bounds = bounds, queues = {}, keyed = {}, keys = {}, top_ids = top_ids }
  for rank = 1, rank_count do walk.queues[rank] = { taken = 0, last = 0 } end
  for _, root in ipairs(roots) do enter(survey, { object = root.object, name = root.name }) end
  for index = 1, #roots do open_table(walk, survey.finds[index], true) end
  for _, found in ipairs(first_locals) do
    if found.is_top and is_object(found.value) then
      offer(walk, found.word, { object = found.value, name = found.name })
    end
  end
  repeat
    for find in take, walk do
      if not (survey.names[find.object] or bounds.name_of(find.object)) then
        enter(survey, find)
        if type(find.object) == "table" then open_table(walk, find) end
        if type(find.object) == "function" then open_function(walk, find) end
      end
    end
  until not (offer_keyed(walk) or offer_keys(walk))
  return survey
end

---A top level's locals are only found through its functions, but name things as well as its globals do. So one walk
---finds the way to everything, and a second, which starts from those locals too, gives the names.
---@param roots ebertan.Root[]
---@param bounds ebertan.Bounds
---@return ebertan.Survey
return function(roots, bounds)
  local top_ids = {}
  local survey = walk_from(roots, bounds, top_ids, {})
  if not survey.locals[1] then return survey end
  local named = walk_from(roots, bounds, top_ids, survey.locals)
  survey.names, survey.objects = named.names, named.objects
  for _, find in ipairs(survey.finds) do find.name = named.names[find.object] end
  for id, found in next, survey.local_of do found.name = named.local_of[id].name end
  return survey
end
