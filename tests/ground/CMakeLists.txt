ebertan_test(ground ground_test.cpp LINK ebertan_internal)
