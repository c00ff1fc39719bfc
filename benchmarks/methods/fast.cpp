#include "method.hpp"
#include "navigation/exact_search.hpp"
#include "navigation/portals.hpp"

namespace ebertan::bench {
namespace {

// Trips that the portals decline go to an exact search with no tables.
class Fast : public Method {
public:
    explicit Fast(const Workload& workload) : graph_(workload.graph), portals_(graph_), exact_(graph_) {
        portals_.work_on_tables(UINT64_MAX);
        core::Steps steps;
        exact_.find_dijkstra({workload.trips[0].from, workload.trips[0].from}, steps); // takes its memory
    }

    uint32_t find(const core::Trip& trip, core::Steps& steps) override {
        const core::PathResult result = portals_.find(trip, steps);
        return result.expanded + (result.found ? 0 : exact_.find(trip, steps).expanded);
    }
    [[nodiscard]] size_t bytes() const override { return graph_.bytes() + portals_.bytes() + exact_.bytes(); }

private:
    const core::StepGraph& graph_;
    core::Portals portals_;
    core::ExactSearch exact_;
};

const Registration by_portals("fast", prepare<Fast>);

} // namespace
} // namespace ebertan::bench
