#include "ground/paths/regions.hpp"

#include <tuple>

namespace ebertan::core {
namespace {

Cell nearest_in(const Area& area, Cell goal) {
    return {std::clamp(goal.x, area.corner.x, area.beyond().x - 1),
            std::clamp(goal.z, area.corner.z, area.beyond().z - 1)};
}

// However far off the map the goal is.
uint64_t remoteness(Cell cell, Cell goal) {
    const auto across = static_cast<uint64_t>(std::abs(int64_t{cell.x} - goal.x));
    const auto down = static_cast<uint64_t>(std::abs(int64_t{cell.z} - goal.z));
    return across * across + down * down;
}

} // namespace

Regions::Regions(const StepGraph& graph)
    : graph_(graph), clusters_(graph.grid()), divisions_(clusters_.count()) {
    for (uint32_t cluster = 0; cluster < clusters_.count(); ++cluster) {
        stale_.add(cluster);
    }
    catch_up();
}

bool Regions::rules_out(Cell from, Cell to) const {
    if (!graph_.can_stand(from) || !graph_.can_stand(to)) {
        return true;
    }
    const auto region_at = [&](Cell cell) {
        const auto regions = joined_->regions_in(clusters_.of(cell));
        return regions.size() == 1 ? regions.front() : joined_->region_at(cell); // which is a cache miss
    };
    return !joined_->leads(region_at(from), region_at(to));
}

// It looks at ever larger squares around the goal, so its work does not grow with the map.
Cell Regions::nearest_reachable(Cell from, Cell goal, float within) const {
    if (!graph_.can_stand(from)) {
        return from;
    }
    const Grid& grid = graph_.grid();
    const Cell on_map = nearest_in(grid.whole(), goal);
    const uint32_t home = joined_->region_at(from);
    if (joined_->region_at(on_map) == home) {
        return on_map;
    }
    const uint32_t lowest = joined_->lowest_reached(home);
    const std::vector<bool> reached =
        lowest == home ? std::vector<bool>() : joined_->reached_from(home, lowest);
    const auto is_reached = [&](uint32_t region) {
        return region == home || (region >= lowest && region < home && reached[home - region]);
    };
    const auto rank = [&](Cell cell) {
        return std::tuple(remoteness(cell, goal), squared_distance(cell, from), cell.z, cell.x);
    };
    Cell nearest = from;
    for (int32_t reach = 2;; reach *= 2) {
        const Area square = grid.around({on_map, 1, 1}, reach);
        clusters_.for_each_in(square, [&](uint32_t cluster) {
            const Area part = overlap(square, clusters_.area(cluster));
            if (std::ranges::any_of(joined_->regions_in(cluster), is_reached) &&
                remoteness(nearest_in(part, goal), goal) <= remoteness(nearest, goal)) {
                part.for_each([&](Cell cell) {
                    nearest =
                        rank(cell) < rank(nearest) && is_reached(joined_->region_at(cell)) ? cell : nearest;
                });
            }
        });
        // No cell beyond the square is as near as this.
        const uint64_t beyond = remoteness(on_map, goal) + remoteness({reach + 1, 0}, {0, 0});
        if (remoteness(nearest, goal) < beyond || square == grid.whole() ||
            static_cast<float>(reach) >= within) {
            return nearest;
        }
    }
}

void Regions::changed(const GraphChange& change) {
    constexpr size_t most_left = 8;
    for (const GraphChange::Part& part : change.parts) {
        clusters_.for_each_in(graph_.grid().around(part.area, 1),
                              [&](uint32_t cluster) { stale_.add(cluster); });
    }
    if (stale_.size() > most_left) {
        divide();
    }
}

void Regions::divide() {
    StaleClusters unlinked;
    while (!stale_.empty()) {
        const uint32_t cluster = stale_.take();
        divisions_[cluster].patches = Patches(graph_, clusters_.area(cluster));
        clusters_.for_each_in(graph_.grid().around(clusters_.area(cluster), 1),
                              [&](uint32_t near) { unlinked.add(near); });
    }
    while (!unlinked.empty()) {
        link(unlinked.take());
    }
}

void Regions::link(uint32_t cluster) {
    Division& division = divisions_[cluster];
    std::vector<uint32_t> first_links{0};
    std::vector<Division::Link> links;
    for (uint32_t patch = 0; patch < division.patches.count(); ++patch) {
        for (const Cell exit : division.patches.exits(patch)) {
            links.push_back({clusters_.of(exit), divisions_[clusters_.of(exit)].patches.at(exit)});
        }
        std::sort(links.begin() + first_links.back(), links.end());
        links.erase(std::unique(links.begin() + first_links.back(), links.end()), links.end());
        first_links.push_back(static_cast<uint32_t>(links.size()));
    }
    if (first_links != division.first_links || links != division.links) {
        division.first_links.assign(first_links.begin(), first_links.end());
        division.links.assign(links.begin(), links.end());
        joined_.reset();
    }
}

void Regions::catch_up() {
    if (!stale_.empty()) {
        divide();
    }
    if (!joined_) {
        joined_ = std::make_unique<RegionGraph>(clusters_, divisions_);
    }
}

size_t Regions::bytes() const {
    size_t total = bytes_held(divisions_) + (joined_ ? joined_->bytes() : 0);
    for (const Division& division : divisions_) {
        total += division.patches.bytes() + bytes_held(division.first_links, division.links);
    }
    return total;
}

} // namespace ebertan::core
