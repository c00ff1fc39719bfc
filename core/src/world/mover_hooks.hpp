#pragma once

#include "world/host.hpp"

namespace ebertan::core {

// Calls a plugin's or a script's hooks for one mover, and checks what they answer.
class MoverHooks {
public:
    MoverHooks(const ebt_mover_hooks& hooks, HooksDefinition definition, uint32_t mover, Host& host)
        : hooks_(hooks), definition_(std::move(definition)), mover_(mover), host_(host) {}

    // Has the mover call them from now on. Faults in costs go to `diagnostics` until `attach` returns, which
    // prices the whole map. Later ones go to the log, and those cells keep their listed costs.
    void attach(Diagnostics& diagnostics);

private:
    void price(const Area& area, std::span<float> costs);
    bool price(std::span<ebt_ground> cells, Diagnostics& diagnostics);
    Gait travel(NpcIndex npc, Cell from, Cell to, uint32_t pace, float speed);

    const ebt_mover_hooks& hooks_;
    HooksDefinition definition_;
    uint32_t mover_;
    Host& host_;
    Diagnostics* loading_ = nullptr;
    NameTable animations_;
};

} // namespace ebertan::core
