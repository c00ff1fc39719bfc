-- Compiles a file with its guards written into it. Every token stays on its line.
local dialect = require("dialect")
local engine_rewrites = require("rewrites")
local faults = require("faults")
local guards = require("guards")
local sharing = require("sharing")
local tables = require("tables")
local thinker = require("thinker")
local tokens = require("tokens")

local most_hoisted = 30 -- LuaJIT allows a function 60 upvalues
local count = " @work = @work - 1 if @work < 0 then @exhausted() end "
local prologue = "local @work, @me, %s = 0, nil, ...; "
  .. "return function(_ENV, ...) local @load0, @_ = @current_load(), @me; "

---How the runs of a file serve NPCs.
---@class ebertan.Plan
---@field is_sealed? boolean one run serves many, and its functions must not set its variables
---@field changing? table<string, true> one run serves many, and each has these globals for itself

---What a rewrite of one file is given.
---@class ebertan.Rewrite
---@field file ebertan.File
---@field is_provided fun(name: string): boolean whether a global is the library's, wherever the script reads it
---@field code fun(template: string): string with each @ made a prefix that starts none of the script's names
---@field values table<string, any> for the code to use, each as @key

local function append(token, text) token.after = (token.after or "") .. text end

local function prepend(token, text) token.before = (token.before or "") .. text end

-- A local function that is only ever called by name, and calls nothing of the script's, is as good as written
-- out at each call.
local function is_free(variable, rewrite)
  if not (variable.owner and variable.definition and variable.assignments == 0) then return false end
  for _, mention in ipairs(variable.mentions) do
    if mention.next.text ~= "(" then return false end
  end
  for callee in pairs(variable.definition.callees) do
    if callee.owner or not rewrite.is_provided(callee.name) then return false end
  end
  return true
end

local function count_work(rewrite)
  local outline, counter, free = rewrite.file.outline, rewrite.code(count), {}
  local is_free_callee = tables.lazy(function(callee) return is_free(callee, rewrite) end)
  for _, caller in ipairs(outline.functions) do
    for callee in pairs(caller.callees) do
      if is_free_callee[callee] then free[callee.definition] = true end
    end
  end
  for _, defined in ipairs(outline.functions) do
    if not free[defined] then append(defined.opening, counter) end
  end
  for _, loop in ipairs(outline.loops) do append(loop, counter) end
  for _, jump in ipairs(outline.jumps) do prepend(jump, counter) end
  rewrite.values.exhausted = guards.exhausted
end

-- A function that sets a variable of an outer one first asks whether NPCs share that variable.
local function check_outer_writes(rewrite)
  local stamped = {}
  for _, write in ipairs(rewrite.file.outline.outer_writes) do
    local variable = write.variable
    local owner = variable.owner or { depth = 0 }
    if owner.opening and not stamped[owner] then
      stamped[owner] = true
      append(owner.opening, rewrite.code(("local @load%d = @current_load(); "):format(owner.depth)))
    end
    local check = rewrite.code(" @check_write(@load%d, %q, %q); ")
    prepend(write.statement, check:format(owner.depth, variable.owner and "local" or "global", variable.name))
    rewrite.values.check_write = sharing.check_write
  end
end

-- The globals that change become fields of the thinker's own table.
local function personalise(rewrite, changing)
  for name in pairs(changing) do
    for _, mention in ipairs(rewrite.file.outline.globals[name].mentions) do
      mention.output = rewrite.code("@me.") .. name
    end
  end
end

-- An error in the library is reported at the line of its caller, whom a tail call would remove.
local function keep_callers(rewrite)
  for _, call in ipairs(rewrite.file.outline.tail_calls) do
    local variable = call.first.variable
    if variable and not variable.owner and rewrite.is_provided(variable.name) then
      prepend(call.first, rewrite.code(" @pass("))
      append(call.last, ")")
      rewrite.values.pass = function(...) return ... end
    end
  end
end

---Makes locals of the library's globals. One that is only indexed, such as `math`, becomes its frozen contents.
---@return string[] names
---@return table<string, boolean> is_only_indexed
local function hoist(rewrite)
  local names, is_only_indexed, globals = {}, {}, rewrite.file.outline.globals
  for _, name in ipairs(tables.names(globals)) do
    if rewrite.is_provided(name) and #names < most_hoisted then
      names[#names + 1], is_only_indexed[name] = name, not globals[name].is_extended
      for _, mention in ipairs(globals[name].mentions) do
        if mention.next.text ~= "." then is_only_indexed[name] = false end
      end
    end
  end
  return names, is_only_indexed
end

---Makes a compiled function share a variable with one of the runtime's. Those that it makes inherit it.
local function join(compiled, name, holder, holder_name)
  local function index_of(closure, wanted)
    local index = 1
    while debug.getupvalue(closure, index) ~= wanted do index = index + 1 end
    return index
  end
  debug.upvaluejoin(compiled, index_of(compiled, name), holder, index_of(holder, holder_name))
end

local function prefix_for(text)
  local prefix = faults.hidden_prefix
  while text:find(prefix, 1, true) do prefix = prefix .. "_" end
  return prefix
end

---Compiles once what can then be run any number of times, each with globals of its own.
---@param file ebertan.File
---@param is_provided fun(name: string): boolean
---@param plan ebertan.Plan
---@return fun(library: table): fun(globals: table): any
return function(file, is_provided, plan)
  local prefix = prefix_for(file.text)
  local function code(template) return (template:gsub("@", prefix)) end
  local rewrite = { file = file, is_provided = is_provided, code = code }
  rewrite.values = { current_load = sharing.current_load }
  count_work(rewrite)
  if plan.is_sealed then check_outer_writes(rewrite) end
  if plan.changing then personalise(rewrite, plan.changing) end
  keep_callers(rewrite)
  engine_rewrites(rewrite)

  local keys, hoisted, is_only_indexed = tables.names(rewrite.values), hoist(rewrite)
  local function load_with(names)
    local locals = table.concat({ code("@" .. table.concat(keys, ", @")), dialect.unpack(names) }, ", ")
    local source = code(prologue .. count):format(locals) .. tokens.join(file.tokens) .. "\nend"
    return load(source, "=" .. file.name, "t", {})
  end
  local chunk = load_with(hoisted)
  if not chunk then -- a function has no room for so many upvalues
    local message
    chunk, message = load_with({})
    if not chunk then error(message, 0) end
  end

  local values = rewrite.values
  return function(library)
    local given = {}
    for index, key in ipairs(keys) do given[index] = values[key] end
    for index, name in ipairs(hoisted) do
      local value = library[name]
      given[#keys + index] = is_only_indexed[name] and sharing.contents[value] or value
    end
    local top_level = chunk(dialect.unpack(given, 1, #keys + #hoisted))
    join(top_level, prefix .. "work", guards.spend, "work")
    join(top_level, prefix .. "me", thinker.become, "me")
    faults.register_top_level(top_level)
    return dialect.runner(top_level)
  end
end
