#pragma once

#include "output/picture.hpp"

#include <ebertan/ebertan.hpp>

#include <span>

namespace ebertan::cli {

// An ebt_path that outlives the next query.
struct Route {
    const char* mover; // null for the default one
    double cost;
    std::string method;
    uint32_t expanded;
    std::vector<ebt_cell> cells;
    std::vector<ebt_cell> way_points;
    std::vector<ebt_cell> searched;
    std::vector<std::pair<ebt_cell, ebt_cell>> links; // those whose ends are not neighbours

    [[nodiscard]] bool has_link(ebt_cell from, ebt_cell to) const;
};

// The name of the colour in which the route at `index` is drawn.
const char* route_colour_name(size_t index);

Picture draw_routes(const World& world, std::span<const Route> routes, ebt_cell from, ebt_cell to);

} // namespace ebertan::cli
