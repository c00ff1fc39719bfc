ebertan_test(game game_test.cpp misuse_test.cpp PLUGINS)
