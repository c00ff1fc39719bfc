ebertan_shipped_plugin(beast beast.cpp)
