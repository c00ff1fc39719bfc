ebertan_test(reasons giving_test.cpp notes_test.cpp PLUGINS)
target_compile_definitions(test_reasons PRIVATE $<$<TARGET_EXISTS:lua>:HAS_LUA> CONFIG="${PROJECT_SOURCE_DIR}/config")
