find_package(Threads REQUIRED)
if(EBERTAN_BUILD_PLUGINS)
  ebertan_test(squads
    awareness_test.cpp board_test.cpp formation_test.cpp keeping_test.cpp languages_test.cpp members_test.cpp
    token_test.cpp ../crowd/pool.cpp
    PLUGINS LINK ebertan_internal Threads::Threads)
  target_compile_definitions(test_squads PRIVATE MANUAL="${PROJECT_SOURCE_DIR}/docs/squads.md"
    $<$<TARGET_EXISTS:lua>:HAS_LUA> $<$<TARGET_EXISTS:csharp>:HAS_CSHARP>)
endif()
