#pragma once

#include "ground/paths/jump_table.hpp"
#include "ground/paths/landmarks.hpp"
#include "ground/paths/path_result.hpp"

namespace ebertan::core {

// Finds one mover's cheapest paths, and keeps the tables that make that quick. It allocates nothing for each
// cell until it is needed. A search that finds no path leaves `steps` empty.
class ExactSearch {
public:
    struct State {
        Landmarks::State landmarks;
        std::optional<uint64_t> owed_for_jumps; // unset until that table is begun
    };

    explicit ExactSearch(const StepGraph& graph) : graph_(graph), jumps_(graph), landmarks_(graph) {}

    // By the best graph that is ready: the straight line where that is provably cheapest, jump points where
    // costs are uniform, landmarks where they are not, or else the plain grid. It builds no table.
    PathResult find(const Trip& trip, Steps& steps);

    PathResult find_dijkstra(const Trip& trip, Steps& steps);

    // Heads for the goal whatever the cost so far, so its path may be expensive.
    PathResult find_greedy(const Trip& trip, Steps& steps);

    [[nodiscard]] bool tables_ready() const {
        return landmarks_.ready() && (!graph_.is_uniform() || owed_for_jumps_ == 0);
    }

    // Builds or repairs tables for about `budget` nodes of work, and returns the work done. UINT64_MAX
    // finishes.
    uint64_t work_on_tables(uint64_t budget);

    // One of these after each refresh of the graph. Answers stay exact, since no search uses a stale table.
    void edited(const Area& area, const GraphChange& change);
    void costs_changed(const std::vector<float>& before, const GraphChange& change);

    // So that no first search pays for its memory.
    void warm() { nodes_at(Desk::Brief).warm(graph_.grid().cell_count()); }
    [[nodiscard]] size_t bytes() const;

    [[nodiscard]] State state() const { return {landmarks_.state(), owed_for_jumps_}; }
    // First `undone` for each change that takes the graph back to what it was.
    void undone(const Area& edited, const GraphChange& change);
    void restore(const State& earlier);

    // Reading builds the tables again.
    void transfer(Archive& archive);

private:
    SearchNodes& nodes_at(Desk desk) { return desks_[static_cast<size_t>(desk)]; }
    [[nodiscard]] bool goes_by_jumps(const Trip& trip) const;

    template <class Edges, class Estimate>
    PathResult search(const Trip& trip, PathMethod method, Edges edges, Estimate estimate, Steps& steps);
    void trace_back(const SearchNodes& nodes, Cell goal, Steps& steps) const;

    void jumps_changed(const GraphChange& change);
    uint64_t work_on_jumps(uint64_t budget);

    const StepGraph& graph_;
    std::array<SearchNodes, desk_count> desks_;
    JumpTable jumps_;
    Landmarks landmarks_;
    // The jump table serves once an estimate of its work is paid, so that when does not depend on its history.
    std::optional<uint64_t> owed_for_jumps_;
};

} // namespace ebertan::core
