max_line_length = 120
exclude_files = { "build*/" }

-- What docs/scripting.md promises a script, beyond the part of Lua that every version has.
stds.ebertan = {
  globals = { "help", "states", "parameters", "start", "think", "cost", "travel" },
  read_globals = {
    "can_cast", "can_see", "can_stand", "choose_action", "inspect", "log", "name_of", "nearest_reachable", "random",
    "say", "seen", "unpack", "variable_of",
    math = { fields = { "atan2" } },
    table = { fields = { "unpack" } },
  },
}

files["plugins/lua/runtime"] = { std = "min" }
files["plugins/lua/lua"] = { std = "lua54" }
files["plugins/lua/luajit"] = { std = "luajit" }
files["config/scripts"] = { std = "min+ebertan" }
files["config/scripts/definitions"] = { global = false, unused_args = false }

-- The classic styles live in globals.
files["tests/samples"] = { global = false, unused_args = false }
