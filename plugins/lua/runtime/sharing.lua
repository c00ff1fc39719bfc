-- Keeps NPCs from changing what they share: all that a top level leaves behind when it runs once for many.
local checks = require("checks")
local dialect = require("dialect")
local faults = require("faults")

local metatable_of, next, type = debug.getmetatable, next, type

local sharing = {
  ---What a script calls the table that an NPC has to itself.
  own = "me",
}

---A frozen table keeps its identity, but is emptied: its fields are here, where its __index finds them.
---@type table<table, table>
local contents = {}
sharing.contents = contents

---@type table<table, table> the other way round
sharing.frozen = {}

---@type table? stands for the shared top level that is running
local current_load

function sharing.current_load() return current_load end

---@param load table? the one during which the variable was made
---@param kind "local"|"global"
function sharing.check_write(load, kind, name)
  if load and load ~= current_load then
    local better = sharing.own .. "." .. name
    checks.fail("cannot set the " .. kind .. ' "' .. name .. '", which NPCs would share; use ' .. better)
  end
end

function sharing.refuse_change(_, key)
  local field = type(key) == "string" and 'the field "' .. key .. '" of ' or ""
  checks.fail("cannot change " .. field .. "a table that NPCs share; keep a copy for each NPC")
end

-- A finalizer would run, and a weak table empty, at no fixed time.
function sharing.check_metatable(metatable)
  if rawget(metatable, "__gc") ~= nil then checks.fail("__gc is not allowed") end
  if rawget(metatable, "__mode") ~= nil then checks.fail("__mode is not allowed") end
end

local function length_of(frozen) return (dialect.length(contents[frozen])) end

local plain = { __newindex = sharing.refuse_change, __len = length_of }

---@return table frozen the same table
function sharing.freeze(object)
  local fields, own = {}, metatable_of(object)
  if own then sharing.check_metatable(contents[own] or own) end
  for key, value in next, object do fields[key], object[key] = value, nil end
  local metatable = { __index = fields }
  for key, value in next, plain do metatable[key] = value end
  for key, value in next, own and (contents[own] or own) or plain do
    if metatable[key] == nil then metatable[key] = value end
  end
  contents[object], sharing.frozen[fields] = setmetatable(fields, own), object
  debug.setmetatable(object, metatable)
  return object
end

---@return table[] tables all that are not frozen yet, of those that a script can reach from `roots`
local function reachable(roots)
  local found, waiting, met = {}, {}, {}
  local function meet(value)
    local kind = type(value)
    if (kind == "table" or kind == "function") and not (met[value] or contents[value] or sharing.frozen[value]) then
      met[value], waiting[#waiting + 1] = true, value
    end
  end
  for _, root in next, roots do meet(root) end
  while waiting[1] do
    local value = table.remove(waiting)
    if type(value) == "table" then
      found[#found + 1] = value
      for key, field in next, value do
        meet(key)
        meet(field)
      end
      meet(metatable_of(value))
    elseif faults.is_script(debug.getinfo(value, "S")) then
      for index = 1, debug.getinfo(value, "u").nups do
        local name, upvalue = debug.getupvalue(value, index)
        if name ~= "_ENV" and not string.find(name, "^" .. faults.hidden_prefix) then meet(upvalue) end
      end
    end
  end
  return found
end

local allows_caches = true

---From now on an __index function is given the frozen table, and not its real fields, which it could fill.
function sharing.forbid_caches() allows_caches = false end

local function metatable_for_fields(object)
  local own = metatable_of(contents[object])
  own = contents[own] or own
  local index = own and rawget(own, "__index")
  if allows_caches or type(index) ~= "function" then return own end
  return { __index = function(_, key) return index(object, key) end, __metatable = rawget(own, "__metatable") or own }
end

---Runs a top level for many NPCs, and freezes what it leaves. From then on an unknown global is an error.
---@param run fun(globals: table): any
---@return table globals
---@return any result
function sharing.load(run, library)
  local outer, globals = current_load, setmetatable({}, { __index = library })
  current_load = {}
  local result = run(globals)
  current_load = outer

  local roots = { result }
  for name, value in next, globals do roots[name] = value end
  local shared = reachable(roots)
  for _, object in ipairs(shared) do sharing.freeze(object) end
  for _, object in ipairs(shared) do debug.setmetatable(contents[object], metatable_for_fields(object)) end
  setmetatable(globals, {
    __index = function(_, name) return library[name] or checks.unknown("global", name, faults.known_globals) end,
  })
  return globals, result
end

return sharing
