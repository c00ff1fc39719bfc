#include "navigation/grid_search.hpp"

#include "navigation/landmarks.hpp"

#include <bit>

#include <boost/graph/astar_search.hpp>
#include <boost/iterator/iterator_facade.hpp>
#include <boost/property_map/function_property_map.hpp>

namespace ebertan::core {
namespace {

struct Edge {
    CellIndex from;
    CellIndex to;
    Direction direction;

    bool operator==(const Edge&) const = default;
};

class EdgeIterator : public boost::iterator_facade<EdgeIterator, Edge, boost::forward_traversal_tag, Edge> {
public:
    EdgeIterator() = default;
    EdgeIterator(const StepGraph& graph, CellIndex from, uint32_t directions)
        : graph_(&graph), from_(from), directions_(directions) {}

    [[nodiscard]] Edge dereference() const {
        const auto direction = static_cast<Direction>(std::countr_zero(directions_));
        return {from_, graph_->neighbour(from_, direction), direction};
    }
    [[nodiscard]] bool equal(const EdgeIterator& other) const { return directions_ == other.directions_; }
    void increment() { directions_ &= directions_ - 1; }

private:
    const StepGraph* graph_ = nullptr;
    CellIndex from_ = 0;
    uint32_t directions_ = 0;
};

// The graph as one search sees it. It ends the search by offering no more edges.
struct SearchGraph {
    using vertex_descriptor = CellIndex;
    using edge_descriptor = Edge;
    using out_edge_iterator = EdgeIterator;
    using directed_category = boost::directed_tag;
    using edge_parallel_category = boost::disallow_parallel_edge_tag;
    using traversal_category = boost::incidence_graph_tag;
    using degree_size_type = uint32_t;

    const StepGraph& steps;
    const GridSearch::Query& query;
    CellIndex goal;
    mutable uint32_t expanded = 0;
    mutable bool found = false;
};

CellIndex source(const Edge& edge, const SearchGraph& /*graph*/) {
    return edge.from;
}

CellIndex target(const Edge& edge, const SearchGraph& /*graph*/) {
    return edge.to;
}

std::pair<EdgeIterator, EdgeIterator> out_edges(CellIndex cell, const SearchGraph& graph) {
    if (graph.found || graph.expanded == graph.query.most_nodes) {
        return {};
    }
    if (cell == graph.goal) {
        graph.found = true;
        return {};
    }
    ++graph.expanded;
    uint32_t directions = graph.steps.steps_from(cell);
    if (graph.query.avoids) {
        for (Direction direction = 0; direction < direction_count; ++direction) {
            if ((directions >> direction & 1U) != 0 &&
                graph.query.avoids(graph.steps.neighbour(cell, direction))) {
                directions &= ~(1U << direction);
            }
        }
    }
    return {{graph.steps, cell, directions}, {}};
}

template <class Heuristic>
void search(const SearchGraph& graph, std::vector<GridSearch::Node>& nodes, uint32_t stamp,
            Heuristic heuristic) {
    const auto field = [&](auto member) {
        return boost::make_function_property_map<CellIndex>(
            [&nodes, stamp, member](CellIndex cell) -> uint32_t& {
                GridSearch::Node& node = nodes[cell];
                if (node.stamp != stamp) {
                    node = {stamp};
                }
                return node.*member;
            });
    };
    const CellIndex start = graph.steps.grid().index(graph.query.from);
    nodes[start] = {stamp, 0, heuristic(start), start};
    const auto weights = boost::make_function_property_map<Edge>(
        [&](const Edge& edge) { return graph.steps.cost(edge.from, edge.direction); });
    // The `_tree` form keeps no heap index and no colours, so it costs nothing for the cells that it never
    // visits.
    boost::astar_search_no_init_tree(graph, start, heuristic, boost::default_astar_visitor(),
                                     field(&GridSearch::Node::parent), field(&GridSearch::Node::estimate),
                                     field(&GridSearch::Node::cost), weights, std::less<>(),
                                     boost::closed_plus<Cost>(unreached), unreached, Cost{0});
}

} // namespace

void GridSearch::begin_search() {
    if (++stamp_ == 0 || nodes_.empty()) {
        nodes_.assign(graph_.grid().cell_count(), {});
        stamp_ = 1;
    }
}

GridSearch::Result GridSearch::find(const Query& query, Steps& steps) {
    begin_search();
    const Grid& grid = graph_.grid();
    const SearchGraph graph{graph_, query, grid.index(query.to)};
    search(graph, nodes_, stamp_, [&](CellIndex cell) {
        const Cost plain = graph_.least_cost(grid.cell(cell), query.to);
        return query.landmarks == nullptr ? plain
                                          : std::max(plain, query.landmarks->least_cost(cell, graph.goal));
    });
    if (!graph.found) {
        return graph.expanded == query.most_nodes ? Result::GaveUp : Result::NoPath;
    }
    steps.clear();
    for (CellIndex cell = graph.goal; nodes_[cell].parent != cell; cell = nodes_[cell].parent) {
        steps.push_back(direction_of(grid.cell(cell) - grid.cell(nodes_[cell].parent)));
    }
    return Result::Found;
}

std::vector<Cost> GridSearch::costs_from(Cell from) {
    begin_search();
    const Query query{.from = from};
    search({graph_, query, UINT32_MAX}, nodes_, stamp_, [](CellIndex /*cell*/) { return Cost{0}; });
    std::vector<Cost> costs(nodes_.size());
    std::transform(nodes_.begin(), nodes_.end(), costs.begin(),
                   [&](const Node& node) { return node.stamp == stamp_ ? node.cost : unreached; });
    return costs;
}

} // namespace ebertan::core
