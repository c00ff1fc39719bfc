// The ground, changes to it, and paths over it.
#include "api/handle.hpp"
#include "ground/paths/links.hpp"
#include "ground/paths/way_points.hpp"

#include <fmt/format.h>

using namespace ebertan::core;
using ebertan::composed_or_empty;

namespace {

void require_on_map(const Grid& grid, Cell cell, const char* what) {
    if (!grid.contains(cell)) {
        throw Misuse(off_the_map(what, cell, grid));
    }
}

Cell cell_at(const Space& space, Point point) {
    const std::optional<Cell> cell = space.cell_under(point);
    return cell ? *cell : throw Misuse(space.outside("point", point));
}

const Terrain& terrain_of(const ebt_world* world) {
    require_map(loaded(world));
    return loaded(world).state.scene.terrain;
}

MapEdit checked_edit(const World& world, const ebt_map_edit& given) {
    require_map(world);
    const Grid& grid = world.state.scene.terrain.grid();
    const auto side = [](uint32_t cells) {
        return static_cast<int32_t>(std::clamp<uint32_t>(cells, 1, INT32_MAX));
    };
    MapEdit edit{{given.corner, side(given.width), side(given.depth)}};
    if (!grid.contains_all(edit.area)) {
        throw Misuse(fmt::format("the area of {} by {} at {},{} reaches off the map, which is {} by {}",
                                 edit.area.width, edit.area.depth, given.corner.x, given.corner.z, grid.width,
                                 grid.depth));
    }
    if (given.kind != nullptr) {
        edit.kind = kind_named(world, given.kind);
    }
    if (given.has_height != 0) {
        edit.height = within(given.height, -highest_ground, highest_ground, "height");
    }
    if (given.has_obstacle != 0) {
        edit.obstacle = within(given.obstacle, 0, highest_ground, "obstacle");
    }
    return edit;
}

const char* name_of(PathMethod method) {
    constexpr std::array names{"regions",     "straight line", "grid",      "landmarks",
                               "jump points", "portals",       "flow field"};
    return names.at(static_cast<size_t>(method));
}

// Appends it to what is kept, and adds to `cost`.
PathResult find_walk(Pathfinder& paths, const ebt_path_query& query, Cell from, Cell to, PathAnswer& kept,
                     double& cost) {
    const Trip trip{.from = from, .to = to, .searched = query.want_searched != 0 ? &kept.searched : nullptr};
    const PathResult result = paths.find(trip, algorithm_of(query.algorithm), kept.steps);
    if (!result.found) {
        return result;
    }
    kept.cells.push_back(from);
    std::transform(kept.steps.rbegin(), kept.steps.rend(), std::back_inserter(kept.cells),
                   [cell = from](Direction step) mutable { return cell = cell + direction_offsets[step]; });
    if (query.want_way_points != 0) {
        std::ranges::copy(way_points(paths.graph(), from, kept.steps), std::back_inserter(kept.way_points));
    }
    cost += paths.graph().true_cost(from, kept.steps);
    return result;
}

// A link costs as much as a walk of the same time, at the usual speed.
ebt_path find_path(Pathfinder& paths, std::span<const Passage> passages, const ebt_path_query& query,
                   PathAnswer& kept) {
    kept.cells.clear();
    kept.way_points.clear();
    kept.searched.clear();
    const Journey journey{query.from, query.to, CharacterDefinition().walk_speed};
    Itinerary itinerary =
        passages.empty() ? Itinerary()
                         : choose_passages(paths, passages, journey, algorithm_of(query.algorithm), UINT32_MAX);
    double cost = 0;
    uint32_t expanded = 0;
    Cell from = query.from;
    bool is_whole = true;
    for (; !itinerary.passages.empty(); itinerary.passages.pop_back()) {
        const Passage& passage = passages[itinerary.passages.back()];
        const PathResult leg =
            find_walk(paths, query, std::exchange(from, passage.to), passage.from, kept, cost);
        expanded += leg.expanded;
        is_whole = is_whole && leg.found;
        cost += double{passage.seconds} * journey.speed;
    }
    const PathResult result = find_walk(paths, query, from, query.to, kept, cost);
    if (!is_whole || !result.found) {
        kept.cells.clear();
        kept.way_points.clear();
        cost = 0;
    }
    return {
        .cell_count = static_cast<uint32_t>(kept.cells.size()),
        .cells = kept.cells.data(),
        .cost = cost,
        .method = name_of(result.method),
        .nodes_expanded = expanded + result.expanded,
        .way_point_count = static_cast<uint32_t>(kept.way_points.size()),
        .way_points = kept.way_points.data(),
        .searched = kept.searched.data(),
        .searched_count = static_cast<uint32_t>(kept.searched.size()),
    };
}

} // namespace

ebt_status ebt_world_ground(const ebt_world* world, ebt_ground_info* info) {
    return at_boundary(__func__, [&] {
        const Terrain& terrain = terrain_of(world);
        answer({.kind_count = static_cast<uint32_t>(terrain.kinds().size()),
                .heights = terrain.heights().data(),
                .obstacles = terrain.obstacles().data(),
                .kinds = terrain.painted().data(),
                .cell_size = loaded(world).content.scenario.map.cell_size,
                .version = terrain.fingerprint() ^ terrain.hash()},
               info, "info");
    });
}

ebt_status ebt_world_kind(const ebt_world* world, uint32_t kind, ebt_kind_info* info) {
    return at_boundary(__func__, [&] {
        const auto& kinds = terrain_of(world).kinds();
        require_index(kind, kinds.size(), "kind");
        answer({.colour = static_cast<int32_t>(kinds[kind].colour.value_or(UINT32_MAX)),
                .name = kinds[kind].name.c_str()},
               info, "info");
    });
}

ebt_status ebt_world_cell_at(const ebt_world* world, ebt_point point, ebt_cell* cell) {
    return at_boundary(__func__,
                       [&] { required(cell, "cell") = cell_at(loaded(world).state.scene.space, point); });
}

ebt_status ebt_world_point_at(const ebt_world* world, ebt_cell cell, ebt_point* point) {
    return at_boundary(__func__, [&] {
        const Space& space = loaded(world).state.scene.space;
        if (!space.contains(cell)) {
            throw Misuse(space.outside("cell", cell));
        }
        required(point, "point") = space.middle(cell, space.has_map() ? space.terrain().height(cell) : 0);
    });
}

ebt_status ebt_world_line_of_sight(const ebt_world* world, ebt_point from, ebt_point to, uint32_t* clear) {
    return at_boundary(__func__, [&] {
        const Terrain& terrain = terrain_of(world);
        const auto eye_at = [&](ebt_point point) {
            const Cell cell = cell_at(loaded(world).state.scene.space, point);
            if (!terrain.has_ground(cell)) {
                throw Misuse(fmt::format("there is no ground at {},{}", cell.x, cell.z));
            }
            return Eye{cell, point.y - terrain.height(cell)};
        };
        required(clear, "clear") = line_of_sight(terrain, eye_at(from), eye_at(to)) ? 1 : 0;
    });
}

ebt_status ebt_world_edit_map(ebt_world* world, const ebt_map_edit* edit) {
    return at_boundary(__func__, [&] {
        submit(world, checked_edit(loaded(world), options_from(&required(edit, "edit"), "edit")));
    });
}

ebt_status ebt_world_set_terrain_cost(ebt_world* world, const char* mover, const char* kind, float cost) {
    return at_boundary(__func__, [&] {
        submit(world, input::SetCost{composed_or_empty(mover), name_from(kind, "kind"), cost});
    });
}

ebt_status ebt_world_find_path(ebt_world* world, const ebt_path_query* query, ebt_path* path) {
    return at_boundary(__func__, [&] {
        const World& scenario = loaded(world);
        const ebt_path_query given = options_from(&required(query, "query"), "query");
        require_on_map(terrain_of(world).grid(), given.from, "start");
        require_on_map(terrain_of(world).grid(), given.to, "goal");
        const uint32_t mover = mover_named(scenario, composed_or_empty(given.mover));
        answer(find_path(scenario.ground->movers.use(mover), scenario.state.walkers.crossings().passages(),
                         given, world->path),
               path, "path");
    });
}

ebt_status ebt_world_prepare_paths(ebt_world* world, const char* mover, uint32_t algorithm) {
    return at_boundary(__func__,
                       [&] { submit(world, input::PreparePaths{composed_or_empty(mover), algorithm}); });
}
