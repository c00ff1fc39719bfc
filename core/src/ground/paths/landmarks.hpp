#pragma once

#include "foundation/copy_on_write.hpp"
#include "ground/paths/landmark_table.hpp"

namespace ebertan::core {

// Bounds the cost of any trip by the triangle inequality, far more tightly than the straight line does.
//
// The bound holds as long as nothing costs less than its table assumes. So a link or a kind of terrain that
// becomes costlier keeps its old cost here, and a door costs a repair only when it first opens. The table is a
// function of the ground as it is, of those assumed costs, and of which cells are landmarks.
class Landmarks {
public:
    // A table may be further on than a state that shares it, which then pays for the work without doing it.
    struct State {
        std::shared_ptr<LandmarkTable> table;
        std::shared_ptr<LandmarkTable::Job> job;
        uint64_t paid = 0;                  // for the job; 0 once that is over
        CopyOnWrite<AssumedCosts> costlier; // the links that cost more than is assumed
        CopyOnWrite<AssumedCosts> cheaper;  // and less: these wait for the next repair
        CostChanges
            kinds; // all that are assumed, once any costs more; the links are then of a graph with these
    };

    explicit Landmarks(const StepGraph& graph) : real_(graph) {}

    [[nodiscard]] bool ready() const { return state_.table && state_.paid == 0 && state_.cheaper->empty(); }

    // Returns the work done, which is `budget` unless it is then ready.
    uint64_t work(uint64_t budget);

    // Each with what that did to the graph.
    void edited(const Area& area, const GraphChange& change);
    void costs_changed(const std::vector<float>& before, const GraphChange& change);

    [[nodiscard]] size_t bytes() const {
        return (state_.table ? state_.table->bytes() : 0) + (cheaper_ ? cheaper_->bytes() : 0);
    }

    // A row is a cache miss, and a search knows a little ahead which ones it will want.
    void prefetch_row(CellIndex cell) const { prefetch(state_.table->row(cell)); }

    // Only when it is ready.
    [[nodiscard]] Cost least_cost(CellIndex from, CellIndex to) const {
        return state_.table->least_cost(state_.table->row(from), state_.table->row(to));
    }

    [[nodiscard]] const State& state() const { return state_; }
    // First `undone` for each area whose terrain has been put back.
    void undone(const Area& area);
    void restore(const State& earlier);

    // Reading builds the table again, as far as it had got.
    void transfer(Archive& archive);

private:
    [[nodiscard]] const StepGraph& graph() const { return cheaper_ ? *cheaper_ : real_; }
    [[nodiscard]] AssumedGraph assumed_graph() const {
        return {graph(), *state_.costlier, *state_.cheaper, state_.table->may_differ};
    }

    void assume_kinds(const CostChanges& kinds);
    void changed(const GraphChange& change);
    void assume(Link link, Cost cost);
    void mark(Link link);
    uint64_t pay(uint64_t budget);

    const StepGraph& real_;
    std::unique_ptr<StepGraph> cheaper_; // with the assumed costs of kinds, if there are any

    State state_;
};

} // namespace ebertan::core
