target_sources(ebertan_internal PRIVATE fan.cpp grid.cpp sight.cpp terrain.cpp)
