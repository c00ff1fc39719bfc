#pragma once

#include "assembly/repertoire.hpp"
#include "minds/minds.hpp"

namespace ebertan::core {

// Calls a plugin's or a script's hooks for one mover, and checks what they answer.
class MoverHooks {
public:
    MoverHooks(Repertoire::Hooks<ebt_mover_hooks> hooks, HooksDefinition definition, uint32_t mover,
               Setup& setup, const Scene& scene, Movers& movers, Minds& minds, const Log& log)
        : hooks_(*hooks.descriptor), footprint_(*hooks.footprint), are_the_games_(hooks.is_the_games),
          definition_(std::move(definition)), mover_(mover), setup_(setup), scene_(scene), movers_(movers),
          minds_(minds), log_(log) {}

    // Has the mover call them from now on. If that prices the map, faults in costs go to `diagnostics`. Later
    // ones go to the log, and those cells keep their listed costs.
    void attach(Walkers& walkers, Diagnostics& diagnostics);
    // Again, after another world has had the ground.
    void attach_to_ground();

private:
    void price(const Area& area, std::span<float> costs);
    bool price(std::span<ebt_ground> cells, Diagnostics& diagnostics);
    Gait travel(NpcIndex npc, Cell from, Cell to, uint32_t pace, float speed);

    const ebt_mover_hooks& hooks_;
    Footprint& footprint_;
    bool are_the_games_;
    HooksDefinition definition_;
    uint32_t mover_;
    Setup& setup_;
    const Scene& scene_;
    Movers& movers_;
    Minds& minds_;
    const Log& log_;
    Diagnostics* loading_ = nullptr;
    NameTable animations_;
};

} // namespace ebertan::core
