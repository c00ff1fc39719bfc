#include "ground/paths/short_search.hpp"

#include "ground/paths/graph_search.hpp"
#include "ground/paths/straight_path.hpp"

namespace ebertan::core {
namespace {

struct Window {
    static constexpr int32_t side = 64;

    Window(Cell from, Cell to) : corner{(from.x + to.x - side) / 2, (from.z + to.z - side) / 2} {}

    static NodeIndex offset_of(Cell offset) { return static_cast<NodeIndex>(offset.z * side + offset.x); }
    static Cell place_of(NodeIndex node) {
        return {static_cast<int32_t>(node % side), static_cast<int32_t>(node / side)};
    }
    static bool is_edge(NodeIndex node) { return !Area{{1, 1}, side - 2, side - 2}.contains(place_of(node)); }

    [[nodiscard]] NodeIndex node(Cell cell) const { return offset_of(cell - corner); }
    [[nodiscard]] Cell cell(NodeIndex node) const { return corner + place_of(node); }

    Cell corner;
};

} // namespace

template <class Avoids>
PathResult ShortSearch::search(const StepGraph& graph, Cell from, Cell to, const Avoids& avoids, Steps& steps) {
    steps.clear();
    if (is_far(from, to) || !graph.can_stand(from) || !graph.can_stand(to)) {
        return {.gave_up = is_far(from, to)};
    }
    const Window window(from, to);
    bool met_edge = false;
    const auto edges = [&](NodeIndex node, auto offer) {
        if (Window::is_edge(node)) {
            met_edge = true;
            return;
        }
        const Cell cell = window.cell(node);
        const CellIndex index = graph.grid().index(cell);
        for_each_direction(graph.steps_from(index), [&](Direction direction) {
            const NodeIndex next = node + Window::offset_of(direction_offsets[direction]);
            if (!nodes_.is_closed(next) && !avoids(cell + direction_offsets[direction])) {
                offer(next, graph.cost(index, direction));
            }
        });
    };
    const auto estimate = [&](NodeIndex node) { return graph.estimate(window.cell(node), to); };
    nodes_.begin(Window::side * Window::side);
    nodes_.start_at(window.node(from));
    const SearchOutcome outcome = search_graph(nodes_, {window.node(to), most_nodes_, false}, edges, estimate);
    const bool gave_up = met_edge || outcome.end == SearchEnd::Paused;
    const bool found = !gave_up && outcome.end == SearchEnd::Found;
    for (NodeIndex node = window.node(to); found && !nodes_.is_start(node); node = nodes_.parent(node)) {
        steps.push_back(direction_of(Window::place_of(node) - Window::place_of(nodes_.parent(node))));
    }
    return {found, gave_up, PathMethod::Grid, outcome.expanded};
}

PathResult ShortSearch::find(const StepGraph& graph, Cell from, Cell to, Steps& steps) {
    if (find_straight_path(graph, {from, to}, steps)) {
        return {.found = true, .method = PathMethod::Straight};
    }
    return search(graph, from, to, [](Cell /*cell*/) { return false; }, steps);
}

PathResult ShortSearch::find_avoiding(const StepGraph& graph, Cell from, Cell to,
                                      const std::function<bool(Cell)>& avoids, Steps& steps) {
    return search(graph, from, to, avoids, steps);
}

} // namespace ebertan::core
