ebertan_test(navigation pathfinder_test.cpp LINK ebertan_internal)
