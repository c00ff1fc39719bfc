ebertan_test(machines arena.cpp basic_fsm_test.cpp fight_test.cpp guard_and_beast_test.cpp machine_file_test.cpp
  PLUGINS)
target_compile_definitions(test_machines PRIVATE EBERTAN_SHIPPED_CONFIG="${PROJECT_SOURCE_DIR}/config")

if(TARGET ebertan_landscape)
  ebertan_test(default_scenario default_scenario_test.cpp LINK ebertan_landscape PLUGINS)
  target_compile_definitions(test_default_scenario PRIVATE EBERTAN_SHIPPED_CONFIG="${PROJECT_SOURCE_DIR}/config")
endif()
