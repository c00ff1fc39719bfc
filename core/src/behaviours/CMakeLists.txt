target_sources(ebertan_internal PRIVATE behaviour.cpp catalog.cpp functions.cpp library_file.cpp offers.cpp request.cpp)
