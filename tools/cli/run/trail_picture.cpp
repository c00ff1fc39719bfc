#include "run/trail_picture.hpp"

#include "output/lettering.hpp"
#include "output/relief.hpp"
#include "output/text.hpp"
#include "run/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace ebertan::cli {
namespace {

constexpr Colour ink{34, 30, 40};
constexpr Colour paper{250, 245, 230};

Colour trail_colour(size_t index) {
    constexpr std::array<Colour, 8> colours{{{255, 210, 40},
                                             {240, 62, 52},
                                             {56, 214, 240},
                                             {196, 104, 255},
                                             {255, 140, 40},
                                             {255, 160, 204},
                                             {48, 88, 232},
                                             {176, 244, 96}}};
    return colours[index % colours.size()];
}

void draw_token(Picture& picture, Spot spot, float radius, Colour colour) {
    Pen{ink, radius + 1.2F}.dot(picture, spot);
    Pen{colour, radius}.dot(picture, spot);
}

void draw_cross(Picture& picture, Spot spot, float arm, Colour colour) {
    for (const Pen pen : {Pen{ink, arm / 3 + 1.2F}, Pen{colour, arm / 3}}) {
        pen.stroke(picture, spot + Spot{-arm, -arm}, spot + Spot{arm, arm});
        pen.stroke(picture, spot + Spot{-arm, arm}, spot + Spot{arm, -arm});
    }
}

void draw_trail(Picture& picture, std::span<const Spot> spots, Colour colour) {
    Pen{ink, 2.5F}.line(picture, spots);
    Pen{colour, 1.6F}.line(picture, spots);
}

void draw_object(Picture& picture, Spot spot) {
    draw_token(picture, spot, 4.5F, paper);
    Pen{ink, 2}.dot(picture, spot);
}

// Rounds off the grid's corners, and keeps `aside` pixels to the right so that shared roads show every trail.
std::vector<Spot> smoothed(std::span<const ebt_cell> cells, uint32_t zoom, float aside) {
    std::vector<Spot> spots = spots_of(cells, zoom);
    for (const float shift : {0.0F, 0.0F, 0.0F, aside}) {
        const std::vector<Spot> rough = spots;
        for (size_t index = 1; index + 1 < rough.size(); ++index) {
            const Spot from = rough[index - 1];
            const Spot to = rough[index + 1];
            const Spot sum = from + rough[index] + to;
            const float share =
                shift / std::max(std::hypot(to.x - from.x, to.y - from.y), static_cast<float>(zoom));
            spots[index] = {sum.x / 3 - (to.y - from.y) * share, sum.y / 3 + (to.x - from.x) * share};
        }
    }
    return spots;
}

// Each goes above its object or else below, or is left out if it would cover an earlier one in both places.
void draw_labels(Picture& picture, const World& world, uint32_t zoom) {
    constexpr float height = 12;
    constexpr float margin = 6;
    std::vector<std::pair<Spot, float>> taken; // the start and the width
    for (const ebt_object_info& object : world.objects()) {
        const Lettering label(capitalised(words_of(object.name)), height);
        const Spot spot = spot_of(object.cell, zoom);
        const float rightmost = static_cast<float>(picture.width()) - label.width() - margin;
        const float left = std::max(std::min(spot.x - label.width() / 2, rightmost), margin);
        for (const float baseline : {spot.y - 15, spot.y + 15 + height}) {
            const auto is_covered = [&](const std::pair<Spot, float>& other) {
                return std::abs(other.first.y - baseline) < height + margin &&
                       left < other.first.x + other.second + margin &&
                       other.first.x < left + label.width() + margin;
            };
            if (baseline > height && std::ranges::none_of(taken, is_covered)) {
                label.draw(picture, {left, baseline}, Pen{paper, 3.2F});
                label.draw(picture, {left, baseline}, Pen{ink, 0.75F});
                taken.emplace_back(Spot{left, baseline}, label.width());
                break;
            }
        }
    }
}

void draw_marks(Picture& picture, const Census& census, const Trails& trails, uint32_t zoom) {
    const auto at = [zoom](ebt_cell cell) { return spot_of(cell, zoom); };
    const std::vector<Trails::Trail>& leads = trails.of_leads();
    for (const ebt_npc_info& npc : census.world().npcs()) {
        if (npc.alive != 0) {
            draw_token(picture, at(npc.cell), std::clamp(static_cast<float>(zoom) / 4, 0.8F, 4.0F), paper);
        }
    }
    for (size_t index = 0; index < leads.size(); ++index) {
        const float aside = 4 * (static_cast<float>(index % 4) - 1.5F);
        for (const std::vector<ebt_cell>& life : leads[index].lives) {
            draw_trail(picture, smoothed(life, zoom, aside), trail_colour(index));
        }
    }
    for (const ebt_cell cell : trails.other_deaths()) {
        draw_cross(picture, at(cell), 2.8F, paper);
    }
    for (const ebt_object_info& object : census.world().objects()) {
        draw_object(picture, at(object.cell));
    }
    for (size_t index = 0; index < leads.size(); ++index) {
        draw_token(picture, at(leads[index].lives.front().front()), 4, trail_colour(index));
        for (const ebt_cell cell : leads[index].deaths) {
            draw_cross(picture, at(cell), 6.5F, trail_colour(index));
        }
        if (const ebt_npc_info lead = census.npc(leads[index].npc); lead.alive != 0) {
            draw_token(picture, at(lead.cell), 9, paper);
            draw_token(picture, at(lead.cell), 5.5F, trail_colour(index));
        }
    }
}

// A strip that grows below the map as its entries fill it.
class Legend {
public:
    Legend(const Picture& map, std::string_view title)
        : picture_(map.enlarged(std::max(map.width(), 700U), map.height() + 2 * row + 14, paper)),
          next_{margin, static_cast<float>(map.height() + 2 * row - 8)} {
        Lettering(title, 15).draw(picture_, {margin, static_cast<float>(map.height() + row)}, Pen{ink, 0.95F});
    }

    // `sign` draws around a spot.
    template <class Sign>
    void add(std::string_view text, Sign sign) {
        constexpr float sign_width = 30;
        const Lettering label(text, 12);
        if (next_.x > margin && next_.x + sign_width + label.width() > static_cast<float>(picture_.width())) {
            picture_ = picture_.enlarged(picture_.width(), picture_.height() + row, paper);
            next_ = {margin, next_.y + row};
        }
        sign(picture_, next_ + Spot{10, 0});
        label.draw(picture_, next_ + Spot{sign_width, 6}, Pen{ink, 0.7F});
        next_.x += sign_width + label.width() + 28;
    }

    [[nodiscard]] const Picture& picture() const { return picture_; }

private:
    static constexpr uint32_t row = 30;
    static constexpr float margin = 20;

    Picture picture_;
    Spot next_;
};

} // namespace

Picture draw_trails(const Census& census, const Trails& trails) {
    Picture map = shaded_relief(census.world());
    const uint32_t zoom = pixels_per_cell(heights_of(census.world()));
    draw_marks(map, census, trails, zoom);
    draw_labels(map, census.world(), zoom);

    const ebt_world_info info = census.world().info();
    const std::string since =
        trails.first_tick() == 0 ? "at" : "from " + clock_time(trails.first_tick(), info.tick_rate) + " to";
    Legend legend(map, fmt::format("{}: seed {}, {} {}", info.title, info.seed, since,
                                   clock_time(info.tick, info.tick_rate)));
    for (size_t index = 0; index < trails.of_leads().size(); ++index) {
        const ebt_npc_info lead = census.npc(trails.of_leads()[index].npc);
        legend.add(fmt::format("{}{}", lead.name, lead.npc == info.winner ? " (wins)" : ""),
                   [index](Picture& picture, Spot spot) {
                       draw_trail(picture, std::array{spot + Spot{-9, 0}, spot + Spot{9, 0}},
                                  trail_colour(index));
                   });
    }
    legend.add("Death", [](Picture& picture, Spot spot) { draw_cross(picture, spot, 5, paper); });
    legend.add("Others", [](Picture& picture, Spot spot) { draw_token(picture, spot, 2, paper); });
    if (info.object_count > 0) {
        legend.add("Place", draw_object);
    }
    return legend.picture();
}

} // namespace ebertan::cli
