-- Writes expressions as code that gives the same on every engine, and is charged for its work.
--
-- In that code `$name` is one of compiler.lua's helpers, `@name` is a variable that the script cannot name, and
-- `N` between backquotes starts a line that stands for line N of the source. None of the three is Lua.
local dialect = require("dialect")
local hidden_keys = require("keys").hidden
local keywords = require("lexer").keywords
local senses_types = require("native").senses_types
local set_of = require("tables").set_of

local concat, find, format = table.concat, string.find, string.format

---What the generator knows as it writes one file.
---@class ebertan.Writing
---@field file ebertan.File
---@field plan ebertan.Plan
---@field owner ebertan.Function
---@field line? integer of the statement
---@field inlined integer the tokens of all the free functions that have been called so far
---@field definition fun(writing: ebertan.Writing, defined: ebertan.Function): string writes from its parameters on

local expressions = {}

local longest_nested_join = 16
local arithmetic, bitwise = set_of("+ - * / // % ^ #"), set_of("& | ~ << >>")
local nil_for_none = set_of("handle action")
local helpers = { ["%"] = "$remainder", ["//"] = "$quotient", ["^"] = "$power" }
local comparisons = {
  ["<"] = "$less(%s, %s)", ["<="] = "$at_most(%s, %s)", [">"] = "$more(%s, %s)", [">="] = "$at_least(%s, %s)",
  ["=="] = "$equal(%s, %s)", ["~="] = "not $equal(%s, %s)",
}

---@type table<string, fun(writing: ebertan.Writing, node: ebertan.Expression): string>
local kinds = {}

local function written(writing, node) return kinds[node.kind](writing, node) end
expressions.written = written

local function mark_tested(node)
  node.is_tested = true
  if node.kind == "group" or node.operator == "and" or node.operator == "or" then
    for _, operand in ipairs(node) do mark_tested(operand) end
  end
end

---For one of which it matters only whether it is true.
function expressions.condition(writing, node)
  mark_tested(node)
  return written(writing, node)
end

function expressions.list(writing, nodes, first)
  local texts = {}
  for index = first or 1, #nodes do texts[#texts + 1] = written(writing, nodes[index]) end
  return concat(texts, ", ")
end

function expressions.refuse(writing, node, syntax)
  error(format("%s:%d: LuaJIT has no '%s'; use engine=\"lua\"", writing.file.name, node.line, syntax), 0)
end

local function escaped(byte) return format("\\%03d", string.byte(byte)) end

local function quoted(text) return '"' .. string.gsub(text, "[^ &-?A-Z_a-z]", escaped) .. '"' end

local function is_name(text) return find(text, "^[A-Za-z_][A-Za-z0-9_]*$") and not keywords[text] end

---@return ebertan.Expression? constant that it is sure to equal
local function constant_of(node)
  local variable = node.variable
  if variable then
    return variable.assignments == 0 and variable.value and variable.value.kind == "constant" and variable.value or nil
  end
  if node.kind == "unary" and node.operator == "-" and node[1].is_number then return node[1] end
  return node.kind == "constant" and node or nil
end

local function is_number(node)
  local variable, constant = node.variable, constant_of(node)
  return variable and variable.is_counter and variable.assignments == 0 or constant and constant.is_number
end

local function is_short_constant(node)
  local constant = constant_of(node)
  return constant and #(constant.value or "") < 256
end

---@return boolean is_nonzero whether it is sure to be a number other than 0
function expressions.is_nonzero(node)
  local constant = constant_of(node)
  return constant ~= nil and constant.is_number and find(constant.text, "^[0.]*[1-9][0-9.]*$") ~= nil
end

---@return string? name if it mentions a global of the library
function expressions.provided(plan, node)
  local variable = node.variable
  return variable and not variable.owner and plan.is_provided(variable.name) and variable.name or nil
end

---@param variable ebertan.Variable a local
---@return string name that it is declared with
function expressions.local_name(variable)
  return variable.is_lifted and format("@%d_%s", variable.shadows, variable.name) or variable.name
end

---@return string? mirror that can be read in place of the record which this is sure to be
function expressions.mirror(node)
  if node.variable then return node.variable.record and "$" .. node.variable.record end
  local is_variables = node.kind == "index" and node[2].value == "variables"
  return is_variables and node[1].variable and node[1].variable.record == "senses" and "$variables" or nil
end

function kinds.constant(_, node) return node.text or quoted(node.value) end

function kinds.varargs(writing) return writing.owner.stops and "$unpack(@varargs)" or "..." end

function kinds.group(writing, node) return "(" .. written(writing, node[1]) .. ")" end

function kinds.code(writing, node)
  local operands = {}
  for index = 1, #node do operands[index] = written(writing, node[index]) end
  return format(node.text, dialect.unpack(operands))
end

---@return string? names of the lifted locals that it captures, which must be bound anew for each closure
function expressions.lifted_captures(defined)
  local names = {}
  for variable in pairs(defined.captures) do
    if variable.is_lifted and variable.owner == defined.parent then
      names[#names + 1] = expressions.local_name(variable)
    end
  end
  table.sort(names)
  return names[1] and concat(names, ", ")
end

kinds["function"] = function(writing, node)
  local plain, lifted = "function" .. writing:definition(node.definition), expressions.lifted_captures(node.definition)
  return lifted and format("((function(%s) return %s end)(%s))", lifted, plain, lifted) or plain
end

local function global(plan, node)
  local name = node.variable.name
  if plan.personal and plan.personal[name] then return "@me." .. name end
  if plan.may_exist(name) then return name end
  if name == "coroutine" and node.within then return "$no_coroutine()" end
  return plan.is_strict and "$unknown(" .. quoted(name) .. ")" or name
end

function kinds.name(writing, node)
  local variable = node.variable
  local name = variable.owner and expressions.local_name(variable) or global(writing.plan, node)
  if variable.is_boxed then name = name .. "." .. variable.name end
  return node.line == writing.line and name or "`" .. node.line .. "`" .. name
end

-- A key that is stored may need its place in the order of `pairs`, and a long one takes time to compare.
local function key(writing, node, is_stored)
  if hidden_keys[node.value] then return "[" .. quoted(hidden_keys[node.value]) .. "]" end
  if node.value and is_name(node.value) and #node.value < 256 then return "." .. node.value end
  local text = written(writing, node)
  local constant = constant_of(node)
  if is_number(node) or arithmetic[node.operator] or is_short_constant(node) and not hidden_keys[constant.value] then
    return "[" .. text .. "]"
  end
  if is_stored then return "[$stored(" .. text .. ")]" end
  return format(node.kind == "name" and "[@careful and $weighed(%s) or %s]" or "[$weighed(%s)]", text, text)
end

function kinds.index(writing, node)
  local object = not node.is_assigned and node[2].value and expressions.mirror(node[1]) or written(writing, node[1])
  local field = key(writing, node[2], node.is_assigned)
  if not (object == "$senses" and nil_for_none[senses_types[node[2].value]]) then return object .. field end
  return node.is_tested and "$has" .. field or format("($has%s and $senses%s or nil)", field, field)
end

function kinds.pair(writing, node)
  return string.gsub(key(writing, node[1], true), "^%.", "") .. " = " .. written(writing, node[2])
end

function kinds.table(writing, node) return "{" .. expressions.list(writing, node) .. "}" end

function kinds.call(writing, node)
  local defined = node[1].variable and node[1].variable.value and node[1].variable.value.definition
  if defined and defined.is_free then writing.inlined = writing.inlined + defined.last - defined.first end
  local callee = written(writing, node[1]) .. (node.method and ":" .. node.method or "")
  return callee .. "(" .. expressions.list(writing, node, 2) .. ")"
end

function kinds.unary(writing, node)
  if node.operator == "not" then mark_tested(node[1]) end
  local operator, operand = node.operator, written(writing, node[1])
  if dialect.has_integers then return operator .. " " .. operand end
  if operator == "~" then expressions.refuse(writing, node, operator) end
  return operator == "#" and "$length(" .. operand .. ")" or operator .. " " .. operand
end

local function joined(writing, node)
  local operands = {}
  while node.operator == ".." do operands[#operands + 1], node = written(writing, node[1]), node[2] end
  local last = "(" .. written(writing, node) .. ")"
  if #operands >= longest_nested_join then
    return format("$join_all({%s, %s}, %d)", concat(operands, ", "), last, #operands + 1)
  end
  return "$join(" .. concat(operands, ", $join(") .. ", " .. last .. string.rep(")", #operands)
end

-- The engine's own comparison is right until `careful` is set; guards.lua tells when that is.
local function compared(writing, node, left, right)
  local operator = node.operator
  local plain = left .. " " .. operator .. " " .. right
  local is_equality = operator == "==" or operator == "~="
  if is_equality and (is_short_constant(node[1]) or is_short_constant(node[2])) then return plain end
  if (is_number(node[1]) or is_number(node[2])) and (is_equality or not writing.plan.has_comparisons) then
    return plain
  end
  local careful = "(" .. format(comparisons[operator], left, "(" .. right .. ")") .. ")"
  if find(plain, "@careful", 1, true) or find(plain, "`<", 1, true) or #plain > 200 then return careful end
  return format("(@careful and %s or not @careful and %s)", careful, plain)
end

function kinds.binary(writing, node)
  local operator = node.operator
  if operator == ".." then return joined(writing, node) end
  if bitwise[operator] and not dialect.has_integers then expressions.refuse(writing, node, operator) end
  if operator == "or" and node[1].operator == "and" then mark_tested(node[1][1]) end
  local left, right = written(writing, node[1]), written(writing, node[2])
  if comparisons[operator] then return compared(writing, node, left, right) end
  local is_native = dialect.has_integers and operator ~= "^" and expressions.is_nonzero(node[2])
  if helpers[operator] and not is_native then return format("%s(%s, (%s))", helpers[operator], left, right) end
  return left .. " " .. operator .. " " .. right
end

return expressions
