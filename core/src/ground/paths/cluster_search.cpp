#include "ground/paths/cluster_search.hpp"

#include "ground/paths/graph_search.hpp"
#include "ground/paths/steps_into.hpp"

namespace ebertan::core {

uint32_t ClusterSearch::run(const Area& cluster, Cell origin, std::vector<Cell>* searched) {
    const auto edges = [&](NodeIndex place, auto offer) {
        const Cell cell = cluster.corner + Clusters::offset(place);
        const CellIndex index = graph_.grid().index(cell);
        if (searched != nullptr) {
            searched->push_back(cell);
        }
        const uint32_t directions = heading_ == Heading::ToOrigin
                                        ? steps_into(graph_, cluster, cell)
                                        : graph_.steps_from(index) & ~directions_out_of(cluster, cell);
        for_each_direction(directions, [&](Direction direction) {
            const NodeIndex next = Clusters::place(cell + direction_offsets[direction]);
            if (!nodes_.is_closed(next)) {
                offer(next, graph_.cost(index, direction));
            }
        });
    };
    nodes_.begin(Clusters::most_cells);
    nodes_.start_at(Clusters::place(origin));
    return search_graph(nodes_, {}, edges).expanded;
}

void ClusterSearch::append_steps(Cell cell, Steps& steps) const {
    const auto before = std::ssize(steps);
    for (NodeIndex place = Clusters::place(cell); !nodes_.is_start(place); place = nodes_.parent(place)) {
        const Direction outward =
            direction_of(Clusters::offset(place) - Clusters::offset(nodes_.parent(place)));
        steps.push_back(heading_ == Heading::FromOrigin ? outward : opposite(outward));
    }
    if (heading_ == Heading::ToOrigin) {
        std::reverse(steps.begin() + before, steps.end());
    }
}

} // namespace ebertan::core
