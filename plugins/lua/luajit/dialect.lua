-- What a script's library takes from LuaJIT. lua/dialect.lua makes Lua 5.4 match it.
local dialect = {
  atan2 = math.atan2,
  concat = table.concat,
  format = string.format,
  tostring = tostring,
  unpack = unpack,
}

function dialect.quick_random(random) return random end

function dialect.type(value)
  local name = type(value)
  return name == "cdata" and "userdata" or name
end

---Compiles a script once, to be run any number of times, each with globals of its own. A function keeps the
---globals that the chunk had when it was made, while all of its copies share their compiled traces.
---@return fun(globals: table)? run
---@return string? error
function dialect.compile(source, chunk_name)
  local chunk, message = load(source, chunk_name, "t", {})
  return chunk and function(globals) setfenv(chunk, globals)() end, message
end

return dialect
