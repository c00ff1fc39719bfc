target_sources(ebertan_internal PRIVATE diagnostics.cpp spelling.cpp)
