ebertan_shipped_plugin(patrol patrol.cpp)
