#include "picture.hpp"

#include "level.hpp"

#include <array>
#include <fstream>

namespace {

constexpr std::array colours{"#1f6fb2", "#1b8a5a", "#8a4fb0", "#c2402a"};

// Its units are metres. The shapes are drawn about their middles.
constexpr auto svg_start = R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="984" height="528"
  viewBox="-0.5 -0.5 41 22" font-family="sans-serif" fill="#39404a" color="#39404a" stroke-linejoin="round" stroke-linecap="round">
<defs>
  <rect id="wall" x="-0.52" y="-0.52" width="1.04" height="1.04" fill="#565e6b"/>
  <rect id="crate" x="-0.4" y="-0.4" width="0.8" height="0.8" fill="#dcbb85" stroke="#9a7640" stroke-width="0.07"/>
  <g id="keg"><circle r="0.36" fill="#39404a"/><circle r="0.15" fill="#f5a623"/></g>
  <path id="hit" d="M0-.5.15-.15.5 0 .15.15 0 .5-.15.15-.5 0-.15-.15z" fill="#ffc02e"/>
  <circle id="goal" r="0.75" fill="#dbe8f3" stroke="#1f6fb2" stroke-width="0.05" stroke-dasharray="0.12 0.17"/>
  <circle id="start" r="0.2" fill="#fff" stroke="currentColor" stroke-width="0.1"/>
  <circle id="end" r="0.38" fill="currentColor" stroke="#fff" stroke-width="0.08"/>
</defs>
<rect x="-0.5" y="-0.5" width="41" height="22" fill="#fff"/>
<rect width="40" height="19" fill="#f5f1e8"/>
)svg";

void draw(std::ostream& svg, const char* shape, b2Vec2 at, float radians = 0) {
    svg << "<use href='#" << shape << "' transform='translate(" << at.x << ' ' << at.y << ')';
    if (radians != 0) {
        svg << " rotate(" << radians * 180 / b2_pi << ')';
    }
    svg << "'/>\n";
}

// Some viewers draw a very small font badly, so a usual one is scaled down.
void label(std::ostream& svg, b2Vec2 at, const char* text, const char* anchor = "middle") {
    svg << "<text transform='translate(" << at.x << ' ' << at.y << ") scale(0.04)' font-size='15' text-anchor='"
        << anchor << "'>" << text << "</text>\n";
}

void draw_trail(std::ostream& svg, const std::vector<b2Vec2>& trail, const char* name, const char* colour) {
    svg << "<g color='" << colour << "' fill='" << colour << "' font-weight='bold'>\n"
        << "<polyline fill='none' stroke='currentColor' stroke-width='0.11' points='";
    for (const b2Vec2 at : trail) {
        svg << at.x << ',' << at.y << ' ';
    }
    svg << "'/>\n";
    draw(svg, "end", trail.back());
    draw(svg, "start", trail.front());
    label(svg, trail.front() + b2Vec2(0, 1.05F), name);
    svg << "</g>\n";
}

void draw_legend(std::ostream& svg) {
    struct Entry {
        float x;
        const char* shape;
        const char* text;
    };
    for (const Entry& entry : {Entry{0.5F, "start", "start"}, Entry{4, "end", "end"},
                               Entry{7.5F, "hit", "hurt and knocked back"}, Entry{17, "keg", "keg of powder"},
                               Entry{24, "crate", "loose crate, which is not on Ebertan's map"}}) {
        draw(svg, entry.shape, {entry.x, 20.3F});
        label(svg, {entry.x + 0.7F, 20.5F}, entry.text, "start");
    }
}

} // namespace

void Picture::follow_bodies() {
    for (const ebt_npc_info& npc : world_.npcs()) {
        std::vector<b2Vec2>& trail = trails_[npc.npc];
        const b2Vec2 at = physics_.body(npc.npc).GetPosition();
        if (trail.empty() || b2Distance(trail.back(), at) > 0.1F) {
            trail.push_back(at);
        }
    }
}

void Picture::mark_hit(ebt_npc victim) {
    hits_.push_back(physics_.body(victim).GetPosition());
}

void Picture::write(const std::string& path) const {
    std::ofstream svg(path);
    svg.precision(4);
    svg << svg_start;
    for (const ebertan::Point wall : points_marked('#')) {
        draw(svg, "wall", from_above(wall));
    }
    for (const ebertan::Point keg : points_marked('K')) {
        draw(svg, "keg", from_above(keg));
    }
    for (const b2Body* crate : physics_.crates()) {
        draw(svg, "crate", crate->GetPosition(), crate->GetAngle());
    }
    for (const ebt_object_info& object : world_.objects()) {
        draw(svg, "goal", from_above(object.position));
        label(svg, from_above(object.position) + b2Vec2(-1, 0.2F), object.name, "end");
    }
    for (const b2Vec2 hit : hits_) {
        draw(svg, "hit", hit);
    }
    size_t drawn = 0;
    for (const auto& [npc, trail] : trails_) {
        draw_trail(svg, trail, world_.npc(npc).name, colours[drawn++ % colours.size()]);
    }
    draw_legend(svg);
    if (!(svg << "</svg>\n").flush()) {
        throw std::runtime_error("cannot write " + path);
    }
}
