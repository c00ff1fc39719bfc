target_sources(ebertan_internal PRIVATE archive.cpp column.cpp diagnostics.cpp folder_names.cpp limits.cpp log.cpp name_table.cpp spelling.cpp stamp.cpp)
