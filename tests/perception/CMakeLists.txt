ebertan_test(perception crowd_test.cpp detail_test.cpp neighbour_grid_test.cpp post_test.cpp view_test.cpp LINK ebertan_internal)
