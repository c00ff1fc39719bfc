#include "method.hpp"

#include <libtcod/path.h>

namespace ebertan::bench {
namespace {

using namespace core;

// libtcod's A*, given the same rules through its callback.
class Libtcod : public Method {
public:
    explicit Libtcod(const Workload& workload)
        : graph_(workload.graph), path_(TCOD_path_new_using_function(graph_.grid().width, graph_.grid().depth,
                                                                     step_cost, this, diagonal),
                                        TCOD_path_delete) {}

    uint32_t find(const Trip& trip, Steps& steps) override {
        TCOD_path_compute(path_.get(), trip.from.x, trip.from.z, trip.to.x, trip.to.z);
        steps.clear();
        for (Cell cell = trip.from, next{}; TCOD_path_walk(path_.get(), &next.x, &next.z, false); cell = next) {
            steps.push_back(direction_of(next - cell));
        }
        std::reverse(steps.begin(), steps.end());
        return 0;
    }

private:
    static constexpr float diagonal = static_cast<float>(diagonal_cost) / straight_cost;

    // For each cell of length, since libtcod multiplies by that itself. 0 forbids the step.
    static float step_cost(int from_x, int from_z, int to_x, int to_z, void* self) {
        const StepGraph& graph = static_cast<const Libtcod*>(self)->graph_;
        const Cell from{from_x, from_z};
        const Direction direction = direction_of(Cell{to_x, to_z} - from);
        if (!graph.can_step(from, direction)) {
            return 0;
        }
        return static_cast<float>(graph.cost(graph.grid().index(from), direction)) /
               static_cast<float>(is_diagonal(direction) ? diagonal_cost : straight_cost);
    }

    const StepGraph& graph_;
    std::unique_ptr<TCOD_Path, decltype(&TCOD_path_delete)> path_;
};

const Registration libtcod("libtcod", prepare<Libtcod>);

} // namespace
} // namespace ebertan::bench
