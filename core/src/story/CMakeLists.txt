target_sources(ebertan_internal PRIVATE tasks.cpp)
