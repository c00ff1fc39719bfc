find_package(doctest REQUIRED)

add_library(ebertan_test_support STATIC support/main.cpp support/folder.cpp support/puppet.cpp support/stage.cpp)
ebertan_own_target(ebertan_test_support)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # a test may bring its own
target_include_directories(ebertan_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ebertan_test_support PUBLIC doctest::doctest Ebertan::core)
target_compile_definitions(ebertan_test_support
  PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  PRIVATE EBERTAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(NOT MSVC)
  # The work is done in the libraries. Optimising the tests' own code would only triple their build time.
  target_compile_options(ebertan_test_support PUBLIC -O0)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  # It warns of __COUNTER__, so a new doctest would name tests by their lines, which joined files share.
  target_compile_options(ebertan_test_support PUBLIC -Wno-c2y-extensions -DDOCTEST_COUNTER=__COUNTER__)
endif()

add_custom_target(ebertan_threaded_tests)

# ebertan_test(<name> <source>... [LINK <library>...] [PLUGINS])
#
# A doctest program named test_<name>. PLUGINS says that it needs the shipped plugins built. One that links
# Threads::Threads is run under ThreadSanitizer too.
function(ebertan_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "PLUGINS" "" "LINK")
  add_executable(test_${name} ${arg_UNPARSED_ARGUMENTS})
  ebertan_own_target(test_${name})
  target_link_libraries(test_${name} PRIVATE ebertan_test_support ${arg_LINK})
  if(arg_PLUGINS)
    add_dependencies(test_${name} ebertan_plugins)
  endif()
  add_test(NAME ${name} COMMAND test_${name})
  if(Threads::Threads IN_LIST arg_LINK)
    add_dependencies(ebertan_threaded_tests test_${name})
    set_tests_properties(${name} PROPERTIES LABELS threads)
  endif()
endfunction()

ebertan_add_subfolders()
