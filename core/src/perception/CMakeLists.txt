target_sources(ebertan_internal PRIVATE neighbour_grid.cpp perception.cpp post.cpp saving.cpp)
