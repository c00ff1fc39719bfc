-- Gives a closure that has been made again the locals that saver.lua listed for it, perhaps for an older script.
local baseline = require("baseline")
local code = require("code")
local dialect = require("dialect")

---@param base ebertan.Baseline
---@return boolean found
local function join_named(base, binding, closure, capture, name)
  local kept, shared = type(name) == "string" and base.local_of[name], base.shared_locals[name]
  local holder, held = shared and shared.closure, shared and shared.capture
  if kept then holder, held = baseline.find_local(binding, kept) end
  if not holder or held.word ~= capture.word or held.is_boxed ~= capture.is_boxed then return false end
  code.join(closure, capture.name, holder, held.name)
  return true
end

---@param capture ebertan.Capture
local function hold(closure, capture, saved)
  local word, box = capture.word, saved["*" .. capture.word]
  if type(box) ~= "table" then box = { [word] = saved[word] } end
  if capture.is_boxed then code.hold(closure, capture, box) else code.hold(closure, capture, box[word]) end
end

---@param base ebertan.Baseline
---@param binding ebertan.Binding
---@param saved table its record
---@param is_edited boolean whether its own code has changed
---@return string? missing a local that it now needs, and that has no value to be found
return function(base, binding, closure, saved, is_edited)
  local written, missing = code.of(closure), nil
  if written.unit and type(saved._ENV) == "table" then dialect.set_globals(closure, saved._ENV) end
  for _, capture in ipairs(written) do
    local word = capture.word
    local name, is_saved = saved["=" .. word], saved[word] ~= nil or saved["*" .. word] ~= nil
    local top_name = capture.is_top and not is_saved and written.unit.name .. ":" .. word
    local is_joined = join_named(base, binding, closure, capture, name)
      or top_name and join_named(base, binding, closure, capture, top_name)
    if not is_joined then
      hold(closure, capture, saved)
      if name or is_edited and not (is_saved or saved["?" .. word]) then missing = word end
    end
  end
  return missing
end
