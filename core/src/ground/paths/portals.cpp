#include "ground/paths/portals.hpp"

#include "foundation/archive.hpp"
#include "ground/paths/graph_search.hpp"

#include <numeric>

namespace ebertan::core {
namespace {

constexpr int32_t shortest_trip = 3 * Clusters::side;

Direction direction_into(NodeIndex portal) {
    return static_cast<Direction>(portal / Clusters::side % 4 * 2);
}

} // namespace

Portals::Portals(const StepGraph& graph)
    : graph_(graph), clusters_(graph.grid()), desks_(desk_count, Desk(graph)) {}

NodeIndex Portals::portal_of(const Crossing& crossing) const {
    const Cell cell = crossing.to();
    const int32_t along = (direction_offsets[crossing.direction].x == 0 ? cell.x : cell.z) % Clusters::side;
    return clusters_.of(cell) * portals_per_cluster +
           static_cast<uint32_t>(crossing.direction / 2 * Clusters::side + along);
}

Cell Portals::cell_of(NodeIndex portal) const {
    const Cell step = direction_offsets[direction_into(portal)];
    const auto along = static_cast<int32_t>(portal % Clusters::side);
    const int32_t across = step.x + step.z > 0 ? 0 : Clusters::side - 1;
    return clusters_.area(portal / portals_per_cluster).corner +
           (step.x == 0 ? Cell{along, across} : Cell{across, along});
}

std::span<const Portals::Passage> Portals::passages_from(NodeIndex portal) const {
    const Table& table = *state->by_cluster[portal / portals_per_cluster];
    const uint32_t own = portal % portals_per_cluster;
    return {table.passages.begin() + table.first_passages[own],
            table.passages.begin() + table.first_passages[own + 1]};
}

Cost Portals::cost_to_leave_by(const Desk& desk, const Crossing& exit) const {
    const Cost inside = desk.outward.cost(exit.from);
    return inside == unreached ? unreached
                               : inside + graph_.cost(graph_.grid().index(exit.from), exit.direction);
}

void Portals::append_steps_to_leave_by(const Desk& desk, NodeIndex portal, Steps& steps) const {
    steps.push_back(direction_into(portal));
    desk.outward.append_steps(cell_of(portal) - direction_offsets[steps.back()], steps);
}

PathResult Portals::find(const Trip& trip, Steps& steps) {
    PathResult result{.method = PathMethod::Portals};
    steps.clear();
    if (squared_distance(trip.from, trip.to) < shortest_trip * shortest_trip || !graph_.can_stand(trip.from) ||
        !graph_.can_stand(trip.to) || trip.most_nodes <= 2 * Clusters::most_cells) {
        return result;
    }
    Desk& desk = desks_[trip.desk];
    result.expanded = search_ends(desk, trip);
    const NodeIndex goal = goal_node();
    const uint32_t last_cluster = clusters_.of(trip.to);
    const auto edges = [&](NodeIndex portal, auto offer) {
        if (trip.searched != nullptr) {
            trip.searched->push_back(cell_of(portal));
        }
        for (const Passage& passage : passages_from(portal)) {
            offer(passage.to, passage.cost);
        }
        if (portal / portals_per_cluster == last_cluster && desk.inward.cost(cell_of(portal)) != unreached) {
            offer(goal, desk.inward.cost(cell_of(portal)));
        }
    };
    const uint32_t dearness = state->usual_dearness;
    const auto estimate = [&](NodeIndex node) {
        if (node >= goal) {
            return Cost{0};
        }
        // Only half of the climb, as dearness already counts the usual slopes.
        const Cell cell = cell_of(node);
        return graph_.least_cost(cell, trip.to) * dearness / least_dearness +
               graph_.least_slope_cost(graph_.grid().index(cell), graph_.grid().index(trip.to)) / 2;
    };
    const SearchOutcome outcome =
        search_graph(desk.nodes, {goal, trip.most_nodes - result.expanded}, edges, estimate);
    result.expanded += outcome.expanded;
    result.found = outcome.end == SearchEnd::Found;
    if (result.found) {
        trace_back(desk, steps);
    }
    return result;
}

// That of the cheapest quarter of the clusters. An estimate scaled by it is seldom too high, and spares the
// search most of its nodes.
uint32_t Portals::usual_dearness() const {
    const auto straight = static_cast<double>(graph_.least_cost({0, 0}, {1, 0}));
    const auto diagonal = static_cast<double>(graph_.least_cost({0, 0}, {1, 1}));
    std::array<uint32_t, most_dearness + 1> clusters{}; // by dearness
    uint32_t all = 0;
    for (const std::shared_ptr<const Table>& table : state->by_cluster) {
        const double least = static_cast<double>(table->straight_steps) * straight +
                             static_cast<double>(table->diagonal_steps) * diagonal;
        if (least > 0) {
            ++clusters[static_cast<size_t>(
                std::clamp<double>(least_dearness * table->cost / least, least_dearness, most_dearness))];
            ++all;
        }
    }
    uint32_t dearness = least_dearness;
    for (uint32_t cheaper = clusters[dearness]; cheaper < all / 4;) {
        cheaper += clusters[++dearness];
    }
    return dearness;
}

uint32_t Portals::search_ends(Desk& desk, const Trip& trip) {
    const Area first = clusters_.area(clusters_.of(trip.from));
    const uint32_t expanded = desk.outward.run(first, trip.from, trip.searched);
    desk.nodes.begin(goal_node() + 1);
    for (const Crossing& exit : crossings_out_of(graph_, first)) {
        if (const Cost cost = cost_to_leave_by(desk, exit); cost != unreached) {
            desk.nodes.start_at(portal_of(exit), cost);
        }
    }
    return expanded + desk.inward.run(clusters_.area(clusters_.of(trip.to)), trip.to, trip.searched);
}

void Portals::trace_back(const Desk& desk, Steps& steps) const {
    NodeIndex portal = desk.nodes.parent(goal_node());
    desk.inward.append_steps(cell_of(portal), steps);
    for (; !desk.nodes.is_start(portal); portal = desk.nodes.parent(portal)) {
        const NodeIndex before = desk.nodes.parent(portal);
        const Table& table = *state->by_cluster[before / portals_per_cluster];
        const Passage* passage = &*std::ranges::find(passages_from(before), portal, &Passage::to);
        const uint32_t first_step = passage == table.passages.data() ? 0 : (passage - 1)->steps_end;
        steps.insert(steps.end(), table.steps.begin() + first_step, table.steps.begin() + passage->steps_end);
    }
    append_steps_to_leave_by(desk, portal, steps);
}

void Portals::changed(const GraphChange& change) {
    if (state->by_cluster.empty()) {
        return;
    }
    Tables& tables = state.edit();
    tables.stale.add_near(clusters_, change.area);
    if (tables.draft && tables.stale.has(tables.draft->cluster)) {
        tables.draft.reset();
    }
}

uint64_t Portals::work_on_tables(uint64_t budget) {
    Tables& tables = state.edit();
    if (tables.by_cluster.empty()) {
        tables.by_cluster.resize(clusters_.count());
        tables.stale.add_near(clusters_, graph_.grid().whole());
    }
    uint64_t work = 0;
    while (work < budget && !ready()) {
        if (!tables.draft) {
            tables.draft = draft_of(tables.stale.take());
            work += portals_per_cluster;
        } else if (tables.draft->entrances.empty()) {
            tables.by_cluster[tables.draft->cluster] = finished(std::move(tables.draft->table));
            tables.draft.reset();
        } else {
            work += add_passages(*tables.draft);
        }
    }
    if (ready()) {
        tables.usual_dearness = usual_dearness();
    }
    return work;
}

Portals::Draft Portals::draft_of(uint32_t cluster) const {
    const Area area = clusters_.area(cluster);
    Draft draft{cluster, crossings_into(graph_, area), crossings_out_of(graph_, area)};
    std::ranges::sort(draft.entrances, std::greater(),
                      [&](const Crossing& entrance) { return portal_of(entrance); });
    return draft;
}

uint64_t Portals::add_passages(Draft& draft) {
    Desk& desk = desks_.front();
    const Crossing entrance = draft.entrances.back();
    draft.entrances.pop_back();
    const uint32_t expanded = desk.outward.run(clusters_.area(draft.cluster), entrance.to());
    Table& table = draft.table;
    for (const Crossing& exit : draft.exits) {
        if (const Cost cost = cost_to_leave_by(desk, exit); cost != unreached) {
            append_steps_to_leave_by(desk, portal_of(exit), table.steps);
            table.passages.push_back({cost, portal_of(exit), static_cast<uint32_t>(table.steps.size())});
            const Cell span = exit.to() - entrance.to();
            table.cost += static_cast<double>(cost);
            table.straight_steps += static_cast<uint64_t>(std::abs(std::abs(span.x) - std::abs(span.z)));
            table.diagonal_steps += static_cast<uint64_t>(std::min(std::abs(span.x), std::abs(span.z)));
            ++table.first_passages[portal_of(entrance) % portals_per_cluster + 1];
        }
    }
    return expanded;
}

std::shared_ptr<const Portals::Table> Portals::finished(Table table) {
    std::partial_sum(table.first_passages.begin(), table.first_passages.end(), table.first_passages.begin());
    table.passages.shrink_to_fit();
    table.steps.shrink_to_fit();
    return std::make_shared<const Table>(std::move(table));
}

void Portals::transfer(Archive& archive) {
    if (!archive.pass(!state->by_cluster.empty())) {
        return;
    }
    Tables& tables = state.edit();
    tables.stale.transfer(archive, clusters_);
    const auto drafted = archive.pass(
        tables.draft ? std::optional(std::pair(tables.draft->cluster, tables.draft->entrances.size()))
                     : std::nullopt);
    if (!archive.reading()) {
        return;
    }
    const auto [drafted_cluster, entrances_left] = drafted.value_or(std::pair(UINT32_MAX, 0));
    tables.by_cluster.resize(clusters_.count());
    for (uint32_t cluster = 0; cluster < clusters_.count(); ++cluster) {
        if (tables.stale.has(cluster)) {
            continue;
        }
        const bool is_drafted = drafted_cluster == cluster;
        Draft draft = draft_of(cluster);
        while (draft.entrances.size() > (is_drafted ? entrances_left : 0)) {
            add_passages(draft);
        }
        if (is_drafted) {
            tables.draft = std::move(draft);
        } else {
            tables.by_cluster[cluster] = finished(std::move(draft.table));
        }
    }
    if (ready()) {
        tables.usual_dearness = usual_dearness();
    }
}

size_t Portals::bytes() const {
    size_t total = bytes_held(state->by_cluster);
    for (const Desk& desk : desks_) {
        total += desk.outward.bytes() + desk.inward.bytes() + desk.nodes.bytes();
    }
    for (const std::shared_ptr<const Table>& table : state->by_cluster) {
        total += table ? sizeof(Table) + bytes_held(table->passages, table->steps) : 0;
    }
    return total;
}

} // namespace ebertan::core
