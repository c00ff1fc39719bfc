-- Classes that know their subclasses and their objects, weakly, and hand methods down as they are defined.
local objects = setmetatable({}, { __mode = "k" })

local function hand_down(class, name, method)
  class.methods[name] = method
  for subclass in pairs(class.subclasses) do hand_down(subclass, name, method) end
end

local function construct(class, ...)
  local object = setmetatable({}, class.methods)
  objects[object] = class
  object:init(...)
  return object
end

function Class(parent)
  local class = { methods = {}, subclasses = setmetatable({}, { __mode = "k" }) }
  for name, method in pairs(parent and parent.methods or {}) do class.methods[name] = method end
  class.methods.__index = class.methods
  if parent then parent.subclasses[class] = true end
  return setmetatable(class, { __call = construct, __newindex = hand_down })
end

return function(class)
  local count = 0
  for _, of in pairs(objects) do count = count + (of == class and 1 or 0) end
  return count
end
