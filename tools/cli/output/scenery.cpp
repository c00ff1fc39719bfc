#include "output/scenery.hpp"

#include "output/pen.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ebertan::cli {
namespace {

constexpr Colour sunlight{255, 246, 200};
constexpr Colour shade{20, 26, 40};

// Of the kinds that have no colour, the commonest is left to the tint of its height, and the others get one.
std::vector<std::optional<Colour>> kind_colours(const World& world) {
    constexpr std::array<int32_t, 6> spares{0x4C84B8, 0x9C9088, 0x2F6B45, 0xD0B468, 0xA070A8, 0x58B0A8};
    const std::vector<ebt_kind_info> kinds = world.kinds();
    std::vector<size_t> uncoloured_cells(kinds.size());
    for (const uint8_t kind :
         std::span(world.ground().kinds, size_t{world.info().width} * world.info().depth)) {
        uncoloured_cells[kind] += kinds[kind].colour < 0 ? 1 : 0;
    }
    const auto commonest =
        static_cast<size_t>(std::ranges::max_element(uncoloured_cells) - uncoloured_cells.begin());
    std::vector<std::optional<Colour>> colours(kinds.size());
    for (size_t kind = 0; kind < kinds.size(); ++kind) {
        const bool has_own = kinds[kind].colour >= 0;
        const auto bits = static_cast<uint32_t>(has_own ? kinds[kind].colour : spares[kind % spares.size()]);
        if (has_own || kind != commonest) {
            colours[kind] = Colour{static_cast<uint8_t>(bits >> 16U), static_cast<uint8_t>(bits >> 8U),
                                   static_cast<uint8_t>(bits)};
        }
    }
    return colours;
}

bool is_green(Colour colour) {
    return colour.green > colour.red + 16 && colour.green > colour.blue + 16;
}

void draw_tree(Picture& picture, Spot spot, float radius, Colour leaves) {
    const auto towards_sun = [&](float share) { return spot + Spot{-share * radius, -share * radius}; };
    Pen{shade, radius, 0.3F}.dot(picture, towards_sun(-0.4F));
    Pen{mix(leaves, shade, 0.25F), radius}.dot(picture, spot);
    Pen{leaves, radius * 0.8F}.dot(picture, towards_sun(0.12F));
    Pen{mix(leaves, sunlight, 0.16F), radius * 0.45F}.dot(picture, towards_sun(0.3F));
}

// The cell's square, moved to the south-east.
void draw_shadow(Picture& picture, ebt_cell cell, uint32_t zoom) {
    const uint32_t left = cell.x * zoom + zoom / 2;
    const uint32_t top = cell.z * zoom + zoom / 2;
    for (uint32_t row = top; row < std::min(top + zoom, picture.height()); ++row) {
        for (uint32_t column = left; column < std::min(left + zoom, picture.width()); ++column) {
            picture.at(column, row) = mix(picture.at(column, row), shade, 0.28F);
        }
    }
}

} // namespace

Scenery::Scenery(const World& world)
    : ground_(world.ground()), width_(static_cast<int32_t>(world.info().width)),
      depth_(static_cast<int32_t>(world.info().depth)), colours_(kind_colours(world)),
      has_open_ground_(colours_.size()) {
    for (size_t cell = 0; cell <= index_of(width_, depth_); ++cell) {
        if (ground_.obstacles[cell] == 0) {
            has_open_ground_[ground_.kinds[cell]] = true;
        }
    }
}

size_t Scenery::index_of(int32_t x, int32_t z) const {
    return static_cast<size_t>(std::clamp(z, 0, depth_ - 1)) * static_cast<size_t>(width_) +
           static_cast<size_t>(std::clamp(x, 0, width_ - 1));
}

// The nine cells around the point vote, so that the borders between kinds are smooth and yet sharp.
Colour Scenery::ground_colour(Colour bare, float x, float z) const {
    const auto say = [](float offset, int32_t side) {
        const float towards = 0.5F + static_cast<float>(side) * offset;
        return side == 0 ? 0.75F - offset * offset : towards * towards / 2;
    };
    struct Party {
        uint8_t kind = 0;
        float votes = 0;
    };
    std::array<Party, 9> parties;
    const auto column = static_cast<int32_t>(std::lround(x));
    const auto row = static_cast<int32_t>(std::lround(z));
    for (int32_t around = 0; around < 9; ++around) {
        const ebt_cell step{around % 3 - 1, around / 3 - 1};
        const size_t cell = index_of(column + step.x, row + step.z);
        if (ground_.obstacles[cell] == 0) {
            const uint8_t kind = ground_.kinds[cell];
            Party& party = *std::ranges::find_if(
                parties, [kind](const Party& other) { return other.votes == 0 || other.kind == kind; });
            party.kind = kind;
            party.votes +=
                say(x - static_cast<float>(column), step.x) * say(z - static_cast<float>(row), step.z);
        }
    }
    std::ranges::partial_sort(parties, parties.begin() + 2, std::greater(), &Party::votes);
    const auto colour_of = [&](const Party& party) {
        const std::optional<Colour> own = colours_[party.kind];
        return own && party.votes > 0 ? mix(bare, *own, 0.75F) : bare;
    };
    const float lead = parties[1].votes > 0 ? parties[0].votes - parties[1].votes : 1;
    return mix(colour_of(parties[0]), colour_of(parties[1]), std::max(0.5F - 3 * lead, 0.0F));
}

Colour Scenery::obstacle_colour(int32_t x, int32_t z) const {
    constexpr Colour tiles{168, 84, 60};
    const uint8_t kind = ground_.kinds[index_of(x, z)];
    return has_open_ground_[kind] ? tiles : colours_[kind].value_or(tiles);
}

bool Scenery::has_obstacle(int32_t x, int32_t z) const {
    return x >= 0 && z >= 0 && x < width_ && z < depth_ && ground_.obstacles[index_of(x, z)] > 0;
}

// A pixel lies on the slope that runs down to the nearest eaves.
void Scenery::draw_roof(Picture& picture, int32_t x, int32_t z, uint32_t zoom) const {
    constexpr int32_t widest_slope = 8;
    const auto pixels_beyond = [&](int32_t east, int32_t south) {
        int32_t cells = 0;
        while (cells < widest_slope && has_obstacle(x + east * (cells + 1), z + south * (cells + 1))) {
            ++cells;
        }
        return static_cast<uint32_t>(cells) * zoom;
    };
    const std::array beyond{pixels_beyond(0, -1), pixels_beyond(0, 1), pixels_beyond(-1, 0),
                            pixels_beyond(1, 0)};
    const Colour roof = obstacle_colour(x, z);
    const std::array slopes{mix(roof, sunlight, 0.28F), mix(roof, shade, 0.22F), mix(roof, sunlight, 0.12F),
                            mix(roof, shade, 0.36F)};
    for (uint32_t down = 0; down < zoom; ++down) {
        for (uint32_t across = 0; across < zoom; ++across) {
            const std::array to_eaves{beyond[0] + down, beyond[1] + zoom - 1 - down, beyond[2] + across,
                                      beyond[3] + zoom - 1 - across};
            const auto slope = static_cast<size_t>(std::ranges::min_element(to_eaves) - to_eaves.begin());
            picture.at(static_cast<uint32_t>(x) * zoom + across, static_cast<uint32_t>(z) * zoom + down) =
                to_eaves[slope] == 0 ? mix(roof, shade, 0.55F) : slopes[slope];
        }
    }
}

void Scenery::draw_obstacles(Picture& picture, uint32_t zoom) const {
    const auto side = static_cast<float>(zoom);
    for (int32_t z = 0; z < depth_; ++z) {
        for (int32_t x = 0; x < width_; ++x) {
            if (!has_obstacle(x, z)) {
                continue;
            }

            if (const Colour colour = obstacle_colour(x, z); is_green(colour)) {
                const auto variety = static_cast<float>((x * 7 + z * 13 + (x ^ z)) % 4) / 3;
                draw_tree(picture, spot_of({x, z}, zoom), side * (0.85F + 0.35F * variety),
                          mix(colour, sunlight, 0.1F * (1 - variety)));
            } else {
                draw_shadow(picture, {x, z}, zoom);
                draw_roof(picture, x, z, zoom);
            }
        }
    }
}

} // namespace ebertan::cli
