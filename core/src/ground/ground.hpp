#pragma once

#include "ground/paths/movers.hpp"

namespace ebertan::core {

// The terrain, and the tables derived from it. It changes only by edits, and outlives a reload.
class Ground {
public:
    // How it differs from the map, and how far its tables have got. A copy shares nearly all of that.
    struct State {
        Terrain::State terrain;
        Movers::State movers;
    };

    explicit Ground(Terrain its_terrain) : terrain(std::move(its_terrain)) {}
    Ground(const Ground&) = delete;
    Ground& operator=(const Ground&) = delete;

    // The terrain must allow it.
    void edit(const MapEdit& edit) {
        terrain.edit(edit);
        movers.refresh(edit.area);
    }

    void copy_to(State& copy) const {
        copy.terrain = terrain.state();
        movers.copy_to(copy.movers);
    }

    void restore(const State& earlier) {
        terrain.restore(earlier.terrain, [&](const Area& area) { movers.undo(area); });
        movers.restore(earlier.movers);
    }

    [[nodiscard]] size_t bytes() const {
        return terrain.bytes() + occupants.size() * sizeof(uint32_t) + movers.bytes();
    }

    Terrain terrain;
    Movers movers{terrain};
    // Room for the roster to note who stands on each cell. It is here so that nothing else has the map's size.
    Column<uint32_t> occupants = Column<uint32_t>(terrain.grid().cell_count(), UINT32_MAX);
};

} // namespace ebertan::core
