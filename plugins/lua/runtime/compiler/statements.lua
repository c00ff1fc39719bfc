-- Writes statements and functions, with their work counted. expressions.lua tells how to read the code.
--
-- A local that a function may set for another is kept in a box: a table with one field, of the local's name. So
-- no closure ever changes, and all that can change in a script is in tables.
local dialect = require("dialect")
local expressions = require("expressions")
local find_records = require("record_names")
local intent_types = require("native").intent_types
local make_resumable = require("resumable")
local set_of = require("tables").set_of

local concat, format = table.concat, string.format
local list, local_name, written = expressions.list, expressions.local_name, expressions.written
local written_condition = expressions.condition

local tokens_per_step = 1024

-- The intent's fields that usually hold already what a script writes.
local standing = set_of("state move pace distance damage_scale healing_scale")

---@type table<string, fun(writing: ebertan.Writing, statement: ebertan.Statement): string>
local statements = {}

local function block(writing, body)
  local texts = {}
  for index, statement in ipairs(body) do
    writing.line = statement.line
    local ending = statement.kind == "label" and "" or ";" -- which LuaJIT would not take for the end of the block
    texts[index] = "`" .. statement.line .. "`" .. statements[statement.kind](writing, statement) .. ending
  end
  return concat(texts) .. " "
end

local function counter(size)
  local steps = 1 + math.floor(size / tokens_per_step)
  return format(" do local @left = @work - %d @work = @left if @left < 0 then $exhausted() end end; ", steps)
end

local function label_name(writing, label)
  if not label.number then label.number, writing.label_count = writing.label_count, writing.label_count + 1 end
  return format("@%d_%s", label.number, label.name or "")
end

---@return string names
---@return string boxing to follow their declaration
local function declared(writing, variables)
  local names, boxing = {}, {}
  for index, variable in ipairs(variables) do
    local defined = variable.is_lifted and variable.value and variable.value.definition
    local may_outlast_a_stop = writing.owner.stops and variable.is_captured and variable.assignments > 0
    variable.is_boxed = variable.is_assigned_inside or may_outlast_a_stop or defined and defined.captures[variable]
    names[index] = local_name(variable)
    if variable.is_boxed then
      boxing[#boxing + 1] = format(" %s = {%s = %s}", names[index], variable.name, names[index])
    end
    if variable.attribute == "close" then
      if not dialect.has_integers then expressions.refuse(writing, writing, "<close>") end
      names[index] = names[index] .. " <close>"
    end
  end
  return concat(names, ", "), concat(boxing)
end

statements["local"] = function(writing, statement)
  local values = statement[1] and list(writing, statement) or "nil"
  local names, boxing = declared(writing, statement.variables)
  return format("%s%s = %s%s", statement.variables[1].is_lifted and "" or "local ", names, values, boxing)
end

statements["local function"] = function(writing, statement)
  local variable = statement.variables[1]
  local name, defined = declared(writing, statement.variables), statement[1].definition
  if not (variable.is_boxed or variable.is_lifted or expressions.lifted_captures(defined)) then
    return "local function " .. name .. writing:definition(defined)
  end
  local target = variable.is_boxed and format("%s = {} %s.%s", name, name, variable.name) or name
  return (variable.is_lifted and "" or "local " .. name .. " ") .. target .. " = " .. written(writing, statement[1])
end

function statements.assignment(writing, statement)
  local target, value = statement.targets[1], statement[1]
  local targets, values = list(writing, statement.targets), list(writing, statement)
  local field = target.kind == "index" and expressions.mirror(target[1]) == "$intent" and target[2].value
  -- Over several lines, an error of a call would not have the line that an assignment's has.
  local has_setter = (standing[field] or intent_types[field]) and not string.find(targets .. values, "`")
  if not (has_setter and #statement + #statement.targets == 2) then return targets .. " = " .. values end
  local setting = format("$set.%s((%s))", field, values)
  local is_simple = value.kind == "constant" or value.variable and value.variable.owner and not value.variable.is_boxed
  return standing[field] and is_simple and format("if $intent.%s ~= %s then %s end", field, values, setting) or setting
end

function statements.call(writing, statement) return written(writing, statement[1]) end

statements["do"] = function(writing, statement) return "do " .. block(writing, statement.blocks[1]) .. "end" end

statements["if"] = function(writing, statement)
  local branches = {}
  for index, body in ipairs(statement.blocks) do
    local condition = statement[index]
    writing.line = condition and condition.line
    local head = condition and format("`%d`if %s then ", condition.line, written_condition(writing, condition)) or " "
    branches[index] = string.gsub(head, "^(`%d+`)", index > 1 and "%1else" or "%1") .. block(writing, body)
    if not condition then branches[index] = "else" .. branches[index] end
  end
  return concat(branches) .. "end"
end

---@param inlined? integer as it was before the loop's condition
local function loop_body(writing, statement, boxing, inlined)
  inlined = inlined or writing.inlined
  local body = block(writing, statement.blocks[1])
  return format(" do`%d`%s%s%send", statement.line, counter(statement.size + writing.inlined - inlined),
    boxing ~= "" and boxing .. ";" or "", body)
end

statements["while"] = function(writing, statement)
  local inlined = writing.inlined
  return "while " .. written_condition(writing, statement[1]) .. loop_body(writing, statement, "", inlined)
end

statements["repeat"] = function(writing, statement)
  local inlined = writing.inlined
  local body = block(writing, statement.blocks[1])
  writing.line = nil
  local condition = written_condition(writing, statement[1])
  return "repeat" .. counter(statement.size + writing.inlined - inlined) .. body .. "until " .. condition
end

statements["for"] = function(writing, statement)
  local range, step = written(writing, statement[1]) .. ", " .. written(writing, statement[2]), statement[3]
  if step then
    range = range .. format(expressions.is_nonzero(step) and ", %s" or ", $step(%s)", written(writing, step))
  end
  local name, boxing = declared(writing, statement.variables)
  return format("for %s = %s", name, range) .. loop_body(writing, statement, boxing)
end

statements["in"] = function(writing, statement)
  local walk = statement[1].kind == "call" and not statement[1].method and statement[1][1]
  statement.variables[1].is_counter = walk and expressions.provided(writing.plan, walk) == "ipairs"
  local values = list(writing, statement)
  local names, boxing = declared(writing, statement.variables)
  return format("for %s in %s", names, values) .. loop_body(writing, statement, boxing)
end

-- An error in the library is reported at the line of its caller, whom a tail call would remove.
local function is_library_call(writing, node)
  local callee = node.kind == "call" and node
  while callee and (callee.kind == "call" or callee.kind == "index") do callee = callee[1] end
  return callee and expressions.provided(writing.plan, callee)
end

statements["return"] = function(writing, statement)
  local keeps_caller = #statement == 1 and is_library_call(writing, statement[1])
  return format(keeps_caller and "do return $pass(%s) end" or "do return %s end", list(writing, statement))
end

statements["break"] = function(writing, statement)
  return statement.label.is_placed and "goto " .. label_name(writing, statement.label) or "do break end"
end

statements["goto"] = function(writing, statement)
  local count = statement.name and counter(writing.owner.last - writing.owner.first) or ""
  return count .. "goto " .. label_name(writing, statement.label)
end

function statements.label(writing, statement) return "::" .. label_name(writing, statement.label) .. "::" end

-- These two are made by resumable.lua.

function statements.count(_, statement) return (string.gsub(counter(statement.size), "; $", "")) end

local function names_of(variables)
  local names = {}
  for index, variable in ipairs(variables) do names[index] = local_name(variable) end
  return names
end

-- routines.lua tells what a frame holds.
function statements.stop(writing, stop)
  local results, kept = names_of(stop.variables), names_of(stop.kept)
  if writing.owner.uses_varargs then kept[#kept + 1] = "@varargs" end
  local stores, loads = format(stop.is_open and "%s = $pack(%%s)" or "%s = %%s", concat(results, ", ")), {}
  for index, name in ipairs(kept) do loads[index] = format("%s = @frame[%d]", name, index + 3) end
  local label = label_name(writing, stop.label)
  stop.resumption = format("if @frame[3] == %.0f then %s %s goto %s end ", stop.number, concat(loads, " "),
    format(stores, "$results()"), label)
  return format("%s if %s%s == $pause then return ($suspend({false, false, %.0f, %s})) end ::%s::",
    format(stores, written(writing, stop[1])), results[1], stop.is_open and "[1]" or "", stop.number,
    concat(kept, ", "), label)
end

local function resumption(defined)
  local texts = { "local ", concat(names_of(defined.lifted), ", "), "; " }
  if defined.uses_varargs then texts[#texts + 1] = "local @varargs = $pack(...); " end
  texts[#texts + 1] = "if @resumed then local @frame = @resumed; @resumed = nil; "
  for _, stop in ipairs(defined.stops) do texts[#texts + 1] = stop.resumption end
  return concat(texts) .. "$lost() end; "
end

-- A local function that is only ever called by name, and calls nothing of the script's, is as good as written
-- out at each call.
local function is_free(plan, variable)
  for _, mention in ipairs(variable.mentions) do
    if not (mention.within and mention.within.kind == "call") or mention.within.method then return false end
  end
  for _, call in ipairs(variable.value.definition.calls) do
    if call[1].variable and not call.method and not expressions.provided(plan, call[1]) then return false end
  end
  return true
end

---@param writing ebertan.Writing
---@param defined ebertan.Function
---@return string code from its parameters to its end, on lines of its own between `<N` and `>N`
local function definition(writing, defined)
  local outer, line, inlined, body = writing.owner, writing.line, writing.inlined, defined.body
  if writing.plan.has_routines and defined.parent then body = make_resumable(writing.plan, defined) end
  writing.owner = defined
  local names, boxing = declared(writing, defined.parameters)
  if defined.is_variadic then names = names == "" and "..." or names .. ", ..." end
  body = block(writing, body)
  local size = defined.parent and defined.last - defined.first + writing.inlined - inlined or 0
  local entry = (defined.is_free and "" or counter(size)) .. (defined.stops and resumption(defined) or "")
  writing.owner, writing.line, writing.inlined = outer, line, inlined
  return format("`%d``<%d`(%s)%s%s%s`%d`end`>%d``%d`", defined.line, defined.number, names, entry,
    boxing ~= "" and boxing .. ";" or "", body, defined.line, defined.number, line or defined.line)
end

---@param file ebertan.File
---@param plan ebertan.Plan
---@return string code of its top level, from the parameters on
return function(file, plan)
  local writing = { file = file, plan = plan, definition = definition, label_count = 1, inlined = 0 }
  for _, variable in ipairs(file.tree.local_functions) do
    variable.value.definition.is_free = not plan.has_routines and is_free(plan, variable)
  end
  if dialect.has_mirrors then find_records(file.tree, plan) end
  return definition(writing, file.tree.top_level)
end
