-- What LuaJIT needs rewritten: its `#` asks a table for no __len, and a frozen table has its length only there.
local length = require("dialect").length

---@param rewrite ebertan.Rewrite
return function(rewrite)
  for _, operation in ipairs(rewrite.file.outline.lengths) do
    operation.first.output = rewrite.code(" @length(")
    operation.last.after = ")" .. (operation.last.after or "")
    rewrite.values.length = length
  end
end
