find_package(Threads REQUIRED)
if(EBERTAN_BUILD_PLUGINS)
  ebertan_test(places behaviours_test.cpp choosing_test.cpp files_test.cpp games_test.cpp intruder_test.cpp
    keeping_test.cpp PLUGINS
    LINK ebertan_internal Threads::Threads)
  target_compile_definitions(test_places PRIVATE $<$<TARGET_EXISTS:lua>:HAS_LUA> $<$<TARGET_EXISTS:csharp>:HAS_CSHARP>)
endif()
