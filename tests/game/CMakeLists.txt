ebertan_test(game details_test.cpp game_test.cpp misuse_test.cpp PLUGINS)
