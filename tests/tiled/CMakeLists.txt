find_package(ZLIB REQUIRED)

ebertan_test(tiled layers.cpp objects.cpp playing.cpp PLUGINS LINK ebertan_internal ZLIB::ZLIB)
