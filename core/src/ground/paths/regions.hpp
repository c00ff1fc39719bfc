#pragma once

#include "ground/paths/region_graph.hpp"

#include <memory>

namespace ebertan::core {

// Which cells a mover can reach from which, one-way drops included. The const functions may be called from many
// threads at once.
class Regions {
public:
    explicit Regions(const StepGraph& graph);
    Regions(const Regions&) = delete;
    Regions& operator=(const Regions&) = delete;

    // These two need it to have caught up.
    [[nodiscard]] bool rules_out(Cell from, Cell to) const;
    // The goal may be a wall or off the map. Of equally near cells it is the nearest to `from`, and then the
    // first, row by row. It is `from` if nobody can stand there, and may be if no cell is `within` of the goal.
    [[nodiscard]] Cell nearest_reachable(Cell from, Cell goal, float within = unlimited) const;

    // It divides the changed clusters at once if there are many, so that few are left for a tick.
    void changed(const GraphChange& change);
    // Divides those that are left. If their patches now lead elsewhere, it joins all again.
    void catch_up();

    [[nodiscard]] size_t bytes() const;

private:
    void divide();
    void link(uint32_t cluster);

    const StepGraph& graph_;
    Clusters clusters_;
    StaleClusters stale_;
    std::vector<Division> divisions_;     // by cluster
    std::unique_ptr<RegionGraph> joined_; // null once links have changed
};

} // namespace ebertan::core
