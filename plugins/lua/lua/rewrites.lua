-- What Lua 5.4 needs rewritten: `..`, for the reasons in dialect.lua, and `senses` and `intent`, for speed.
local joint = require("dialect").joint
local take_shortcuts = require("shortcuts")

---@param rewrite ebertan.Rewrite
return function(rewrite)
  for _, token in ipairs(rewrite.file.tokens) do
    if token.text == ".." then token.output = rewrite.code(" << @joint << ") end
  end
  rewrite.values.joint = joint
  take_shortcuts(rewrite)
end
