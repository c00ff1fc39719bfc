target_sources(ebertan_internal PRIVATE diagnostics.cpp log.cpp name_table.cpp spelling.cpp)
