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

Regions::Regions(const StepGraph& graph) : graph_(graph), clusters_(graph.grid()) {
    changed(graph.grid().whole());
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
    return joined_ && !joined_->leads(region_at(from), region_at(to));
}

Cell Regions::nearest_reachable(Cell from, Cell goal) const {
    if (!graph_.can_stand(from)) {
        return from;
    }
    const Cell on_map = nearest_in(graph_.grid().whole(), goal);
    if (!joined_) {
        return on_map;
    }
    const uint32_t home = joined_->region_at(from);
    if (joined_->region_at(on_map) == home) {
        return on_map;
    }
    const std::vector<bool> reached = joined_->reached_from(home, 0);
    const auto is_reached = [&](uint32_t region) { return region <= home && reached[home - region]; };

    std::vector<std::pair<uint64_t, uint32_t>> candidates;
    for (uint32_t cluster = 0; cluster < clusters_.count(); ++cluster) {
        if (std::ranges::any_of(joined_->regions_in(cluster), is_reached)) {
            candidates.emplace_back(remoteness(nearest_in(clusters_.area(cluster), goal), goal), cluster);
        }
    }
    std::ranges::sort(candidates);
    const auto rank = [&](Cell cell) {
        return std::tuple(remoteness(cell, goal), squared_distance(cell, from), cell.z, cell.x);
    };
    Cell nearest = from;
    for (const auto& [at_best, cluster] : candidates) {
        if (at_best > remoteness(nearest, goal)) {
            break;
        }
        clusters_.area(cluster).for_each([&](Cell cell) {
            if (rank(cell) < rank(nearest) && is_reached(joined_->region_at(cell))) {
                nearest = cell;
            }
        });
    }
    return nearest;
}

bool Regions::is_all_open(const Area& area) const {
    bool open = true;
    area.for_each([&](Cell cell) {
        open = open && graph_.can_stand(cell) &&
               (cell.x + 1 == graph_.grid().width || is_two_way(graph_, cell, direction_of({1, 0}))) &&
               (cell.z + 1 == graph_.grid().depth || is_two_way(graph_, cell, direction_of({0, 1})));
    });
    return open;
}

void Regions::changed(const Area& area) {
    if (!patches_.empty()) {
        stale_.add_near(clusters_, area);
    } else if (!is_all_open(area)) {
        patches_.resize(clusters_.count());
        stale_.add_near(clusters_, graph_.grid().whole());
    }
}

void Regions::catch_up() {
    if (stale_.empty()) {
        return;
    }
    while (!stale_.empty()) {
        const uint32_t cluster = stale_.take();
        patches_[cluster] = std::make_shared<Patches>(graph_, clusters_.area(cluster));
    }
    joined_ = std::make_unique<RegionGraph>(clusters_, patches_);
}

size_t Regions::bytes() const {
    size_t total = bytes_held(patches_) + (joined_ ? joined_->bytes() : 0);
    for (const auto& cluster : patches_) {
        total += cluster ? cluster->bytes() : 0;
    }
    return total;
}

} // namespace ebertan::core
