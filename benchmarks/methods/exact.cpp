#include "method.hpp"
#include "navigation/exact_search.hpp"

namespace ebertan::bench {
namespace {

template <uint64_t table_budget>
class Exact : public Method {
public:
    explicit Exact(const Workload& workload) : graph_(workload.graph), search_(graph_) {
        search_.work_on_tables(table_budget);
        core::Steps steps;
        search_.find_dijkstra({workload.trips[0].from, workload.trips[0].from}, steps); // takes its memory
    }

    uint32_t find(const core::Trip& trip, core::Steps& steps) override {
        return search_.find(trip, steps).expanded;
    }
    [[nodiscard]] size_t bytes() const override { return graph_.bytes() + search_.bytes(); }

private:
    const core::StepGraph& graph_;
    core::ExactSearch search_;
};

const Registration without_tables("exact, no tables", prepare<Exact<0>>);
const Registration with_tables("exact", prepare<Exact<UINT64_MAX>>);

} // namespace
} // namespace ebertan::bench
