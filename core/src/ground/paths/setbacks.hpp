#pragma once

#include "foundation/copy_on_write.hpp"
#include "ground/paths/clusters.hpp"
#include "ground/paths/route.hpp"
#include "ground/paths/step_graph.hpp"

namespace ebertan::core {

class Archive;

// Where, and at which version of a graph, steps were last shut or made costlier. It holds a few entries for
// each cluster, however many edits there have been.
class Setbacks {
public:
    void note(const Grid& grid, const GraphChange& change, uint32_t version);

    // How many steps of a route come before the first that one since that version has spoilt.
    [[nodiscard]] std::optional<uint32_t> first_spoilt(const StepGraph& graph, uint32_t found_at, Cell from,
                                                       const Route& steps) const;

    void transfer(Archive& archive, const Grid& grid);

private:
    struct OfCluster {
        uint32_t shut_at = 0;
        std::vector<std::pair<Area, uint32_t>> costlier; // the latest last

        [[nodiscard]] bool is_costlier(Cell cell, uint32_t since) const;
        void transfer(auto& archive) { archive(shut_at, costlier); }
    };

    CopyOnWrite<std::map<uint32_t, OfCluster>> by_cluster_;
    uint32_t latest_ = 0;
};

} // namespace ebertan::core
