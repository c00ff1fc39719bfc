#include "formats/scenario/terrain_reader.hpp"

#include "formats/maps/painting.hpp"
#include "formats/scenario/task_reader.hpp"
#include "foundation/spelling.hpp"

#include <charconv>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

constexpr size_t most_kinds = 256;
constexpr float usual_slip = 0.25F;

uint32_t parse_colour(std::string_view text) {
    const std::string digits(text.substr(text.starts_with('#') ? 1 : 0));
    uint32_t colour = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(digits.data(), end, colour, 16).ptr != end) {
        throw BadValue(text, R"(is not a colour such as "#3060c0")");
    }
    return colour;
}

TerrainKindDefinition read_kind(const XmlElement& element) {
    TerrainKindDefinition kind;
    element.attribute("name").read(kind.name);
    element.attribute("colour").parse([&](std::string_view text) { kind.colour = parse_colour(text); });
    element.attribute("obstacle").read(kind.obstacle);
    bool slippery = false;
    element.attribute("slippery").read(slippery);
    kind.slip = slippery ? usual_slip : 0;
    element.attribute("slip").read(kind.slip);
    element.attribute("hazard").read(kind.hazard);
    return kind;
}

std::optional<HeightBand> read_band(const XmlElement& element) {
    const XmlValue above = element.attribute("above");
    const XmlValue below = element.attribute("below");
    if (!above && !below) {
        return std::nullopt;
    }
    HeightBand band;
    above.read(band.above);
    below.read(band.below);
    if (band.above >= band.below) {
        element.error(fmt::format("no height is both above {} and below {}", band.above, band.below));
    }
    return band;
}

void check_is_new(const XmlElement& element, const TerrainKindDefinition& kind,
                  std::span<const TerrainKindDefinition> earlier) {
    for (const TerrainKindDefinition& other : earlier) {
        if (!kind.name.empty() && equal_ignoring_case(other.name, kind.name)) {
            element.error(fmt::format(R"(there is already a terrain kind "{}")", other.name));
        }
        if (kind.colour && other.colour == kind.colour) {
            element.error(fmt::format(R"("{}" and "{}" have the same colour, #{:06x})", other.name, kind.name,
                                      *kind.colour));
        }
    }
}

// Returns the band of each kind.
HeightBands read_kinds(const XmlElement& map_element, MapDefinition& map) {
    const std::vector<XmlElement> elements = map_element.children({"Terrain"});
    if (elements.empty()) {
        return HeightBands(map.kinds.size());
    }
    map.kinds.clear();
    HeightBands bands;
    for (const XmlElement& element : elements) {
        TerrainKindDefinition kind = read_kind(element);
        const std::optional<HeightBand> band = read_band(element);
        if (map.kinds.size() == most_kinds) {
            map_element.error(fmt::format("a map has at most {} terrain kinds", most_kinds));
        } else {
            check_is_new(element, kind, map.kinds);
            map.kinds.push_back(std::move(kind));
            bands.push_back(band);
        }
    }
    return bands;
}

} // namespace

ObstacleDefinition read_obstacle(const XmlElement& element, const HeightMap& heights) {
    ObstacleDefinition obstacle{.source = element.source(), .area = {read_cell(element), 1, 1}};
    Area& area = obstacle.area;
    element.attribute("width").read(area.width);
    element.attribute("depth").read(area.depth);
    element.attribute("height").read(obstacle.height);

    const Area whole{{}, heights.width, heights.depth};
    const Cell last = area.beyond() - Cell{1, 1};
    if (!heights.samples.empty() && !(whole.contains(area.corner) && whole.contains(last))) {
        const Cell outside = whole.contains(area.corner) ? last : area.corner;
        element.error(fmt::format("this obstacle covers ({}, {}), which is off the map of {} by {} cells",
                                  outside.x, outside.z, heights.width, heights.depth));
    }
    return obstacle;
}

void read_terrain(const XmlElement& element, const Files& files, MapDefinition& map, Diagnostics& diagnostics) {
    HeightBands bands;
    const bool has_sound_kinds = diagnostics.attempt([&] { bands = read_kinds(element, map); });
    for (const XmlElement& obstacle : element.children({"Obstacle"})) {
        map.obstacles.push_back(read_obstacle(obstacle, map.heights));
    }
    const XmlValue image = element.attribute("terrain");
    diagnostics.attempt([&] {
        std::optional<ColourImage> colours;
        if (image) {
            const std::filesystem::path path = files.find_beside("terrain", image.text(), image.source());
            colours = read_png_colours({to_utf8(path), files.read(path, image.source())});
        }
        if (has_sound_kinds && !map.heights.samples.empty() && map.painted.empty()) {
            map.painted = paint(map, bands, colours);
        }
    });
}

} // namespace ebertan::core
