#include "simulation/placement.hpp"

#include "assembly/stand_ins.hpp"
#include "foundation/limits.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

constexpr uint32_t blind_tries = 16;

Area area_of(const GroupDefinition& group, const Grid& grid) {
    if (group.position) {
        return {*group.position, 1, 1};
    }
    return group.area.value_or(grid.whole());
}

bool can_stand(const Movers& movers, const GroupDefinition& group, Cell cell) {
    return movers[group.mover].graph().can_stand(cell);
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
        if (!grid_.contains(cell)) {
            return;
        }
        if (!can_stand(movers_, group, cell)) {
            diagnostics_.error(group.place_source, cannot_stand(group, cell));
        }
        taken_[grid_.index(cell)] = true;
    }

    void scatter(const GroupDefinition& group, std::vector<Cell>& cells) {
        const Area area = area_of(group, grid_);
        if (!grid_.contains_all(area)) {
            return;
        }
        for (uint32_t placed = 0; placed < group.count; ++placed) {
            const auto cell =
                try_for_cell(area, scene_.now, next_handle(cells), [&](Cell at) { return is_free(group, at); });
            if (!cell) {
                deal_out(group, area, placed, cells);
                return;
            }
            take(*cell, cells);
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
            take(free.back(), cells);
            free.pop_back();
        }
    }

    static ebt_npc next_handle(const std::vector<Cell>& cells) {
        return make_handle(static_cast<NpcIndex>(cells.size()), 1);
    }

    [[nodiscard]] bool is_free(const GroupDefinition& group, Cell cell) const {
        return !taken_[grid_.index(cell)] && can_stand(movers_, group, cell);
    }

    void take(Cell cell, std::vector<Cell>& cells) {
        taken_[grid_.index(cell)] = true;
        cells.push_back(cell);
    }

    const Scene& scene_;
    const Movers& movers_;
    Grid grid_;
    Diagnostics& diagnostics_;
    std::vector<bool> taken_;
};

} // namespace

void check_places(const ScenarioDefinition& scenario, const Grid& grid, Diagnostics& diagnostics) {
    if (has_stand_in_ground(scenario)) {
        return;
    }
    const auto check_on_map = [&](Cell cell, const Source& source, std::string_view what) {
        if (!grid.contains(cell)) {
            diagnostics.error(source, off_the_map(what, cell, grid));
        }
        return grid.contains(cell);
    };
    for (const ObjectDefinition& object : scenario.objects) {
        check_on_map(object.cell, object.source, "object at");
    }
    std::unordered_map<CellIndex, const GroupDefinition*> claims;
    for (const GroupDefinition& group : scenario.groups) {
        const Area area = area_of(group, grid);
        const Cell cell = area.corner;
        if (!group.position && !grid.contains_all(area)) {
            diagnostics.error(
                group.place_source,
                fmt::format("the area of {} by {} at {},{} reaches off the map, which is {} by {}", area.width,
                            area.depth, cell.x, cell.z, grid.width, grid.depth));
        } else if (group.position && !group.place_source.file.empty() &&
                   check_on_map(cell, group.place_source, "position")) {
            if (const GroupDefinition* first = claims.try_emplace(grid.index(cell), &group).first->second;
                first != &group) {
                diagnostics.error(group.place_source,
                                  fmt::format("the cell {},{} is already taken by {} ({})", cell.x, cell.z,
                                              first->name, line_of(first->source, group.place_source)));
            }
        }
        for (const TaskDefinition& task : group.tasks) {
            for (const TaskPlace& place : task.places) {
                if (!place.object) {
                    check_on_map(place.cell, place.source, "place");
                }
            }
        }
    }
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
        } else if (scene.terrain.grid().contains(*group.position)) {
            cells.push_back(*group.position);
        }
    }
    return cells;
}

// One with a position takes it even if another stands there now.
Cell place_latecomer(const Scene& scene, const Movers& movers, const GroupDefinition& group, uint32_t placed,
                     ebt_npc npc) {
    if (group.position) {
        return can_stand(movers, group, *group.position)
                   ? *group.position
                   : throw InputError(group.place_source, cannot_stand(group, *group.position));
    }
    if (const std::optional<Cell> cell = place_again(scene, movers, group, npc)) {
        return *cell;
    }
    const Area area = area_of(group, scene.terrain.grid());
    const Grid cells{area.width, area.depth};
    const uint64_t first = scene.now.random_bits(npc, Purpose::Placement, blind_tries) % cells.cell_count();
    for (uint64_t index = first; index < first + cells.cell_count(); ++index) {
        const Cell cell = area.corner + cells.cell(static_cast<CellIndex>(index % cells.cell_count()));
        if (scene.roster.occupant(cell) == nobody && can_stand(movers, group, cell)) {
            return cell;
        }
    }
    throw InputError(group.source, too_few_cells(group, placed));
}

std::optional<Cell> place_again(const Scene& scene, const Movers& movers, const GroupDefinition& group,
                                ebt_npc npc) {
    return try_for_cell(area_of(group, scene.terrain.grid()), scene.now, npc, [&](Cell cell) {
        return scene.roster.occupant(cell) == nobody && can_stand(movers, group, cell);
    });
}

} // namespace ebertan::core
