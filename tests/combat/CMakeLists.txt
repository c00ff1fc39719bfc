ebertan_test(combat combat_test.cpp)
