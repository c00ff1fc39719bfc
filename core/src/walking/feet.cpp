#include "walking/feet.hpp"

#include <numbers>
#include <utility>

namespace ebertan::core {

float Feet::speed(NpcIndex npc) const {
    const CharacterDefinition& character = scene.roster.character(npc);
    return walkers[npc].pace == EBT_PACE_RUN ? character.run_speed : character.walk_speed;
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
        take_time(npc, direction, speed(npc));
        walkers[npc].step_ticks = 0;
    }
    return false;
}

void Feet::rotate(std::span<const NpcIndex> ring) {
    Cell from = cell(ring.front());
    for (size_t place = 0; place + 1 < ring.size(); ++place) {
        scene.roster.swap(ring[place], ring[place + 1]);
    }
    for (const NpcIndex npc : ring) {
        travel(npc, from);
        from = cell(npc);
    }
}

// For a step that has just been made.
void Feet::travel(NpcIndex npc, Cell from) {
    const Walker& walker = walkers[npc];
    const bool has_hook = walker.mover < travel_hooks.size() && travel_hooks[walker.mover];
    const Gait gait =
        has_hook ? travel_hooks[walker.mover](npc, from, cell(npc), walker.pace, speed(npc)) : Gait{speed(npc)};
    take_time(npc, direction_of(cell(npc) - from), gait.speed);
    scene.events.add(EBT_EVENT_MOVE, scene.roster[npc], {.animation = gait.animation});
    if (scene.terrain.is_perilous() && scene.terrain.kind_at(cell(npc)).hazard > 0) {
        on_hazards.emplace_back(npc, cell(npc));
    }
}

void Feet::take_time(NpcIndex npc, Direction direction, float speed) {
    Walker& walker = walkers[npc];
    const double cells = is_diagonal(direction) ? std::numbers::sqrt2 : 1;
    const double ticks =
        std::clamp<double>(cells * scene.now.tick_rate / speed, Walker::shortest_step, Walker::longest_step);
    walker.ready_at = std::max<double>(walker.ready_at, scene.now.tick) + ticks;
    walker.movement = EBT_MOVEMENT_UNDER_WAY;
    walker.step_before = std::exchange(walker.last_step, direction);
    walker.step_ticks = static_cast<float>(ticks);
    walker.waited = 0;
    walker.detour_tries = 0;
    walker.no_way_around = walker.stuck = false;
}

} // namespace ebertan::core
