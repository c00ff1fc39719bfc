-- Parses the grammar of Lua 5.4 into a tree. Whatever an engine runs is written anew from that tree, so no syntax
-- that is unknown here can reach one.
local scopes = require("scopes")
local set_of = require("tables").set_of

---A node's operands are its list items.
---@class ebertan.Expression
---@field kind "constant"|"varargs"|"name"|"index"|"call"|"function"|"table"|"pair"|"unary"|"binary"|"group"|"code"
---@field line integer
---@field text? string of a constant that is no string; of code, with a %s for each operand
---@field value? string of a constant that is one
---@field is_number? boolean of a constant
---@field variable? ebertan.Variable of a name
---@field user? ebertan.Function in which a name is mentioned
---@field within? ebertan.Expression the index or the call that it is the first operand of
---@field is_assigned? boolean of a name or an index
---@field is_tested? boolean it matters only whether it is true, which the generator decides
---@field operator? string
---@field method? string of a call, whose operands are the callee or the object, and then the arguments
---@field definition? ebertan.Function

---A statement's expressions are its list items.
---@class ebertan.Statement
---@field kind string a key of the generator's `statements`
---@field line integer
---@field blocks? ebertan.Statement[][] of an `if`, one for each condition and perhaps one more
---@field variables? ebertan.Variable[] that it declares
---@field targets? ebertan.Expression[] of an assignment
---@field label? table where a `goto` or a `break` goes, or the place that a label or the end of a loop marks
---@field size? integer in tokens

---@class ebertan.Tree
---@field top_level ebertan.Function
---@field functions ebertan.Function[] all the others, each after its parent
---@field local_functions ebertan.Variable[]
---@field globals table<string, ebertan.Variable>
---@field stores ebertan.Expression[] each field that one of `functions` sets

local deepest, longest_chain = 190, 1000 -- the engines' own parsers stop at 200 levels
local unary, unary_priority = set_of("not - ~ #"), 12
local groups_right, block_ends = set_of(".. ^"), set_of("end else elseif until eof")
local priorities = { ["^"] = unary_priority + 1 }
local loosest_first = { "or", "and", "< > <= >= ~= ==", "|", "~", "&", "<< >>", "..", "+ -", "* / // %" }
for priority, operators in ipairs(loosest_first) do
  for operator in pairs(set_of(operators)) do priorities[operator] = priority end
end

local tokens, position, at, file_name, tree, depth
local loop, labels
local block, expression

local function refuse(cause, line) error(file_name .. ":" .. (line or at.line) .. ": " .. cause, 0) end

local function refuse_near(cause)
  local shown = "'" .. string.match(string.sub(at.text, 1, 40), "^[ -~]*") .. "'"
  refuse(cause .. " near " .. (at.kind == "eof" and "<eof>" or shown))
end

local function take()
  position, at = position + 1, tokens[position + 1]
  return tokens[position - 1]
end

local function accept(kind) return at.kind == kind and take() end

---@param opener? ebertan.Token what it closes
local function expect(kind, opener)
  if at.kind == kind then return take() end
  local far = opener and opener.line ~= at.line and " (to close '" .. opener.text .. "' at line " .. opener.line .. ")"
  refuse_near((kind == "name" and "a name" or "'" .. kind .. "'") .. " expected" .. (far or ""))
end

local function descend()
  depth = depth + 1
  if depth > deepest then refuse("more than " .. deepest .. " levels of nesting") end
end

local function text_constant(token)
  return { kind = "constant", line = token.line, value = token.value or token.text }
end

local function variable_name()
  if at.text == "_ENV" then refuse('a script cannot use "_ENV"') end
  return expect("name")
end

local function new_local() return scopes.new_local(variable_name().text) end

local function expressions(list)
  repeat list[#list + 1] = expression() until not accept(",")
  return list
end

local function entitle(value, title)
  if value and value.kind == "function" then value.definition.title = title end
end

local function parameters(defined)
  local opener = expect("(")
  if accept(")") then return end
  repeat
    defined.is_variadic = accept("...") and true
    if not defined.is_variadic then table.insert(defined.parameters, scopes.declare(new_local())) end
  until defined.is_variadic or not accept(",")
  expect(")", opener)
end

local function definition(line, read)
  local defined = { parent = scopes.owner, line = line, first = position, parameters = {}, captures = {}, calls = {} }
  local outer_loop, outer_labels = loop, labels
  if defined.parent then table.insert(tree.functions, defined) end
  scopes.owner, loop, labels = defined, nil, nil
  scopes.open()
  read(defined)
  defined.body = block()
  scopes.close()
  scopes.owner, loop, labels, defined.last = defined.parent, outer_loop, outer_labels, position
  return defined
end

local function function_body(keyword, is_method)
  local defined = definition(keyword.line, function(defined)
    if is_method then defined.parameters[1] = scopes.declare(scopes.new_local("self")) end
    parameters(defined)
  end)
  expect("end", keyword)
  return { kind = "function", line = keyword.line, definition = defined }
end

local function table_item()
  local pair = { kind = "pair", line = at.line }
  if at.kind == "name" and tokens[position + 1].kind == "=" then
    pair[1] = text_constant(take())
  elseif accept("[") then
    pair[1] = expression()
    expect("]")
  else
    return expression()
  end
  expect("=")
  pair[2] = expression()
  entitle(pair[2], pair[1].value)
  return pair
end

local function constructor()
  local opener = take()
  local made = { kind = "table", line = opener.line }
  while at.kind ~= "}" do
    made[#made + 1] = table_item()
    if not (accept(",") or accept(";")) then break end
  end
  expect("}", opener)
  return made
end

local function call(callee, method)
  local made = { kind = "call", line = callee.line, method = method, callee }
  table.insert(scopes.owner.calls, made)
  callee.within = made
  if at.kind == "string" then
    made[2] = text_constant(take())
  elseif at.kind == "{" then
    made[2] = constructor()
  else
    local opener = expect("(")
    if at.kind ~= ")" then expressions(made) end
    expect(")", opener)
  end
  return made
end

local function indexed(object, key)
  object.within = { kind = "index", line = object.line, object, key }
  return object.within
end

local function suffixed()
  local made
  if at.kind == "(" then
    local opener = take()
    made = { kind = "group", line = opener.line, expression() }
    expect(")", opener)
  else
    if at.kind ~= "name" then refuse_near("unexpected symbol") end
    made = scopes.mention(variable_name())
  end
  for _ = 1, longest_chain do
    if accept(".") then
      made = indexed(made, text_constant(expect("name")))
    elseif accept("[") then
      made = indexed(made, expression())
      expect("]")
    elseif accept(":") then
      made = call(made, expect("name").text)
    elseif at.kind == "(" or at.kind == "{" or at.kind == "string" then
      made = call(made)
    else
      return made
    end
  end
  refuse("more than " .. longest_chain .. " operations in a row")
end

local function operand()
  local kind, line = at.kind, at.line
  if unary[kind] then return { kind = "unary", line = line, operator = take().kind, expression(unary_priority) } end
  if kind == "number" or kind == "nil" or kind == "true" or kind == "false" then
    return { kind = "constant", line = line, text = take().text, is_number = kind == "number" }
  end
  if kind == "string" then return text_constant(take()) end
  if kind == "{" then return constructor() end
  if kind == "function" then return function_body(take()) end
  if not accept("...") then return suffixed() end
  if not scopes.owner.is_variadic then refuse("cannot use '...' outside a vararg function", line) end
  scopes.owner.uses_varargs = true
  return { kind = "varargs", line = line }
end

---@param floor? integer it takes the operators whose priority is above this
function expression(floor)
  descend()
  local left = operand()
  for _ = 1, longest_chain do
    local operator, priority = at.kind, priorities[at.kind] or 0
    if priority <= (floor or 0) then
      depth = depth - 1
      return left
    end
    left = { kind = "binary", line = take().line, operator = operator, left }
    left[2] = expression(groups_right[operator] and priority - 1 or priority)
  end
  refuse("more than " .. longest_chain .. " operations in a row")
end

local function scoped_block(variables)
  scopes.open()
  for _, variable in ipairs(variables or {}) do scopes.declare(variable) end
  local body = block()
  scopes.close()
  return body
end

local function loop_block(statement, read, ...)
  local outer = loop
  statement.label = {}
  loop = statement
  statement.blocks = { read(...) }
  loop = outer
end

local function do_block(statement, keyword)
  expect("do")
  loop_block(statement, scoped_block, statement.variables)
  expect("end", keyword)
end

local function assign(target)
  target.is_assigned = true
  if target.kind == "index" then
    if scopes.owner.parent then table.insert(tree.stores, target) end
  elseif target.kind ~= "name" then
    refuse_near("syntax error")
  elseif target.variable.attribute then
    refuse("attempt to assign to const variable '" .. target.variable.name .. "'", target.line)
  else
    scopes.assign(target.variable)
  end
  return target
end

local function title_of(target)
  if target.kind == "name" then return target.variable.name end
  local holder = target.kind == "index" and target[2].value and title_of(target[1])
  return holder and holder .. "." .. target[2].value or nil
end

---Each is called with its keyword taken, and fills in a statement whose kind is that keyword.
---@type table<string, fun(statement: ebertan.Statement, keyword: ebertan.Token)>
local statements = {}

statements["do"] = function(statement, keyword)
  statement.blocks = { scoped_block() }
  expect("end", keyword)
end

statements["if"] = function(statement, keyword)
  statement.blocks = {}
  repeat
    statement[#statement + 1] = expression()
    expect("then")
    statement.blocks[#statement] = scoped_block()
  until not accept("elseif")
  if accept("else") then table.insert(statement.blocks, scoped_block()) end
  expect("end", keyword)
end

statements["while"] = function(statement, keyword)
  statement[1] = expression()
  do_block(statement, keyword)
end

statements["repeat"] = function(statement, keyword)
  scopes.open()
  loop_block(statement, block)
  expect("until", keyword)
  statement[1] = expression()
  scopes.close()
end

statements["for"] = function(statement, keyword)
  statement.variables = { new_local() }
  if accept("=") then
    statement.variables[1].is_counter, statement[1] = true, expression()
    expect(",")
    statement[2] = expression()
    statement[3] = accept(",") and expression() or nil
  else
    while accept(",") do table.insert(statement.variables, new_local()) end
    statement.kind = expect("in").kind
    expressions(statement)
  end
  do_block(statement, keyword)
end

statements["function"] = function(statement, keyword)
  local target, is_method = scopes.mention(variable_name()), false
  while not is_method and (at.kind == "." or at.kind == ":") do
    is_method = take().kind == ":"
    target = indexed(target, text_constant(expect("name")))
  end
  statement.kind, statement.targets = "assignment", { assign(target) }
  statement[1] = function_body(keyword, is_method)
  entitle(statement[1], title_of(target))
end

local function attribute(variable)
  if not accept("<") then return variable end
  variable.attribute = expect("name").text
  if variable.attribute == "close" then
    scopes.owner.has_closing = true
  elseif variable.attribute ~= "const" then
    refuse("unknown attribute '" .. variable.attribute .. "'")
  end
  expect(">")
  return variable
end

statements["local"] = function(statement)
  local variables, keyword = {}, accept("function")
  if keyword then
    statement.kind, variables[1] = "local function", scopes.declare(new_local())
    statement[1] = function_body(keyword)
    table.insert(tree.local_functions, variables[1])
  else
    repeat variables[#variables + 1] = attribute(new_local()) until not accept(",")
    if accept("=") then expressions(statement) end
  end
  for index, variable in ipairs(variables) do
    if not keyword then scopes.declare(variable) end
    variable.value = statement[index]
    entitle(variable.value, variable.name)
  end
  statement.variables = variables
end

statements["return"] = function(statement)
  if not (block_ends[at.kind] or at.kind == ";") then expressions(statement) end
  accept(";")
  if not block_ends[at.kind] then refuse_near("'end' expected") end
end

statements["break"] = function(statement)
  statement.label = (loop or refuse("break outside a loop", statement.line)).label
end

statements["goto"] = function(statement)
  statement.name = expect("name").text
  table.insert(labels.jumps, statement)
end

statements["::"] = function(statement)
  local name, outer = expect("name").text, labels
  while outer do
    if outer.named[name] then refuse("label '" .. name .. "' is already defined") end
    outer = outer.outer
  end
  statement.kind, statement.label = "label", { name = name }
  labels.named[name] = statement.label
  expect("::")
end

local function assignment_or_call(statement)
  local first = suffixed()
  if first.kind == "call" and at.kind ~= "=" and at.kind ~= "," then
    statement.kind, statement[1] = "call", first
    return
  end
  statement.kind, statement.targets = "assignment", { assign(first) }
  while accept(",") do table.insert(statement.targets, assign(suffixed())) end
  expect("=")
  expressions(statement)
  for index, target in ipairs(statement.targets) do entitle(statement[index], title_of(target)) end
end

function block()
  descend()
  local body = {}
  labels = { named = {}, jumps = {}, outer = labels }
  while not block_ends[at.kind] do
    if not accept(";") then
      local statement, read, first = { kind = at.kind, line = at.line }, statements[at.kind], position
      if read then read(statement, take()) else assignment_or_call(statement) end
      body[#body + 1], statement.size = statement, position - first
    end
  end
  for _, jump in ipairs(labels.jumps) do
    jump.label = labels.named[jump.name]
    if not (jump.label or labels.outer) then refuse("no visible label '" .. jump.name .. "' for goto", jump.line) end
    if not jump.label then table.insert(labels.outer.jumps, jump) end
  end
  labels, depth = labels.outer, depth - 1
  return body
end

---@param list ebertan.Token[]
---@param name string of the file, for errors
---@return ebertan.Tree
return function(list, name)
  tokens, position, at, file_name, depth = list, 1, list[1], name, 0
  scopes.begin_file()
  tree = { functions = {}, local_functions = {}, stores = {}, globals = scopes.globals }
  tree.top_level = definition(1, function(defined) defined.is_variadic = true end)
  if at.kind ~= "eof" then refuse_near("unexpected symbol") end
  return tree
end
