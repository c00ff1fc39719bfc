ebertan_test(roster npc_names_test.cpp LINK ebertan_internal)
