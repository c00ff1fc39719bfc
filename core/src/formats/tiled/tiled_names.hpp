#pragma once

#include "formats/xml/xml.hpp"

namespace ebertan::core {

// Reports what Tiled would not have written in a map, a tileset or a template. A name that is repeated,
// misplaced or nearly one of Tiled's is an error. Any other gets a warning, as a newer Tiled may know it.
void check_tiled_names(const XmlFile& file, Diagnostics& diagnostics);

} // namespace ebertan::core
