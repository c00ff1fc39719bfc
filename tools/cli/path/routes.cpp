#include "ground.hpp"
#include "output/json.hpp"
#include "output/table.hpp"
#include "output/text.hpp"
#include "path/path.hpp"
#include "path/route_picture.hpp"
#include "utf8_path.hpp"

#include <fmt/format.h>

namespace ebertan::cli {
namespace {

std::vector<std::pair<ebt_cell, ebt_cell>> links_in(std::span<const ebt_cell> cells) {
    std::vector<std::pair<ebt_cell, ebt_cell>> links;
    for (size_t index = 1; index < cells.size(); ++index) {
        const ebt_cell from = cells[index - 1];
        const ebt_cell to = cells[index];
        if (std::abs(to.x - from.x) > 1 || std::abs(to.z - from.z) > 1) {
            links.emplace_back(from, to);
        }
    }
    return links;
}

Route find_route(World& world, const PathRequest& request, const char* mover, ebt_cell from, ebt_cell to) {
    if (request.prepare || request.algorithm == EBT_PATH_FAST) {
        world.prepare_paths(mover, request.algorithm);
    }
    auto query = defaults<ebt_path_query>();
    query.algorithm = request.algorithm;
    query.from = from;
    query.to = to;
    query.mover = mover;
    query.want_way_points = 1;
    query.want_searched =
        request.picture && request.movers.size() <= 1 ? 1 : 0; // several would hide each other
    const ebt_path path = world.find_path(query);
    return {.mover = mover,
            .cost = path.cost,
            .method = path.method,
            .expanded = path.nodes_expanded,
            .cells = {path.cells, path.cells + path.cell_count},
            .way_points = {path.way_points, path.way_points + path.way_point_count},
            .searched = {path.searched, path.searched + path.searched_count},
            .links = links_in({path.cells, path.cell_count})};
}

Json cells_json(const std::vector<ebt_cell>& cells) {
    Json::Array pairs;
    for (const ebt_cell cell : cells) {
        pairs.emplace_back(Json::Array{cell.x, cell.z});
    }
    return pairs;
}

Json links_json(const Route& route) {
    Json::Array links;
    for (const auto& [from, to] : route.links) {
        links.push_back(cells_json({from, to}));
    }
    return links;
}

// "4,16 9,16 (link) 20,3 24,3"
std::string way_point_words(const Route& route) {
    std::string words;
    for (size_t index = 0; index < route.way_points.size(); ++index) {
        const ebt_cell cell = route.way_points[index];
        if (index > 0 && route.has_link(route.way_points[index - 1], cell)) {
            words += " (link)";
        }
        append_item(words, fmt::format("{},{}", cell.x, cell.z), " ");
    }
    return words;
}

Json routes_json(const std::vector<Route>& routes) {
    Json::Array documents;
    for (const Route& route : routes) {
        documents.emplace_back(Json::Object{{"cost", route.cells.empty() ? Json() : Json(route.cost)},
                                            {"mover", route.mover},
                                            {"method", route.method},
                                            {"expanded", route.expanded},
                                            {"cells", cells_json(route.cells)},
                                            {"way_points", cells_json(route.way_points)},
                                            {"links", links_json(route)}});
    }
    if (routes.size() == 1) {
        return documents.front();
    }
    return Json::Object{{"routes", documents}};
}

Table routes_table(const std::vector<Route>& routes, bool is_drawn) {
    Table table({{"mover"},
                 numbers("cost"),
                 numbers("cells"),
                 numbers("expanded"),
                 {"method"},
                 {"drawn in"},
                 {"way-points"}});
    for (size_t index = 0; index < routes.size(); ++index) {
        const Route& route = routes[index];
        table.add({route.mover == nullptr ? "" : route.mover,
                   route.cells.empty() ? "no path" : decimal(route.cost, 2), grouped(route.cells.size()),
                   grouped(route.expanded), route.method, is_drawn ? route_colour_name(index) : "",
                   way_point_words(route)});
    }
    return table;
}

} // namespace

void show_routes(World& world, const PathRequest& request, ebt_cell from, ebt_cell to) {
    const ebt_world_info info = world.info();
    check_on_map(from, info.width, info.depth, request.map + ": the start");
    check_on_map(to, info.width, info.depth, request.map + ": the goal");

    std::vector<Route> routes;
    routes.reserve(request.movers.size());
    for (const std::string& mover : request.movers) {
        routes.push_back(find_route(world, request, mover.c_str(), from, to));
    }
    if (routes.empty()) {
        routes.push_back(find_route(world, request, nullptr, from, to));
    }
    if (request.picture) {
        draw_routes(world, routes, from, to).save_png(utf8_path(*request.picture));
    }
    if (request.json) {
        routes_json(routes).print();
    } else {
        routes_table(routes, request.picture.has_value()).print();
    }
}

} // namespace ebertan::cli
