target_sources(ebertan_internal PRIVATE
  action_reader.cpp
  bmp_header.cpp
  bmp_map.cpp
  bmp_runs.cpp
  channel_picker.cpp
  character_reader.cpp
  encoding.cpp
  esri_map.cpp
  files.cpp
  generated_ground.cpp
  grid_map.cpp
  group_reader.cpp
  height_file.cpp
  map_reader.cpp
  map_words.cpp
  mover_reader.cpp
  painting.cpp
  parameter_values.cpp
  pgm_map.cpp
  plugin_xml.cpp
  png_map.cpp
  population.cpp
  raw_map.cpp
  scenario_reader.cpp
  storage.cpp
  story_reader.cpp
  task_reader.cpp
  terrain_reader.cpp
  values.cpp
  xml.cpp
  xml_parser.cpp)
if(WIN32)
  target_sources(ebertan_internal PRIVATE transcoding_windows.cpp)
else()
  target_sources(ebertan_internal PRIVATE transcoding_iconv.cpp)
endif()
