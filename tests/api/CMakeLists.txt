ebertan_test(api api_test.cpp PLUGINS)
