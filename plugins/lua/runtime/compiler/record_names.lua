-- Finds the variables that are sure to hold `senses` or `intent`, so that Lua 5.4 can read their mirrors instead; see
-- lua/records.hpp. Asking at run time would make a think a quarter slower.
local positions = { senses = 2, intent = 3 }

---@param variable ebertan.Variable a local function
local function is_always_handed(variable, position, name)
  for _, mention in ipairs(variable.mentions) do
    local call = mention.within
    local argument = call and call.kind == "call" and not call.method and call[position + 1]
    if not (argument and argument.variable and argument.variable.record == name) then return false end
  end
  return true
end

local function each_parameter(tree, visit)
  for _, variable in ipairs(tree.local_functions) do
    for position, parameter in ipairs(variable.value.definition.parameters) do visit(parameter, position, variable) end
  end
end

local function assume(parameter)
  parameter.record = positions[parameter.name] and parameter.assignments == 0 and parameter.name or nil
end

---Gives each its `record`: the library's globals, the parameters of an entry, and those that are always handed one.
---@param tree ebertan.Tree
---@param plan ebertan.Plan
return function(tree, plan)
  for name, position in pairs(positions) do
    if tree.globals[name] and plan.is_provided(name) then tree.globals[name].record = name end
    for _, statement in ipairs(tree.top_level.body) do
      local target = statement.targets and statement[1].definition and statement.targets[1].variable
      local is_entry = target and not target.owner and plan.is_entry(target.name)
      local parameter = is_entry and statement[1].definition.parameters[position]
      if parameter and parameter.name == name then assume(parameter) end
    end
  end
  each_parameter(tree, assume)
  repeat
    local is_settled = true
    each_parameter(tree, function(parameter, position, variable)
      if parameter.record and not is_always_handed(variable, position, parameter.record) then
        parameter.record, is_settled = nil, false
      end
    end)
  until is_settled
end
