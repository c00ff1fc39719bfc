target_sources(ebertan_internal PRIVATE grid_search.cpp landmarks.cpp pathfinder.cpp step_graph.cpp walkers.cpp)
