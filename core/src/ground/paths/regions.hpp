#pragma once

#include "ground/paths/region_graph.hpp"

namespace ebertan::core {

// Which cells a mover can reach from which, one-way drops included. It holds nothing while every step of the
// map is legal. The const functions may be called from many threads at once.
class Regions {
public:
    explicit Regions(const StepGraph& graph);

    // These two need it to have caught up.
    [[nodiscard]] bool rules_out(Cell from, Cell to) const;
    // The goal may be a wall or off the map. Of equally near cells it is the nearest to `from`, and then the
    // first, row by row. It is `from` if nobody can stand there.
    [[nodiscard]] Cell nearest_reachable(Cell from, Cell goal) const;

    void changed(const Area& area);
    // Divides the clusters that have changed, and joins all again. That is far less work than one search that
    // it could have ruled out.
    void catch_up();

    [[nodiscard]] size_t bytes() const;

private:
    [[nodiscard]] bool is_all_open(const Area& area) const;

    const StepGraph& graph_;
    Clusters clusters_;
    StaleClusters stale_;
    std::vector<std::shared_ptr<const Patches>> patches_;
    std::unique_ptr<RegionGraph> joined_;
};

} // namespace ebertan::core
