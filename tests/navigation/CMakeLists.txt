ebertan_test(navigation changing_map_test.cpp crowd_test.cpp hooks_test.cpp queue_test.cpp)
target_compile_options(test_navigation PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>) # it checks every NPC at every tick
