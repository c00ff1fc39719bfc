target_sources(ebertan_internal PRIVATE exact_search.cpp jump_table.cpp landmarks.cpp step_graph.cpp)
