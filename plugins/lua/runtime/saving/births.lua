-- A top level that asks for `npc`, `GetStatus()` or `math.random` leaves each NPC other values than the baseline's.
-- A save holds these apart from what has changed since, as an edited script works them out anew.
local is_plain = require("keys").plain
local precedes = require("keys").precedes

---A node with the fields that one NPC was born with.
---@class ebertan.Birth : ebertan.Node
---@field keys any[] of those that differ, in order

local function new_birth(node, keys, described)
  local birth = { fields = {}, field_count = 0, keys = keys }
  birth.ignored, birth.metatable, birth.is_root = node.ignored, node.metatable, node.is_root
  for key, value in next, node.fields do birth.fields[key] = value end
  for _, key in ipairs(keys) do birth.fields[key] = described[key] end
  for _ in next, birth.fields do birth.field_count = birth.field_count + 1 end
  table.sort(keys, precedes)
  return birth
end

---@return ebertan.Birth?
local function birth_of(base, node_of, node, object)
  local keys, described = {}, {}
  local function compare(key, value)
    value = node_of[value] or value
    if rawequal(value, node.fields[key]) or node.ignored[key] or key == node.always_saved then return end
    if is_plain[type(key)] and (value == nil or is_plain[type(value)] or base.is_node[value]) then
      keys[#keys + 1], described[key] = key, value
    end
  end
  for key, value in next, object do compare(key, value) end
  for key in next, node.fields do
    if type(rawget(object, key)) == "nil" then compare(key, nil) end
  end
  return keys[1] ~= nil and new_birth(node, keys, described) or nil
end

---@param base ebertan.Baseline
---@param binding ebertan.Binding of an NPC that is as its top level left it
---@param locals table<string, any>
---@return table<ebertan.Node, ebertan.Birth>? births
return function(base, binding, locals)
  local node_of, births = {}, {}
  for index, node in ipairs(base.nodes) do node_of[binding[index] or node] = node end
  for index, node in ipairs(base.nodes) do
    if node.fields and binding[index] then births[node] = birth_of(base, node_of, node, binding[index]) end
  end
  births[base.locals_node] = birth_of(base, node_of, base.locals_node, locals)
  return next(births) and births
end
