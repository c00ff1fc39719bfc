#include "ground/paths/paused_search.hpp"

#include "foundation/archive.hpp"

namespace ebertan::core {

bool PausedSearch::resume(SearchNodes& nodes, uint32_t count, const std::function<bool(NodeIndex)>& is_node) {
    if (is_begun() && closed_->size() != closed_count_) {
        closed_ = std::make_shared<std::deque<SearchEdge>>(
            closed_->begin(), closed_->begin() + static_cast<ptrdiff_t>(closed_count_));
    }
    const bool goes_on = is_begun() && (nodes.held_ == waiting_ || lay_out(nodes, count, is_node));
    if (!goes_on) {
        *this = {};
        closed_ = std::make_shared<std::deque<SearchEdge>>();
    }
    nodes.held_.reset();
    return goes_on;
}

bool PausedSearch::lay_out(SearchNodes& nodes, uint32_t count,
                           const std::function<bool(NodeIndex)>& is_node) const {
    constexpr Cost dearest = unreached / 2;
    nodes.begin(count);
    const auto fits = [&](const SearchEdge& edge) {
        return edge.to < count && is_node(edge.to) && !nodes.is_closed(edge.to) && edge.cost < dearest &&
               (edge.from == nodes.root() || (edge.from < count && nodes.is_closed(edge.from)));
    };
    for (const SearchEdge& edge : *closed_) {
        if (!fits(edge)) {
            return false;
        }
        nodes.nodes_[edge.to] = {edge.cost, edge.from, nodes.open_stamp_ + 1};
    }
    nodes.waiting_ = *waiting_;
    return std::ranges::all_of(*waiting_, fits);
}

void PausedSearch::pause(SearchNodes& nodes) {
    nodes.held_ = waiting_ = std::make_shared<const std::vector<SearchEdge>>(nodes.waiting_);
}

void PausedSearch::transfer(Archive& archive) {
    if (!archive.pass(is_begun())) {
        return;
    }
    std::vector<SearchEdge> closed;
    std::vector<SearchEdge> waiting;
    if (!archive.reading()) {
        closed.assign(closed_->begin(), closed_->begin() + static_cast<ptrdiff_t>(closed_count_));
        waiting = *waiting_;
    }
    archive(closed, waiting);
    if (archive.reading()) {
        closed_ = std::make_shared<std::deque<SearchEdge>>(closed.begin(), closed.end());
        closed_count_ = closed.size();
        waiting_ = std::make_shared<const std::vector<SearchEdge>>(std::move(waiting));
    }
}

} // namespace ebertan::core
