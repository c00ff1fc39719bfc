find_package(fmt REQUIRED)
add_executable(bench_host against.cpp beside_ticks.cpp bodies.cpp history.cpp long_play.cpp main.cpp measuring.cpp
  reloading.cpp rollback.cpp routines.cpp ${PROJECT_SOURCE_DIR}/tools/cli/bench/inline_patrol.cpp)
target_include_directories(bench_host PRIVATE ${PROJECT_SOURCE_DIR}/tools/cli)
ebertan_own_target(bench_host)
find_package(Boost 1.74 CONFIG REQUIRED)
target_compile_definitions(bench_host PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(bench_host PRIVATE Ebertan::core Boost::headers fmt::fmt ${CMAKE_DL_LIBS})
add_dependencies(bench_host ebertan_plugins)
