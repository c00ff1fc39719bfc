-- Ebertan's C API, as its installed headers declare it.
local ffi = require("ffi")

local prefix = os.getenv("EBERTAN_PREFIX") or "/usr"

-- LuaJIT parses C declarations, but has no preprocessor.
---@param header string
local function declare(header)
  local file, failure = io.open(prefix .. "/include/ebertan/" .. header)
  if not file then error("Set EBERTAN_PREFIX to where Ebertan is installed.\n" .. failure, 0) end
  local text = file:read("*a")
  file:close()
  text = text:gsub("#ifdef __cplusplus\n[^\n]*", ""):gsub("\\\n", ""):gsub("\n#[^\n]*", "")
  ffi.cdef((text:gsub("EBT_[%u_]*API", "")))
end

declare("plugin.h")
declare("ebertan.h")

local ebertan = { C = ffi.load(prefix .. "/lib/libebertan.so") }

---@return table library
function ebertan.load_studio()
  declare("studio.h")
  return ffi.load(prefix .. "/lib/libebertan_studio.so")
end

---@param status integer
function ebertan.check(status)
  if status ~= ebertan.C.EBT_OK then error(ffi.string(ebertan.C.ebt_error_message()), 2) end
end

-- One of the API's structs, with its size set.
---@param name string
---@param fields table? the rest are zero, which is their default
---@return any
function ebertan.struct(name, fields)
  local struct = ffi.new(name, fields or {})
  struct.size = ffi.sizeof(struct)
  return struct
end

return ebertan
