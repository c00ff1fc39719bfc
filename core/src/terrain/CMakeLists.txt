target_sources(ebertan_internal PRIVATE grid.cpp sight.cpp terrain.cpp)
