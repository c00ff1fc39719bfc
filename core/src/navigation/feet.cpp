#include "navigation/feet.hpp"

#include <numbers>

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

// Takes the time for a step that has just been made, and tells of it.
void Feet::travel(NpcIndex npc, Cell from) {
    Walker& walker = walkers[npc];
    const TravelHook& hook = movers.travel_hook(walker.mover);
    const Gait gait = hook ? hook(npc, from, cell(npc), walker.pace, speed(npc)) : Gait{speed(npc)};
    const double cells = is_diagonal(direction_of(cell(npc) - from)) ? std::numbers::sqrt2 : 1;
    // Nobody takes two steps in one tick.
    const double ticks = std::max(cells * scene.now.tick_rate / gait.speed, 1.0);
    walker.ready_at = std::max<double>(walker.ready_at, scene.now.tick) + ticks;
    walker.movement = EBT_MOVEMENT_UNDER_WAY;
    walker.waited = 0;
    walker.no_way_around = walker.stuck = false;
    scene.events.add(EBT_EVENT_MOVE, scene.roster[npc], {.name = gait.animation});
}

} // namespace ebertan::core
