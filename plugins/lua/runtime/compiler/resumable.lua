-- Rewrites a function so that it can stop at any call that may wait, and go on from there later, perhaps in another
-- process. Each such call becomes a statement of its own, a stop. The loops and branches around it become gotos,
-- and their locals are lifted to the start of the function, so that a goto can lead straight back to it.
local provided = require("expressions").provided
local set_of = require("tables").set_of

local waiting_library = set_of("wait wait_until walk_to perform pcall xpcall")
local plain_libraries = set_of("math string table")
local stops_in_a_function = 65536

---@class ebertan.Stop : ebertan.Statement
---@field variables ebertan.Variable[] that take the call's results
---@field is_open? boolean the one variable takes them all, in a table
---@field kept ebertan.Variable[] those in scope
---@field number integer

local plan, defined, output, in_scope, lifted, line
local is_waiting

local function may_wait(call)
  local callee = call[1]
  if call.method then return true end
  if callee.kind == "index" and callee[2].value then return not plain_libraries[provided(plan, callee[1])] end
  local name = provided(plan, callee)
  return not name or waiting_library[name]
end

local function any_waits(nodes)
  for _, node in ipairs(nodes or {}) do
    if is_waiting(node) then return true end
  end
  return false
end

local function is_tail_call(node) return node.kind == "return" and #node == 1 and node[1].kind == "call" end

---Of an expression, a statement or a block. A tail call needs no stop, as nothing is left to go on with.
function is_waiting(node)
  if node.waits == nil then
    node.waits = any_waits(is_tail_call(node) and node[1] or node) or any_waits(node.targets) or any_waits(node.blocks)
      or node.kind == "call" and node[1].within == node and may_wait(node) or false
  end
  return node.waits
end

local function emit(kind, statement)
  statement.kind, statement.line, output[#output + 1] = kind, line, statement
end

local function mention(variable) return { kind = "name", line = line, variable = variable } end

local function code(text, ...) return { kind = "code", line = line, text = text, ... } end

local function lift(variable)
  local name = variable.shadows .. variable.name
  if not lifted[name] then lifted[name], lifted[#lifted + 1] = true, variable end
  variable.is_lifted, in_scope[#in_scope + 1] = true, variable
  return variable
end

-- No local of a script has the empty name.
local function temporary()
  local count = 0
  for _, variable in ipairs(in_scope) do count = count + (variable.name == "" and 1 or 0) end
  return lift({ name = "", shadows = count, owner = defined, assignments = 1 })
end

local function leave_scope(size)
  for index = #in_scope, size + 1, -1 do in_scope[index] = nil end
end

local function set(variable, value) emit("assignment", { targets = { mention(variable) }, value }) end

local function place(label)
  label.is_placed = true
  emit("label", { label = label })
end

local function jump_if(text, condition, label)
  emit("if", { code(text, condition), blocks = { { { kind = "goto", line = line, label = label } } } })
end

local function held(node)
  local variable = node.variable
  if node.kind == "constant" or provided(plan, node) then return node end
  if variable and (variable.name == "" or variable.owner and variable.assignments == 0) then return node end
  if node.kind == "pair" then return { kind = "pair", line = node.line, held(node[1]), held(node[2]) } end
  variable = temporary()
  set(variable, node)
  return mention(variable)
end

local lowered

---Emits the stops among some expressions, and before each the values that come before it.
---@param wanted? integer how many values they must give, if not all that they have
local function lower_list(nodes, wanted)
  local last_waiting = 0
  for index, node in ipairs(nodes) do last_waiting = is_waiting(node) and index or last_waiting end
  for index = 1, last_waiting do
    local count = index < #nodes and 1 or wanted and math.max(wanted - index + 1, 1)
    nodes[index] = lowered(nodes[index], count)
    if index < last_waiting then nodes[index] = held(nodes[index]) end
  end
end

local function stop_at(call, count)
  local stop = { call, variables = {}, kept = {}, label = {}, is_open = not count }
  for index, variable in ipairs(in_scope) do stop.kept[index] = variable end
  local results = code(count and string.rep("%s", count, ", ") or "$unpack(%s)")
  for index = 1, count or 1 do
    stop.variables[index] = temporary()
    results[index] = mention(stop.variables[index])
  end
  emit("stop", stop)
  table.insert(defined.stops, stop)
  return count == 1 and results[1] or results
end

---@param count? integer how many of a call's results are wanted, if not all
---@return ebertan.Expression rest which has no stop
function lowered(node, count)
  if not is_waiting(node) then return node end
  if (node.operator == "and" or node.operator == "or") and is_waiting(node[2]) then
    local left, done = lowered(node[1], 1), {}
    local result = temporary()
    set(result, left)
    jump_if(node.operator == "and" and "not %s" or "%s", mention(result), done)
    set(result, lowered(node[2], 1))
    place(done)
    return mention(result)
  end
  local is_stop = node.kind == "call" and may_wait(node)
  local is_open = node.kind == "table" or node.kind == "call" and #node > 1
  lower_list(node, not is_open and #node or nil)
  node.waits = false
  return is_stop and stop_at(node, count) or node
end

local function jump_unless(condition, label)
  local size = #in_scope
  line = condition.line
  jump_if("not (%s)", lowered(condition, 1), label)
  leave_scope(size)
end

local function declare(variables, values)
  for _, variable in ipairs(variables) do lift(variable) end
  values.variables = variables
  emit("local", values)
end

---Each emits a statement that waits, or that declares locals beside one that does.
---@type table<string, fun(statement: ebertan.Statement)>
local statements = {}

local function lower_statements(body)
  for _, statement in ipairs(body) do
    local size, is_declaration = #in_scope, string.find(statement.kind, "^local")
    line = statement.line
    if is_waiting(statement) then statements[statement.kind](statement) else output[#output + 1] = statement end
    leave_scope(size)
    for _, variable in ipairs(is_declaration and statement.variables or {}) do lift(variable) end
  end
end

local function lower_block(body)
  local size = #in_scope
  lower_statements(body)
  leave_scope(size)
end

statements["local"] = function(statement)
  lower_list(statement, #statement.variables)
  output[#output + 1] = statement
end

function statements.assignment(statement)
  local operands = {}
  for _, target in ipairs(statement.targets) do
    if target.kind == "index" then operands[#operands + 1], operands[#operands + 2] = target[1], target[2] end
  end
  local count = #operands
  for index, value in ipairs(statement) do operands[count + index] = value end
  lower_list(operands, count + #statement.targets)
  for _, target in ipairs(statement.targets) do
    if target.kind == "index" then target[1], target[2] = table.remove(operands, 1), table.remove(operands, 1) end
  end
  for index, value in ipairs(operands) do statement[index] = value end
  output[#output + 1] = statement
end

function statements.call(statement)
  local rest = lowered(statement[1], 1)
  if rest.kind == "call" then emit("call", { rest }) end
end

statements["return"] = function(statement)
  local call = is_tail_call(statement) and statement[1]
  lower_list(call or statement, call and #call == 1 and 1 or nil)
  output[#output + 1] = statement
end

statements["do"] = function(statement) lower_block(statement.blocks[1]) end

statements["if"] = function(statement)
  local done = {}
  for index, body in ipairs(statement.blocks) do
    local otherwise = {}
    if statement[index] then jump_unless(statement[index], otherwise) end
    lower_block(body)
    emit("goto", { label = done })
    place(otherwise)
  end
  place(done)
end

---@param begin_turn fun() may leave by the loop's label
local function loop(statement, begin_turn)
  local again = {}
  place(again)
  begin_turn()
  line = statement.line
  emit("count", { size = statement.size })
  lower_statements(statement.blocks[1])
  if statement.kind == "repeat" then jump_unless(statement[1], again) else emit("goto", { label = again }) end
  place(statement.label)
end

statements["while"] = function(statement)
  loop(statement, function() jump_unless(statement[1], statement.label) end)
end

statements["repeat"] = function(statement) loop(statement, function() end) end

local function three_temporaries(values)
  local first, second, third = mention(temporary()), mention(temporary()), mention(temporary())
  values.targets = { first, second, third }
  emit("assignment", values)
  return first, second, third
end

statements["for"] = function(statement)
  lower_list(statement, #statement)
  local range = code("$range(%s, %s, (%s))", statement[1], statement[2], statement[3] or code("1"))
  local coming, limit, step = three_temporaries({ range })
  loop(statement, function()
    jump_unless(code("%s > 0 and %s <= %s or %s < 0 and %s >= %s", step, coming, limit, step, coming, limit),
      statement.label)
    declare(statement.variables, { coming })
    set(coming.variable, code("%s + %s", coming, step))
  end)
end

statements["in"] = function(statement)
  lower_list(statement, 3)
  local values = {}
  for index, value in ipairs(statement) do values[index] = value end
  local step, state, control = three_temporaries(values)
  loop(statement, function()
    declare(statement.variables, { code("%s(%s, %s)", step, state, control) })
    set(control.variable, mention(statement.variables[1]))
    jump_if("%s == nil", control, statement.label)
  end)
end

---A stop's number tells which it is, and changes with all that decides what the function keeps there.
local function number_stops()
  local layout = defined.checksum
  for _, stop in ipairs(defined.stops) do layout = (layout * 65599 + #stop.kept + #stop.variables) % 4294967291 end
  for index, stop in ipairs(defined.stops) do stop.number = layout * stops_in_a_function + index end
end

---Gives the function its `stops` and its `lifted` locals, if it can wait.
---@param given ebertan.Plan
---@param definition ebertan.Function
---@return ebertan.Statement[] body
return function(given, definition)
  plan, defined = given, definition
  if defined.has_closing or not is_waiting(defined.body) then return defined.body end
  output, in_scope, lifted, defined.stops = {}, {}, {}, {}
  for index, parameter in ipairs(defined.parameters) do in_scope[index] = parameter end
  lower_statements(defined.body)
  defined.lifted = lifted
  number_stops()
  return output
end
