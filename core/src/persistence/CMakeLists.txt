target_sources(ebertan_internal PRIVATE recipe.cpp recording.cpp reload.cpp save.cpp whole_file.cpp)
