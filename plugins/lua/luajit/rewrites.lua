-- What LuaJIT needs rewritten.
local length = require("dialect").length

local floor, is_arm, tonumber = math.floor, jit.arch == "arm64", tonumber

local function close(operation, brackets) operation.last.after = brackets .. (operation.last.after or "") end

-- Its `#` asks a table for no __len, and a frozen table has its length only there.
local function rewrite_lengths(rewrite)
  for _, operation in ipairs(rewrite.file.outline.lengths) do
    operation.first.output = rewrite.code(" @length(")
    close(operation, ")")
    rewrite.values.length = length
  end
end

local function remainder(left, right)
  local dividend, divisor = tonumber(left), tonumber(right)
  if not (dividend and divisor) then return left % right end
  return dividend - floor(dividend / divisor) * divisor
end

-- On ARM, a LuaJIT from before 2023 interprets `%` with a fused multiply-add, which rounds differently.
local function rewrite_remainders(rewrite)
  for _, operation in ipairs(rewrite.file.outline.remainders) do
    operation.first.before = (operation.first.before or "") .. rewrite.code(" (@remainder(")
    operation.operator.output = ","
    close(operation, "))")
    rewrite.values.remainder = remainder
  end
end

---@param rewrite ebertan.Rewrite
return function(rewrite)
  rewrite_lengths(rewrite)
  if is_arm then rewrite_remainders(rewrite) end
end
