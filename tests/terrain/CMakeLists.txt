ebertan_test(terrain sight_test.cpp LINK ebertan_internal)
