ebertan_shipped_plugin(villager answer.cpp conversation.cpp daily_life.cpp description.cpp dialogue_reader.cpp
  flight.cpp gossip.cpp line_reader.cpp recollection.cpp routine.cpp villager.cpp witness.cpp wording.cpp)
foreach(target IN LISTS plugin_targets)
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/..)
endforeach()
