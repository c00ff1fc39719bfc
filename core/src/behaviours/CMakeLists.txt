target_sources(ebertan_internal PRIVATE behaviour.cpp catalog.cpp library_file.cpp offers.cpp)
