# It counts allocations by standing in for glibc's malloc, as a sanitizer also would.
include(CheckSymbolExists)
check_symbol_exists(mallinfo2 malloc.h EBERTAN_HAS_MALLINFO2)
if(NOT TARGET ebertan_cli_parts OR NOT EBERTAN_HAS_MALLINFO2 OR CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()

add_executable(bench_crowd main.cpp churn.cpp growth.cpp heap.cpp listed.cpp loading.cpp scenes.cpp ticking.cpp
  turns.cpp)
ebertan_own_target(bench_crowd)
target_link_libraries(bench_crowd PRIVATE ebertan_cli_parts)
add_dependencies(bench_crowd ebertan_plugins)
ebertan_build_into(bench_crowd ${CMAKE_INSTALL_BINDIR}) # where it finds the shipped config

if(EBERTAN_BUILD_TESTS)
  add_test(NAME bench_crowd COMMAND bench_crowd --npcs 1000 --ticks 21 --warm-up 10)
endif()
