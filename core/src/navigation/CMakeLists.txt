include(exact.cmake)
target_sources(ebertan_internal PRIVATE pathfinder.cpp walkers.cpp)
include(coarse.cmake)
