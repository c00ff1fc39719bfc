#include "ground/paths/portal_choice.hpp"

#include "ground/paths/patches.hpp"

#include <numeric>
#include <tuple>

namespace ebertan::core {
namespace {

// Closer portals give cheaper paths, but the tables and the search grow with the square of their number.
constexpr int32_t sections_in_a_line = 3;
constexpr int32_t longest_section = Clusters::side / sections_in_a_line + 1;

// Part of a line between two tiles.
struct Stretch {
    Cell first;
    Direction along;
    int32_t length;

    [[nodiscard]] Cell at(int32_t place) const {
        return first + Cell{direction_offsets[along].x * place, direction_offsets[along].z * place};
    }
};

// Whether a step leads either way between the cell and its neighbour.
bool is_linked(const StepGraph& graph, Cell cell, Direction side) {
    const Cell next = cell + direction_offsets[side];
    return graph.can_step(cell, side) || (graph.grid().contains(next) && graph.can_step(next, opposite(side)));
}

// Every walk from one tile into the other has a link on each side, so one side's are enough. The fewer they
// are, the better they mark the doors.
Direction narrower_side(const StepGraph& graph, const Stretch& line) {
    const Direction side = turned(line.along, 2);
    int32_t lead = 0;
    for (int32_t place = 0; place < line.length; ++place) {
        lead += (is_linked(graph, line.at(place), side) ? 1 : 0) -
                (is_linked(graph, line.at(place), opposite(side)) ? 1 : 0);
    }
    return lead <= 0 ? side : opposite(side);
}

// A number for each cell of a section, shared by those that a short walk on one side joins both ways.
std::array<uint8_t, longest_section> groups_on(const StepGraph& graph, const Stretch& section, Direction side) {
    constexpr Grid strip{longest_section, reach_of_portal_choice + 1};
    std::array<uint8_t, size_t{strip.width} * strip.depth> groups{};
    std::iota(groups.begin(), groups.end(), 0);
    const auto group_of = [&](uint32_t place) {
        while (groups[place] != place) {
            place = groups[place];
        }
        return static_cast<uint8_t>(place);
    };
    const auto join = [&](Cell one, Cell other) {
        const auto [low, high] = std::minmax({group_of(strip.index(one)), group_of(strip.index(other))});
        groups[high] = low;
    };
    Area{{0, 0}, section.length, strip.depth}.for_each([&](Cell place) {
        const Cell cell = Stretch{section.at(place.x), side, 0}.at(place.z);
        if (!graph.grid().contains(cell)) {
            return;
        }
        if (place.x + 1 < section.length && is_two_way(graph, cell, section.along)) {
            join(place, place + Cell{1, 0});
        }
        if (place.z + 1 < strip.depth && is_two_way(graph, cell, side)) {
            join(place, place + Cell{0, 1});
        }
    });
    std::array<uint8_t, longest_section> on_line{};
    for (uint32_t place = 0; place < on_line.size(); ++place) {
        on_line[place] = group_of(place);
    }
    return on_line;
}

// Of each group, the cell on the cheapest ground, so that a road is not missed, and then the nearest to the
// middle.
void choose_in(const StepGraph& graph, const Stretch& section, Direction side, std::vector<Cell>& portals) {
    const auto near = groups_on(graph, section, side);
    const auto far = groups_on(graph, section, opposite(side));
    const auto rank = [&](int32_t place) {
        const Cell cell = section.at(place);
        return std::tuple(!is_linked(graph, cell, side), !is_linked(graph, cell, opposite(side)),
                          graph.terrain_cost(graph.grid().index(cell)), std::abs(place - section.length / 2),
                          place);
    };
    std::array<decltype(rank(0)), longest_section> ranks;
    for (int32_t place = 0; place < section.length; ++place) {
        ranks[place] = rank(place);
    }
    for (int32_t place = 0; place < section.length; ++place) {
        bool is_best = is_linked(graph, section.at(place), side);
        for (int32_t other = 0; is_best && other < section.length; ++other) {
            is_best = near[other] != near[place] || far[other] != far[place] || ranks[place] <= ranks[other];
        }
        if (is_best && std::ranges::find(portals, section.at(place)) == portals.end()) {
            portals.push_back(section.at(place));
        }
    }
}

void choose_on(const StepGraph& graph, const Stretch& line, std::vector<Cell>& portals) {
    const Direction side = narrower_side(graph, line);
    for (int32_t section = 0; section < sections_in_a_line; ++section) {
        const int32_t first = section * (Clusters::side + 1) / sections_in_a_line;
        const int32_t end = std::min((section + 1) * (Clusters::side + 1) / sections_in_a_line, line.length);
        if (first < end) {
            choose_in(graph, {line.at(first), line.along, end - first}, side, portals);
        }
    }
}

} // namespace

std::vector<Cell> portals_of(const StepGraph& graph, const Area& tile) {
    constexpr Direction east = direction_of({1, 0});
    constexpr Direction south = direction_of({0, 1});
    std::vector<Cell> portals;
    for (const int32_t across : {0, Clusters::side}) {
        if (tile.corner.z + across > 0 && across < tile.depth) {
            choose_on(graph, {tile.corner + Cell{0, across}, east, tile.width}, portals);
        }
        if (tile.corner.x + across > 0 && across < tile.width) {
            choose_on(graph, {tile.corner + Cell{across, 0}, south, tile.depth}, portals);
        }
    }
    return portals;
}

} // namespace ebertan::core
