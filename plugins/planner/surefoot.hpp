// The behaviour Surefoot.
#pragma once

#include "window.hpp"

namespace planner {

// Goes to the places of its tasks. Near slippery ground or a hazard it chooses each step itself. Elsewhere, and
// where its window shows no way, it leaves the path to the host, which sees the whole map.
struct Surefoot {
    static constexpr auto name = "Surefoot";
    static constexpr auto help = "Follows its tasks over slippery ground, and keeps clear of hazards";
    static constexpr std::array states{"Stand", "Walk", "Plan", "Steer"};
    static constexpr std::array animations{"idle", "walk", "idle", "balance"};
    static constexpr std::array parameters{
        ebertan::number_parameter("caution", "1", 0, 100,
                                  "the cells of detour that it would walk to save one hp"),
        ebertan::number_parameter("work", "1000", 1, 1e6, "the cells that it surveys or rates in one think")};

    enum class State : uint8_t { Stand, Walk, Plan, Steer };

    struct Settings {
        Settings(ebertan::Setup setup, ebertan::Parameters given);

        float caution;
        uint32_t work;
    };

    struct Memory {
        Window window;
        float nearest;     // the least distance that it has been from its goal
        uint32_t stuck_at; // the tick at which it stops waiting for its next cell to be free
        EBERTAN_FIELDS(window, nearest, stuck_at);
    };

    static State think(ebertan::Npc npc, State state, const Settings& settings, Memory& memory);
};

} // namespace planner
