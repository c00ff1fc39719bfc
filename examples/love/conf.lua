---@param settings table
function love.conf(settings)
  settings.version = "11.4"
  settings.window.title = "Ebertan: the race for the holy book"
  settings.window.width, settings.window.height = 1280, 720
  settings.window.resizable = true
  settings.window.msaa = 4
  for _, unused in ipairs({ "audio", "joystick", "physics", "sound", "video" }) do
    settings.modules[unused] = false
  end
end
