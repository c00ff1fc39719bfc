# It is built only where BehaviorTree.CPP 4 is installed, and glibc tells the size of the heap.
find_package(behaviortree_cpp CONFIG QUIET)
include(CheckSymbolExists)
check_symbol_exists(mallinfo2 malloc.h EBERTAN_HAS_MALLINFO2)
if(NOT TARGET BT::behaviortree_cpp OR NOT EBERTAN_HAS_MALLINFO2)
  return()
endif()

ebertan_add_plugin(bench_trees_peer peer.cpp)
target_link_libraries(bench_trees_peer PRIVATE ebertan_basics BT::behaviortree_cpp)

find_package(fmt REQUIRED)
add_executable(bench_trees main.cpp)
target_compile_definitions(bench_trees PRIVATE PEER_FILE="$<TARGET_FILE:bench_trees_peer>")
target_link_libraries(bench_trees PRIVATE Ebertan::core fmt::fmt ${CMAKE_DL_LIBS})
add_dependencies(bench_trees bench_trees_peer ebertan_plugins)

foreach(target IN ITEMS bench_trees bench_trees_peer)
  ebertan_own_target(${target})
  target_compile_definitions(${target} PRIVATE TREE_FILE="${CMAKE_CURRENT_SOURCE_DIR}/Skirmisher.xml")
endforeach()
