#include "navigation/pathfinder.hpp"

#include "terrain/line.hpp"

namespace ebertan::core {
namespace {

constexpr uint32_t short_search_nodes = 256;

} // namespace

bool Pathfinder::find(Cell from, Cell to, Steps& steps) {
    if (!graph_.can_stand(from) || !graph_.can_stand(to)) {
        return false;
    }
    if (find_straight(from, to, steps)) {
        return true;
    }
    if (!landmarks_) {
        const auto result = search_.find({.from = from, .to = to, .most_nodes = short_search_nodes}, steps);
        if (result != GridSearch::Result::GaveUp) {
            return result == GridSearch::Result::Found;
        }
        landmarks_.emplace(graph_, search_, from);
    }
    return search_.find({.from = from, .to = to, .landmarks = &*landmarks_}, steps) ==
           GridSearch::Result::Found;
}

bool Pathfinder::find_detour(Cell from, Cell to, std::function<bool(CellIndex)> avoids, Steps& steps) {
    return search_.find({.from = from, .to = to, .most_nodes = short_search_nodes, .avoids = std::move(avoids)},
                        steps) == GridSearch::Result::Found;
}

bool Pathfinder::find_straight(Cell from, Cell to, Steps& steps) const {
    Line line(from, to);
    steps.resize(static_cast<size_t>(line.steps()));
    for (size_t left = steps.size(); left > 0; --left) {
        Direction& step = steps[left - 1];
        const Cell cell = line.cell();
        step = direction_of(line.advance() - cell);
        if (!graph_.can_step(cell, step)) {
            return false;
        }
    }
    return true;
}

} // namespace ebertan::core
