// The one adapter between our graphs and Boost.Graph's A*. It is heavy: include it from .cpp files only.
//
//     nodes.begin(count);
//     nodes.start_at(from);
//     search_graph(nodes, {.goal = to},
//         [&](NodeIndex node, auto offer) { offer(neighbour, cost); },
//         [&](NodeIndex node) { return least_cost_to_goal; });
//
// The first function is called once for each node expanded, when `nodes.cost(node)` is final. With no estimate
// it is Dijkstra's search. One that ends `Paused` goes on where it was when it is called again.
#pragma once

#include "ground/paths/search_heap.hpp"

#include <boost/graph/astar_search.hpp>

namespace ebertan::core {

inline constexpr NodeIndex no_goal = UINT32_MAX;

struct SearchLimits {
    NodeIndex goal = no_goal;
    uint64_t most_nodes = UINT64_MAX; // in this call
    bool may_go_on = true;            // or else a pause is the end
};

enum class SearchEnd : uint8_t { Found, Exhausted, Paused };

struct SearchOutcome {
    SearchEnd end = SearchEnd::Exhausted;
    uint32_t expanded = 0;
};

// One call of Boost's search. It is the graph that Boost sees, and ends the search by offering no more edges.
template <class Edges, class Estimate, class Gate>
class GraphSearch {
public:
    using vertex_descriptor = NodeIndex;
    using edge_descriptor = SearchEdge;
    using out_edge_iterator = const SearchEdge*;
    using directed_category = boost::directed_tag;
    using edge_parallel_category = boost::allow_parallel_edge_tag;
    using traversal_category = boost::incidence_graph_tag;
    using degree_size_type = uint32_t;

    GraphSearch(SearchNodes& nodes, SearchLimits limits, Edges edges, Estimate estimate, Gate gate)
        : nodes_(nodes), limits_(limits), edges_(edges), estimate_(estimate), gate_(gate) {}

    SearchOutcome run() const {
        const auto rank = [this](NodeIndex node) {
            const Cost left = estimate_(node);
            return SearchRank{left, std::min<Cost>(left >> 8, UINT32_MAX) << 32 | node}; // the nearer first
        };
        nodes_.heap_.clear();
        const SearchOrder before{&ordering_, &nodes_.heap_};
        const auto sum = [](SearchRank left, SearchRank right) {
            return SearchRank{left.cost + right.cost, right.tie};
        };
        // The `_tree` form keeps no heap index and no colours, so it pays nothing for nodes it never visits.
        boost::astar_search_no_init_tree(*this, nodes_.root(), rank, boost::default_astar_visitor(),
                                         Parents{&nodes_}, Ranks{}, Costs{&nodes_}, Weights{}, before, sum,
                                         SearchRank{unreached}, SearchRank{});
        return outcome_;
    }

    friend NodeIndex source(const SearchEdge& edge, const GraphSearch& /*graph*/) { return edge.from; }
    friend NodeIndex target(const SearchEdge& edge, const GraphSearch& /*graph*/) { return edge.to; }
    friend std::pair<const SearchEdge*, const SearchEdge*> out_edges(NodeIndex node, const GraphSearch& graph) {
        const std::vector<SearchEdge>& edges = graph.visit(node);
        return {edges.data(), edges.data() + edges.size()};
    }

private:
    template <class Key, class Value>
    struct PropertyMap {
        using key_type = Key;
        using value_type = Value;
        using reference = Value;
        using category = boost::read_write_property_map_tag;
    };

    struct Costs : PropertyMap<NodeIndex, SearchRank> {
        explicit Costs(SearchNodes* all) : nodes(all) {}
        void set(NodeIndex node, Cost cost) const {
            nodes->nodes_[node].cost = cost;
            nodes->nodes_[node].stamp = nodes->open_stamp_;
        }
        friend SearchRank get(Costs map, NodeIndex node) { return {map.nodes->cost(node)}; }
        friend void put(Costs map, NodeIndex node, SearchRank rank) { map.set(node, rank.cost); }

        SearchNodes* nodes;
    };

    struct Parents : PropertyMap<NodeIndex, NodeIndex> {
        explicit Parents(SearchNodes* all) : nodes(all) {}
        void set(NodeIndex node, NodeIndex parent) const { nodes->nodes_[node].parent = parent; }
        friend void put(Parents map, NodeIndex node, NodeIndex parent) { map.set(node, parent); }

        SearchNodes* nodes;
    };

    // The heap holds each node's rank, and nothing else needs it.
    struct Ranks : PropertyMap<NodeIndex, SearchRank> {
        friend SearchRank get(Ranks /*map*/, NodeIndex /*node*/) { return {}; }
        friend void put(Ranks /*map*/, NodeIndex /*node*/, SearchRank /*rank*/) {}
    };

    struct Weights : PropertyMap<SearchEdge, SearchRank> {
        friend SearchRank get(Weights /*map*/, const SearchEdge& edge) { return {edge.cost}; }
    };

    const std::vector<SearchEdge>& visit(NodeIndex node) const {
        nodes_.offered_.clear();
        if (node == nodes_.root()) {
            nodes_.offered_.swap(nodes_.waiting_);
        } else if (outcome_.end == SearchEnd::Found || nodes_.is_closed(node)) {
            return nodes_.offered_;
        } else if (node == limits_.goal && outcome_.end != SearchEnd::Paused) {
            stop(SearchEnd::Found);
            nodes_.heap_.clear();
        } else if (outcome_.end == SearchEnd::Paused || outcome_.expanded == limits_.most_nodes ||
                   !gate_(node)) {
            stop(SearchEnd::Paused);
            limits_.may_go_on ? put_aside(node) : nodes_.heap_.clear();
        } else {
            expand(node);
        }
        return nodes_.offered_;
    }

    void stop(SearchEnd end) const {
        outcome_.end = end;
        ordering_ = 0;
    }

    void expand(NodeIndex node) const {
        ++outcome_.expanded;
        ++nodes_.nodes_[node].stamp;
        const Cost so_far = nodes_.nodes_[node].cost;
        edges_(node, [this, node, so_far](NodeIndex to, Cost cost) {
            if (!nodes_.is_closed(to) && so_far + cost < nodes_.cost(to)) {
                nodes_.offered_.push_back({node, to, cost});
            }
        });
    }

    // Turns an open node back into the edge that reached it, for the next call to relax again.
    void put_aside(NodeIndex node) const {
        if (const Cost cost = nodes_.cost(node); cost != unreached) {
            const NodeIndex parent = nodes_.parent(node);
            nodes_.waiting_.push_back({parent, node, cost - nodes_.cost(parent)});
            nodes_.nodes_[node].stamp = 0;
        }
    }

    SearchNodes& nodes_;
    SearchLimits limits_;
    Edges edges_;
    Estimate estimate_;
    Gate gate_;
    mutable SearchOutcome outcome_; // Boost holds its graph as const
    mutable Cost ordering_ = ~Cost{0};
};

// The path is a cheapest one if the estimate is consistent: it never falls by more than an edge costs. The
// search pauses at a node that `gate` does not let it expand.
template <class Edges, class Estimate, class Gate>
SearchOutcome search_graph(SearchNodes& nodes, SearchLimits limits, Edges edges, Estimate estimate, Gate gate) {
    return GraphSearch<Edges, Estimate, Gate>(nodes, limits, edges, estimate, gate).run();
}

template <class Edges, class Estimate>
SearchOutcome search_graph(SearchNodes& nodes, SearchLimits limits, Edges edges, Estimate estimate) {
    return search_graph(nodes, limits, edges, estimate, [](NodeIndex /*node*/) { return true; });
}

template <class Edges>
SearchOutcome search_graph(SearchNodes& nodes, SearchLimits limits, Edges edges) {
    return search_graph(nodes, limits, edges, [](NodeIndex /*node*/) { return Cost{0}; });
}

} // namespace ebertan::core
