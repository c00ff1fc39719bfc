#include "ground/paths/paused_search.hpp"

#include "foundation/archive.hpp"

namespace ebertan::core {

bool PausedSearch::resume(SearchNodes& nodes, const Graph& graph) {
    if (is_begun() && nodes.held_ != pause_ && !lay_out(nodes, graph)) {
        pause_.reset();
    }
    nodes.held_.reset();
    slice_.clear();
    return is_begun();
}

// After a snapshot is restored, the nodes usually hold a later pause of this search, and only that much is
// undone.
bool PausedSearch::lay_out(SearchNodes& nodes, const Graph& graph) const {
    auto next = pause_->closed.begin();
    if (const std::shared_ptr<const Pause> held = nodes.held_; held && held->closed.front() == *next) {
        const auto differing = std::ranges::mismatch(pause_->closed, held->closed);
        next = differing.in1;
        std::for_each(differing.in2, held->closed.end(), [&](const auto& slice) {
            for (const SearchEdge& edge : *slice) {
                nodes.nodes_[edge.to].stamp = 0;
            }
        });
    } else {
        nodes.begin(graph.count);
    }
    const auto fits = [&](const SearchEdge& edge) { // a save may be damaged
        return edge.to < graph.count && (edge.to == graph.goal || graph.can_expand(edge.to)) &&
               !nodes.is_closed(edge.to) && edge.cost < unreached / 2 &&
               (edge.from == nodes.root() || (edge.from < graph.count && nodes.is_closed(edge.from)));
    };
    for (; next != pause_->closed.end(); ++next) {
        for (const SearchEdge& edge : **next) {
            if (edge.to == graph.goal || !fits(edge)) {
                return false;
            }
            nodes.nodes_[edge.to] = {edge.cost, edge.from, nodes.open_stamp_ + 1};
        }
    }
    nodes.waiting_ = pause_->waiting;
    return std::ranges::all_of(pause_->waiting, fits);
}

void PausedSearch::pause(SearchNodes& nodes) {
    Pause next{is_begun() ? pause_->closed : decltype(Pause::closed)(), nodes.waiting_};
    next.closed.push_back(std::make_shared<const Pause::Slice>(std::exchange(slice_, {})));
    nodes.held_ = pause_ = std::make_shared<const Pause>(std::move(next));
}

void PausedSearch::transfer(Archive& archive) {
    if (!archive.pass(is_begun())) {
        return;
    }
    Pause::Slice closed;
    std::vector<SearchEdge> waiting;
    if (!archive.reading()) {
        for (const auto& slice : pause_->closed) {
            closed.insert(closed.end(), slice->begin(), slice->end());
        }
        waiting = pause_->waiting;
    }
    archive(closed, waiting);
    if (archive.reading()) {
        pause_ = std::make_shared<const Pause>(
            Pause{{std::make_shared<const Pause::Slice>(std::move(closed))}, std::move(waiting)});
    }
}

} // namespace ebertan::core
