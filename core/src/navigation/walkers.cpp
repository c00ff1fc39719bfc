#include "navigation/walkers.hpp"

#include <limits>

namespace ebertan::core {

void Walkers::stand(NpcIndex npc) {
    walkers_[npc].goal = nowhere;
    walkers_[npc].movement = EBT_MOVEMENT_IDLE;
}

void Walkers::walk(NpcIndex npc, const Destination& destination, float speed) {
    Walker& walker = walkers_[npc];
    const Cell cell = scene_.roster[npc].cell;
    const float remaining = distance(cell, destination.goal);
    if (remaining <= destination.within ||
        (remaining < 1.5F && scene_.roster.occupant(destination.goal) != nobody)) {
        walker.movement = EBT_MOVEMENT_ARRIVED;
        return;
    }
    if (!plan(npc, destination)) {
        walker.movement = EBT_MOVEMENT_NO_PATH;
        return;
    }
    if (speed <= 0 || (!is_free(npc, walker.steps.back()) && !go_around(npc))) {
        walker.movement = EBT_MOVEMENT_BLOCKED;
        return;
    }
    step(npc, walker.steps.back(), speed);
    walker.steps.pop_back();
}

// Keeps the path that it has if that will still do. Returns whether it has one.
bool Walkers::plan(NpcIndex npc, const Destination& destination) {
    Walker& walker = walkers_[npc];
    const Cell cell = scene_.roster[npc].cell;
    const bool near_enough = destination.moves && walker.goal != nowhere && !walker.steps.empty() &&
                             distance(walker.goal, destination.goal) * 4 < distance(cell, destination.goal);
    if (walker.goal != destination.goal && !near_enough) {
        walker.goal = destination.goal;
        if (!paths_.find(cell, destination.goal, walker.steps)) {
            walker.steps.clear();
        }
    }
    return !walker.steps.empty();
}

// Replaces the start of its path with a way around those who stand on it.
bool Walkers::go_around(NpcIndex npc) {
    constexpr uint32_t ticks_between_tries = 4;
    Walker& walker = walkers_[npc];
    if (walker.waited++ % ticks_between_tries != 0) {
        return false;
    }
    const Roster& roster = scene_.roster;
    Cell rejoin = roster[npc].cell;
    size_t kept = walker.steps.size();
    while (kept > 0 && roster.occupant(rejoin) != nobody) {
        rejoin = rejoin + direction_offsets[walker.steps[--kept]];
    }
    const auto taken = [&roster, rejoin, this](CellIndex index) {
        const Cell cell = scene_.terrain.grid().cell(index);
        return cell != rejoin && roster.occupant(cell) != nobody;
    };
    if (!paths_.find_detour(roster[npc].cell, rejoin, taken, detour_) || !is_free(npc, detour_.back())) {
        return false;
    }
    walker.steps.resize(kept);
    walker.steps.insert(walker.steps.end(), detour_.begin(), detour_.end());
    return true;
}

void Walkers::flee(NpcIndex npc, std::span<const Cell> threats, std::optional<Cell> refuge, float speed) {
    Walker& walker = walkers_[npc];
    walker.goal = nowhere;
    if (threats.empty()) {
        walker.movement = EBT_MOVEMENT_ARRIVED;
        return;
    }
    const auto safety = [&](Cell cell) {
        constexpr float pull_of_refuge = 0.4F;
        float nearest = std::numeric_limits<float>::infinity();
        for (const Cell threat : threats) {
            nearest = std::min(nearest, distance(cell, threat));
        }
        return refuge ? nearest - pull_of_refuge * distance(cell, *refuge) : nearest;
    };
    const Cell cell = scene_.roster[npc].cell;
    std::optional<Direction> best;
    float safest = safety(cell);
    for (Direction direction = 0; direction < direction_count && speed > 0; ++direction) {
        if (const float there = safety(cell + direction_offsets[direction]);
            there > safest && is_free(npc, direction)) {
            safest = there;
            best = direction;
        }
    }
    if (best) {
        step(npc, *best, speed);
    } else {
        walker.movement = EBT_MOVEMENT_BLOCKED;
    }
}

bool Walkers::is_free(NpcIndex npc, Direction direction) const {
    const Cell cell = scene_.roster[npc].cell;
    return paths_.graph().can_step(cell, direction) &&
           scene_.roster.occupant(cell + direction_offsets[direction]) == nobody;
}

void Walkers::step(NpcIndex npc, Direction direction, float speed) {
    Walker& walker = walkers_[npc];
    const double cells = is_diagonal(direction) ? std::sqrt(2.0) : 1;
    walker.ready_at = std::max<double>(walker.ready_at, scene_.now.tick) + cells * scene_.now.tick_rate / speed;
    walker.movement = EBT_MOVEMENT_UNDER_WAY;
    walker.waited = 0;
    scene_.roster.move(npc, scene_.roster[npc].cell + direction_offsets[direction]);
    scene_.events.add(EBT_EVENT_MOVE, scene_.roster[npc]);
}

} // namespace ebertan::core
