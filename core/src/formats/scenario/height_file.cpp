#include "formats/scenario/height_file.hpp"

#include "formats/maps/map_reader.hpp"

namespace ebertan::core {
namespace {

MapOptions read_map_options(const XmlElement& element) {
    MapOptions options;
    element.attribute("channel").read(options.channel);
    element.attribute("rawWidth").read(options.raw_width);
    element.attribute("rawDepth").read(options.raw_depth);
    element.attribute("rawBits").parse([&](std::string_view text) {
        options.raw_bits = static_cast<uint32_t>(parse_whole_number(text, amounts));
        if (options.raw_bits != 8 && options.raw_bits != 16) {
            throw BadValue(text, "is neither 8 nor 16");
        }
    });
    if (const auto order = element.attribute("rawByteOrder").choice()) {
        options.raw_order = *order == 0 ? ByteOrder::Little : ByteOrder::Big;
    }
    return options;
}

} // namespace

HeightMap read_height_file(const XmlElement& element, const Files& files, Diagnostics& diagnostics) {
    MapOptions options;
    const bool are_sound = diagnostics.attempt([&] { options = read_map_options(element); });
    const XmlValue name = element.attribute("heights");
    const std::filesystem::path path = files.find_beside("map", name.text(), name.source());
    return are_sound ? read_height_map(path, files, name.source(), options) : HeightMap();
}

std::vector<XmlValue> height_file_options(const XmlElement& element) {
    std::vector<XmlValue> present;
    for (const char* name : {"channel", "rawWidth", "rawDepth", "rawBits", "rawByteOrder"}) {
        if (const XmlValue value = element.attribute(name)) {
            present.push_back(value);
        }
    }
    return present;
}

} // namespace ebertan::core
