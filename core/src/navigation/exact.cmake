target_sources(ebertan_internal PRIVATE exact_search.cpp jump_table.cpp landmarks.cpp short_search.cpp step_graph.cpp
  straight_path.cpp)
