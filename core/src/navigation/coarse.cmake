target_sources(ebertan_internal PRIVATE cluster_search.cpp crossings.cpp flow_field.cpp patches.cpp portals.cpp
  region_graph.cpp regions.cpp way_points.cpp)
