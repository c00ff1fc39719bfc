set(fixtures ${CMAKE_CURRENT_BINARY_DIR}/fixtures)
ebertan_test(native_memory editions_test.cpp memory_layout_test.cpp plain_build_test.cpp shipped_test.cpp
  LINK ebertan_internal ${CMAKE_DL_LIBS} PLUGINS)
target_compile_definitions(test_native_memory PRIVATE
  FIXTURES="${fixtures}" LIBRARY_SUFFIX="${CMAKE_SHARED_MODULE_SUFFIX}")

# This replaces operator new, for the core and the plugins too, which takes ELF's way of finding symbols.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  ebertan_test(native_spawning spawning_test.cpp ../crowd/heap.cpp PLUGINS)
  set_target_properties(test_native_spawning PROPERTIES ENABLE_EXPORTS ON)
endif()

# These checks are made by compiling, under each standard.
foreach(standard IN ITEMS 17 20)
  add_library(layouts_${standard} OBJECT layouts.cpp)
  ebertan_own_target(layouts_${standard})
  set_target_properties(layouts_${standard} PROPERTIES CXX_STANDARD ${standard} EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(layouts_${standard} PRIVATE Ebertan::plugin_api)
  add_dependencies(test_native_memory layouts_${standard})
endforeach()

# One plugin under two names, with none of the flags of ebertan_add_plugin, from today's headers and version 1's.
foreach(headers IN ITEMS today version1)
  foreach(word IN ITEMS old new)
    set(target crier_${headers}_${word})
    add_library(${target} MODULE crier/crier.cpp)
    set_target_properties(${target} PROPERTIES
      CXX_STANDARD 17 PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${fixtures} EXPORT_COMPILE_COMMANDS OFF)
    target_link_libraries(${target} PRIVATE Ebertan::plugin_api $<$<BOOL:${MINGW}>:-static>)
    target_compile_definitions(${target} PRIVATE WORD="${word}")
    target_compile_options(${target} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    if(headers STREQUAL version1)
      target_include_directories(${target} BEFORE PRIVATE ../version1/include)
    endif()
    add_dependencies(test_native_memory ${target})
  endforeach()
endforeach()
