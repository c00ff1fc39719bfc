#include "formats/scenario/height_file.hpp"

#include "formats/maps/map_reader.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

MapOptions read_map_options(const XmlElement& element) {
    MapOptions options;
    element.attribute("channel").read(options.channel);
    element.attribute("rawWidth").read(options.raw_width);
    element.attribute("rawDepth").read(options.raw_depth);
    element.attribute("rawBits").parse([&](std::string_view text) {
        options.raw_bits = static_cast<uint32_t>(parse_whole_number(text, amounts));
        if (!is_sample_size(options.raw_bits)) {
            throw BadValue(text, "is not 8, 16, 32 or 64");
        }
    });
    if (const auto order = element.attribute("rawByteOrder").choice()) {
        options.raw_order = *order == 0 ? ByteOrder::Little : ByteOrder::Big;
    }
    if (const auto type = element.attribute("rawType").choice()) {
        options.raw_type = static_cast<SampleType>(*type + 1);
    }
    return options;
}

} // namespace

HeightMap read_height_file(const XmlElement& element, const Files& files, Diagnostics& diagnostics) {
    MapOptions options;
    const bool are_sound = diagnostics.attempt([&] { options = read_map_options(element); });
    const XmlValue name = element.attribute("heights");
    const std::filesystem::path path = files.find_beside("map", name.text(), name.source());
    HeightMap map = are_sound ? read_height_map(path, files, name.source(), options) : HeightMap();
    if (constexpr float nearly_square = 1.05F;
        map.cell_stretch > nearly_square && !element.attribute("cellSize")) {
        element.warning(
            fmt::format("the cells of {} are {:.2f} times as long one way as the other, and count as squares "
                        "of the same area; resample the grid, or give a cellSize",
                        quote(name.text()), map.cell_stretch));
    }
    return map;
}

std::vector<XmlValue> height_file_options(const XmlElement& element) {
    std::vector<XmlValue> present;
    for (const char* name : {"channel", "rawWidth", "rawDepth", "rawBits", "rawByteOrder", "rawType"}) {
        if (const XmlValue value = element.attribute(name)) {
            present.push_back(value);
        }
    }
    return present;
}

} // namespace ebertan::core
