#include "simulation/bodies.hpp"

#include "foundation/heading.hpp"

#include <fmt/format.h>

namespace ebertan::core {

// Physics may throw a body over the edge of the map, and it then has the nearest cell.
inline bool Bodies::is_plainly_sound(Point position, float heading, bool is_steered) const {
    return is_steered && std::isfinite(heading) &&
           (scene_.space.has_map() ? is_sound(position) : scene_.space.cell_under(position).has_value());
}

std::string Bodies::objection_to(Point position, float heading, bool is_steered) const {
    if (is_plainly_sound(position, heading, is_steered)) {
        return "";
    }
    const std::optional<Cell> cell = scene_.space.cell_under(position);
    if (!cell) {
        return scene_.space.outside("point", position);
    }
    if (!is_steered && !scene_.space.has_ground(*cell)) {
        return fmt::format("there is no ground at {},{}", cell->x, cell->z);
    }
    return std::isfinite(heading) ? "" : "the heading is not a finite number";
}

void Bodies::move(NpcIndex npc, Point position, float heading) {
    if (const std::string cause = objection_to(position, heading, scene_.roster[npc].is_steered);
        !cause.empty()) {
        throw Nonsensical(cause);
    }
    put(npc, position, heading);
}

// A body of an even size stands where four cells meet, and the slightest nudge takes it from the one that is
// its own.
Place Bodies::footing_of(NpcIndex npc, const Place& under, Point position) const {
    const Point centre = walkers_.feet().centre_of(npc);
    return centre == Point{} || walkers_.can_stand(npc, under.cell)
               ? under
               : scene_.space.place_of(position - centre * scene_.space.cell_size());
}

inline void Bodies::carry(NpcIndex npc, Point position) {
    Roster& roster = scene_.roster;
    const Cell before = roster[npc].cell;
    Place place = scene_.space.place_of(position);
    if (place.cell != before && roster[npc].is_carried && steering_.uses_the_map()) {
        place = footing_of(npc, place, position);
    }
    roster.put(npc, place, position);
    if (roster[npc].cell == before || !roster[npc].alive) {
        return;
    }
    walkers_.displace(npc, before);
    scene_.events.add(EBT_EVENT_MOVE, roster[npc]);
    if (Mind& mind = minds_[npc]; !roster[npc].is_steered || !mind.is_driven()) {
        mind.busy_until = scene_.now.tick + scene_.now.tick_rate; // the game does not say whether it walks on
    }
}

inline void Bodies::put(NpcIndex npc, Point position, float heading) {
    const Body& body = scene_.roster[npc];
    scene_.roster.face(npc, as_heading(heading));
    if (body.is_steered) {
        steering_.face(npc, body.heading);
        carry(npc, position);
        return;
    }
    minds_[npc].last_turn = 0;
    scene_.roster.sleep[npc].is_still = false; // it may have to turn back
    if (body.alive && walkers_.nudge(npc, position)) {
        return;
    }
    carry(npc, position);
    walkers_.feet().has_first_rules ? walkers_.halt(npc) : walkers_.rest(npc);
}

void Bodies::refuse(NpcIndex npc, const std::string& cause) {
    scene_.events.add_text(EBT_EVENT_REFUSED, scene_.roster[npc], cause);
    log_.write(EBT_LOG_WARNING,
               fmt::format("after tick {}: {}: {}", scene_.now.tick, scene_.roster.name(npc), cause));
}

inline void Bodies::prefetch_ground(ebt_npc npc) const {
    if (index_in(npc) < scene_.roster.size() && scene_.roster[index_in(npc)].present) {
        prefetch(scene_.terrain.heights()[scene_.terrain.grid().index(scene_.roster[index_in(npc)].cell)]);
    }
}

void Bodies::report(const ebt_body* bodies, uint32_t count, uint32_t stride) {
    constexpr uint32_t ahead = 12;
    for (uint32_t index = 0; index < count; ++index) {
        if (count - index > ahead && scene_.space.has_map()) {
            prefetch_ground(EBT_AT(const ebt_body, bodies, stride, index + ahead)->npc);
        }
        const ebt_body& body = *EBT_AT(const ebt_body, bodies, stride, index);
        const NpcIndex npc = scene_.roster.find(body.npc);
        if (npc == nobody) {
            continue;
        }
        if (const bool is_steered = scene_.roster[npc].is_steered;
            !is_plainly_sound(body.position, body.heading, is_steered)) {
            if (const std::string cause = objection_to(body.position, body.heading, is_steered);
                !cause.empty()) {
                refuse(npc, "the report of its body is passed over: " + cause);
                continue;
            }
        }
        put(npc, body.position, body.heading);
    }
}

void Bodies::report_route(uint32_t request, std::span<const Point> points) {
    const GivenRoutes::Request* asked = steering_.routes().find(request);
    if (asked == nullptr) {
        return;
    }
    const auto bad =
        std::ranges::find_if_not(points, [&](Point point) { return is_plainly_sound(point, 0, true); });
    if (bad != points.end()) {
        refuse(asked->npc, "its route counts as none: " + scene_.space.outside("point", *bad));
    }
    steering_.routes().answer(*asked, bad == points.end() ? points : std::span<const Point>());
}

// The game takes a body where it is drawn, and not where its step would end. One that it hands back lands, and
// on a link it does so at the end.
void Bodies::set_carried(NpcIndex npc, bool is_carried) {
    const Body& body = scene_.roster[npc];
    if (is_carried == body.is_carried) {
        return;
    }
    Point position = scene_.roster.position(npc);
    Crossings& crossings = walkers_.crossings();
    Crossings::Across across = crossings.has_no_links() ? Crossings::Across() : crossings.across(npc);
    if (!is_carried && steering_.uses_the_map()) {
        position = across.until == 0 ? position : scene_.space.place_of(across.to).point;
        if (const std::string cause = objection_to(position, 0, false); !cause.empty()) {
            throw Nonsensical("its body cannot be handed back where it is: " + cause);
        }
        carry(npc, {position.x, scene_.terrain.height(scene_.space.place_of(position).cell), position.z});
    } else if (!body.is_steered) {
        position = walkers_.feet().position_at(npc, scene_.now.tick + 1.0);
        const double ready_at = std::exchange(walkers_.feet().walkers[npc].ready_at, 0);
        if (const Cell under = scene_.space.place_of(position).cell;
            body.alive && squared_distance(under, body.cell) > 2) {
            across = {under, body.cell,
                      static_cast<uint32_t>(std::clamp(ready_at, scene_.now.tick + 1.0, 4e9))};
        }
        carry(npc, position);
    }
    steering_.set_carried(npc, is_carried);
    if (is_carried && across.until != 0 && !crossings.has_no_links()) {
        walkers_.feet().walkers[npc].forget_way();
        crossings.across(npc) = across;
    }
    walkers_.feet().walkers[npc].steps.mark_straight(0);
    walkers_.rest(npc);
}

void Bodies::glide() {
    const Roster& roster = scene_.roster;
    const float seconds = 1 / static_cast<float>(scene_.now.tick_rate);
    for (NpcIndex npc = 0; !steering_.uses_the_map() && npc < roster.size(); ++npc) {
        if (!roster[npc].alive || roster[npc].is_carried) {
            continue;
        }
        const Point position = roster.position(npc) + steering_[npc].velocity * seconds;
        if (is_plainly_sound(position, 0, true)) {
            carry(npc, position);
        }
    }
}

} // namespace ebertan::core
