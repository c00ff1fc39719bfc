#include "ground/paths/portal_search.hpp"

#include "ground/paths/graph_search.hpp"
#include "ground/paths/portal_choice.hpp"
#include "ground/paths/portal_steps.hpp"
#include "ground/paths/steps_into.hpp"

namespace ebertan::core {
namespace {

constexpr uint32_t work_of_portal =
    3; // twice that with landmarks, which lead on to tables that are not in the cache
constexpr int32_t near_trip = 48; // cells

// An estimate that is a little too high spares a search most of its nodes, and costs the path a percent or so.
constexpr double least_boldness = 1.04;
constexpr double most_boldness = 2.5;

// One call's search.
class Attempt {
public:
    Attempt(PortalGraph& net, SearchNodes& nodes, const Trip& trip, PathResult& result)
        : net_(net), graph_(net.graph), nodes_(nodes), trip_(trip), result_(result),
          paused_(trip.progress == nullptr ? nullptr : &trip.progress->search) {}

    SearchEnd run() {
        const uint32_t count = PortalGraph::node_count(net_.clusters);
        if (paused_ == nullptr ||
            !paused_->resume(nodes_, {count, net_.goal(), [&](NodeIndex node) { return net_.has(node); }})) {
            nodes_.begin(count);
            open_for_trip();
            start();
        }
        find_goal_row();
        const uint32_t expanded_before = result_.expanded;
        const auto gate = [&](NodeIndex node) {
            return (result_.work < trip_.most_work || result_.expanded == expanded_before) &&
                   has_tables_for(node);
        };
        const SearchEnd end = search_graph(
                                  nodes_, {.goal = net_.goal(), .may_go_on = paused_ != nullptr},
                                  [&](NodeIndex node, auto offer) { expand(node, offer); },
                                  [&](NodeIndex node) { return estimate(node); }, gate)
                                  .end;
        if (end == SearchEnd::Paused && paused_ != nullptr) {
            paused_->pause(nodes_);
        }
        return end;
    }

    // Opens the clusters around the first one on the path who is to be avoided, and who cannot simply be
    // passed. Returns whether there was such a one, and room to do so.
    bool heed_first_blocker(const Steps& steps) {
        Cell cell = trip_.from;
        for (auto step = steps.rbegin(); trip_.avoids != nullptr && step != steps.rend(); ++step) {
            cell = cell + direction_offsets[*step];
            if ((*trip_.avoids)(cell) && !is_alone(cell)) {
                open_around({cell, 1, 1}, room_to_pass);
                return is_heeded(cell);
            }
        }
        return false;
    }

    std::optional<uint32_t> wanted_table; // at which it paused
    std::optional<NodeIndex> nearest;     // to the goal, by the estimate, of those that it expanded

private:
    static constexpr int32_t room_to_pass = 6;

    void open_around(const Area& area, int32_t margin) {
        net_.clusters.for_each_tile_in(graph_.grid().around(area, margin),
                                       [&](uint32_t cluster) { net_.open(cluster); });
    }

    // On a near trip, a detour to a portal would be a large part of the whole.
    [[nodiscard]] bool is_near() const {
        const Cell span = trip_.to - trip_.from;
        return std::max(std::abs(span.x), std::abs(span.z)) <= near_trip;
    }

    // There is room for these: at most nine clusters for a near trip, and four at each end.
    void open_for_trip() {
        if (is_near()) {
            open_around(joined({trip_.from, 1, 1}, {trip_.to, 1, 1}), room_to_pass);
        }
        for (const Cell end : {trip_.from, trip_.to}) {
            if (trip_.avoids != nullptr) {
                open_around({end, 1, 1}, room_to_pass);
            }
            net_.for_each_holding(end, [&](uint32_t cluster) {
                // A table's ways lead to its portals, and must be walked backwards to the goal.
                if (net_.portals.is_stale(cluster) ||
                    (end == trip_.to && net_.portals.table(cluster).has_one_way_steps)) {
                    net_.open(cluster);
                }
            });
        }
    }

    void start() {
        net_.for_each_holding(trip_.from, [&](uint32_t cluster) {
            if (const std::optional<uint32_t> slot = net_.slot_for(cluster)) {
                nodes_.start_at(net_.node_of(trip_.from, *slot));
                return;
            }
            if (net_.portals.is_stale(cluster)) {
                return;
            }
            for_each_way(cluster, trip_.from,
                         [&](NodeIndex portal, Cost cost) { nodes_.start_at(portal, cost); });
        });
    }

    void find_goal_row() {
        if (landmarks_ != nullptr && !is_near() && trip_.avoids == nullptr) {
            for_each_way(net_.clusters.of(trip_.to), trip_.to,
                         [&](NodeIndex portal, Cost cost) { landmarks_->lower_by(portal, cost, goal_row_); });
        }
        if (!goal_row_) {
            const auto least = static_cast<double>(graph_.least_cost({0, 0}, {1, 0}));
            boldness_ = std::min(least_boldness + net_.portals.usual_surcharge() / least, most_boldness);
        }
    }

    template <class Visit>
    void for_each_way(uint32_t cluster, Cell from, Visit visit) {
        const TileTable& table = net_.portals.table(cluster);
        for (size_t layer = 0; layer < table.layer_count(); ++layer) {
            if (const std::optional<Way> way = follow(table, from, layer)) {
                visit(LineNodes::of(net_.clusters, way->portal), way->cost);
            }
        }
    }

    std::optional<Way> follow(const TileTable& table, Cell from, size_t layer) {
        const std::optional<Way> way = way_in(graph_, table, from, layer);
        result_.work += way ? way->steps / steps_in_a_node : 0;
        return way;
    }

    bool has_tables_for(NodeIndex node) {
        if (net_.is_on_a_line(node) && !net_.portals.all_fresh()) {
            net_.for_each_holding(net_.cell_of(node), [&](uint32_t cluster) {
                if (net_.portals.is_stale(cluster) && !net_.open(cluster)) {
                    wanted_table = cluster;
                }
            });
        }
        return !wanted_table;
    }

    template <class Offer>
    void expand(NodeIndex node, Offer offer) {
        const Cell cell = net_.cell_of(node);
        note(node, cell);
        if (cell == trip_.to) {
            offer(net_.goal(), 0);
        }
        if (!net_.is_on_a_line(node)) {
            offer_steps(cell, net_.slot_of(node), offer);
            return;
        }
        const std::optional<uint32_t> behind = crossed_to(node, cell);
        net_.for_each_holding(cell, [&](uint32_t cluster) {
            if (const std::optional<uint32_t> slot = net_.slot_for(cluster)) {
                offer_steps(cell, *slot, offer);
            } else if (cluster != behind) {
                offer_passages(node, cluster, offer);
            }
        });
    }

    void note(NodeIndex node, Cell cell) {
        ++result_.expanded;
        if (trip_.searched != nullptr) {
            trip_.searched->push_back(cell);
        }
        if (paused_ != nullptr) {
            paused_->note(nodes_, node);
        }
        if (const Cost left = trip_.wants_leg ? estimate(node) : unreached; left < least_left_) {
            least_left_ = left;
            nearest = node;
        }
    }

    // The one cluster by which it can have come to a node. Its passages from there lead nowhere new.
    [[nodiscard]] std::optional<uint32_t> crossed_to(NodeIndex node, Cell cell) const {
        const Cell before = nodes_.is_start(node) ? trip_.from : net_.cell_of(nodes_.parent(node));
        const bool share_a_line = (before.x == cell.x && cell.x % Clusters::side == 0) ||
                                  (before.z == cell.z && cell.z % Clusters::side == 0);
        return share_a_line
                   ? std::nullopt
                   : std::optional(net_.clusters.of({std::min(before.x, cell.x), std::min(before.z, cell.z)}));
    }

    template <class Offer>
    void offer_steps(Cell cell, uint32_t slot, Offer offer) {
        ++result_.work;
        const CellIndex index = graph_.grid().index(cell);
        const uint32_t out = Clusters::is_on_a_line(cell)
                                 ? directions_out_of(net_.clusters.tile(net_.cluster_in(slot)), cell)
                                 : 0;
        for_each_direction(graph_.steps_from(index) & ~out, [&](Direction direction) {
            const Cell next = cell + direction_offsets[direction];
            if (const NodeIndex node = net_.node_of(next, slot);
                !nodes_.is_closed(node) &&
                (trip_.avoids == nullptr || !(*trip_.avoids)(next) || !is_heeded(next))) {
                offer(node, graph_.cost(index, direction));
            }
        });
    }

    template <class Offer>
    void offer_passages(NodeIndex node, uint32_t cluster, Offer offer) {
        const TileTable& table = net_.portals.table(cluster);
        const TileTable::Portal* portal = table.portal_at(node);
        result_.work += portal == nullptr ? 1 : work_of_portal * (goal_row_ ? 2 : 1);
        if (portal == nullptr) {
            return;
        }
        for (const TileTable::Portal& peer : TileTable::peers_of(*portal)) {
            if (const float cost = table.passage(*portal, peer); cost != TileTable::no_passage) {
                offer(peer.node, static_cast<Cost>(static_cast<int64_t>(cost)));
            }
        }
        if (TileTable::cells.contains(trip_.to - table.corner)) {
            if (const std::optional<Way> way = follow(table, trip_.to, portal->layer);
                way && way->portal == net_.cell_of(node)) {
                offer(net_.goal(), way->cost);
            }
        }
    }

    // Only where no table counts on a cell can the search take it for a wall.
    [[nodiscard]] bool is_heeded(Cell cell) const {
        bool all_open = true;
        net_.clusters.for_each_tile_in(
            graph_.grid().around({cell, 1, 1}, reach_of_portal_choice),
            [&](uint32_t cluster) { all_open = all_open && net_.slot_for(cluster); });
        return all_open;
    }

    [[nodiscard]] bool is_alone(Cell cell) const {
        return graph_.steps_from(graph_.grid().index(cell)) == 0xFFU &&
               std::ranges::none_of(direction_offsets,
                                    [&](Cell offset) { return (*trip_.avoids)(cell + offset); });
    }

    // By the landmarks; or without them, by what a trip usually costs.
    [[nodiscard]] Cost estimate(NodeIndex node) const {
        if (node == net_.goal()) {
            return 0;
        }
        const Cell cell = net_.cell_of(node);
        const auto across = static_cast<double>(static_cast<int64_t>(graph_.least_cost(cell, trip_.to)));
        const auto climb = static_cast<double>(static_cast<int64_t>(
            graph_.least_slope_cost(graph_.grid().index(cell), graph_.grid().index(trip_.to))));
        const auto bound = static_cast<double>(static_cast<int64_t>(
            goal_row_ && net_.is_on_a_line(node) ? landmarks_->least_cost(node, *goal_row_) : 0));
        return static_cast<Cost>(static_cast<int64_t>(
            std::max(across * boldness_ + climb * TileTable::share_of_climb, bound * least_boldness)));
    }

    PortalGraph& net_;
    const StepGraph& graph_;
    SearchNodes& nodes_;
    const Trip& trip_;
    PathResult& result_;
    PausedSearch* paused_;
    const PortalLandmarks* landmarks_ = net_.portals.landmarks();
    std::optional<PortalLandmarks::Row> goal_row_;
    double boldness_ = least_boldness;

    Cost least_left_ = unreached;
};

// The cells from the start to a node that has been reached.
void list_stops(const PortalGraph& net, const SearchNodes& nodes, NodeIndex node, std::vector<Cell>& stops) {
    stops.assign(1, net.cell_of(node));
    while (!nodes.is_start(node)) {
        node = nodes.parent(node);
        stops.push_back(net.cell_of(node));
    }
    std::ranges::reverse(stops);
}

} // namespace

PathResult PortalSearch::find(const Trip& trip, Steps& steps) {
    PathResult result{.method = PathMethod::Portals};
    open_clusters_.clear();
    std::vector<uint32_t>& open = trip.progress == nullptr ? open_clusters_ : trip.progress->open_clusters;
    if (open.size() > PortalGraph::most_open(portals_.clusters()) ||
        std::ranges::any_of(open, [&](uint32_t cluster) { return cluster >= portals_.clusters().count(); })) {
        open.clear(); // they are of another map
    }
    PortalGraph net(portals_, open);
    SearchNodes& nodes = desks_[static_cast<size_t>(trip.desk)];
    for (bool goes_on = true; goes_on; goes_on = goes_on && result.work < trip.most_work) {
        steps.clear();
        Attempt attempt(net, nodes, trip, result);
        const SearchEnd end = attempt.run();
        result.found = end == SearchEnd::Found && !nodes.is_start(net.goal());
        result.gave_up = end == SearchEnd::Paused;
        goes_on = false;
        if (result.found) {
            list_stops(net, nodes, nodes.parent(net.goal()), stops_);
            stops_.push_back(trip.to);
            write_steps(net, trip, stops_, steps);
            goes_on = attempt.heed_first_blocker(steps);
        } else if (result.gave_up && attempt.nearest) {
            list_stops(net, nodes, *attempt.nearest, stops_);
            write_steps(net, {.from = trip.from, .to = trip.to, .most_steps = longest_leg}, stops_, steps);
        } else if (attempt.wanted_table && trip.progress != nullptr) {
            trip.progress->work_for_table = result.expanded > 0 ? 0 : trip.progress->work_for_table;
            result.work += pay_for(*attempt.wanted_table,
                                   trip.most_work - std::min(result.work, trip.most_work - 1), *trip.progress);
        }
        result.work += static_cast<uint32_t>(steps.size()) / 2; // for following ways, and cutting corners
        if (goes_on) {                                          // from the start, with more clusters open
            steps.clear();
            result.found = false;
            result.gave_up = true;
            if (trip.progress != nullptr) {
                trip.progress->search = {};
            }
        }
    }
    return result;
}

// If edits keep spoiling the table before it can be used, the search begins again on the grid.
uint32_t PortalSearch::pay_for(uint32_t cluster, uint32_t budget, Progress& progress) {
    constexpr uint64_t work_of_several_tables = 32'768;
    const auto work = static_cast<uint32_t>(portals_.work_until_fresh(cluster, budget));
    progress.work_for_table += work;
    if (progress.work_for_table > work_of_several_tables) {
        progress = {.has_left_portals = true};
    }
    return work;
}

// A small map's desks take too little to be noticed.
void PortalSearch::warm() {
    constexpr size_t usual_frontier = 2048;
    constexpr uint32_t clusters_of_small_map = 256;
    for (SearchNodes& nodes :
         std::span(desks_).first(portals_.clusters().count() > clusters_of_small_map ? desk_count : 1)) {
        nodes.reserve(usual_frontier);
        nodes.warm(PortalGraph::node_count(portals_.clusters()));
    }
}

size_t PortalSearch::bytes() const {
    size_t total = 0;
    for (const SearchNodes& nodes : desks_) {
        total += nodes.bytes();
    }
    return total;
}

} // namespace ebertan::core
