-- Parses valid Lua as far as a rewrite needs: where the loops and functions are, and what each name stands for.
local set_of = require("tables").set_of

---@alias ebertan.Span { first: ebertan.Token, last: ebertan.Token }

---@class ebertan.Function the top level is one too
---@field depth integer 0 for the top level
---@field opening? ebertan.Token the last token before its statements
---@field parameters ebertan.Variable[]
---@field callees table<ebertan.Variable, true> the variables that its own statements call

---@class ebertan.Variable
---@field name string
---@field owner? ebertan.Function nil for a global
---@field definition? ebertan.Function the one that a `function` statement gives it
---@field mentions ebertan.Token[] all but a local's declaration
---@field assignments integer all but a local's first
---@field is_extended? boolean a statement sets one of its fields
---@field is_used_at_top_level? boolean
---@field initial_value? ebertan.Span of a local that is declared alone

---@class ebertan.Outline
---@field functions ebertan.Function[]
---@field globals table<string, ebertan.Variable>
---@field loops ebertan.Token[] the `do` or `repeat` of each
---@field jumps ebertan.Token[] each `goto`
---@field lengths ebertan.Span[] each `#` with its operand
---@field remainders { first: ebertan.Token, operator: ebertan.Token, last: ebertan.Token }[] each `%` with its operands
---@field tail_calls ebertan.Span[]
---@field outer_writes { statement: ebertan.Token, variable: ebertan.Variable }[] by a function that does not own it
---@field stores ebertan.Span[] each field that a function sets
---@field top_level_calls ebertan.Token[] the last token of what is called

local unary = set_of("not - ~ #")
local binary = set_of("+ - * / // % .. < <= > >= == ~= and or & | ~ << >>")
local multiplying = set_of("* / // %")
local constants = set_of("nil true false ...")
local block_ends = set_of("end else elseif until")
block_ends[""] = true

local at, scope, owner, outline
local block, expression

local function take()
  local taken = at
  at = at.next
  return taken
end

local function accept(text) return at.text == text and take() end

local function is_string(token) return token.text:find("^['\"]") or token.text:find("^%[[=%[]") end

local function open_scope() scope = setmetatable({}, { __index = scope }) end

local function close_scope() scope = getmetatable(scope).__index end

local function declare(name)
  scope[name] = { name = name, owner = owner, mentions = {}, assignments = 0 }
  return scope[name]
end

local function mention()
  local name = at.text
  local variable = scope[name] or outline.globals[name]
  if not variable then
    variable = { name = name, mentions = {}, assignments = 0 }
    outline.globals[name] = variable
  end
  at.variable = variable
  if owner.depth == 0 then variable.is_used_at_top_level = true end
  table.insert(variable.mentions, take())
  return variable
end

local function assign(variable, statement)
  variable.assignments = variable.assignments + 1
  if owner.depth > 0 and variable.owner ~= owner then
    table.insert(outline.outer_writes, { statement = statement, variable = variable })
  end
end

local function span_from(first) return { first = first, last = at.previous } end

local function set_field(first)
  if first.variable then first.variable.is_extended = true end
  if owner.depth > 0 then table.insert(outline.stores, span_from(first)) end
end

local function expressions()
  repeat expression() until not accept(",")
end

local function scoped_block()
  open_scope()
  block()
  close_scope()
end

local function function_body(is_method)
  local outer, defined = owner, { depth = owner.depth + 1, parameters = {}, callees = {} }
  owner = defined
  open_scope()
  if is_method then defined.parameters[1] = declare("self") end
  take()
  while not accept(")") do
    table.insert(defined.parameters, declare(take().text))
    accept(",")
  end
  defined.opening = at.previous
  table.insert(outline.functions, defined)
  block()
  take()
  close_scope()
  owner = outer
  return defined
end

local function constructor()
  take()
  while not accept("}") do
    if accept("[") then
      expression()
      at = at.next.next
    elseif at.next.text == "=" then
      at = at.next.next
    end
    expression()
    if not accept(",") then accept(";") end
  end
end

local function arguments()
  if owner.depth == 0 then table.insert(outline.top_level_calls, at.previous) end
  if at.text == "{" then return constructor() end
  if take().text == "(" and not accept(")") then
    expressions()
    take()
  end
end

---@return "name"|"field"|"call"|"value" what it is as a whole
local function suffixed()
  local kind = "name"
  if accept("(") then
    kind = "value"
    expression()
    take()
  else
    mention()
  end
  while true do
    if accept(".") or accept(":") then
      kind = "field"
      take()
    elseif accept("[") then
      kind = "field"
      expression()
      take()
    elseif at.text == "(" or at.text == "{" or is_string(at) then
      if kind == "name" then owner.callees[at.previous.variable] = true end
      kind = "call"
      arguments()
    else
      return kind
    end
  end
end

local function operand()
  local kind
  if unary[at.text] then
    local first = take()
    operand()
    if first.text == "#" then table.insert(outline.lengths, span_from(first)) end
  elseif constants[at.text] or at.text:find("^%.?%d") or is_string(at) then
    take()
  elseif at.text == "{" then
    constructor()
  elseif accept("function") then
    function_body()
  else
    kind = suffixed()
  end
  if not accept("^") then return kind end
  operand()
end

---@return boolean is_call
function expression()
  local first = at -- of the product so far
  local is_call = operand() == "call"
  while binary[at.text] do
    is_call = false
    local operator = take()
    if not multiplying[operator.text] then first = at end
    operand()
    if operator.text == "%" then
      table.insert(outline.remainders, { first = first, operator = operator, last = at.previous })
    end
  end
  return is_call
end

local function names()
  local list = {}
  repeat
    table.insert(list, take().text)
    if accept("<") then at = at.next.next end
  until not accept(",")
  return list
end

local function loop_body()
  table.insert(outline.loops, take())
  scoped_block()
  take()
end

---Each is called with its keyword taken.
local statements = { [";"] = function() end, ["break"] = function() end }

statements["::"] = function() at = at.next.next end

statements["do"] = function()
  scoped_block()
  take()
end

statements["if"] = function()
  repeat
    expression()
    take()
    scoped_block()
  until not accept("elseif")
  if accept("else") then scoped_block() end
  take()
end

statements["while"] = function()
  expression()
  loop_body()
end

statements["for"] = function()
  local declared = names()
  take()
  expressions()
  open_scope()
  for _, name in ipairs(declared) do declare(name) end
  loop_body()
  close_scope()
end

statements["repeat"] = function(keyword)
  table.insert(outline.loops, keyword)
  open_scope()
  block()
  take()
  expression()
  close_scope()
end

statements["goto"] = function(keyword)
  table.insert(outline.jumps, keyword)
  take()
end

statements["function"] = function(keyword)
  local variable = mention()
  if at.text == "(" then
    assign(variable, keyword)
    variable.definition = function_body()
    return
  end
  while at.text ~= "(" do take() end
  set_field(keyword.next)
  function_body(at.previous.previous.text == ":")
end

statements["local"] = function()
  if accept("function") then
    local variable = declare(take().text)
    variable.definition = function_body()
    return
  end
  local declared = names()
  local first = accept("=") and at
  if first then expressions() end
  local value = first and #declared == 1 and span_from(first) or nil
  for _, name in ipairs(declared) do declare(name).initial_value = value end
end

statements["return"] = function()
  if block_ends[at.text] or at.text == ";" then return end
  local first = at
  local is_call = expression()
  if accept(",") then
    expressions()
  elseif is_call then
    table.insert(outline.tail_calls, span_from(first))
  end
end

local function assignment_or_call()
  local statement = at
  repeat
    local first = at
    local kind = suffixed()
    if kind == "call" then return end
    if kind == "name" then
      assign(first.variable, statement)
    else
      set_field(first)
    end
  until not accept(",")
  take()
  expressions()
end

function block()
  while not block_ends[at.text] do
    local statement = statements[at.text]
    if statement then statement(take()) else assignment_or_call() end
  end
end

---@param list ebertan.Token[]
---@return ebertan.Outline
return function(list)
  owner, scope, at = { depth = 0, parameters = {}, callees = {} }, {}, list[1] or { text = "" }
  outline = {}
  local fields = "functions globals loops jumps lengths remainders tail_calls outer_writes stores top_level_calls"
  for field in pairs(set_of(fields)) do
    outline[field] = {}
  end
  block()
  return outline
end
