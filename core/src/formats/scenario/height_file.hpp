// The attributes of <Map> that name a file of heights, and say how to read it.
#pragma once

#include "formats/maps/map_formats.hpp"
#include "formats/xml/xml.hpp"

namespace ebertan::core {

// Of a <Map> that has "heights". Empty if another attribute is at fault. Throws InputError.
HeightMap read_height_file(const XmlElement& element, const Files& files, Diagnostics& diagnostics);

// Those attributes of the element that only say how to read the file.
std::vector<XmlValue> height_file_options(const XmlElement& element);

} // namespace ebertan::core
