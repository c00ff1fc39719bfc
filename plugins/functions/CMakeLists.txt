ebertan_shipped_plugin(functions functions.cpp)
