add_executable(bench_host host.cpp)
ebertan_own_target(bench_host)
target_link_libraries(bench_host PRIVATE Ebertan::core fmt::fmt)
add_dependencies(bench_host ebertan_plugins)
