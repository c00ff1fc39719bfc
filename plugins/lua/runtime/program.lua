-- A script, compiled and ready to run: its own files, its modules and its library.
local check_names = require("known_names")
local checks = require("checks")
local classic = require("classic")
local compile = require("compiler")
local faults = require("faults")
local guards = require("guards")
local line_of_global = require("files").line_of_global
local new_library = require("library")
local sharing = require("sharing")
local tables = require("tables")
local write_refusals = require("fields").write_refusals

---@alias ebertan.Compiled fun(library: table): fun(globals: table): any

---@class ebertan.Program
---@field library table
---@field own ebertan.Compiled[] one for each of the files' `own`
---@field extended string[] the libraries that those add to
---@field library_roots ebertan.Root[] where a save finds names for the library
---@field module_roots ebertan.Root[] and for what the modules have left
---@field load_modules fun() runs those that nothing has required yet

local program = {}

local under_way = {}

---@return fun(name: string): any require
---@return fun(library: table, compiled: table<string, ebertan.Compiled>) provide
---@return table<string, table> globals of each module that has run
local function new_require(nearby)
  local runs, results, globals, library = {}, {}, {}, nil
  local function require_module(name)
    checks.typed("the argument of require", "string", name)
    if results[name] == under_way then checks.fail('the module "' .. name .. '" requires itself') end
    if results[name] == nil then
      if not runs[name] then
        if nearby[name] then checks.fail('require needs the name in quotes, as in require("' .. name .. '")') end
        checks.unknown("module", name, nearby)
      end
      results[name] = under_way
      local own, result = sharing.load(runs[name], library)
      results[name], globals[name] = result == nil or result, own
    end
    return results[name]
  end
  local function provide(given_library, compiled)
    library = given_library
    for name, module in pairs(compiled) do runs[name] = module(library) end
  end
  return require_module, provide, globals
end

local function extended_libraries(files)
  local extended = {}
  for _, file in ipairs(files.own) do
    for name in pairs(tables.set_of("math string table")) do
      local variable = file.outline.globals[name]
      extended[name] = extended[name] or variable and variable.is_extended
    end
  end
  return extended
end

---In the classic styles, reading a global that nothing sets is no error, and the nil does its harm elsewhere.
local function first_misspelling(files)
  for _, file in ipairs(files.own) do
    for _, name in ipairs(tables.names(file.outline.globals)) do
      if not faults.known_globals[name] and checks.nearest(name, files.assigned) then
        local place = file.name .. ":" .. line_of_global(file, name)
        return place .. " has the " .. checks.unknown_message("global", name, files.assigned)
      end
    end
  end
end

---@param files ebertan.Files
---@param plan ebertan.Plan for its own files
---@param more? table<string, any> globals that its style adds
---@return ebertan.Program
function program.new(files, plan, more)
  local require_module, provide, module_globals = new_require(files.nearby)
  local library, restrict_strings = new_library(files, tables.merge({ require = require_module }, more or {}))
  local extended = plan.is_sealed and {} or extended_libraries(files)
  local function is_provided(name)
    return library[name] ~= nil and not (files.assigned[name] or extended[name] or files.words._G)
  end

  for _, file in ipairs(files.own) do check_names(file, is_provided) end
  for _, name in ipairs(tables.names(files.modules)) do check_names(files.modules[name], is_provided) end

  local own, modules = {}, {}
  for index, file in ipairs(files.own) do own[index] = compile(file, is_provided, plan) end
  for name, file in pairs(files.modules) do modules[name] = compile(file, is_provided, { is_sealed = true }) end
  provide(library, modules)
  faults.misspelling = first_misspelling(files)
  restrict_strings()

  local results = {}
  local module_roots = { { name = "require", object = results } }
  local function load_modules()
    for _, name in ipairs(tables.names(modules)) do
      guards.begin()
      results[name] = require_module(name)
      table.insert(module_roots, { name = "(module " .. name .. ")", object = module_globals[name] })
    end
    guards.begin()
  end
  return {
    library = library,
    own = own,
    extended = tables.names(extended),
    library_roots = {
      { name = "(library)", object = library },
      { name = "(runtime)", object = { character = classic.character, write_refusals = write_refusals } },
    },
    module_roots = module_roots,
    load_modules = load_modules,
  }
end

return program
