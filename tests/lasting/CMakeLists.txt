ebertan_test(lasting explaining_test.cpp offering_test.cpp shipped_test.cpp tree_files_test.cpp PLUGINS)
target_compile_definitions(test_lasting PRIVATE $<$<TARGET_EXISTS:lua>:HAS_LUA>)
