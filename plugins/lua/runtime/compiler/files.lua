-- Finds, reads and parses all that a script is made of: its file or its folder, and the modules that it requires.
local faults = require("faults")
local native = require("native")
local outline_of = require("outline")
local tokens = require("tokens")

---@class ebertan.File
---@field path string
---@field name string what messages call it
---@field stem? string in a folder, its name with no extension
---@field text string
---@field tokens ebertan.Token[]
---@field outline ebertan.Outline

---@class ebertan.Files
---@field is_folder boolean
---@field own ebertan.File[] the one file, or those of the folder that are not modules
---@field modules table<string, ebertan.File> by the name that `require` is given
---@field nearby table<string, true> the names of the files that could be modules
---@field words table<string, true> every token and every string in them all
---@field assigned table<string, true> the globals that any of them sets

local files = {}

local function line_of(token)
  local function breaks_in(text) return select(2, string.gsub(text, "\n", "")) end
  local line = 1 + breaks_in(token.gap)
  while token.previous.text ~= "" do
    token = token.previous
    line = line + breaks_in(token.gap) + breaks_in(token.text)
  end
  return line
end

files.line_of = line_of

---@return integer line where it is first mentioned, or 0
function files.line_of_global(file, name)
  local variable = file.outline.globals[name]
  return variable and line_of(variable.mentions[1]) or 0
end

---@return integer line where `name.field` is first written, or else where the global is first mentioned
function files.line_of_field(file, name, field)
  for _, mention in ipairs(file.outline.globals[name].mentions) do
    if mention.next.text == "." and mention.next.next.text == field then return line_of(mention) end
  end
  return files.line_of_global(file, name)
end

-- What one engine alone accepts, and would let a script round its guards.
local function is_forbidden(token)
  local text = token.text
  return text == "_ENV" or text:find("^%.?%d.*[lLiI]$") or text == "goto" and not token.next.text:find("^[%a_]")
end

local function parse(path, name)
  name = faults.register(native.composed(name), path)
  local text = native.read_text(path)
  if not text then error(name .. " cannot be read", 0) end
  text = text:gsub("^#[^\n]*", "")
  local valid, message = load(text, "=" .. name, "t", {})
  if not valid then error(message, 0) end
  local list = tokens.split(text)
  for _, token in ipairs(list) do
    if is_forbidden(token) then
      error(('%s:%d: a script cannot use "%s"'):format(name, line_of(token), token.text), 0)
    end
  end
  return { path = path, name = name, text = text, tokens = list, outline = outline_of(list) }
end

---@return string[] texts the literal first argument of each call of a global function
function files.literal_arguments(file, callee)
  local found, variable = {}, file.outline.globals[callee]
  for _, mention in ipairs(variable and variable.mentions or {}) do
    found[#found + 1] = tokens.literal(mention.next.text == "(" and mention.next.next or mention.next)
  end
  return found
end

---@return { name: string, stem: string }[] entries in order
local function lua_files_in(folder)
  local entries = {}
  for _, name in ipairs(native.list_files(folder)) do
    local stem = name:match("^([^.].*)%.[lL][uU][aA]$")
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

local function find_module(name, roots, nearby, asker)
  local path = name:gsub("[.\\]", "/")
  if not path:find("^[%w_\128-\255][%w_\128-\255/-]*$") or path:find("//") then return nil end
  local folder, wanted = path:match("^(.-)([^/]*)$")
  for _, root in ipairs(roots) do
    local entries = lua_files_in(root .. folder)
    local matches = entries_named(wanted, entries)
    local one, other = matches[1], matches[2]
    if other then
      local place = asker.name .. ":" .. files.line_of_global(asker, "require")
      error(('%s: "%s" could mean "%s" or "%s"'):format(place, name, one.name, other.name), 0)
    end
    if one then return root .. folder .. one.name, folder .. one.name end
    for _, entry in ipairs(entries) do nearby[folder:gsub("/", ".") .. entry.stem] = true end
  end
end

local function take_in(found, file, roots)
  for _, token in ipairs(file.tokens) do found.words[tokens.literal(token) or token.text] = true end
  for name, variable in pairs(file.outline.globals) do
    if variable.assignments > 0 then found.assigned[name] = true end
  end
  for _, name in ipairs(files.literal_arguments(file, "require")) do
    local path, file_name = find_module(name, roots, found.nearby, file)
    if path and not found.modules[name] then
      found.modules[name] = parse(path, file_name)
      take_in(found, found.modules[name], roots)
    end
  end
end

---@param path string of a file or a folder
---@return ebertan.Files
function files.read(path)
  -- Messages leave out the parent, as a fault is an event, and must not depend on where the game is installed.
  local parent, name = path:match("^(.-)([^/\\]*)[/\\]*$")
  parent = parent == "" and "./" or parent
  local entries = lua_files_in(path)
  local found = { is_folder = #entries > 0, own = {}, modules = {}, nearby = {}, words = {}, assigned = {} }
  if not found.is_folder then
    found.own[1] = parse(path, name)
    take_in(found, found.own[1], { parent })
    return found
  end
  local folder, parsed = parent .. name .. "/", {}
  for index, entry in ipairs(entries) do
    parsed[index] = parse(folder .. entry.name, name .. "/" .. entry.name)
    parsed[index].stem = entry.stem
    take_in(found, parsed[index], { folder, parent })
  end
  local is_module = {}
  for _, module in pairs(found.modules) do is_module[module.path] = true end
  for _, file in ipairs(parsed) do
    if not is_module[file.path] then table.insert(found.own, file) end
  end
  return found
end

return files
