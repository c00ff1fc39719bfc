-- Rewrites the plainest uses of `senses` and `intent` to go straight to their mirrors (see records.hpp):
--
--   senses.variables.mana    _variables.mana
--   intent.pace = "run"      if _intent.pace ~= "run" then intent.pace = "run" end
--
-- Any other use is left to the records' metamethods, which give the same result more slowly.
local mirrors = require("records").mirrors
local prove = require("proof")
local tokens = require("tokens")

-- The intent's fields that usually hold already what a script writes.
local standing = { state = true, move = true, pace = true, distance = true, damage_scale = true, healing_scale = true }

local function may_be_assigned(field)
  return field.next.text == "=" or field.next.text == "," and not tokens.is_bracketed(field)
end

local function is_whole_value(token)
  local text, following = token.text, token.next.text
  if not text:find("^[%w_'\"][^\r\n]*$") or text == "not" or text == "function" then return false end
  return following == ";" or following:find("^[%a_]") and following ~= "and" and following ~= "or"
end

local function skip_unchanged(record, field, prefix)
  local value = field.next.next
  if record.text == "intent" and standing[field.text] and record.previous.text ~= "," and field.next.text == "="
    and is_whole_value(value) then
    local written = value.output or value.text
    record.output = ("if %sintent.%s ~= %s then intent"):format(prefix, field.text, written)
    value.output = written .. " end "
  end
end

local function read_mirror(record, field, prefix)
  if record.text == "senses" and field.text == "variables" and field.next.text == "."
    and not may_be_assigned(field.next.next) then
    record.output, record.next.output, field.output = prefix .. "variables", "", ""
  else
    record.output = prefix .. record.text
  end
end

---@param rewrite ebertan.Rewrite
return function(rewrite)
  local prefix, values = rewrite.code("@"), rewrite.values
  values.senses, values.variables, values.intent = mirrors.senses, mirrors["senses.variables"], mirrors.intent
  for variable in pairs(prove(rewrite)) do
    for _, record in ipairs(variable.mentions) do
      if record.next.text == "." and record.previous.text ~= "function" then
        local field = record.next.next
        local shortcut = may_be_assigned(field) and skip_unchanged or read_mirror
        shortcut(record, field, prefix)
      end
    end
  end
end
