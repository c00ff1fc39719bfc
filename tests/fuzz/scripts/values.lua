--[==[ Every kind of token. ]==]
local known = setmetatable({ 0x1p4, 1e-3, .5; [true] = "\65\x42\u{43}\z
  ", long = [[a]] }, { __mode = "v", __index = function(t, k) t[k] = {} return t[k] end })
local count = 0

function think(me, senses, intent)
  count, me[known[count]] = count + 1, function(...) return count, ... end
  for key, value in pairs(me) do log(key, value(#known % 2 ^ 1, -count <= senses.hp)) end
  if count ~= 1 then intent.move = "stand" elseif not me.a then me.a = ("%5.1f"):format(count):gmatch "%d" else
    return
  end
end
