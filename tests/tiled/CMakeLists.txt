find_package(ZLIB REQUIRED)

ebertan_test(tiled json.cpp layers.cpp objects.cpp playing.cpp PLUGINS LINK ebertan_internal ZLIB::ZLIB)
