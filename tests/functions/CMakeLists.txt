find_package(Threads REQUIRED)
ebertan_test(functions functions_test.cpp groups_test.cpp points_test.cpp PLUGINS LINK Threads::Threads)
