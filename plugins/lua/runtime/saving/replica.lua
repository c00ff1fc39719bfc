-- Makes an NPC's own tables and functions without running its top level, which may fail this time, or may make a
-- function for some NPCs only. The tables are empty, and the locals unset, until the NPC is restored.
local code = require("code")
local globals_of = require("dialect").globals_of

---@param base ebertan.Baseline
---@param first_uses table<userdata, table> of each local that the NPC has been given, by the baseline's id for it
local function connect(base, copy, node, first_uses)
  for _, capture in ipairs(node.written) do
    local id = code.identity(node.model, capture)
    if first_uses[id] then
      code.join(copy, capture.name, first_uses[id].closure, first_uses[id].name)
    elseif base.local_of[id] then
      first_uses[id] = { closure = copy, name = capture.name }
      code.hold(copy, capture, capture.is_boxed and {} or nil)
    else
      code.join(copy, capture.name, node.model, capture.name)
    end
  end
end

---@param base ebertan.Baseline
---@param roots table[] becomes the binding
---@return ebertan.Binding
return function(base, roots)
  local binding, counterparts, first_uses = roots, {}, {}
  for index, node in ipairs(base.nodes) do
    local written = node.written
    binding[index] = roots[index] or node.fields and {}
      or code.blank(written, written.uses_globals and counterparts[globals_of(node.model)] or nil)
    counterparts[node.model] = binding[index]
    if written then connect(base, binding[index], node, first_uses) end
  end
  binding.is_replica = true
  return binding
end
