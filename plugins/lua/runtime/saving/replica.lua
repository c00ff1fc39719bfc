-- Makes an NPC's own tables and functions without running its top level, which may fail this time, or may make a
-- function for some NPCs only. The tables are empty, and the locals unset, until the NPC is restored.
local copy_function = require("dialect").copy_function
local tables = require("tables")

---@param base ebertan.Baseline
---@param counterparts table<any, any> what the NPC has in place of each of the baseline's objects
---@param first_uses table<userdata, table> of each local that the NPC has been given, by the baseline's id for it
local function connect(base, copy, node, counterparts, first_uses)
  for upvalue = 1, node.defined.nups do
    local id, _, value = debug.upvalueid(node.model, upvalue), debug.getupvalue(node.model, upvalue)
    if first_uses[id] then
      debug.upvaluejoin(copy, upvalue, first_uses[id].closure, first_uses[id].upvalue)
    elseif base.local_of[id] or counterparts[value] then
      first_uses[id] = { closure = copy, upvalue = upvalue }
      debug.setupvalue(copy, upvalue, counterparts[value])
    else
      debug.upvaluejoin(copy, upvalue, node.model, upvalue)
    end
  end
end

---@param base ebertan.Baseline
---@param roots table[] becomes the binding
---@return ebertan.Binding
return function(base, roots)
  local binding, counterparts, first_uses = roots, tables.merge({}, base.originals), {}
  for index, node in ipairs(base.nodes) do
    binding[index] = roots[index] or node.fields and {} or node.is_opaque and node.model
      or copy_function(node.model, counterparts)
    counterparts[node.model] = binding[index]
  end
  for index, node in ipairs(base.nodes) do
    if node.defined and not node.is_opaque then connect(base, binding[index], node, counterparts, first_uses) end
  end
  binding.is_replica = true
  return binding
end
