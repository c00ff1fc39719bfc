set(planner ${PROJECT_SOURCE_DIR}/plugins/planner)
ebertan_test(planner damaged_memory_test.cpp selector_test.cpp surefoot_test.cpp value_iteration_test.cpp
  ${planner}/surefoot.cpp ${planner}/window.cpp PLUGINS)
target_include_directories(test_planner PRIVATE ${PROJECT_SOURCE_DIR}/plugins)
