target_sources(ebertan_internal PRIVATE sight.cpp terrain.cpp)
