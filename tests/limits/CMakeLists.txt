ebertan_test(limits limits_test.cpp plugin_limits_test.cpp PLUGINS)
