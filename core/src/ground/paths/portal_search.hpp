#pragma once

#include "ground/paths/path_result.hpp"
#include "ground/paths/portals.hpp"

namespace ebertan::core {

// Finds paths that may cost a few percent more than the least, over one mover's portals. It finds one whenever
// there is one, whatever tables are stale.
class PortalSearch {
public:
    explicit PortalSearch(Portals& portals) : portals_(portals) {}

    // A trip with `progress` pays for the tables that it cannot do without. Any other gives up at those. The
    // steps stop short of the goal where the tables have changed since the search passed.
    PathResult find(const Trip& trip, Steps& steps);

    // So that no first search pays for its memory.
    void warm();
    [[nodiscard]] size_t bytes() const;

private:
    uint32_t pay_for(uint32_t cluster, uint32_t budget, Progress& progress);

    Portals& portals_;
    std::array<SearchNodes, desk_count> desks_;
    std::vector<uint32_t> open_clusters_; // of a trip without `progress`
    std::vector<Cell> stops_;
};

} // namespace ebertan::core
