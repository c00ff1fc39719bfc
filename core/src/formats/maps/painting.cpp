#include "formats/maps/painting.hpp"

#include <tuple>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

int colour_distance(uint32_t first, uint32_t second) {
    int sum = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const int difference =
            static_cast<int>(first >> shift & 0xFFU) - static_cast<int>(second >> shift & 0xFFU);
        sum += difference * difference;
    }
    return sum;
}

// Of the kinds with no band, one that is there to be painted or built on is the last choice.
std::optional<TerrainKind> kind_of_the_rest(const MapDefinition& map, const HeightBands& bands) {
    const auto reluctance = [&](size_t kind) {
        const TerrainKindDefinition& candidate = map.kinds[kind];
        return std::tuple(candidate.obstacle > 0, candidate.colour.has_value(), candidate.name != "plain");
    };
    std::optional<TerrainKind> rest;
    for (size_t kind = 0; kind < bands.size(); ++kind) {
        if (!bands[kind] && (!rest || reluctance(kind) < reluctance(*rest))) {
            rest = static_cast<TerrainKind>(kind);
        }
    }
    return rest;
}

class Painter {
public:
    Painter(const MapDefinition& map, const HeightBands& bands)
        : map_(&map), bands_(&bands), rest_(kind_of_the_rest(map, bands)) {}

    [[nodiscard]] TerrainKind by_height(size_t cell) const {
        const float height = map_->height_at(cell);
        for (size_t kind = 0; kind < bands_->size(); ++kind) {
            const std::optional<HeightBand>& band = (*bands_)[kind];
            if (band && height >= band->above && height < band->below) {
                return static_cast<TerrainKind>(kind);
            }
        }
        if (!rest_ && !std::isnan(height)) {
            throw InputError(map_->source,
                             fmt::format("the height {} at {} is in no terrain kind's band; add a "
                                         "<Terrain> with no band to take the rest",
                                         height, place_of(cell)));
        }
        return rest_.value_or(0);
    }

    [[nodiscard]] TerrainKind by_colour(const ColourImage& image, size_t cell) const {
        const uint32_t colour = image.pixels[cell] >> 8U;
        for (size_t kind = 0; kind < map_->kinds.size(); ++kind) {
            if (map_->kinds[kind].colour == colour) {
                return static_cast<TerrainKind>(kind);
            }
        }
        throw InputError(map_->source, fmt::format(R"(unknown colour #{:06x} at pixel {} of "{}"; {})", colour,
                                                   place_of(cell), image.name, advice_on(colour)));
    }

private:
    [[nodiscard]] std::string place_of(size_t cell) const {
        const auto width = static_cast<size_t>(map_->heights.width);
        return fmt::format("({}, {})", cell % width, cell / width);
    }

    [[nodiscard]] std::string advice_on(uint32_t colour) const {
        std::string advice = "no <Terrain> has a colour";
        int least = std::numeric_limits<int>::max();
        for (const TerrainKindDefinition& kind : map_->kinds) {
            if (kind.colour && colour_distance(*kind.colour, colour) < least) {
                least = colour_distance(*kind.colour, colour);
                advice = fmt::format(R"(the nearest kind is "{}", #{:06x})", kind.name, *kind.colour);
            }
        }
        return advice;
    }

    const MapDefinition* map_;
    const HeightBands* bands_;
    std::optional<TerrainKind> rest_;
};

} // namespace

std::vector<TerrainKind> paint(const MapDefinition& map, const HeightBands& bands,
                               const std::optional<ColourImage>& image) {
    const HeightMap& heights = map.heights;
    if (image && (image->width != heights.width || image->depth != heights.depth)) {
        throw InputError(
            map.source,
            fmt::format(R"(the terrain image "{}" is {} by {} pixels, but the heights are {} by {})",
                        image->name, image->width, image->depth, heights.width, heights.depth));
    }
    if (!image && bands.size() == 1 && !bands.front()) {
        return {};
    }
    const Painter painter(map, bands);
    std::vector<TerrainKind> kinds(heights.samples.size());
    for (size_t cell = 0; cell < kinds.size(); ++cell) {
        const bool is_opaque = image && (image->pixels[cell] & 0xFFU) >= 0x80;
        kinds[cell] = is_opaque ? painter.by_colour(*image, cell) : painter.by_height(cell);
    }
    return kinds;
}

} // namespace ebertan::core
