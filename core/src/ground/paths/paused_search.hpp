#pragma once

#include "ground/paths/search_nodes.hpp"

#include <deque>
#include <functional>

namespace ebertan::core {

class Archive;

// How far a search that spans ticks has got: the nodes that it has closed, and those still open. It goes on
// over the graph as that is then, so edits cannot keep it from ending. Copies share what they can.
class PausedSearch {
public:
    [[nodiscard]] bool is_begun() const { return waiting_ != nullptr; }

    // Puts the nodes as they were at its pause. If it has not begun, or does not fit this graph, it returns
    // false and is as new.
    bool resume(SearchNodes& nodes, uint32_t count, const std::function<bool(NodeIndex)>& is_node);

    // After `resume`, for each node that is expanded; and then once, if the search has paused.
    void note(const SearchNodes& nodes, NodeIndex node) {
        closed_->push_back({nodes.parent(node), node, nodes.cost(node)});
        ++closed_count_;
    }
    void pause(SearchNodes& nodes);

    void transfer(Archive& archive);

private:
    bool lay_out(SearchNodes& nodes, uint32_t count, const std::function<bool(NodeIndex)>& is_node) const;

    std::shared_ptr<std::deque<SearchEdge>>
        closed_; // each with its whole cost; a later copy may have added more
    size_t closed_count_ = 0;
    std::shared_ptr<const std::vector<SearchEdge>> waiting_;
};

} // namespace ebertan::core
