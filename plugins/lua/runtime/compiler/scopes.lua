-- What each name stands for, as the parser goes through a file.

---@class ebertan.Variable
---@field name string
---@field owner? ebertan.Function nil for a global
---@field shadows? integer how many locals of its name it hides
---@field attribute? "const"|"close"
---@field value? ebertan.Expression that a local is declared with
---@field mentions ebertan.Expression[] all but a local's declaration
---@field assignments integer all but a local's first
---@field is_captured? boolean a function other than its owner mentions it
---@field is_assigned_inside? boolean such a function sets it; for a global, any but the top level
---@field is_assigned_by_owner? boolean for a global, by the top level
---@field is_counter? boolean of a numeric `for`
---@field is_boxed? boolean it is kept in a table, which the generator decides
---@field is_lifted? boolean it is declared at the start of its owner, likewise
---@field record? "senses"|"intent" that it is sure to hold

---@class ebertan.Function the top level is one too
---@field parent? ebertan.Function
---@field title? string what it is called where it is written
---@field line integer
---@field first integer its first token
---@field last integer
---@field parameters ebertan.Variable[]
---@field is_variadic? boolean
---@field uses_varargs? boolean
---@field uses_globals? boolean or a function within it does
---@field has_closing? boolean one of its locals is `<close>`
---@field captures table<ebertan.Variable, true> the outer locals that it or a function within it mentions
---@field calls ebertan.Expression[] its own
---@field body ebertan.Statement[]

local scopes = {}

local visible, declared, marks

---@type ebertan.Function
scopes.owner = nil

---@type table<string, ebertan.Variable>
scopes.globals = nil

function scopes.begin_file() visible, declared, marks, scopes.globals, scopes.owner = {}, {}, {}, {}, nil end

function scopes.open() marks[#marks + 1] = #declared end

function scopes.close()
  for index = #declared, table.remove(marks) + 1, -1 do
    local variable = table.remove(declared, index)
    visible[variable.name] = variable.hidden
  end
end

---@return ebertan.Variable variable not yet in scope
function scopes.new_local(name) return { name = name, owner = scopes.owner, mentions = {}, assignments = 0 } end

---@param variable ebertan.Variable
function scopes.declare(variable)
  variable.hidden = visible[variable.name]
  variable.shadows = variable.hidden and variable.hidden.shadows + 1 or 0
  visible[variable.name], declared[#declared + 1] = variable, variable
  return variable
end

---@param token ebertan.Token
---@return ebertan.Expression
function scopes.mention(token)
  local name, globals, user = token.text, scopes.globals, scopes.owner
  if not (visible[name] or globals[name]) then globals[name] = { name = name, mentions = {}, assignments = 0 } end
  local variable = visible[name] or globals[name]
  local mention = { kind = "name", line = token.line, variable = variable, user = user }
  token.variable, variable.mentions[#variable.mentions + 1] = variable, mention
  while user ~= variable.owner do
    if variable.owner then user.captures[variable], variable.is_captured = true, true else user.uses_globals = true end
    user = user.parent
  end
  return mention
end

---@param variable ebertan.Variable
function scopes.assign(variable)
  local is_owner = scopes.owner == variable.owner or not (variable.owner or scopes.owner.parent)
  variable.assignments = variable.assignments + 1
  variable[is_owner and "is_assigned_by_owner" or "is_assigned_inside"] = true
end

return scopes
