#include "walking/feet.hpp"

#include "foundation/heading.hpp"

#include <numbers>
#include <utility>

namespace ebertan::core {

float Feet::speed(NpcIndex npc) const {
    const CharacterDefinition& character = scene.roster.character(npc);
    const Walker& walker = walkers[npc];
    if (walker.speed > 0) {
        return walker.speed;
    }
    return walker.pace == EBT_PACE_RUN ? character.run_speed : character.walk_speed;
}

// Two diagonal steps across one corner would take their bodies through each other.
bool Feet::is_crossed(NpcIndex npc, Direction direction) const {
    const auto comes_from_the_other_side = [&](int turn) {
        const NpcIndex other = scene.roster.occupant(cell(npc) + direction_offsets[turned(direction, turn)]);
        return other != nobody && walkers[other].last_step == turned(direction, 2 * turn) && mid_step(other);
    };
    return is_smooth(npc) && (comes_from_the_other_side(1) || comes_from_the_other_side(-1));
}

void Feet::step(NpcIndex npc, Direction direction) {
    const Cell from = cell(npc);
    scene.roster.move(npc, from + direction_offsets[direction]);
    travel(npc, from);
}

bool Feet::try_step(NpcIndex npc, Direction direction) {
    const float slip = scene.terrain.is_perilous() ? scene.terrain.kind_at(cell(npc)).slip : 0;
    // One who is quick enough takes several steps in a tick, each at its own time.
    const auto draw =
        static_cast<uint32_t>(std::max(walkers[npc].ready_at - scene.now.tick, 0.0) / Walker::shortest_step);
    const double roll = slip == 0 ? 1 : scene.now.random(scene.roster[npc].handle, Purpose::Slipping, draw);
    if (roll >= 2 * slip) {
        step(npc, direction);
        return true;
    }
    const Direction aside = turned(direction, roll < slip ? -2 : 2);
    if (is_free(npc, aside)) {
        step(npc, aside);
    } else {
        take_time(npc, cell(npc), direction, speed(npc));
    }
    return false;
}

void Feet::rotate(std::span<const NpcIndex> ring) {
    Cell from = cell(ring.front());
    Point aside{};
    if (ring.size() == 2) { // they pass on the right, unless they are well to the left already
        constexpr float berth = 0.35F;
        const Point right = to_the_right(offset_of(cell(ring[1]) - from));
        const bool keeps_left = dot(strides[ring[0]].anchor - strides[ring[1]].anchor, right) < -0.05F;
        aside = right * ((keeps_left ? -berth : berth) / length(right));
    }
    for (size_t place = 0; place + 1 < ring.size(); ++place) {
        scene.roster.swap(ring[place], ring[place + 1]);
    }
    for (const NpcIndex npc : ring) {
        travel(npc, from, std::exchange(aside, aside * -1));
        from = cell(npc);
    }
}

void Feet::cross(NpcIndex npc, const Passage& passage, Cell landing) {
    Walker& walker = walkers[npc];
    const Cell from = cell(npc);
    scene.roster.move(npc, landing);
    const double ticks = std::clamp<double>(double{passage.seconds} * scene.now.tick_rate,
                                            Walker::shortest_step, Walker::longest_step);
    Stride::Moving now = moving_at(npc, std::max<double>(walker.ready_at, scene.now.tick));
    now.offset = now.offset + shift_from(npc, from);
    strides[npc].go_steadily(now, static_cast<float>(ticks));
    walker.heading = landing == from ? walker.heading : heading_of(landing - from);
    walker.last_step = direction_count;
    set_out(npc, ticks);
    scene.events.add(EBT_EVENT_MOVE, scene.roster[npc], {.animation = &passage.kind});
}

// The middle of the cell that it has left, from that of its new one.
Point Feet::shift_from(NpcIndex npc, Cell from) const {
    return offset_of(from - cell(npc)) + Point{0, scene.terrain.height(from) - scene.roster[npc].y, 0};
}

// For a step that has just been made.
void Feet::travel(NpcIndex npc, Cell from, Point aside) {
    const Walker& walker = walkers[npc];
    const bool has_hook = walker.mover < travel_hooks.size() && travel_hooks[walker.mover];
    const Gait gait =
        has_hook ? travel_hooks[walker.mover](npc, from, cell(npc), walker.pace, speed(npc)) : Gait{speed(npc)};
    take_time(npc, from, direction_of(cell(npc) - from), gait.speed, aside);
    scene.events.add(EBT_EVENT_MOVE, scene.roster[npc], {.animation = gait.animation});
    if (scene.terrain.is_perilous() && scene.terrain.kind_at(cell(npc)).hazard > 0) {
        on_hazards.emplace_back(npc, cell(npc));
    }
}

// On a straight leg it goes the same share of the line as the step is of the steps, so its speed is even. It
// also sets the heading.
Point Feet::next_anchor(NpcIndex npc, Cell from, Point last_anchor, Point aside) {
    constexpr float edge = 0.499F;
    const auto steps_length = [](Cell way) {
        const auto [less, more] = std::minmax({std::abs(way.x), std::abs(way.z)});
        return static_cast<float>(more) + static_cast<float>(less) * (std::numbers::sqrt2_v<float> - 1);
    };
    Walker& walker = walkers[npc];
    Point anchor{};
    if (walker.steps.straight() > 0 && from + direction_offsets[walker.steps.next()] == cell(npc)) {
        const Cell end = strides[npc].leg_end;
        const Point rest = offset_of(end - cell(npc)) - last_anchor;
        const float step = steps_length(cell(npc) - from);
        anchor = last_anchor + rest * (step / std::max(steps_length(end - from), step));
        walker.heading = heading_along(rest);
    }
    if (aside != Point{}) {
        anchor = anchor + aside * (1 - dot(anchor, aside) / dot(aside, aside));
    }
    return {std::clamp(anchor.x, -edge, edge), 0, std::clamp(anchor.z, -edge, edge)};
}

void Feet::take_time(NpcIndex npc, Cell from, Direction direction, float speed, Point aside) {
    Walker& walker = walkers[npc];
    Stride& stride = strides[npc];
    const auto tick_rate = static_cast<float>(scene.now.tick_rate);
    const double cells = is_diagonal(direction) ? std::numbers::sqrt2 : 1;
    double ticks =
        std::clamp<double>(cells * scene.now.tick_rate / speed, Walker::shortest_step, Walker::longest_step);
    const Point shift = shift_from(npc, from);
    Stride::Moving now = moving_at(npc, std::max<double>(walker.ready_at, scene.now.tick));
    now.offset = now.offset + shift;
    walker.heading = 45.0F * static_cast<float>(turned(direction, 2));
    walker.last_step = direction;
    if (is_smooth(npc)) {
        const float acceleration = graph(npc).mover().acceleration_at(speed);
        const Point last_anchor = level(stride.anchor + shift);
        const Point anchor = next_anchor(npc, from, last_anchor, aside);
        const bool has_an_end = walker.end != nowhere && !walker.in_part;
        const Stride::Pace pace{
            static_cast<float>(ticks), acceleration / (tick_rate * tick_rate), acceleration < speed * speed,
            has_an_end ? static_cast<float>(std::max(walker.steps.size(), 1U) - 1) : unlimited};
        stride.go_smoothly(now, anchor, anchor - last_anchor, pace);
        ticks = pace.is_sluggish ? stride.ticks : ticks;
    } else {
        stride.go_steadily(now, static_cast<float>(ticks));
    }
    set_out(npc, ticks);
}

void Feet::set_out(NpcIndex npc, double ticks) {
    Walker& walker = walkers[npc];
    walker.ready_at = std::max<double>(walker.ready_at, scene.now.tick) + ticks;
    walker.movement = EBT_MOVEMENT_UNDER_WAY;
    walker.waited = 0;
    walker.detour_tries = 0;
    walker.strayed = walker.strayed > 0 ? walker.strayed - 1 : 0;
    walker.no_way_around = walker.stuck = false;
}

} // namespace ebertan::core
