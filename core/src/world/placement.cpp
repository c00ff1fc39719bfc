#include "world/placement.hpp"

#include "formats/scenario/head_count.hpp"
#include "foundation/limits.hpp"
#include "world/stand_ins.hpp"

#include <fmt/core.h>

namespace ebertan::core {
namespace {

constexpr uint32_t blind_tries = 16;

Area area_of(const GroupDefinition& group, const Grid& grid) {
    if (group.position) {
        return {*group.position, 1, 1};
    }
    return group.area.value_or(grid.whole());
}

bool can_stand(const Systems& systems, const GroupDefinition& group, Cell cell) {
    return systems.movers[group.mover].graph().can_stand(cell);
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
    Placement(const Systems& systems, Diagnostics& diagnostics)
        : systems_(systems), grid_(systems.scene.terrain.grid()), diagnostics_(diagnostics),
          taken_(grid_.cell_count()) {}

    // Every <NPC> claims its cell before any <Spawn> chooses.
    void claim(const GroupDefinition& group, Cell cell) {
        if (!check_on_map(cell, group.place_source, "position")) {
            return;
        }
        if (!can_stand(systems_, group, cell)) {
            diagnostics_.error(group.place_source,
                               fmt::format("{} cannot stand at {},{}", group.name, cell.x, cell.z));
        } else if (const auto [claim, is_first] = claims_.try_emplace(grid_.index(cell), &group); !is_first) {
            diagnostics_.error(group.place_source,
                               fmt::format("the cell {},{} is already taken by {} ({})", cell.x, cell.z,
                                           claim->second->name,
                                           line_of(claim->second->source, group.place_source)));
        }
        taken_[grid_.index(cell)] = true;
    }

    void scatter(const GroupDefinition& group, std::vector<Cell>& cells) {
        const Area area = area_of(group, grid_);
        if (!grid_.contains_all(area)) {
            diagnostics_.error(
                group.place_source,
                fmt::format("the area of {} by {} at {},{} reaches off the map, which is {} by {}", area.width,
                            area.depth, area.corner.x, area.corner.z, grid_.width, grid_.depth));
            return;
        }
        for (uint32_t placed = 0; placed < group.count; ++placed) {
            const auto cell = try_for_cell(area, systems_.scene.now, next_handle(cells),
                                           [&](Cell at) { return is_free(group, at); });
            if (!cell) {
                deal_out(group, area, placed, cells);
                return;
            }
            take(*cell, cells);
        }
    }

    bool check_on_map(Cell cell, const Source& source, std::string_view what) {
        if (!grid_.contains(cell)) {
            diagnostics_.error(source, off_the_map(what, cell, grid_));
        }
        return grid_.contains(cell);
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
            const uint64_t bits =
                systems_.scene.now.random_bits(next_handle(cells), Purpose::Placement, blind_tries);
            std::swap(free[bits % free.size()], free.back());
            take(free.back(), cells);
            free.pop_back();
        }
    }

    static ebt_npc next_handle(const std::vector<Cell>& cells) {
        return make_handle(static_cast<NpcIndex>(cells.size()), 1);
    }

    [[nodiscard]] bool is_free(const GroupDefinition& group, Cell cell) const {
        return !taken_[grid_.index(cell)] && can_stand(systems_, group, cell);
    }

    void take(Cell cell, std::vector<Cell>& cells) {
        taken_[grid_.index(cell)] = true;
        cells.push_back(cell);
    }

    const Systems& systems_;
    Grid grid_;
    Diagnostics& diagnostics_;
    std::vector<bool> taken_;
    std::unordered_map<CellIndex, const GroupDefinition*> claims_;
};

} // namespace

std::vector<Cell> place_npcs(const Systems& systems, const ScenarioDefinition& scenario,
                             Diagnostics& diagnostics) {
    if (has_stand_in_ground(scenario)) {
        return {};
    }
    Placement placement(systems, diagnostics);
    for (const ObjectDefinition& object : scenario.objects) {
        placement.check_on_map(object.cell, object.source, "object at");
    }
    for (const GroupDefinition& group : scenario.groups) {
        if (group.position && !group.place_source.file.empty()) {
            placement.claim(group, *group.position);
        }
        for (const TaskDefinition& task : group.tasks) {
            for (const TaskPlace& place : task.places) {
                if (!place.object) {
                    placement.check_on_map(place.cell, place.source, "place");
                }
            }
        }
    }
    std::vector<Cell> cells;
    for (const GroupDefinition& group : scenario.groups) {
        if (!group.position) {
            placement.scatter(group, cells);
            stop_if_flooded(diagnostics);
        } else if (systems.scene.terrain.grid().contains(*group.position)) {
            cells.push_back(*group.position);
        }
    }
    return cells;
}

std::optional<Cell> place_again(const Systems& systems, const GroupDefinition& group, NpcIndex npc) {
    const Scene& scene = systems.scene;
    return try_for_cell(
        area_of(group, scene.terrain.grid()), scene.now, scene.roster[npc].handle,
        [&](Cell cell) { return scene.roster.occupant(cell) == nobody && can_stand(systems, group, cell); });
}

} // namespace ebertan::core
