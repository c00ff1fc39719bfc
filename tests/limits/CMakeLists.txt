ebertan_test(limits limits_test.cpp PLUGINS)
