# Machines and trees can run each other, so both plugins have all of this. Their folders add their own sources.
add_library(ebertan_logic STATIC
  behaviour.cpp expression.cpp memory.cpp program.cpp senses.cpp type.cpp
  reading/built_ins.cpp reading/calls.cpp reading/conversions.cpp reading/loading.cpp reading/operators.cpp
  reading/parser.cpp reading/tokens.cpp reading/vocabulary.cpp
  running/calls.cpp running/causes.cpp running/compiler.cpp running/mappings.cpp running/operation.cpp
  running/performance.cpp running/records.cpp running/sleep.cpp running/starts.cpp)
ebertan_own_target(ebertan_logic)
set_target_properties(ebertan_logic PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(ebertan_logic PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_compile_definitions(ebertan_logic PRIVATE EBERTAN_VERSION="${PROJECT_VERSION}")
target_link_libraries(ebertan_logic PUBLIC ebertan_bindings PRIVATE ebertan_basics)
if(NOT EBERTAN_SHARED)
  target_sources(ebertan_behaviours PRIVATE $<TARGET_OBJECTS:ebertan_logic>)
endif()
