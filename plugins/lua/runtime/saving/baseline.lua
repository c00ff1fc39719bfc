-- A script as it is when freshly loaded, which is what a save leaves out. What its NPCs share has names. What each
-- has for itself is described once, by nodes, and an NPC's binding says which of its objects is which node.
local code = require("code")
local keys = require("keys")
local paths = require("paths")
local privates = require("privates")
local sharing = require("sharing")
local survey = require("survey")

local contents, metatable_of = sharing.contents, sharing.metatable_of

---Where a style keeps a script's variables.
---@class ebertan.Variables
---@field shared ebertan.Root[] what NPCs share
---@field own ebertan.Root[] what each starts with; the first stands for `me`
---@field roots_of? fun(me: table): table[] an NPC's own, if there is more than `me`
---@field new_blank? fun(): table a `me` with only what the style keeps there, if that is anything
---@field is_made_by_start? boolean whether the script fills `me` itself, so that `own` says nothing of it
---@field originals? table<any, any> the library's value for each stand-in that `own` was made with

---@class ebertan.Node : ebertan.Find
---@field index integer in a binding
---@field holder? ebertan.Node
---@field model table|function the object that it describes
---@field written? ebertan.Code of a function
---@field fields? table of a table, with a node in place of each object that an NPC has for itself
---@field field_count? integer
---@field metatable? table likewise
---@field is_root? boolean then its metatable is the runtime's
---@field ignored table<string, true> fields that are the runtime's
---@field always_saved? string a field that `fields` therefore lacks

---@class ebertan.Binding
---@field [integer] table|function|false by the index of the node
---@field births? table<ebertan.Node, ebertan.Birth>
---@field is_replica? boolean whether replica.lua made it

---@alias ebertan.SharedLocal { name: string, closure: function, capture: ebertan.Capture }

---@class ebertan.Baseline
---@field shared_names table<table|function, string>
---@field shared table<string, table|function>
---@field shared_locals table<userdata|string, ebertan.SharedLocal> by code.identity, and by name
---@field nodes ebertan.Node[]
---@field node_named table<string, ebertan.Node>
---@field is_node table<any, true>
---@field locals ebertan.Local[]
---@field local_of table<userdata|string, ebertan.Local> by code.identity in the models, and by name
---@field originals table<any, any> the library's value for each stand-in that the models have
---@field locals_node ebertan.Node the locals, as if they were the fields of a table

local baseline = {}

local none = {}

local function name_shared(base, groups, bounds)
  for _, roots in ipairs(groups) do
    local found = survey(roots, bounds)
    for object, name in next, found.names do base.shared_names[object] = name end
    for name, object in next, found.objects do base.shared[name] = object end
    for id, kept in next, found.local_of do
      local shared = { name = kept.name, closure = kept.uses[1].holder.object, capture = kept.uses[1].capture }
      base.shared_locals[id], base.shared_locals[kept.name] = shared, shared
      local box_name = "(the local " .. kept.name .. ")"
      if kept.box then base.shared_names[kept.box], base.shared[box_name] = box_name, kept.box end
    end
  end
end

local function fill(node, fields, described)
  node.fields, node.field_count, node.ignored = {}, 0, node.ignored or none
  for key, value in next, fields do
    node.fields[described(key)], node.field_count = described(value), node.field_count + 1
  end
end

local function describe_own(base, variables, bounds, originals)
  for _, root in ipairs(variables.own) do
    if root.always_saved then rawset(root.object, root.always_saved, nil) end
  end
  local found, node_of = survey(variables.own, bounds), {}
  for index, node in ipairs(found.finds) do
    local root = variables.own[index]
    node.index, node.is_root, node.ignored = index, root and not root.owns_metatable, root and root.ignored
    node.always_saved = root and root.always_saved
    node_of[node.object], base.is_node[node] = node, true
  end
  for name, object in next, found.objects do base.node_named[name] = node_of[object] end

  local function described(value)
    return node_of[value] or originals[value] or value
  end
  for _, node in ipairs(found.finds) do
    if node.key_object then node.key = described(node.key_object) end
    if type(node.object) == "table" then
      fill(node, node.object, described)
      node.metatable = not node.is_root and described(metatable_of(node.object)) or nil
    else
      node.written = code.of(node.object)
    end
    node.model, node.object, node.key_object = node.object, nil, nil
  end

  local values = {}
  for _, kept in ipairs(found.locals) do
    values[kept.name], found.local_of[kept.name], kept.value, kept.box = kept.value, kept, nil, nil
  end
  base.nodes, base.locals, base.locals_node = found.finds, found.locals, { name = paths.locals, is_root = true }
  base.local_of, base.originals = found.local_of, originals
  fill(base.locals_node, values, described)
end

---@param program ebertan.Program
---@param variables ebertan.Variables
---@param wording ebertan.Wording
---@return ebertan.Baseline
function baseline.new(program, variables, wording)
  local base = { shared_names = {}, shared = {}, shared_locals = {}, node_named = {}, is_node = {} }
  local originals, bounds = variables.originals or none, { wording = wording }
  function bounds.name_of(object) return base.shared_names[originals[object] or object] end
  function bounds.is_left_out(id) return base.shared_locals[id] ~= nil end

  name_shared(base, { program.library_roots, program.module_roots, variables.shared }, bounds)
  describe_own(base, variables, bounds, originals)
  return base
end

---@param binding ebertan.Binding
---@return any value an NPC's, for one of a node's fields; the node itself if the NPC lacks it
function baseline.bound(base, binding, described)
  return base.is_node[described] and binding[described.index] or described
end

local function follow(base, binding, node)
  local holder = binding[node.holder.index]
  if not holder then return nil end
  if node.capture then return code.value(holder, node.capture) end
  if node.is_metatable then return metatable_of(holder) end
  if node.key_rank then return keys.ranked_in(holder, privates.current)[node.key_rank] end
  return rawget(holder, baseline.bound(base, binding, node.key))
end

local function fits(node, object)
  if node.fields then return type(object) == "table" and not contents[object] end
  return type(object) == "function" and code.of(object) == node.written
end

---Call it as soon as the NPC's top level has run.
---@param roots table[] becomes the binding
---@return ebertan.Binding
function baseline.bind(base, roots)
  local binding, taken = roots, {}
  for _, root in ipairs(roots) do taken[root] = true end
  for index = #roots + 1, #base.nodes do
    local object = follow(base, binding, base.nodes[index])
    binding[index] = fits(base.nodes[index], object) and not (taken[object] or base.shared_names[object]) and object
    taken[binding[index]] = true
  end
  return binding
end

---@param kept ebertan.Local
---@return function? closure one of the NPC's that has the local
---@return ebertan.Capture? capture
function baseline.find_local(binding, kept)
  for _, use in ipairs(kept.uses) do
    if binding[use.holder.index] then return binding[use.holder.index], use.capture end
  end
end

---@return table<string, any> locals an NPC's, by their full names
function baseline.locals_of(base, binding)
  local values, locals = {}, base.locals
  for index = 1, #locals do
    local name = locals[index].name
    local closure, capture = baseline.find_local(binding, locals[index])
    if closure then values[name] = code.value(closure, capture) else values[name] = base.locals_node.fields[name] end
  end
  return values
end

return baseline
