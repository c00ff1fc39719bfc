-- A script, compiled and ready to run: its own files, its modules and its library.
local check_names = require("known_names")
local checks = require("checks")
local compile = require("compiler")
local faults = require("faults")
local guards = require("guards")
local native = require("native")
local new_library = require("library")
local routines = require("routines")
local sharing = require("sharing")
local tables = require("tables")

---@alias ebertan.Compiled fun(library: table): fun(globals: table, ...: string): any

---How a style runs a script's own files.
---@class ebertan.Manner
---@field is_classic? boolean they have globals of their own, behind which are the modules'
---@field changing? table<string, true> one run serves many NPCs, and each has these globals for itself
---@field more_globals? table<string, any> for the library

---@class ebertan.Program
---@field library table
---@field globals table of the modules, which start as the library
---@field own ebertan.Compiled[] one for each of the files' `own`
---@field extended string[] the libraries that those add to, if they are classic
---@field library_roots ebertan.Root[] where a save finds names for the library
---@field module_roots ebertan.Root[] and for what the modules have left
---@field share fun() runs the modules that nothing has required yet, and freezes all that has been left

local program = {}

local libraries, entries = tables.set_of("math string table"), tables.set_of("start think routine")

local function any_mention(list, name, is_wanted)
  for _, file in ipairs(list) do
    for _, mention in ipairs(file.tree.globals[name] and file.tree.globals[name].mentions or {}) do
      if is_wanted(mention) then return true end
    end
  end
  return false
end

local function is_assigned(mention) return mention.is_assigned end

local function is_read(mention) return not mention.is_assigned end

local function is_extension(mention) return mention.within and mention.within.is_assigned end

local function may_change_later(mention)
  return not (mention.within and mention.within.kind == "index") or is_extension(mention) and mention.user.parent
end

---The globals of a classic script that its modules use, and so must look for among the NPC's own.
---@param files ebertan.Files
---@return table<string, true>
function program.lent_globals(files)
  local lent = {}
  for _, module in pairs(files.modules) do
    for name in pairs(module.tree.globals) do
      lent[name] = any_mention(files.own, name, is_assigned) or nil
    end
  end
  for _, module in pairs(files.modules) do
    for name, variable in pairs(module.tree.globals) do
      if variable.is_assigned_by_owner then lent[name] = nil end
    end
  end
  return lent
end

-- The load begins again once it has asked for a module, as what that mentions and sets bears on the other files.
---@param files { roots: string[], nearby: table<string, true> }
local function refuse_module(files, name)
  if sharing.is_loading() and require("files").find_module(files, name) then native.ask_for_module(name) end
  local message = checks.unknown_message("module", name, files.nearby)
  local is_late = not sharing.is_loading() and (files.nearby[name] or not checks.nearest(name, files.nearby))
  checks.fail(is_late and 'unknown module "' .. checks.shortened(name, 100)
    .. '": one whose name is put together must first be required as the script loads' or message)
end

---@param runs table<string, fun(name: string): any>
---@return fun(name: string): any require
---@return table<string, any> results
---@return table<string, true> begun
local function new_require(files, runs)
  local results, begun = {}, {}
  return function(name)
    guards.spend_on_comparing(#checks.typed("the argument of require", "string", name))
    if results[name] ~= nil then return results[name] end
    if not runs[name] then refuse_module(files, name) end
    if begun[name] then checks.fail('the module "' .. name .. '" requires itself, or has failed before') end
    begun[name] = true
    guards.begin()
    local result = runs[name](name)
    guards.begin()
    results[name] = result == nil or result
    return results[name]
  end, results, begun
end

---In the classic styles, reading a global that nothing sets is no error, and the nil does its harm elsewhere.
local function first_misspelling(files)
  for _, file in ipairs(files.own) do
    for _, name in ipairs(tables.names(file.tree.globals)) do
      if not faults.known_globals[name] and checks.nearest(name, files.assigned) then
        local place = file.name .. ":" .. require("files").line_of_global(file, name)
        return place .. " has the " .. checks.unknown_message("global", name, files.assigned)
      end
    end
  end
end

---@return ebertan.Plan
local function plan_for(files, library, extended)
  local words, plan = files.words, { has_routines = false }
  function plan.is_provided(name)
    return library[name] ~= nil and not (files.assigned[name] or extended[name] or words._G)
  end
  function plan.is_only_read(name)
    return libraries[name] and not (words._G or any_mention(files.all, name, may_change_later))
  end
  function plan.may_exist(name)
    return library[name] ~= nil or files.assigned[name] or words._G and name ~= "coroutine"
  end
  function plan.is_entry(name)
    return entries[name] and not (words._G or any_mention(files.all, name, is_read))
  end
  plan.has_comparisons = words.__lt or words.__le or words.__eq
  for name in pairs(routines.waiting) do
    plan.has_routines = plan.has_routines or words[name] and library[name] == routines.api[name]
  end
  return plan
end

local function sets_globals_later(list, lent)
  for _, file in pairs(list) do
    for name, variable in pairs(file.tree.globals) do
      if variable.is_assigned_inside and not lent[name] then return true end
    end
  end
  return false
end

---@param files ebertan.Files
---@param manner ebertan.Manner
---@return ebertan.Program
function program.new(files, manner)
  local runs, extended, is_classic = {}, {}, manner.is_classic
  local require_module, results, begun = new_require(tables.pick(files, "roots nearby", {}), runs)
  local library, library_roots, set_methods =
    new_library(files, tables.merge({ require = require_module }, manner.more_globals or {}))
  for name in pairs(is_classic and libraries or {}) do
    extended[name] = any_mention(files.own, name, is_extension) or nil
  end
  local plan, lent = plan_for(files, library, extended), is_classic and program.lent_globals(files) or {}
  local globals = tables.merge({}, library)
  if files.words._G then globals._G = globals end
  if plan.has_comparisons then guards.take_care() end
  for word in pairs(files.words) do guards.notice_text(#word) end
  for _, file in ipairs(files.all) do check_names(file, plan.is_provided) end

  local own, compiled = {}, {}
  local own_plan = tables.merge({ personal = manner.changing, is_strict = not is_classic }, plan)
  for index, file in ipairs(files.own) do
    own[index] = compile(file, own_plan)
    compiled[file] = function() checks.fail('the module "' .. file.name .. '" is the script itself') end
  end
  for _, name in ipairs(files.module_names) do
    local file = files.modules[name]
    compiled[file] = compiled[file] or compile(file, tables.merge({ personal = lent }, plan))(library)
    local run, file_name = compiled[file], file.name
    runs[name] = function() return (run(globals, name, file_name)) end
  end
  faults.misspelling = first_misspelling(files)
  set_methods(plan.is_only_read("string"))

  local function share()
    local roots = { globals }
    for _, name in ipairs(files.module_names) do
      if not begun[name] then require_module(name) end
      roots[#roots + 1] = results[name]
    end
    for name in pairs(libraries) do roots[#roots + 1] = library[name] end
    local may_change = files.words._G or sets_globals_later(is_classic and files.modules or files.all, lent)
    sharing.freeze_from(roots, not may_change and globals or nil)
  end
  return {
    library = library,
    globals = globals,
    own = own,
    extended = tables.names(extended),
    library_roots = library_roots,
    module_roots = {
      { name = "require", object = results },
      is_classic and { name = "(modules)", object = globals } or nil,
    },
    share = share,
  }
end

return program
