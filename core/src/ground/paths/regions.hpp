#pragma once

#include "ground/paths/region_graph.hpp"

namespace ebertan::core {

// Which cells a mover can reach from which, one-way drops included. It holds nothing while every step of the
// map is legal. The const functions may be called from many threads at once.
class Regions {
public:
    explicit Regions(const StepGraph& graph);

    // True only if there is certainly no path, and while ready, whenever there is none.
    [[nodiscard]] bool rules_out(Cell from, Cell to) const;

    // The goal may be a wall or off the map. Of equally near cells it is the first, row by row, and it is
    // `from` if nobody can stand there. While not ready, it may answer as before the change.
    [[nodiscard]] Cell nearest_reachable(Cell from, Cell goal) const;

    void changed(const GraphChange& change);
    [[nodiscard]] bool ready() const { return stale_.empty() && !joining_; }

    // Does about `budget` cells of repair, and returns how many. An edit never restarts a repair: it waits
    // for the next one.
    uint64_t work_on_tables(uint64_t budget);
    [[nodiscard]] size_t bytes() const;

private:
    [[nodiscard]] bool is_all_open(const Area& area) const;
    uint64_t divide_next_cluster();
    uint64_t join(uint64_t budget);

    const StepGraph& graph_;
    Clusters clusters_;
    StaleClusters stale_;
    size_t left_to_divide_ = 0; // clusters, in this repair
    std::vector<std::shared_ptr<const Patches>> patches_;
    std::unique_ptr<RegionGraph> joining_;
    std::unique_ptr<RegionGraph> joined_;

    // Whether each still has every step that the map has.
    bool joining_misses_nothing_ = false;
    bool joined_misses_nothing_ = false;
};

} // namespace ebertan::core
