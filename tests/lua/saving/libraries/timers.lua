-- Timers and listeners, kept in the module as sets of tables and of functions.
local timers = {}
local listeners = setmetatable({}, {
  __index = function(all, name) return rawset(all, name, {})[name] end,
})

return {
  after = function(ticks, call) timers[{ left = ticks, call = call }] = true end,
  on = function(name, call) listeners[name][call] = call end,
  emit = function(name, ...)
    for call in pairs(listeners[name]) do call(...) end
  end,
  update = function()
    for timer in pairs(timers) do
      timer.left = timer.left - 1
      if timer.left == 0 then timers[timer] = timer.call() and nil end
    end
  end,
}
