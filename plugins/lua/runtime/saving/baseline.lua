-- A script as it is when freshly loaded, which is what a save leaves out. What its NPCs share has names. What each
-- has for itself is described once, by nodes, and an NPC's binding says which of its objects is which node.
local faults = require("faults")
local paths = require("paths")
local sharing = require("sharing")
local survey = require("survey")

local contents, frozen = sharing.contents, sharing.frozen

---Where a style keeps a script's variables.
---@class ebertan.Variables
---@field shared ebertan.Root[] what NPCs share
---@field own ebertan.Root[] what each starts with; the first stands for `me`
---@field roots_of? fun(me: table): table[] an NPC's own, if there is more than `me`
---@field new_blank? fun(): table a `me` with only what the style keeps there, if that is anything
---@field is_made_by_start? boolean whether the script fills `me` itself, so that `own` says nothing of it
---@field originals? table<any, any> the library's value for each stand-in that `own` was made with
---@field wrapper_source? string of the style's functions that stand in the script's tables

---@class ebertan.Node : ebertan.Find
---@field index integer in a binding
---@field holder? ebertan.Node
---@field model table|function the object that it describes
---@field defined? table of a function, as debug.getinfo has it
---@field is_opaque? boolean of a function that the library made, whose state cannot be reached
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

---@class ebertan.Baseline
---@field shared_names table<table|function, string>
---@field shared table<string, table|function>
---@field nodes ebertan.Node[]
---@field node_named table<string, ebertan.Node>
---@field is_node table<any, true>
---@field locals ebertan.Local[]
---@field local_of table<userdata, ebertan.Local> by debug.upvalueid, in the models
---@field originals table<any, any> the library's value for each stand-in that the models have
---@field locals_node ebertan.Node the locals, as if they were the fields of a table

local baseline = {}

local none = {}

local function name_shared(base, groups, bounds, shared_locals)
  for _, roots in ipairs(groups) do
    local found = survey(roots, bounds)
    for object, name in next, found.names do base.shared_names[object] = name end
    for name, object in next, found.objects do base.shared[name] = object end
    for id in next, found.local_of do shared_locals[id] = true end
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
    if not (type(value) == "table" or type(value) == "function") then return value end
    value = originals[value] or frozen[value] or value
    if not (node_of[value] or base.shared_names[value]) then
      node_of[value] = { name = "(a key)", index = 0 } -- no binding has it
      base.is_node[node_of[value]] = true
    end
    return node_of[value] or value
  end
  for _, node in ipairs(found.finds) do
    if node.key_object then node.key = described(node.key_object) end
    if type(node.object) == "table" then
      fill(node, node.object, described)
      node.metatable = not node.is_root and described(debug.getmetatable(node.object)) or nil
    else
      node.defined = debug.getinfo(node.object, "Su")
      node.is_opaque = not bounds.is_open(node.defined)
    end
    node.model, node.object, node.key_object = node.object, nil, nil
  end

  local values = {}
  for _, kept in ipairs(found.locals) do values[kept.name], kept.value = kept.value, nil end
  base.nodes, base.locals, base.locals_node = found.finds, found.locals, { name = paths.locals, is_root = true }
  base.local_of, base.originals = found.local_of, originals
  fill(base.locals_node, values, described)
end

---@param program ebertan.Program
---@param variables ebertan.Variables
---@param wording ebertan.Wording
---@return ebertan.Baseline
function baseline.new(program, variables, wording)
  local base = { shared_names = {}, shared = {}, node_named = {}, is_node = {} }
  local originals, shared_locals = variables.originals or none, {}
  local bounds = { wording = wording }
  function bounds.name_of(object) return base.shared_names[originals[object] or object] end
  function bounds.is_open(defined) return faults.is_script(defined) or defined.source == variables.wrapper_source end

  -- The compiler makes locals of the library's globals.
  function bounds.is_left_out(id, word, value)
    local provided = wording.ranks[word] ~= 3 and program.library[word]
    return shared_locals[id] or provided and rawequal(originals[value] or frozen[value] or value, provided)
  end

  name_shared(base, { program.library_roots, program.module_roots, variables.shared }, bounds, shared_locals)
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
  if node.upvalue then return (select(2, debug.getupvalue(holder, node.upvalue))) end
  if node.is_metatable then return debug.getmetatable(holder) end
  return rawget(holder, baseline.bound(base, binding, node.key))
end

local function fits(node, object)
  if node.fields then return type(object) == "table" and not (contents[object] or frozen[object]) end
  if type(object) ~= "function" or node.is_opaque then return false end
  local expected, defined = node.defined, debug.getinfo(object, "Su")
  return defined.source == expected.source and defined.linedefined == expected.linedefined
    and defined.lastlinedefined == expected.lastlinedefined and defined.nups == expected.nups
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
---@return integer? upvalue
---@return any value
function baseline.find_local(binding, kept)
  local uses = kept.uses
  for index = 1, #uses do
    local closure, upvalue = binding[uses[index].holder.index], uses[index].upvalue
    if closure then
      local word, value = debug.getupvalue(closure, upvalue)
      if word == kept.word then return closure, upvalue, value end
    end
  end
end

---@return table<string, any> locals an NPC's, by their full names
function baseline.locals_of(base, binding)
  local values, locals = {}, base.locals
  for index = 1, #locals do
    local name = locals[index].name
    local closure, _, value = baseline.find_local(binding, locals[index])
    if closure then values[name] = value else values[name] = base.locals_node.fields[name] end
  end
  return values
end

return baseline
