target_sources(ebertan_core PRIVATE boundary.cpp inspect.cpp libraries.cpp load.cpp map.cpp world.cpp)
