target_sources(ebertan_internal PRIVATE candidates.cpp detail.cpp inboxes.cpp neighbour_grid.cpp perception.cpp post.cpp saving.cpp)
