#pragma once

#include "ground/paths/step_graph.hpp"

#include <memory>
#include <vector>

namespace ebertan::core {

using NodeIndex = uint32_t;

struct SearchEdge {
    NodeIndex from;
    NodeIndex to;
    Cost cost;

    bool operator==(const SearchEdge&) const = default;
    void transfer(auto& archive) { archive(from, to, cost); }
};

// What Boost takes for a distance. No two nodes rank alike, so its heap has no ties to break.
struct SearchRank {
    Cost cost = 0;
    uint64_t tie = 0;
};

using RankedNode = std::pair<SearchRank, NodeIndex>;

struct Pause;

// The state of one search (see graph_search.hpp), in memory that the next search reuses. A node counts only
// if it bears this search's stamp, so nothing is cleared in between.
class SearchNodes {
public:
    // For so many open nodes of a grid.
    void reserve(size_t open) {
        heap_.reserve(open);
        waiting_.reserve(direction_count);
        offered_.reserve(direction_count);
    }

    // Forgets the last search. The nodes of the next are numbered from 0 to below `count`.
    void begin(uint32_t count) {
        open_stamp_ += 2;
        if (open_stamp_ == 0 || nodes_.size() <= count) {
            nodes_ = ZeroedColumn<Node>(size_t{count} + 1);
            reserve(count / 64);
            open_stamp_ = 2;
        }
        waiting_.clear();
        held_.reset();
        nodes_[root()] = {0, root(), open_stamp_};
    }

    // A search may have many starts.
    void start_at(NodeIndex node, Cost cost = 0) { waiting_.push_back({root(), node, cost}); }

    [[nodiscard]] Cost cost(NodeIndex node) const {
        return nodes_[node].stamp >= open_stamp_ ? nodes_[node].cost : unreached;
    }
    [[nodiscard]] bool is_closed(NodeIndex node) const { return nodes_[node].stamp > open_stamp_; }

    // Both are of a node that was reached. A start has no parent.
    [[nodiscard]] bool is_start(NodeIndex node) const { return nodes_[node].parent == root(); }
    [[nodiscard]] NodeIndex parent(NodeIndex node) const { return nodes_[node].parent; }

    // Takes the memory for so many nodes now, and not as searches first come to each.
    void warm(uint32_t count) {
        if (nodes_.size() > count) {
            return;
        }
        begin(count);
        for (NodeIndex node = 0; node < count; ++node) {
            nodes_[node] = {};
        }
    }

    [[nodiscard]] size_t bytes() const {
        return nodes_.size() * sizeof(Node) + (waiting_.capacity() + offered_.capacity()) * sizeof(SearchEdge) +
               heap_.capacity() * sizeof(RankedNode);
    }

private:
    template <class Edges, class Estimate, class Gate>
    friend class GraphSearch;
    friend class PausedSearch;

    struct Node {
        Cost cost;
        NodeIndex parent;
        uint32_t stamp; // one above the open stamp once it is closed
    };

    // An extra node, whose edges lead to wherever the search starts or resumes.
    [[nodiscard]] NodeIndex root() const { return static_cast<NodeIndex>(nodes_.size() - 1); }

    ZeroedColumn<Node> nodes_;
    std::vector<SearchEdge> waiting_; // the root's edges
    std::vector<SearchEdge> offered_; // those of the node being expanded
    std::vector<RankedNode> heap_;    // lent to Boost
    uint32_t open_stamp_ = 0;
    std::shared_ptr<const Pause> held_; // at which its search stands, if at any
};

} // namespace ebertan::core
