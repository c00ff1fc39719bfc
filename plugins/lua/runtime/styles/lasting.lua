-- A script of lasting actions. Any of its interpreters may take an NPC's next step, so they must all stay alike.
local services = require("services")
local sharing = require("sharing")
local tables = require("tables")
local thinker = require("thinker")

-- An interpreter may be made at any time, so its top level must not ask about the world.
local function guarded_services()
  local guarded = {}
  for name in pairs(tables.set_of("cell_size find_npc find_object name_of object_position objects story_state")) do
    local service = services.api[name]
    guarded[name] = function(argument)
      thinker.need(name)
      return (service(argument))
    end
  end
  return guarded
end

---@param files ebertan.Files
---@param compile ebertan.Compile
---@return any actions as the script has left them
return function(files, compile)
  thinker.entries, sharing.own, files.assigned.actions = "start, run or halt", "memory", true
  local program = compile({ more_globals = guarded_services() })
  program.globals.actions = {}
  program.own[1](program.library)(program.globals)
  program.share()
  return program.globals.actions
end
