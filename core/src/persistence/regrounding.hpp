#pragma once

#include "simulation/world.hpp"

namespace ebertan::core {

// What a reload does to the ground. Where it can, it edits the ground that there is, so that the tables are
// repaired and not built again.
class Regrounding {
public:
    // Throws InputError for a map that the world cannot go on with.
    Regrounding(const World& earlier, const Content& content);

    // The steps, in their order.

    // Once the content has every mover.
    std::shared_ptr<Ground> ground_for(const Content& content);
    // Once the new world has defined its movers, and before any is used.
    void pass_costs_over(Ground& ground) const;
    // Once they have their hooks.
    void pass_tables_over(Ground& ground) const;
    void finish() const;

    // At any time before the finish.
    void undo();

private:
    void lay_terrain(const MapDefinition& map);
    [[nodiscard]] bool keeps_the_ground(const Content& content) const;

    const World& earlier_;
    Ground& before_;
    Ground::State state_before_;
    std::optional<Terrain> terrain_; // if the map has been read anew, and has no ground of its own
    std::map<uint32_t, Movers::Edition> replaced_movers_;
};

} // namespace ebertan::core
