ebertan_test(village dialogue_file_test.cpp life_test.cpp memory_test.cpp village.cpp PLUGINS)
