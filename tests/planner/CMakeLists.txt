ebertan_test(planner selector_test.cpp surefoot_test.cpp value_iteration_test.cpp PLUGINS)
target_include_directories(test_planner PRIVATE ${PROJECT_SOURCE_DIR}/plugins)
