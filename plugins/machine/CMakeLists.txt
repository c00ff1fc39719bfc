target_sources(ebertan_logic PRIVATE
  chart.cpp chart_start.cpp chart_steps.cpp hierarchy.cpp model.cpp
  reading/description.cpp reading/doubts.cpp reading/machine_reader.cpp reading/outline.cpp reading/state_scope.cpp)

ebertan_shipped_plugin(machine plugin.cpp)
foreach(target IN LISTS plugin_targets)
  target_link_libraries(${target} PRIVATE ebertan_logic)
endforeach()
