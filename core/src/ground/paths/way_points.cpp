#include "ground/paths/way_points.hpp"

#include "ground/terrain/line.hpp"

namespace ebertan::core {
namespace {

struct PathCell {
    Cell cell;
    uint64_t cost_so_far;
};

bool is_clear(const StepGraph& graph, Cell from, Cell to, float costliest) {
    const auto is_cheap = [&](Cell cell) { return graph.terrain_cost(graph.grid().index(cell)) <= costliest; };
    const Cell span = to - from;
    const Cell sign{span.x < 0 ? -1 : 1, span.z < 0 ? -1 : 1};
    const Cell length{std::abs(span.x), std::abs(span.z)};
    // Above 0 when the segment next crosses into another column, below for a row, and 0 at a corner.
    int32_t lead = length.x - length.z;
    for (Cell cell = from; cell != to;) {
        const Cell offset{lead >= 0 ? sign.x : 0, lead <= 0 ? sign.z : 0};
        if (!graph.can_step(cell, direction_of(offset)) || !is_cheap(cell + offset) ||
            !is_cheap(cell + Cell{offset.x, 0}) || !is_cheap(cell + Cell{0, offset.z})) {
            return false;
        }
        lead += 2 * (std::abs(offset.z) * length.x - std::abs(offset.x) * length.z);
        cell = cell + offset;
    }
    return true;
}

uint64_t cost_of_line(const StepGraph& graph, Cell from, Cell to) {
    uint64_t cost = 0;
    for (Line line(from, to); line.cell() != to;) {
        const Cell cell = line.cell();
        cost += graph.cost(graph.grid().index(cell), direction_of(line.advance() - cell));
    }
    return cost;
}

// The total matters too, or a segment would cross the hill that the path goes round. It may be a sixteenth
// more, since a line of cells overstates what a straight walk costs.
bool can_straighten(const StepGraph& graph, std::span<const PathCell> stretch) {
    float costliest = 0;
    for (const PathCell& passed : stretch) {
        costliest = std::max(costliest, graph.terrain_cost(graph.grid().index(passed.cell)));
    }
    const uint64_t cost = stretch.back().cost_so_far - stretch.front().cost_so_far;
    return is_clear(graph, stretch.front().cell, stretch.back().cell, costliest) &&
           cost_of_line(graph, stretch.front().cell, stretch.back().cell) <= cost + cost / 16;
}

// Doubles its stride, then halves it, so that a long straight path does not take quadratic time.
size_t steps_to_next_turn(const StepGraph& graph, std::span<const PathCell> path) {
    size_t steps = 1;
    bool growing = true;
    for (size_t stride = 1; stride > 0 && steps + 1 < path.size(); stride = growing ? stride * 2 : stride / 2) {
        const size_t further = std::min(steps + stride, path.size() - 1);
        if (can_straighten(graph, path.first(further + 1))) {
            steps = further;
        } else {
            growing = false;
        }
    }
    return steps;
}

} // namespace

std::vector<Cell> way_points(const StepGraph& graph, Cell from, const Steps& steps) {
    std::vector<PathCell> path{{from, 0}};
    std::for_each(steps.rbegin(), steps.rend(), [&](Direction step) {
        const PathCell last = path.back();
        path.push_back({last.cell + direction_offsets[step],
                        last.cost_so_far + graph.cost(graph.grid().index(last.cell), step)});
    });
    std::vector<Cell> points{from};
    for (std::span<const PathCell> rest = path; rest.size() > 1;) {
        rest = rest.subspan(steps_to_next_turn(graph, rest));
        points.push_back(rest.front().cell);
    }
    return points;
}

} // namespace ebertan::core
