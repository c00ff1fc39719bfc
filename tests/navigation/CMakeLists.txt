ebertan_test(navigation changing_map_test.cpp crowd_test.cpp hooks_test.cpp queue_test.cpp)
