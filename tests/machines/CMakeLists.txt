find_package(Threads REQUIRED)
ebertan_test(machines arena.cpp basic_fsm_test.cpp fight_test.cpp guard_and_beast_test.cpp machine_file_test.cpp
  tree_states_test.cpp twins_test.cpp warlord_test.cpp
  PLUGINS LINK Threads::Threads)
target_compile_definitions(test_machines PRIVATE EBERTAN_SHIPPED_CONFIG="${PROJECT_SOURCE_DIR}/config")

find_package(fmt REQUIRED)
set(duels ${PROJECT_SOURCE_DIR}/benchmarks/duels)
target_sources(test_machines PRIVATE balance_test.cpp ${duels}/ring.cpp ${duels}/verdicts.cpp)
target_include_directories(test_machines PRIVATE ${PROJECT_SOURCE_DIR}/benchmarks)
target_link_libraries(test_machines PRIVATE fmt::fmt)
if(TARGET lua OR TARGET luajit)
  target_sources(test_machines PRIVATE scripts_test.cpp)
  target_compile_definitions(test_machines PRIVATE EBERTAN_HAS_LUA)
endif()
