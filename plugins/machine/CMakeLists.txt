add_library(ebertan_machine_model STATIC
  reading/description.cpp reading/expressions.cpp reading/machine_reader.cpp reading/tokens.cpp reading/vocabulary.cpp
  senses.cpp)
ebertan_own_target(ebertan_machine_model)
set_target_properties(ebertan_machine_model PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(ebertan_machine_model PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(ebertan_machine_model PUBLIC ebertan_bindings)

ebertan_shipped_plugin(machine compiler.cpp plugin.cpp table.cpp)
foreach(target IN LISTS plugin_targets)
  target_link_libraries(${target} PRIVATE ebertan_machine_model ebertan_basics)
endforeach()
if(NOT EBERTAN_SHARED)
  target_sources(ebertan_behaviours PRIVATE $<TARGET_OBJECTS:ebertan_machine_model>)
endif()
