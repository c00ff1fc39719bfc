target_sources(ebertan_internal PRIVATE event_log.cpp npc_names.cpp roster.cpp saving.cpp sides.cpp variables.cpp)
