if(NOT EBERTAN_BUILD_PLUGINS)
  return()
endif()

option(EBERTAN_LIBFUZZER "Count coverage for clang's libFuzzer, and offer the target ebertan_libfuzzer" OFF)
find_package(ZLIB REQUIRED)

add_library(ebertan_fuzz_targets STATIC conditions.cpp maps.cpp mutation.cpp orders.cpp scripts.cpp stored.cpp
  target.cpp trial.cpp xml.cpp ../support/folder.cpp)
ebertan_own_target(ebertan_fuzz_targets)
target_include_directories(ebertan_fuzz_targets PUBLIC ..)
target_compile_definitions(ebertan_fuzz_targets PRIVATE EBERTAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(ebertan_fuzz_targets PUBLIC Ebertan::core ebertan_internal ZLIB::ZLIB)
if(NOT MSVC)
  target_compile_options(ebertan_fuzz_targets PUBLIC -O0)
endif()

function(ebertan_fuzz_driver name)
  add_executable(${name} ${ARGN})
  ebertan_own_target(${name})
  target_link_libraries(${name} PRIVATE ebertan_fuzz_targets)
  add_dependencies(${name} basic_fsm beast functions guard machine tree villager)
  if(TARGET lua)
    add_dependencies(${name} lua)
  endif()
endfunction()

ebertan_fuzz_driver(ebertan_fuzz replay.cpp)

# Every build compiles it, so that it is checked.
add_library(ebertan_libfuzzer_entry OBJECT libfuzzer.cpp)
ebertan_own_target(ebertan_libfuzzer_entry)
target_link_libraries(ebertan_libfuzzer_entry PRIVATE ebertan_fuzz_targets)

if(EBERTAN_LIBFUZZER)
  # Counters cost little, so the other tests share this build. Tracing comparisons is expensive, and only parsers gain.
  foreach(target ebertan_internal ebertan_logic machine villager)
    target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  endforeach()
  target_compile_options(ebertan_logic PRIVATE -fsanitize-coverage=trace-cmp)
  set_property(SOURCE ${PROJECT_BINARY_DIR}/core/CMakeFiles/ebertan_internal.dir/Unity/unity_formats_cxx.cxx
    TARGET_DIRECTORY ebertan_internal APPEND PROPERTY COMPILE_OPTIONS -fsanitize-coverage=trace-cmp)
  ebertan_fuzz_driver(ebertan_libfuzzer EXCLUDE_FROM_ALL $<TARGET_OBJECTS:ebertan_libfuzzer_entry>)
  target_link_options(ebertan_libfuzzer PRIVATE -fsanitize=fuzzer)
endif()

foreach(target xml conditions maps)
  add_test(NAME fuzz_${target} COMMAND ebertan_fuzz ${target} --mutations 600)
endforeach()
foreach(target trees saves recordings)
  add_test(NAME fuzz_${target} COMMAND ebertan_fuzz ${target} --mutations 250)
endforeach()
if(TARGET lua)
  add_test(NAME fuzz_scripts COMMAND ebertan_fuzz scripts --mutations 250)
endif()
