target_sources(ebertan_core PRIVATE boundary.cpp costs.cpp details.cpp direct.cpp inspect.cpp keep.cpp libraries.cpp load.cpp map.cpp paths.cpp world.cpp)
