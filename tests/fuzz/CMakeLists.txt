if(NOT EBERTAN_BUILD_PLUGINS)
  return()
endif()

option(EBERTAN_LIBFUZZER "Link the fuzz targets with clang's libFuzzer, and count coverage for it" OFF)
find_package(ZLIB REQUIRED)

add_executable(ebertan_fuzz conditions.cpp entry.cpp maps.cpp mutation.cpp orders.cpp stored.cpp trial.cpp xml.cpp
  ../support/folder.cpp)
ebertan_own_target(ebertan_fuzz)
target_include_directories(ebertan_fuzz PRIVATE ..)
target_compile_definitions(ebertan_fuzz PRIVATE EBERTAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(ebertan_fuzz PRIVATE Ebertan::core ebertan_internal ZLIB::ZLIB)
add_dependencies(ebertan_fuzz basic_fsm beast functions guard machine villager)
if(NOT MSVC)
  target_compile_options(ebertan_fuzz PRIVATE -O0)
endif()

if(EBERTAN_LIBFUZZER)
  # Counters cost little, so the other tests share this build. Tracing comparisons is dear, and only parsers gain.
  foreach(target ebertan_internal ebertan_machine_model machine villager)
    target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  endforeach()
  target_compile_options(ebertan_machine_model PRIVATE -fsanitize-coverage=trace-cmp)
  set_property(SOURCE ${PROJECT_BINARY_DIR}/core/CMakeFiles/ebertan_internal.dir/Unity/unity_formats_cxx.cxx
    TARGET_DIRECTORY ebertan_internal APPEND PROPERTY COMPILE_OPTIONS -fsanitize-coverage=trace-cmp)
  target_link_options(ebertan_fuzz PRIVATE -fsanitize=fuzzer)
else()
  target_sources(ebertan_fuzz PRIVATE replay.cpp)
endif()

foreach(target xml conditions maps saves recordings)
  add_test(NAME fuzz_${target} COMMAND ebertan_fuzz ${target} -seed=1 -runs=300 -verbosity=0)
endforeach()
