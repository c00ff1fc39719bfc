include(exact.cmake)
target_sources(ebertan_internal PRIVATE
  feet.cpp gathering.cpp giving_way.cpp movers.cpp path_queue.cpp pathfinder.cpp route_planner.cpp route_store.cpp saving.cpp shared_goals.cpp
  walkers.cpp)
include(coarse.cmake)
