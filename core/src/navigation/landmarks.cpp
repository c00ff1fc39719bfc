#include "navigation/landmarks.hpp"

namespace ebertan::core {

// Each next landmark is the cell that is farthest from all so far.
Landmarks::Landmarks(const StepGraph& graph, GridSearch& search, Cell seed)
    : costs_(graph.grid().cell_count()) {
    const auto reached_costs = [&](Cell from) {
        std::vector<Cost> costs = search.costs_from(from);
        std::replace(costs.begin(), costs.end(), unreached, Cost{0});
        return costs;
    };
    std::vector<Cost> to_nearest = reached_costs(seed);
    for (size_t landmark = 0; landmark < count; ++landmark) {
        const auto farthest = std::max_element(to_nearest.begin(), to_nearest.end());
        if (*farthest == 0) {
            return;
        }
        const auto costs =
            reached_costs(graph.grid().cell(static_cast<CellIndex>(farthest - to_nearest.begin())));
        for (CellIndex cell = 0; cell < costs.size(); ++cell) {
            costs_[cell][landmark] = costs[cell];
            to_nearest[cell] = landmark == 0 ? costs[cell] : std::min(to_nearest[cell], costs[cell]);
        }
    }
}

} // namespace ebertan::core
