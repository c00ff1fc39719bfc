#pragma once

#include "api/boundary.hpp"
#include "world/world.hpp"

namespace ebertan::core {

// What the last ebt_path points to.
struct PathAnswer {
    Steps steps;
    std::vector<Cell> cells;
    std::vector<Cell> way_points;
    std::vector<Cell> searched;
};

} // namespace ebertan::core

// What a game's ebt_world* points to.
struct ebt_world {
    ebertan::core::Log log;
    ebertan::core::ParallelFor parallel_for;
    ebertan::core::Catalog catalog; // without the plugins beside a scenario
    std::unique_ptr<ebertan::core::World> loaded = nullptr;
    ebertan::core::PathAnswer path{};
    bool busy = false;   // in a call that may call back into the game
    bool broken = false; // a tick failed half-way
};

namespace ebertan::core {

// A world that is not in the middle of a call.
template <class Handle>
Handle& idle(Handle* world) {
    if (required(world, "world").busy) {
        throw Misuse("the world is busy; it cannot be called from its own callbacks", EBT_WRONG_PHASE);
    }
    return *world;
}

inline World& loaded(const ebt_world* world) {
    if (!idle(world).loaded) {
        throw Misuse("the world is empty; call ebt_world_load first", EBT_WRONG_PHASE);
    }
    return *world->loaded;
}

class Busy {
public:
    explicit Busy(ebt_world& world) : world_(world) { world_.busy = true; }
    ~Busy() { world_.busy = false; }
    Busy(const Busy&) = delete;
    Busy& operator=(const Busy&) = delete;

private:
    ebt_world& world_;
};

// A folder of the installation, by its path from the library's own.
std::filesystem::path installed(const char* from_core);

} // namespace ebertan::core
