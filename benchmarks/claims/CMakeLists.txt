find_package(fmt REQUIRED)
add_executable(bench_claims main.cpp workshop.cpp)
ebertan_own_target(bench_claims)
target_link_libraries(bench_claims PRIVATE Ebertan::core fmt::fmt)
