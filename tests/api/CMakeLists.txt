ebertan_test(api api_test.cpp editing_test.cpp PLUGINS)
