// The two forms of `ebertan path`.
#pragma once

#include "host.hpp"
#include "map_flags.hpp"
#include "outputs.hpp"

namespace ebertan::cli {

struct PathRequest {
    std::string map;
    MapFlags map_flags;
    std::optional<ebt_cell> from;
    std::optional<ebt_cell> to;
    std::optional<std::string> queries;
    std::optional<float> height_scale;
    std::optional<float> max_step;
    std::optional<float> slope_cost;
    uint32_t algorithm = EBT_PATH_EXACT;
    std::vector<std::string> movers;
    std::optional<std::string> picture;
    Outputs outputs;
    bool prepare = false;
    bool json = false;
    HostSettings host;
};

// One route for each mover.
void show_routes(World& world, const PathRequest& request, ebt_cell from, ebt_cell to);

void answer_queries(World& world, const PathRequest& request, const std::string& file);

} // namespace ebertan::cli
