ebertan_test(perception post_test.cpp view_test.cpp LINK ebertan_internal)
