#include "ground/paths/pathfinder.hpp"
#include "method.hpp"

namespace ebertan::bench {
namespace {

using core::PathAlgorithm;

// What a game's query runs. Its preparation includes the mover's graph of steps, and its regions.
template <PathAlgorithm algorithm, bool with_tables>
class Ours : public Method {
public:
    explicit Ours(const Workload& workload) : paths_(workload.terrain, workload.graph.mover()) {
        if (with_tables) {
            paths_.prepare(algorithm);
        } else { // a first search takes the memory that all later ones reuse
            core::Steps steps;
            paths_.find({workload.trips[0].from, workload.trips[0].from}, PathAlgorithm::Dijkstra, steps);
        }
    }

    uint32_t find(const core::Trip& trip, core::Steps& steps) override {
        return paths_.find(trip, algorithm, steps).expanded;
    }
    [[nodiscard]] size_t bytes() const override { return paths_.bytes(); }

private:
    core::Pathfinder paths_;
};

const Registration unprepared("exact, no tables", prepare<Ours<PathAlgorithm::Exact, false>>);
const Registration exact("exact", prepare<Ours<PathAlgorithm::Exact, true>>);
const Registration fast("fast", prepare<Ours<PathAlgorithm::Fast, true>>);

} // namespace
} // namespace ebertan::bench
