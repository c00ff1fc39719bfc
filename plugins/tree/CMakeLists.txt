target_sources(ebertan_logic PRIVATE
  node.cpp node_notes.cpp nodes_model.cpp tree.cpp
  nodes/branches.cpp nodes/choices.cpp nodes/decorators.cpp nodes/entries.cpp nodes/kinds.cpp nodes/leaves.cpp
  nodes/loops.cpp nodes/parallels.cpp nodes/series.cpp nodes/timers.cpp
  reading/blackboard.cpp reading/builder.cpp reading/documents.cpp reading/making.cpp reading/ports.cpp
  reading/states.cpp)

ebertan_shipped_plugin(tree plugin.cpp)
foreach(target IN LISTS plugin_targets)
  target_link_libraries(${target} PRIVATE ebertan_logic)
endforeach()
