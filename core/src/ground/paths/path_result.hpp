#pragma once

#include "ground/paths/paused_search.hpp"

#include <vector>

namespace ebertan::core {

// The graph that answered a query.
enum class PathMethod : uint8_t { Regions, Straight, Grid, Landmarks, JumpPoints, Portals, FlowField };

struct PathResult {
    bool found = false;
    bool gave_up = false; // at the query's limit, so there may be a path all the same
    PathMethod method = PathMethod::Grid;
    uint32_t expanded = 0;    // nodes
    uint32_t work = expanded; // what it is charged, in the time of a grid's node
};

// Writing out a step takes far less than expanding a node, but is not free.
inline constexpr uint32_t steps_in_a_node = 8;

inline constexpr uint32_t longest_leg = 64; // steps

// A paused search keeps its desk to itself.
enum class Desk : uint8_t { Brief, Rest, Detour };
inline constexpr size_t desk_count = 3;

// What a search that spans ticks keeps between them.
struct Progress {
    PausedSearch search;
    bool is_by_jumps = false;
    std::vector<uint32_t> open_clusters;

    uint64_t work_for_table = 0; // since it last got any further
    bool has_left_portals = false;

    void transfer(auto& archive) {
        archive(search, is_by_jumps, open_clusters, work_for_table, has_left_portals);
    }
};

// Both ends are on the map.
struct Trip {
    Cell from{};
    Cell to{};
    uint32_t most_work = UINT32_MAX;
    std::vector<Cell>* searched = nullptr;             // if set, it is given the cell of each node expanded
    uint32_t most_steps = UINT32_MAX;                  // the steps may stop once there are so many
    const std::function<bool(Cell)>* avoids = nullptr; // cells that count as walls

    // One that gives up goes on from `progress` at the next call. Or else it may give a leg: some steps that
    // look likely.
    Progress* progress = nullptr;
    Desk desk = Desk::Brief;
    bool wants_leg = false;
};

} // namespace ebertan::core
