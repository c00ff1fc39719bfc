#include "persistence/regrounding.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

TerrainKindDefinition without_colour(TerrainKindDefinition kind) {
    kind.colour.reset();
    return kind;
}

template <class Part>
void pass_over(Part& from, Part& to, void (Part::*transfer)(Archive&) = &Part::transfer) {
    Archive writer;
    std::invoke(transfer, from, writer);
    Archive reader(writer.written()); // NOLINT(misc-const-correctness): reading moves it on
    std::invoke(transfer, to, reader);
}

} // namespace

Regrounding::Regrounding(const World& earlier, const Content& content)
    : earlier_(earlier), before_(*earlier.ground) {
    before_.copy_to(state_before_);
    if (content.has_map()) {
        lay_terrain(content.scenario.map);
    }
}

// The new map, with what play has changed.
void Regrounding::lay_terrain(const MapDefinition& map) {
    if (map.is_absent != earlier_.content.scenario.map.is_absent) {
        throw InputError(map.source, "a world cannot gain or lose its map while it runs");
    }
    Terrain& terrain = terrain_.emplace(map);
    if (!terrain.grid().contains_all(before_.terrain.grid().whole())) {
        throw InputError(map.source, "the map cannot shrink while the world runs");
    }
    pass_over(before_.terrain, terrain);
    const Roster& roster = earlier_.state.scene.roster;
    for (NpcIndex npc = 0; npc < roster.size(); ++npc) {
        if (const Cell cell = roster[npc].cell;
            roster[npc].present && !roster[npc].is_aloft && !terrain.has_ground(cell)) {
            throw InputError(map.source, fmt::format("there would be no ground under {}, at {},{}",
                                                     roster.name(npc), cell.x, cell.z));
        }
    }
}

bool Regrounding::keeps_the_ground(const Content& content) const {
    const Terrain& before = before_.terrain;
    const Terrain& now = terrain_ ? *terrain_ : before;
    const std::vector<MoverDefinition>& movers = earlier_.content.scenario.movers;
    constexpr auto name = &MoverDefinition::name;
    return now.grid() == before.grid() && now.cell_size() == before.cell_size() &&
           std::ranges::equal(now.kinds(), before.kinds(), {}, without_colour, without_colour) &&
           std::ranges::mismatch(movers, content.scenario.movers, {}, name, name).in1 == movers.end() &&
           earlier_.repertoire.has_the_hooks_of(content);
}

std::shared_ptr<Ground> Regrounding::ground_for(const Content& content) {
    if (!keeps_the_ground(content)) {
        std::optional<Terrain> terrain = std::exchange(terrain_, std::nullopt);
        return terrain ? std::make_shared<Ground>(*std::move(terrain))
                       : std::make_shared<Ground>(before_.terrain);
    }
    const std::vector<MoverDefinition>& movers = earlier_.content.scenario.movers;
    for (uint32_t mover = 0; mover < movers.size(); ++mover) {
        if (const MoverDefinition& now = content.scenario.movers[mover]; now != movers[mover]) {
            before_.movers.exchange(mover, replaced_movers_[mover] = {now});
        }
    }
    return earlier_.ground;
}

void Regrounding::pass_costs_over(Ground& ground) const {
    if (&ground != &before_) {
        pass_over(before_.movers, ground.movers, &Movers::transfer_costs);
    }
}

void Regrounding::pass_tables_over(Ground& ground) const {
    if (terrain_) {
        ground.terrain.resemble(*terrain_, [&](const Area& area) { ground.movers.refresh(area); });
    }
    for (const auto& [mover, edition] : replaced_movers_) {
        if (edition.paths) {
            pass_over(*edition.paths, ground.movers.use(mover));
        }
    }
    if (&ground != &before_ && ground.terrain.grid() == before_.terrain.grid()) {
        pass_over(before_.movers, ground.movers, &Movers::transfer_tables);
    }
}

void Regrounding::finish() const {
    if (terrain_) {
        before_.terrain.take_map_of(*terrain_);
    }
}

void Regrounding::undo() {
    for (auto& [mover, edition] : replaced_movers_) {
        before_.movers.exchange(mover, edition);
    }
    before_.movers.define(earlier_.content.scenario.movers);
    before_.restore(state_before_);
}

} // namespace ebertan::core
