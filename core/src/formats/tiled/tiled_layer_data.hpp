#pragma once

#include "formats/xml/xml.hpp"

namespace ebertan::core {

// The tile numbers in `holder`, which is a layer's <data> or a <chunk> of that, row by row and with their flip
// bits. Throws InputError unless there are just `count`. It takes memory only for those that are really there,
// and never for more than `count`.
std::vector<uint32_t> read_layer_data(const XmlElement& data, const XmlElement& holder, size_t count);

} // namespace ebertan::core
