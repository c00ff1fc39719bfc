local dialect = require("dialect")

local tables = {}

---A table that makes each value when it is first asked for.
---@param make fun(key: any): any
function tables.lazy(make)
  return setmetatable({}, {
    __index = function(made, key)
      local value = make(key)
      made[key] = value
      return value
    end,
  })
end

---Copies `from` into `into`, and returns that.
function tables.merge(into, from)
  for key, value in pairs(from) do into[key] = value end
  return into
end

---Adds the items of `from` to the end of `into`, and returns that.
function tables.append(into, from)
  for _, item in ipairs(from) do into[#into + 1] = item end
  return into
end

function tables.pack(...) return { n = select("#", ...), ... } end

function tables.unpack(packed) return dialect.unpack(packed, 1, packed.n) end

---@param words string with spaces between
---@return table<string, true>
function tables.set_of(words)
  local set = {}
  for word in string.gmatch(words, "%S+") do set[word] = true end
  return set
end

---Copies the fields that `names` lists, with spaces between, into `into`, and returns that.
function tables.pick(from, names, into)
  for name in pairs(tables.set_of(names)) do into[name] = from[name] end
  return into
end

---@return string[] keys those that are strings, in order
function tables.names(of)
  local names = {}
  for key in next, of do
    if type(key) == "string" then names[#names + 1] = key end
  end
  dialect.sort_texts(names)
  return names
end

return tables
