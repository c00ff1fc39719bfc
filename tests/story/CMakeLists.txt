ebertan_test(story story_test.cpp tasks_test.cpp LINK ebertan_internal)
