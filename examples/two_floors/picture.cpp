#include "picture.hpp"

#include "level.hpp"

#include <array>
#include <fstream>

namespace {

constexpr std::array colours{"#1f6fb2", "#1b8a5a", "#c2402a"};

constexpr auto svg_start = R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="984" height="660"
  font-family="sans-serif" font-size="15" fill="#39404a" stroke-linejoin="round" stroke-linecap="round">
<style>g text { stroke: #f5f1e8; stroke-width: 5px; paint-order: stroke }</style>
<rect width="984" height="660" fill="#fff"/>
)svg";

struct Pixel {
    float x;
    float y;
};

std::ostream& operator<<(std::ostream& svg, Pixel pixel) {
    return svg << pixel.x << ',' << pixel.y << ' ';
}

// Seen from the south. Heights are stretched, so that neither floor hides the other.
Pixel project(Point point) {
    return {492 + 30 * point.x - 13 * point.z, 315 + 18 * point.z - 75 * point.y};
}

void draw_face(std::ostream& svg, const char* colour, std::initializer_list<Point> corners) {
    svg << "<polygon fill='" << colour << "' points='";
    for (const Point corner : corners) {
        svg << project(corner);
    }
    svg << "'/>\n";
}

// Walls are cut off low, and only the top of a floor or a step is drawn.
void draw_block(std::ostream& svg, const Block& block) {
    const bool is_wall = block.kind == Block::Kind::Wall;
    const float edge = block.kind == Block::Kind::Floor ? 0.1F : 0.25F;
    const float top = is_wall ? block.low.y + edge : block.high.y;
    const Point down{0, -edge, 0};
    const Point north_west{block.low.x, top, block.low.z};
    const Point north_east{block.high.x, top, block.low.z};
    const Point south_east{block.high.x, top, block.high.z};
    const Point south_west{block.low.x, top, block.high.z};
    draw_face(svg, is_wall ? "#565e6b" : "#ddd3bd",
              {south_west, south_east, south_east + down, south_west + down});
    draw_face(svg, is_wall ? "#6f7886" : "#c9bda2",
              {south_east, north_east, north_east + down, south_east + down});
    draw_face(svg, is_wall ? "#98a1ae" : "#f5f1e8", {north_west, north_east, south_east, south_west});
}

void label(std::ostream& svg, Pixel at, std::string_view text, const char* anchor = "middle") {
    svg << "<text x='" << at.x << "' y='" << at.y << "' text-anchor='" << anchor << "'>" << text << "</text>\n";
}

void draw_dot(std::ostream& svg, Pixel at, float radius, const char* fill, const char* outline) {
    svg << "<circle cx='" << at.x << "' cy='" << at.y << "' r='" << radius << "' fill='" << fill << "' stroke='"
        << outline << "' stroke-width='2'/>\n";
}

void draw_trail(std::ostream& svg, const std::vector<Picture::Footprint>& trail, const char* name,
                const char* colour) {
    svg << "<g fill='" << colour << "' font-weight='bold'>\n";
    for (const bool chasing : {true, false}) {
        svg << "<path fill='none' stroke='" << colour << "' "
            << (chasing ? "stroke-width='11' opacity='0.25'" : "stroke-width='2.2'") << " d='";
        bool is_drawing = false;
        for (const auto& [at, is_chasing] : trail) {
            const bool is_shown = is_chasing || !chasing;
            if (is_shown) {
                svg << (is_drawing ? 'L' : 'M') << project(at);
            }
            is_drawing = is_shown;
        }
        svg << "'/>\n";
    }
    const Pixel start = project(trail.front().at);
    draw_dot(svg, project(trail.back().at), 8, colour, "#fff");
    draw_dot(svg, start, 5, "#fff", colour);
    label(svg, {start.x, start.y - 12}, name);
    svg << "</g>\n";
}

void draw_legend(std::ostream& svg) {
    draw_dot(svg, {30, 635}, 5, "#fff", "#39404a");
    label(svg, {44, 640}, "start", "start");
    draw_dot(svg, {115, 635}, 8, "#39404a", "#fff");
    label(svg, {131, 640}, "end", "start");
    svg << "<path d='M195,635h36' stroke='" << colours[0] << "' stroke-width='11' opacity='0.25'/>\n";
    label(svg, {245, 640}, "the guard gives chase", "start");
    label(svg, {960, 640}, "The floors, 4 m from each other, are drawn far apart", "end");
}

} // namespace

void Picture::follow_bodies() {
    for (const ebt_npc_info& npc : world_.npcs()) {
        std::vector<Footprint>& trail = trails_[npc.npc];
        if (trail.empty() || level_distance(trail.back().at, npc.position) > 0.2F) {
            trail.push_back({npc.position, npc.state != nullptr && std::string_view(npc.state) == "Chase"});
        }
    }
}

void Picture::note(ebt_npc npc, std::string text) {
    notes_.emplace_back(world_.npc(npc).position, std::move(text));
}

void Picture::write(const std::string& path) const {
    std::ofstream svg(path);
    svg.precision(4);
    svg << svg_start;
    for (const Block& block : house()) {
        draw_block(svg, block);
    }
    size_t drawn = 0;
    for (const auto& [npc, trail] : trails_) {
        draw_trail(svg, trail, world_.npc(npc).name, colours[drawn++ % colours.size()]);
    }
    for (const auto& [point, text] : notes_) {
        const Pixel at = project(point);
        draw_dot(svg, at, 4, "#ffc933", "#a86400");
        label(svg, {at.x, at.y - 13}, text);
    }
    draw_legend(svg);
    if (!(svg << "</svg>\n").flush()) {
        throw std::runtime_error("cannot write " + path);
    }
}
