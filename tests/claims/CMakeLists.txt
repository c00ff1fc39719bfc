find_package(Threads REQUIRED)
ebertan_test(claims
  arriving_test.cpp choosing_test.cpp colony_test.cpp keeping_test.cpp languages_test.cpp names_test.cpp objects_test.cpp
  LINK Threads::Threads)
foreach(plugin functions machine tree lua luajit)
  if(TARGET ${plugin})
    add_dependencies(test_claims ${plugin})
  endif()
endforeach()
target_compile_definitions(test_claims PRIVATE $<$<TARGET_EXISTS:lua>:HAS_LUA> $<$<TARGET_EXISTS:luajit>:HAS_LUAJIT>)
