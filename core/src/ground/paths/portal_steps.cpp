#include "ground/paths/portal_steps.hpp"

#include "ground/terrain/line.hpp"

namespace ebertan::core {
namespace {

// Appends, first step first, the cheaper table's way from a cell to a portal. Returns whether any has one.
bool append_way(PortalGraph& net, Cell from, Cell to, Steps& steps) {
    if (!Clusters::is_on_a_line(to)) {
        return false;
    }
    const TileTable* best = nullptr;
    size_t best_layer = 0;
    const auto cost_in = [&](const TileTable& table, size_t layer) {
        const std::optional<Way> way = way_in(net.graph, table, from, layer);
        return way && way->portal == to ? way->cost : unreached;
    };
    net.for_each_holding(to, [&](uint32_t cluster) {
        if (!net.clusters.tile(cluster).contains(from) || net.portals.is_stale(cluster) ||
            net.slot_for(cluster)) {
            return;
        }
        const TileTable& table = net.portals.table(cluster);
        const TileTable::Portal* portal = table.portal_at(LineNodes::of(net.clusters, to));
        if (portal != nullptr &&
            (best == nullptr || cost_in(table, portal->layer) < cost_in(*best, best_layer))) {
            best = &table;
            best_layer = portal->layer;
        }
    });
    const size_t before = steps.size();
    const auto take = [&](Cell /*cell*/, Direction step) { steps.push_back(step); };
    const bool leads_there = best != nullptr && best->follow(from, best_layer, take) == to;
    steps.resize(leads_there ? steps.size() : before);
    return leads_there;
}

// Likewise from a portal to the goal, by walking the goal's way to it backwards.
bool append_way_back(PortalGraph& net, Cell from, Cell to, Steps& steps) {
    const auto before = std::ssize(steps);
    if (!append_way(net, to, from, steps)) {
        return false;
    }
    std::reverse(steps.begin() + before, steps.end());
    std::transform(steps.begin() + before, steps.end(), steps.begin() + before, opposite);
    return true;
}

bool append_hop(PortalGraph& net, Cell from, Cell to, bool ends_trip, Steps& steps) {
    if (from == to) {
        return true;
    }
    if (squared_distance(from, to) <= 2 && net.graph.can_step(from, direction_of(to - from))) {
        steps.push_back(direction_of(to - from));
        return true;
    }
    return ends_trip ? append_way_back(net, from, to, steps) : append_way(net, from, to, steps);
}

// Puts a straight line in place of some steps, first step first, if it has as many or fewer and costs less.
// Returns how many it saves.
size_t straighten(const StepGraph& graph, Cell from, std::span<Direction> steps) {
    const Grid& grid = graph.grid();
    Cost cost = 0;
    Cell to = from;
    for (const Direction step : steps) {
        cost += graph.cost(grid.index(to), step);
        to = to + direction_offsets[step];
    }
    Cost straight = 0;
    for (Line line(from, to); line.cell() != to;) {
        const Cell cell = line.cell();
        const Direction step = direction_of(line.advance() - cell);
        straight += graph.can_step(cell, step) ? graph.cost(grid.index(cell), step) : cost;
        if (straight >= cost) {
            return 0;
        }
    }
    Line line(from, to);
    for (Direction& step : steps.first(static_cast<size_t>(line.steps()))) {
        const Cell cell = line.cell();
        step = direction_of(line.advance() - cell);
    }
    return steps.size() - static_cast<size_t>(line.steps());
}

// Cuts the corner that a path has made for the sake of a portal. `steps` end at `end`, and `corner` of them
// come before that portal.
void cut_corner(const StepGraph& graph, Cell end, size_t corner, Steps& steps) {
    constexpr size_t reach = 12;
    const size_t first = corner - std::min(corner, reach);
    const size_t last = std::min(corner + reach, steps.size());
    for (size_t step = steps.size(); step > first; --step) {
        end = end - direction_offsets[steps[step - 1]];
    }
    const size_t saved = straighten(graph, end, std::span(steps).subspan(first, last - first));
    steps.erase(steps.begin() + static_cast<ptrdiff_t>(last - saved),
                steps.begin() + static_cast<ptrdiff_t>(last));
}

} // namespace

std::optional<Way> way_in(const StepGraph& graph, const TileTable& table, Cell from, size_t layer) {
    Way way;
    const std::optional<Cell> portal = table.follow(from, layer, [&](Cell cell, Direction step) {
        way.cost += graph.cost(graph.grid().index(cell), step);
        ++way.steps;
    });
    return portal ? std::optional(Way{*portal, way.cost, way.steps}) : std::nullopt;
}

void write_steps(PortalGraph& net, const Trip& trip, std::span<const Cell> stops, Steps& steps) {
    steps.clear();
    Cell cell = trip.from;
    size_t last_hop = 0;
    for (size_t stop = 0; stop < stops.size() && steps.size() < trip.most_steps; ++stop) {
        const size_t corner = steps.size();
        if (!append_hop(net, cell, stops[stop], stop + 1 == stops.size() && stops[stop] == trip.to, steps)) {
            break;
        }
        cell = stops[stop];
        const size_t hop = steps.size() - corner;
        if (trip.avoids == nullptr && corner > 0 && hop > 0 && hop + last_hop > 2) {
            cut_corner(net.graph, cell, corner, steps);
        }
        last_hop = hop;
    }
    std::ranges::reverse(steps);
}

} // namespace ebertan::core
