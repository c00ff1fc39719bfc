ebertan_shipped_plugin(guard guard.cpp)
