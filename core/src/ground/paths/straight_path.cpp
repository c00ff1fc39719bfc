#include "ground/paths/straight_path.hpp"

#include "ground/terrain/line.hpp"

#include <utility>

namespace ebertan::core {

bool find_straight_path(const StepGraph& graph, const Trip& trip, Steps& steps) {
    if (trip.avoids != nullptr || !graph.can_stand(trip.from) || !graph.can_stand(trip.to)) {
        return false;
    }
    Line line(trip.from, trip.to);
    steps.resize(static_cast<size_t>(line.steps()));
    const bool uniform = graph.is_uniform();
    Cost left = graph.estimate(trip.from, trip.to);
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        const Cell cell = line.cell();
        *step = direction_of(line.advance() - cell);
        if (!graph.can_step(cell, *step)) {
            return false;
        }
        if (!uniform) {
            const Cost before = std::exchange(left, graph.estimate(line.cell(), trip.to));
            if (graph.cost(graph.grid().index(cell), *step) + left > before) {
                return false;
            }
        }
    }
    return true;
}

} // namespace ebertan::core
