ebertan_test(motion links_test.cpp size_test.cpp smooth_test.cpp)
