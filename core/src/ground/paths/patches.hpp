#pragma once

#include "ground/paths/clusters.hpp"
#include "ground/paths/step_graph.hpp"

namespace ebertan::core {

// One cluster, divided into patches: cells joined by steps that are legal both ways.
// A diagonal step needs both of its detours, so straight steps alone decide what can be reached.
class Patches {
public:
    static constexpr uint16_t none = UINT16_MAX;

    Patches() = default;
    Patches(const StepGraph& graph, const Area& area);

    [[nodiscard]] uint32_t count() const { return static_cast<uint32_t>(first_exits_.size() - 1); }

    // None where the mover cannot stand.
    [[nodiscard]] uint16_t at(Cell cell) const { return labels_.empty() ? 0 : labels_[Clusters::place(cell)]; }

    // At least one cell of each patch, here or next door, that is a step away from this one.
    [[nodiscard]] std::span<const Cell> exits(uint32_t patch) const {
        return std::span(exits_).subspan(first_exits_[patch], first_exits_[patch + 1] - first_exits_[patch]);
    }

    [[nodiscard]] size_t bytes() const { return bytes_held(labels_, first_exits_, exits_); }

private:
    void flood(const StepGraph& graph, const Area& area, Cell seed, std::vector<Cell>& cells);

    std::vector<uint16_t> labels_; // empty if all is one patch
    std::vector<uint16_t> first_exits_{0};
    std::vector<Cell> exits_;
};

// Whether a straight step is legal there and back.
inline bool is_two_way(const StepGraph& graph, Cell from, Direction direction) {
    return graph.can_step(from, direction) &&
           graph.can_step(from + direction_offsets[direction], opposite(direction));
}

// Whether the same straight step can be taken from the next cell `along`, with a free walk between the two at
// both ends. Then either of them leads wherever the other does.
inline bool has_twin_step(const StepGraph& graph, Cell from, Direction direction, Direction along) {
    return is_two_way(graph, from, along) && graph.can_step(from + direction_offsets[along], direction) &&
           is_two_way(graph, from + direction_offsets[direction], along);
}

} // namespace ebertan::core
