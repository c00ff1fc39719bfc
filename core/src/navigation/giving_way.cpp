#include "navigation/giving_way.hpp"

#include <array>

namespace ebertan::core {
namespace {

bool are_neighbours(Cell first, Cell second) {
    return first != second && squared_distance(first, second) <= 2;
}

// The cell that a path reaches after `count` steps, or its end.
Cell cell_after(Cell from, const Steps& steps, size_t count) {
    std::for_each_n(steps.rbegin(), std::min(count, steps.size()),
                    [&](Direction step) { from = from + direction_offsets[step]; });
    return from;
}

bool is_ready_to_step(const Feet& feet, NpcIndex npc) {
    const Walker& walker = feet.walkers[npc];
    return !walker.steps.empty() && !feet.mid_step(npc) && feet.speed(npc) > 0 &&
           feet.graph(npc).can_step(feet.cell(npc), walker.steps.back());
}

} // namespace

bool sidestep(Feet& feet, NpcIndex npc) {
    Steps& steps = feet.walkers[npc].steps;
    if (steps.size() < 2) {
        return false;
    }
    const StepGraph& graph = feet.graph(npc);
    const Cell rejoin = cell_after(feet.cell(npc), steps, 2);
    const float planned_ground = graph.terrain_cost(graph.grid().index(feet.next_cell(npc)));
    // Everyone tries the right hand first, so two who meet head on choose different cells.
    for (const int turn : {1, -1}) {
        const Direction aside = turned(steps.back(), turn);
        const Cell cell = feet.cell(npc) + direction_offsets[aside];
        if (feet.is_free(npc, aside) && are_neighbours(cell, rejoin) &&
            graph.can_step(cell, direction_of(rejoin - cell)) &&
            graph.terrain_cost(graph.grid().index(cell)) <= planned_ground) {
            steps.pop_back();
            steps.back() = direction_of(rejoin - cell);
            feet.step(npc, aside);
            return true;
        }
    }
    return false;
}

bool turn_ring(Feet& feet, NpcIndex npc, size_t most_in_ring) {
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
        feet.walkers[moved].steps.pop_back();
    }
    return true;
}

bool would_give_way(const Feet& feet, NpcIndex npc, NpcIndex other) {
    // It would gain nothing by taking the place of one who is stuck on the same way.
    const bool same_way = !feet.walkers[other].steps.empty() &&
                          feet.next_cell(other) == cell_after(feet.cell(npc), feet.walkers[npc].steps, 2);
    return !same_way && feet.walkers[other].gives_way && feet.speed(other) > 0 &&
           feet.scene.roster.relation(npc, other) != Relation::Enemy;
}

bool make_room(Feet& feet, NpcIndex npc) {
    Steps& steps = feet.walkers[npc].steps;
    const auto step_of = [&](size_t place) { return steps[steps.size() - 1 - place]; };
    std::array<NpcIndex, longest_ring> row{npc};
    size_t count = 1;
    for (Cell cell = feet.next_cell(npc); feet.scene.roster.occupant(cell) != nobody; ++count) {
        const NpcIndex other = feet.scene.roster.occupant(cell);
        // A path with a detour in it can cross itself.
        if (count == std::min(steps.size(), row.size()) ||
            std::count(row.data(), row.data() + count, other) != 0 || !feet.is_standing(other) ||
            !would_give_way(feet, npc, other) || !feet.graph(other).can_step(cell, step_of(count))) {
            return false;
        }
        row[count] = other;
        cell = cell + direction_offsets[step_of(count)];
    }
    while (--count > 0) {
        Walker& shoved = feet.walkers[row[count]];
        const bool was_settled = shoved.steps.empty() && shoved.end == feet.cell(row[count]);
        feet.step(row[count], step_of(count));
        if (was_settled) {
            shoved.end = feet.cell(row[count]);
        } else {
            shoved.forget_way();
        }
    }
    feet.step(npc, steps.back());
    steps.pop_back();
    return true;
}

bool squeeze_past(Feet& feet, NpcIndex npc) {
    Steps& steps = feet.walkers[npc].steps;
    const Cell here = feet.cell(npc);
    const NpcIndex other = feet.scene.roster.occupant(feet.next_cell(npc));
    if (!would_give_way(feet, npc, other)) {
        return false;
    }
    Direction aside = 0;
    while (aside < direction_count &&
           (!feet.is_free(other, aside) ||
            feet.cell(other) + direction_offsets[aside] == cell_after(here, steps, 2))) {
        ++aside;
    }
    if (aside < direction_count) {
        feet.step(other, aside);
        feet.step(npc, steps.back());
    } else if (feet.graph(other).can_step(feet.cell(other), opposite(steps.back()))) {
        feet.rotate(std::array{npc, other});
    } else {
        return false;
    }
    steps.pop_back();
    feet.walkers[other].forget_way();
    return true;
}

} // namespace ebertan::core
