// What is in sight but not yet noticed, and what is in earshot but behind a wall.
#include "perception/perception.hpp"

namespace ebertan::core {

// One whose list is full of enemies that it has noticed is alert, and notices any more at once.
void Perception::note_slow_look(const NeighbourGrid::Entry& entry, Scan found, std::span<Cell> cells) {
    const NpcIndex npc = entry.npc();
    const std::span<ebt_npc> in_sight(&enemies_[size_t{npc} * row_length_], found.count);
    for (const ebt_npc enemy : in_sight.first(looks_[npc].more ? found.count : 0)) {
        awareness.alarm(npc, enemy);
    }
    const uint32_t due = awareness.glimpse(npc, in_sight);
    found.count = 0;
    for (uint32_t place = 0; place < in_sight.size(); ++place) {
        if (awareness.of(npc, in_sight[place]).noticed != 0) {
            cells[found.count] = cells[place];
            in_sight[found.count++] = in_sight[place];
        }
    }
    found.more = found.more && found.count == in_sight.size();
    note_look(entry, found, cells);
    looks_[npc].next = std::min(looks_[npc].next, due);
}

ebt_awareness Perception::awareness_of(NpcIndex npc, ebt_npc enemy) const {
    if (awareness.notices_slowly(npc)) {
        return enemy == 0 ? awareness.keenest(npc, {}) : awareness.of(npc, enemy);
    }
    const Roster& roster = scene_.roster;
    const NpcIndex other = enemy == 0 ? nearest_enemy(npc) : roster.find_living(enemy);
    if (other == nobody || !lists(npc, other)) {
        return {.size = sizeof(ebt_awareness)};
    }
    return {sizeof(ebt_awareness), roster[other].handle, 1, 1, roster[other].cell, roster.position(other)};
}

ebt_awareness Perception::suspicion(NpcIndex npc) const {
    return awareness.notices_slowly(npc) ? awareness.keenest(npc, enemies_seen(npc))
                                         : ebt_awareness{.size = sizeof(ebt_awareness)};
}

// A wall is whatever would hide someone of its own height there.
bool Perception::is_muffled(const ebt_stimulus& stimulus, NpcIndex npc) const {
    const Space& space = scene_.space;
    const float share = scene_.roster.character(npc).senses.through_walls;
    if (share >= 1 || (sight_.goes_by_the_map() && !space.has_ground(stimulus.cell))) {
        return false;
    }
    const Viewpoint own = sight_.viewpoint(npc);
    Place source =
        stimulus.has_position != 0 ? space.place_of(stimulus.position) : space.place_of(stimulus.cell);
    source.point.y = source.has_floor ? source.point.y : own.feet.point.y;
    return space.distance(own.feet, source) > share * stimulus.radius &&
           !sight_.is_clear(own, {source, own.eye_height, stimulus.source});
}

} // namespace ebertan::core
