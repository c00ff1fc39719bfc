#pragma once

#include "ground/paths/search_nodes.hpp"

#include <functional>

namespace ebertan::core {

class Archive;

// The nodes that a search has closed, each with its whole cost, and those still open.
struct Pause {
    using Slice = std::vector<SearchEdge>;

    std::vector<std::shared_ptr<const Slice>> closed;
    std::vector<SearchEdge> waiting;
};

// How far a search that spans ticks has got. It goes on over the graph as that is then, so edits cannot keep it
// from ending. Copies share nearly all.
class PausedSearch {
public:
    // The graph's nodes are below `count`, and are `goal` or pass `can_expand`.
    struct Graph {
        uint32_t count;
        NodeIndex goal;
        std::function<bool(NodeIndex)> can_expand;
    };

    [[nodiscard]] bool is_begun() const { return pause_ != nullptr; }

    // Puts the nodes as they were at its pause. If it has not begun, or does not fit this graph, it returns
    // false and is as new.
    bool resume(SearchNodes& nodes, const Graph& graph);

    // After `resume`, for each node that is expanded; and then once, if the search has paused.
    void note(const SearchNodes& nodes, NodeIndex node) {
        slice_.push_back({nodes.parent(node), node, nodes.cost(node)});
    }
    void pause(SearchNodes& nodes);

    void transfer(Archive& archive);

private:
    bool lay_out(SearchNodes& nodes, const Graph& graph) const;

    std::shared_ptr<const Pause> pause_;
    Pause::Slice slice_; // closed since
};

} // namespace ebertan::core
