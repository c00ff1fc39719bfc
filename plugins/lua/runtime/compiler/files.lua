-- Finds, reads and parses all that a script is made of: its file or its folder, and the modules that it requires.
local faults = require("faults")
local identity = require("identity")
local lexer = require("lexer")
local native = require("native")
local parse = require("parser")

local find, gsub, match = string.find, string.gsub, string.match
local longest_name = 50

---@class ebertan.File
---@field path string
---@field name string what messages call it
---@field stem? string in a folder, its name with no extension
---@field text string
---@field tokens ebertan.Token[]
---@field tree ebertan.Tree

---@class ebertan.Files
---@field is_folder boolean
---@field own ebertan.File[] the one file, or those of the folder that are not modules
---@field all ebertan.File[] each once
---@field modules table<string, ebertan.File> by the name that `require` is given
---@field module_names string[] each before those that it requires
---@field roots string[] the folders that hold modules
---@field nearby table<string, true> the names of the files that could be modules
---@field words table<string, true> every token and every string in them all
---@field assigned table<string, true> the globals that any of them sets

local files = {}

---@return integer line where it is first mentioned, or 0
function files.line_of_global(file, name)
  local variable = file.tree.globals[name]
  return variable and variable.mentions[1].line or 0
end

---@return integer line where `name.field` is first written, or else where the global is first mentioned
function files.line_of_field(file, name, field)
  for _, mention in ipairs(file.tree.globals[name].mentions) do
    if mention.within and mention.within.kind == "index" and mention.within[2].value == field then
      return mention.line
    end
  end
  return files.line_of_global(file, name)
end

---@return ebertan.Expression[] calls of a global function
function files.calls_of(file, name)
  local calls, variable = {}, file.tree.globals[name]
  for _, mention in ipairs(variable and variable.mentions or {}) do
    local call = mention.within
    if call and call.kind == "call" and not call.method then calls[#calls + 1] = call end
  end
  return calls
end

local function read(found, path, name)
  for _, file in ipairs(found.all) do
    if file.path == path then return file end
  end
  name = string.sub(native.composed(name), -longest_name)
  faults.paths[name] = path
  local text = native.read_text(path) or error(name .. " cannot be read", 0)
  local tokens = lexer.split(text, name)
  local file = { path = path, name = name, text = text, tokens = tokens, tree = parse(tokens, name) }
  identity.give(file)
  for _, token in ipairs(tokens) do found.words[token.value or token.text] = true end
  for global, variable in pairs(file.tree.globals) do
    if variable.assignments > 0 then found.assigned[global] = true end
  end
  table.insert(found.all, file)
  return file
end

---@return { name: string, stem: string }[] entries in order
local function lua_files_in(folder)
  local entries = {}
  for _, name in ipairs(native.list_files(folder)) do
    local stem = match(name, "^([^.].*)%.[lL][uU][aA]$")
    entries[#entries + 1] = stem and { name = name, stem = native.composed(stem) }
  end
  return entries
end

-- The host knows the letter cases of every script, and suggests the first of two names that are as near.
local function is_same_but_for_case(one, other) return native.suggest(one, { other, one }) == other end

---The file that is spelt so, or else those that differ only in letter case.
local function entries_named(stem, entries)
  local alike = {}
  for _, entry in ipairs(entries) do
    if native.composed(entry.name) == stem .. ".lua" then return { entry } end
    if is_same_but_for_case(stem, entry.stem) then alike[#alike + 1] = entry end
  end
  return alike
end

---@return string? path none for a name that could lead out of the script's folder
local function as_path(name)
  local path = gsub(gsub(name, "[.\\]", "/"), "^/", "")
  if #path >= 512 or find(path, "//") then return nil end
  return (match(path, "^[0-9A-Za-z_\128-\255][0-9A-Za-z_\128-\255/-]*$"))
end

local function find_file(found, path, name, place)
  local folder, wanted = match(path, "^(.-)([^/]*)$")
  for _, root in ipairs(found.roots) do
    local entries = lua_files_in(root .. folder)
    local matches = entries_named(wanted, entries)
    local one, other = matches[1], matches[2]
    if other then error(string.format('%s"%s" could mean "%s" or "%s"', place, name, one.name, other.name), 0) end
    if one then return root .. folder .. one.name, folder .. one.name end
    for _, entry in ipairs(entries) do found.nearby[gsub(folder, "/", ".") .. entry.stem] = true end
  end
end

---@param found ebertan.Files
---@param place? string to start an error with
---@return string? path
---@return string? name in messages
function files.find_module(found, name, place)
  local path = as_path(name)
  if not path then return nil end
  local file, file_name = find_file(found, path, name, place or "")
  if file then return file, file_name end
  return find_file(found, path .. "/init", name, place or "")
end

---No file can be read once the script has loaded. So a function that may ask for any module of a folder, as in
---`require("states." .. name)`, gets them all.
local function names_required(found, call)
  local asked, names = call[2] or call, {}
  if asked.value then return { asked.value } end
  local prefix = call[1].user.parent and asked.operator == ".." and asked[1].value
  local folder = prefix and find(prefix, "[./]$") and as_path(prefix)
  for _, root in ipairs(folder and found.roots or {}) do
    for _, entry in ipairs(lua_files_in(root .. folder)) do names[#names + 1] = prefix .. entry.stem end
  end
  return names
end

local take_in_modules

local function take_in(found, name, place)
  local path, file_name = files.find_module(found, name, place)
  if path and not found.modules[name] then
    found.modules[name] = read(found, path, file_name)
    table.insert(found.module_names, name)
    take_in_modules(found, found.modules[name])
  end
end

function take_in_modules(found, file)
  for _, call in ipairs(files.calls_of(file, "require")) do
    for _, name in ipairs(names_required(found, call)) do
      take_in(found, name, file.name .. ":" .. call.line .. ": ")
    end
  end
end

---@param path string of a file or a folder
---@return ebertan.Files
function files.read(path)
  -- Messages leave out the parent, as a fault is an event, and must not depend on where the game is installed.
  local parent, name = match(path, "^(.-)([^/\\]*)[/\\]*$")
  parent = parent == "" and "./" or parent
  local entries, folder, parsed = lua_files_in(path), parent .. name .. "/", {}
  local found = { own = {}, all = {}, modules = {}, module_names = {}, nearby = {}, words = {}, assigned = {} }
  found.is_folder, found.roots = #entries > 0, #entries > 0 and { folder, parent } or { parent }
  if not found.is_folder then parsed[1] = read(found, path, name) end
  for index, entry in ipairs(entries) do
    parsed[index] = read(found, folder .. entry.name, name .. "/" .. entry.name)
    parsed[index].stem = entry.stem
  end
  for _, file in ipairs(parsed) do take_in_modules(found, file) end
  for _, asked in ipairs(native.modules_asked_for()) do take_in(found, asked) end

  local is_module = {}
  for _, module in pairs(found.modules) do is_module[module] = found.is_folder end
  for _, file in ipairs(parsed) do
    if not is_module[file] then table.insert(found.own, file) end
  end
  return found
end

return files
