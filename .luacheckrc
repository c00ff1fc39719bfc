max_line_length = 120
exclude_files = { "build*/" }

-- What docs/scripting.md promises a script, beyond the part of Lua that every version has.
stds.ebertan = {
  globals = { "help", "states", "animations", "parameters", "start", "think", "routine", "cost", "travel", "story",
    "actions" },
  read_globals = {
    "can_cast", "can_see", "can_stand", "can_step", "cell_size", "choose_action", "count_seen", "fighter", "find_npc",
    "find_object", "finish_task", "ground", "inspect", "log", "messages", "name_of", "nearest_reachable",
    "object_position", "objects", "point_at", "push_task", "random", "say", "seen", "send", "stimulate", "stimuli",
    "because", "claim", "free_slots", "release", "story_state", "task", "unpack", "variable_of",
    "wait", "wait_until", "walk_to", "perform", "start_routine", "interrupt_routine", "resume_routine", "stop_routine",
    "routine_state",
    math = { fields = { "atan2" } },
    table = { fields = { "unpack" } },
  },
}

files["plugins/lua/runtime"] = { std = "min", read_globals = { debug = { fields = { "upvalueid", "upvaluejoin" } } } }
files["plugins/lua/lua"] = { std = "lua54" }
files["plugins/lua/luajit"] = { std = "luajit" }
files["examples/love"] = { std = "luajit+love" }
files["tests/examples"] = { std = "luajit+love", globals = { "love" } }
files["config/scripts"] = { std = "min+ebertan", ignore = { "113/ff_.*" } }
files["config/scripts/definitions"] = { global = false, unused_args = false }
files["config/scripts/guard.lua"] = { read_globals = { "senses" }, globals = { "intent" } }
files["tests/lua/differential"] = { std = "lua54" }
files["tests/lua/saving/libraries"] = { std = "min+ebertan", globals = { "Class" } }
files["tests/schema"] = { std = "min+ebertan" }
files["tests/stored"] = { std = "min+ebertan" }
files["tests/version1"] = { std = "min+ebertan", ignore = { "113/ff_.*" } }
files["tests/crowd"] = { std = "min+ebertan", read_globals = { "senses" }, globals = { "intent" } }

-- The classic styles live in globals.
for _, path in ipairs({
  "tests/samples", "tests/fuzz/scripts", "config/scripts/patrol_tables.lua", "config/scripts/patrol_files",
  "tests/version1/world/scripts/patrol_tables.lua", "tests/version1/world/scripts/patrol_files",
}) do
  files[path] = { global = false, unused_args = false }
end
