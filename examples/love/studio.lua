-- The studio's page on the running race.
local ebertan = require("ebertan")
local ffi = require("ffi")

local studio = {}
local library, handle

---Closes the one that is open, and prints the new one's address.
---@param world World
function studio.open(world)
  library = library or ebertan.load_studio()
  studio.close()
  local made = ffi.new("ebt_studio*[1]")
  ebertan.check(library.ebt_studio_open(world.handle, 0, made))
  handle = made[0]
  print("The studio is at " .. ffi.string(library.ebt_studio_address(handle)))
end

---Once a frame.
---@return boolean is_paused
function studio.serve()
  if not handle then return false end
  ebertan.check(library.ebt_studio_serve(handle))
  return library.ebt_studio_is_paused(handle) == 1
end

function studio.close()
  if handle then library.ebt_studio_close(handle) end
  handle = nil
end

return studio
