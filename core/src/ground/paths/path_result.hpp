#pragma once

#include "ground/terrain/grid.hpp"

#include <vector>

namespace ebertan::core {

// The graph that answered a query.
enum class PathMethod : uint8_t { Regions, Straight, Grid, Landmarks, JumpPoints, Portals, FlowField };

struct PathResult {
    bool found = false;
    bool gave_up = false; // at the query's limit, so there may be a path all the same
    PathMethod method = PathMethod::Grid;
    uint32_t expanded = 0; // nodes; it is what a search is charged
    bool in_part = false;  // the steps stop at the query's limit
};

// Each that is used holds a record for every cell.
inline constexpr uint32_t desk_count = 4;

// Both ends are on the map.
struct Trip {
    Cell from{};
    Cell to{};
    uint32_t most_nodes = UINT32_MAX;
    std::vector<Cell>* searched = nullptr; // if set, it is given the cell of each node expanded
    uint32_t desk = 0;                     // searches at different desks may run at once
    uint32_t most_steps = UINT32_MAX;      // to be read off a flow field
};

} // namespace ebertan::core
