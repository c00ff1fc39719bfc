ebertan_test(api answers_test.cpp api_test.cpp editing_test.cpp mount_test.cpp PLUGINS)
