ebertan_test(spellings accents_test.cpp rewritings.cpp shipped_files_test.cpp typos_test.cpp PLUGINS)
target_compile_definitions(test_spellings PRIVATE EBERTAN_SHIPPED_CONFIG="${PROJECT_SOURCE_DIR}/config"
  EBERTAN_DECOMPOSED_SAVE="${CMAKE_CURRENT_SOURCE_DIR}/decomposed_1.0.0.sav")
if(TARGET lua OR TARGET luajit)
  target_compile_definitions(test_spellings PRIVATE EBERTAN_HAS_LUA)
endif()
if(TARGET csharp)
  target_compile_definitions(test_spellings PRIVATE EBERTAN_HAS_CSHARP)
endif()
