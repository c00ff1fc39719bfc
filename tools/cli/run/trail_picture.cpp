#include "run/trail_picture.hpp"

#include "output/lettering.hpp"
#include "output/text.hpp"
#include "run/backdrop.hpp"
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

constexpr float trail_radius = 1.6F;
constexpr Pen trail_outline{ink, 2.5F};

void draw_leap(Picture& picture, Spot from, Spot to, Colour colour) {
    constexpr float gap = 8;
    trail_outline.dotted(picture, from, to, gap);
    Pen{colour, trail_radius}.dotted(picture, from, to, gap);
}

void draw_object(Picture& picture, Spot spot) {
    draw_token(picture, spot, 4.5F, paper);
    Pen{ink, 2}.dot(picture, spot);
}

// Of each `turns` stretches of a few pixels, it draws only the one whose `turn` it is.
void draw_walks(Backdrop& backdrop, const Trail& trail, const Pen& pen, size_t turn = 0, size_t turns = 1) {
    constexpr float stretch = 10;
    const std::vector<Trail::Mark>& marks = trail.marks();
    double pixels = 0;
    for (size_t index = 1; index < marks.size(); ++index) {
        if (!marks[index].is_walked_to) {
            continue;
        }
        const Place from = marks[index - 1].place;
        const Place to = marks[index].place;
        pixels += distance_between(from, to) * backdrop.zoom;
        if (static_cast<size_t>(pixels / stretch) % turns == turn) {
            pen.stroke(backdrop.picture, backdrop.at(from), backdrop.at(to));
        }
    }
}

// Where several share a road, the last round lets their colours take turns.
void draw_trails_of(Backdrop& backdrop, const std::vector<Trails::Lead>& leads) {
    for (const Trails::Lead& lead : leads) {
        draw_walks(backdrop, lead.trail, trail_outline);
    }
    for (size_t index = 0; index < leads.size(); ++index) {
        draw_walks(backdrop, leads[index].trail, {trail_colour(index), trail_radius});
        for (const auto& [from, to] : leads[index].trail.leaps()) {
            draw_leap(backdrop.picture, backdrop.at(from), backdrop.at(to), trail_colour(index));
        }
    }
    for (size_t index = 0; index + 1 < leads.size(); ++index) {
        draw_walks(backdrop, leads[index].trail, {trail_colour(index), trail_radius}, index, leads.size());
    }
}

Spot spot_of(const Backdrop& backdrop, const World& world, const ebt_object_info& object) {
    const float cell_size = world.info().cell_size;
    return backdrop.at({object.position.x / cell_size, object.position.z / cell_size});
}

bool is_on(const Picture& picture, Spot spot) {
    return spot.x >= 0 && spot.y >= 0 && spot.x < static_cast<float>(picture.width()) &&
           spot.y < static_cast<float>(picture.height());
}

// Each goes above its object or else below, or is left out if it would cover an earlier one in both places.
void draw_labels(Backdrop& backdrop, const World& world) {
    Picture& picture = backdrop.picture;
    constexpr float height = 12;
    constexpr float margin = 6;
    std::vector<std::pair<Spot, float>> taken; // the start and the width
    for (const ebt_object_info& object : world.objects()) {
        const Lettering label(capitalised(words_of(object.name)), height);
        const Spot spot = spot_of(backdrop, world, object);
        if (!is_on(picture, spot)) {
            continue;
        }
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

void draw_marks(Backdrop& backdrop, const Census& census, const Trails& trails) {
    Picture& picture = backdrop.picture;
    const std::vector<Trails::Lead>& leads = trails.leads();
    for (const Place place : trails.survivors()) {
        draw_token(picture, backdrop.at(place), std::clamp(backdrop.zoom / 4, 0.8F, 4.0F), paper);
    }
    draw_trails_of(backdrop, leads);
    for (const Place place : trails.other_deaths()) {
        draw_cross(picture, backdrop.at(place), 2.8F, paper);
    }
    for (const ebt_object_info& object : census.world().objects()) {
        draw_object(picture, spot_of(backdrop, census.world(), object));
    }
    for (size_t index = 0; index < leads.size(); ++index) {
        const Trail& trail = leads[index].trail;
        draw_token(picture, backdrop.at(trail.marks().front().place), 4, trail_colour(index));
        for (const Place place : leads[index].deaths) {
            draw_cross(picture, backdrop.at(place), 6.5F, trail_colour(index));
        }
        if (census.npc(leads[index].npc).alive != 0) {
            draw_token(picture, backdrop.at(trail.end()), 9, paper);
            draw_token(picture, backdrop.at(trail.end()), 5.5F, trail_colour(index));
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
    Backdrop backdrop = backdrop_of(census.world(), trails.area());
    draw_marks(backdrop, census, trails);
    draw_labels(backdrop, census.world());

    const ebt_world_info info = census.world().info();
    const std::string since =
        trails.first_tick() == 0 ? "at" : "from " + clock_time(trails.first_tick(), info.tick_rate) + " to";
    Legend legend(backdrop.picture, fmt::format("{}: seed {}, {} {}", title_or_default(info.title), info.seed,
                                                since, clock_time(info.tick, info.tick_rate)));
    for (size_t index = 0; index < trails.leads().size(); ++index) {
        const ebt_npc_info lead = census.npc(trails.leads()[index].npc);
        legend.add(fmt::format("{}{}", lead.name, lead.npc == info.winner ? " (wins)" : ""),
                   [index](Picture& picture, Spot spot) {
                       for (const Pen pen : {trail_outline, Pen{trail_colour(index), trail_radius}}) {
                           pen.stroke(picture, spot + Spot{-9, 0}, spot + Spot{9, 0});
                       }
                   });
    }
    if (std::ranges::any_of(trails.leads(),
                            [](const Trails::Lead& lead) { return !lead.trail.leaps().empty(); })) {
        legend.add("Link or teleport", [](Picture& picture, Spot spot) {
            draw_leap(picture, spot + Spot{-8, 0}, spot + Spot{8, 0}, paper);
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
