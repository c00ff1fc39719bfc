#include "simulation/placement.hpp"

#include "assembly/stand_ins.hpp"
#include "foundation/limits.hpp"

#include <fmt/format.h>

#include <set>

namespace ebertan::core {
namespace {

constexpr uint32_t blind_tries = 16;

Area area_of(const GroupDefinition& group, const Space& space) {
    if (group.position) {
        return {*group.position, 1, 1};
    }
    return group.area.value_or(space.bounds());
}

bool lies_within(const Area& area, const Space& space) {
    return space.contains(area.corner) && space.contains(area.beyond() - Cell{1, 1});
}

// If so it needs no ground, and takes up no cell.
bool starts_aloft(const Space& space, const GroupDefinition& group, Cell cell) {
    return !space.has_map() || ((group.spot.y || group.spot.point) && space.has_ground(cell) &&
                                starting_place(space, group, cell).is_aloft);
}

bool can_stand(const Scene& scene, const Movers& movers, const GroupDefinition& group, Cell cell) {
    return starts_aloft(scene.space, group, cell) || movers[group.mover].graph().can_stand(cell);
}

bool has_room(const Scene& scene, const Movers& movers, const GroupDefinition& group, Cell cell) {
    return starts_aloft(scene.space, group, cell) ||
           (scene.roster.occupant(cell) == nobody && can_stand(scene, movers, group, cell));
}

std::string cannot_stand(const GroupDefinition& group, Cell cell) {
    return fmt::format("{} cannot stand at {},{}", group.name, cell.x, cell.z);
}

// Tries a few cells of the area at random.
template <class IsFree>
std::optional<Cell> try_for_cell(const Area& area, const Moment& now, ebt_npc npc, IsFree is_free) {
    const Grid cells{area.width, area.depth};
    for (uint32_t draw = 0; draw < blind_tries; ++draw) {
        const auto index =
            static_cast<CellIndex>(now.random_bits(npc, Purpose::Placement, draw) % cells.cell_count());
        if (const Cell cell = area.corner + cells.cell(index); is_free(cell)) {
            return cell;
        }
    }
    return std::nullopt;
}

class Placement {
public:
    Placement(const Scene& scene, const Movers& movers, Diagnostics& diagnostics)
        : scene_(scene), movers_(movers), grid_(scene.terrain.grid()), diagnostics_(diagnostics),
          taken_(grid_.cell_count()) {}

    // Every <NPC> claims its cell before any <Spawn> chooses.
    void claim(const GroupDefinition& group, Cell cell) {
        if (!scene_.space.contains(cell) || starts_aloft(scene_.space, group, cell)) {
            return;
        }
        if (!can_stand(scene_, movers_, group, cell)) {
            diagnostics_.error(group.place_source, cannot_stand(group, cell));
        }
        taken_[grid_.index(cell)] = true;
    }

    void scatter(const GroupDefinition& group, std::vector<Cell>& cells) {
        taken_aloft_.clear();
        const Area area = area_of(group, scene_.space);
        if (!lies_within(area, scene_.space)) {
            return;
        }
        for (uint32_t placed = 0; placed < group.count; ++placed) {
            const auto cell =
                try_for_cell(area, scene_.now, next_handle(cells), [&](Cell at) { return is_free(group, at); });
            if (!cell) {
                deal_out(group, area, placed, cells);
                return;
            }
            take(group, *cell, cells);
        }
    }

private:
    // For an area too full to find room in by chance: lists its free cells, and draws from those.
    void deal_out(const GroupDefinition& group, const Area& area, uint32_t placed, std::vector<Cell>& cells) {
        std::vector<Cell> free;
        const Grid area_cells{area.width, area.depth};
        for (CellIndex index = 0; index < area_cells.cell_count(); ++index) {
            if (const Cell cell = area.corner + area_cells.cell(index); is_free(group, cell)) {
                free.push_back(cell);
            }
        }
        if (placed + free.size() < group.count) {
            diagnostics_.error(group.source, too_few_cells(group, placed + free.size()));
            return;
        }
        for (; placed < group.count; ++placed) {
            const uint64_t bits = scene_.now.random_bits(next_handle(cells), Purpose::Placement, blind_tries);
            std::swap(free[bits % free.size()], free.back());
            take(group, free.back(), cells);
            free.pop_back();
        }
    }

    static ebt_npc next_handle(const std::vector<Cell>& cells) {
        return make_handle(static_cast<NpcIndex>(cells.size()), 1);
    }

    [[nodiscard]] bool is_free(const GroupDefinition& group, Cell cell) const {
        return starts_aloft(scene_.space, group, cell)
                   ? !taken_aloft_.contains({cell.x, cell.z})
                   : !taken_[grid_.index(cell)] && can_stand(scene_, movers_, group, cell);
    }

    void take(const GroupDefinition& group, Cell cell, std::vector<Cell>& cells) {
        if (starts_aloft(scene_.space, group, cell)) {
            taken_aloft_.emplace(cell.x, cell.z);
        } else {
            taken_[grid_.index(cell)] = true;
        }
        cells.push_back(cell);
    }

    const Scene& scene_;
    const Movers& movers_;
    Grid grid_;
    Diagnostics& diagnostics_;
    std::vector<bool> taken_;
    std::set<std::pair<int32_t, int32_t>> taken_aloft_; // by the group that is being placed
};

bool check_on_map(const Space& space, Cell cell, const Source& source, std::string_view what,
                  Diagnostics& diagnostics) {
    if (!space.contains(cell)) {
        diagnostics.error(source, space.outside(what, cell));
    }
    return space.contains(cell);
}

void check_links(std::span<const LinkDefinition> links, const Space& space, Diagnostics& diagnostics) {
    for (const LinkDefinition& link : links) {
        for (const Cell end : {link.from, link.to}) {
            if (check_on_map(space, end, link.source, "link's end", diagnostics) && !space.has_ground(end)) {
                diagnostics.error(link.source,
                                  fmt::format("there is no ground at the link's end {},{}", end.x, end.z));
            } else if (space.contains(end) && space.terrain().obstacle(space.terrain().grid().index(end)) > 0) {
                diagnostics.warning(
                    link.source,
                    fmt::format("no NPC can use this link while there is an obstacle at its end {},{}", end.x,
                                end.z));
            }
        }
        if (link.from == link.to && link.from != Cell{}) {
            diagnostics.error(link.source, "this link leads from a cell to itself");
        }
    }
}

void check_area(const GroupDefinition& group, const Space& space, Diagnostics& diagnostics) {
    const Area area = area_of(group, space);
    const std::string subject =
        fmt::format("the area of {} by {} at {},{}", area.width, area.depth, area.corner.x, area.corner.z);
    if (!space.has_map() && !group.area && !group.place_source.file.empty()) {
        diagnostics.error(group.source, "without a map, a <Spawn> needs an <Area>");
    } else if (!lies_within(area, space)) {
        diagnostics.error(group.place_source,
                          space.has_map() ? fmt::format("{} reaches off the map, which is {} by {}", subject,
                                                        space.bounds().width, space.bounds().depth)
                                          : subject + ' ' + Space::too_far_out());
    }
}

} // namespace

void check_places(const ScenarioDefinition& scenario, const Space& space, Diagnostics& diagnostics) {
    if (has_stand_in_ground(scenario)) {
        return;
    }
    check_links(scenario.map.links, space, diagnostics);
    for (const ObjectDefinition& object : scenario.objects) {
        check_on_map(space, object.cell, object.source, "object at", diagnostics);
    }
    std::unordered_map<CellIndex, const GroupDefinition*> claims;
    for (const GroupDefinition& group : scenario.groups) {
        const Cell cell = area_of(group, space).corner;
        if (!group.position) {
            check_area(group, space, diagnostics);
        } else if (!group.place_source.file.empty() &&
                   check_on_map(space, cell, group.place_source, "position", diagnostics) &&
                   !starts_aloft(space, group, cell)) {
            if (const GroupDefinition* first =
                    claims.try_emplace(space.terrain().grid().index(cell), &group).first->second;
                first != &group) {
                diagnostics.error(group.place_source,
                                  fmt::format("the cell {},{} is already taken by {} ({})", cell.x, cell.z,
                                              first->name, line_of(first->source, group.place_source)));
            }
        }
        for (const TaskDefinition& task : group.tasks) {
            for (const TaskPlace& place : task.places) {
                if (!place.object) {
                    check_on_map(space, place.cell, place.source, "place", diagnostics);
                }
            }
        }
    }
}

Place starting_place(const Space& space, const GroupDefinition& group, Cell cell) {
    if (group.spot.point && group.position == cell) {
        return space.place_of(*group.spot.point);
    }
    return group.spot.y || !space.has_map() ? space.place_of(space.middle(cell, group.spot.y.value_or(0)))
                                            : space.place_of(cell);
}

std::vector<Cell> place_npcs(const Scene& scene, const Movers& movers, const ScenarioDefinition& scenario,
                             Diagnostics& diagnostics) {
    if (has_stand_in_ground(scenario)) {
        return {};
    }
    Placement placement(scene, movers, diagnostics);
    for (const GroupDefinition& group : scenario.groups) {
        if (group.position && !group.place_source.file.empty()) {
            placement.claim(group, *group.position);
        }
    }
    std::vector<Cell> cells;
    for (const GroupDefinition& group : scenario.groups) {
        if (!group.position) {
            placement.scatter(group, cells);
            stop_if_flooded(diagnostics);
        } else if (scene.space.contains(*group.position)) {
            cells.push_back(*group.position);
        }
    }
    return cells;
}

// One with a position takes it even if another stands there now.
Cell place_latecomer(const Scene& scene, const Movers& movers, const GroupDefinition& group, uint32_t placed,
                     ebt_npc npc) {
    if (group.position) {
        return can_stand(scene, movers, group, *group.position)
                   ? *group.position
                   : throw InputError(group.place_source, cannot_stand(group, *group.position));
    }
    if (const std::optional<Cell> cell = place_again(scene, movers, group, npc)) {
        return *cell;
    }
    const Area area = area_of(group, scene.space);
    const Grid cells{area.width, area.depth};
    const uint64_t first = scene.now.random_bits(npc, Purpose::Placement, blind_tries) % cells.cell_count();
    for (uint64_t index = first; index < first + cells.cell_count(); ++index) {
        const Cell cell = area.corner + cells.cell(static_cast<CellIndex>(index % cells.cell_count()));
        if (has_room(scene, movers, group, cell)) {
            return cell;
        }
    }
    throw InputError(group.source, too_few_cells(group, placed));
}

std::optional<Cell> place_again(const Scene& scene, const Movers& movers, const GroupDefinition& group,
                                ebt_npc npc) {
    return try_for_cell(area_of(group, scene.space), scene.now, npc,
                        [&](Cell cell) { return has_room(scene, movers, group, cell); });
}

} // namespace ebertan::core
