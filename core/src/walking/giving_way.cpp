#include "walking/giving_way.hpp"

#include <array>

namespace ebertan::core {
namespace {

bool are_neighbours(Cell first, Cell second) {
    return first != second && squared_distance(first, second) <= 2;
}

bool is_ready_to_step(const Feet& feet, NpcIndex npc) {
    const Walker& walker = feet.walkers[npc];
    return !walker.steps.empty() && !feet.mid_step(npc) && !feet.scene.roster[npc].is_steered &&
           feet.speed(npc) > 0 && feet.graph(npc).can_step(feet.cell(npc), walker.steps.next());
}

} // namespace

bool sidestep(Feet& feet, NpcIndex npc) {
    Route& steps = feet.walkers[npc].steps;
    if (steps.size() < 2) {
        return false;
    }
    const StepGraph& graph = feet.graph(npc);
    const Cell rejoin = steps.follow(feet.cell(npc), 2);
    const float planned_ground = graph.terrain_cost(graph.grid().index(feet.next_cell(npc)));
    // Everyone tries the right hand first, so two who meet head on choose different cells.
    for (const int turn : {1, -1}) {
        const Direction aside = turned(steps.next(), turn);
        const Cell cell = feet.cell(npc) + direction_offsets[aside];
        if (feet.is_free(npc, aside) && are_neighbours(cell, rejoin) &&
            graph.can_step(cell, direction_of(rejoin - cell)) &&
            graph.terrain_cost(graph.grid().index(cell)) <= planned_ground) {
            steps.drop(2);
            steps.put_first(direction_of(rejoin - cell));
            feet.step(npc, aside);
            return true;
        }
    }
    return false;
}

bool faces_enemy(const Feet& feet, NpcIndex npc) {
    const NpcIndex other = feet.scene.roster.occupant(feet.next_cell(npc));
    return is_ready_to_step(feet, other) && feet.next_cell(other) == feet.cell(npc) &&
           feet.scene.roster.relation(npc, other) == Relation::Enemy;
}

bool turn_ring(Feet& feet, NpcIndex npc, size_t most_in_ring) {
    if (faces_enemy(feet, npc)) {
        return false;
    }
    std::array<NpcIndex, longest_ring> ring;
    size_t count = 0;
    NpcIndex member = npc;
    do {
        if (member == nobody || count == most_in_ring || !is_ready_to_step(feet, member)) {
            return false;
        }
        ring[count++] = member;
        member = feet.scene.roster.occupant(feet.next_cell(member));
    } while (member != npc);

    const std::span members(ring.data(), count);
    feet.rotate(members);
    for (const NpcIndex moved : members) {
        feet.walkers[moved].steps.drop();
    }
    return true;
}

bool would_give_way(const Feet& feet, NpcIndex npc, NpcIndex other) {
    // It would gain nothing by taking the place of one who is stuck on the same way.
    const bool same_way = !feet.walkers[other].steps.empty() &&
                          feet.next_cell(other) == feet.walkers[npc].steps.follow(feet.cell(npc), 2);
    return !same_way && feet.walkers[other].gives_way && !feet.scene.roster[other].is_steered &&
           !feet.scene.roster[other].is_blocked(EBT_BLOCKS_MOVE) && feet.speed(other) > 0 &&
           feet.scene.roster.relation(npc, other) != Relation::Enemy;
}

bool make_room(Feet& feet, NpcIndex npc) {
    Route& steps = feet.walkers[npc].steps;
    std::array<NpcIndex, longest_ring> row{npc};
    uint32_t count = 1;
    for (Cell cell = feet.next_cell(npc); feet.scene.roster.occupant(cell) != nobody; ++count) {
        const NpcIndex other = feet.scene.roster.occupant(cell);
        // A path with a detour in it can cross itself.
        if (count == std::min<size_t>(steps.size(), row.size()) ||
            std::count(row.data(), row.data() + count, other) != 0 || !feet.is_standing(other) ||
            !would_give_way(feet, npc, other) || !feet.graph(other).can_step(cell, steps.after(count))) {
            return false;
        }
        row[count] = other;
        cell = cell + direction_offsets[steps.after(count)];
    }
    while (--count > 0) {
        Walker& shoved = feet.walkers[row[count]];
        const bool was_settled = shoved.steps.empty() && shoved.end == feet.cell(row[count]);
        feet.step(row[count], steps.after(count));
        if (was_settled) {
            shoved.end = feet.cell(row[count]);
        } else {
            shoved.forget_way();
        }
    }
    feet.step(npc, steps.next());
    steps.drop();
    return true;
}

bool squeeze_past(Feet& feet, NpcIndex npc) {
    Route& steps = feet.walkers[npc].steps;
    const Cell here = feet.cell(npc);
    const NpcIndex other = feet.scene.roster.occupant(feet.next_cell(npc));
    if (!would_give_way(feet, npc, other)) {
        return false;
    }
    Direction aside = 0;
    while (aside < direction_count && (!feet.is_free(other, aside) ||
                                       feet.cell(other) + direction_offsets[aside] == steps.follow(here, 2))) {
        ++aside;
    }
    if (aside < direction_count) {
        feet.step(other, aside);
        feet.step(npc, steps.next());
    } else if (feet.graph(other).can_step(feet.cell(other), opposite(steps.next()))) {
        feet.rotate(std::array{npc, other});
    } else {
        return false;
    }
    steps.drop();
    feet.walkers[other].forget_way();
    return true;
}

} // namespace ebertan::core
