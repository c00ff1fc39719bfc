#pragma once

#include "walking/feet.hpp"

namespace ebertan::core {

// Lends room to the few routes that are long at any one time, so that a long trip seldom allocates.
class RouteStore {
public:
    explicit RouteStore(Column<Walker>& walkers) : walkers_(walkers) {}

    // For a route that is about to have so many steps.
    void make_room(NpcIndex npc, size_t steps);

private:
    void restock();

    Column<Walker>& walkers_;
    std::vector<std::unique_ptr<Steps>> spare_;
    std::vector<NpcIndex> borrowers_;
};

} // namespace ebertan::core
