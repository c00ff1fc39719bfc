#pragma once

#include "bench/ways.hpp"
#include "host.hpp"

namespace ebertan::cli {

inline constexpr uint32_t usual_npc_count = 10'000;

struct Workload {
    bool operator==(const Workload&) const = default;

    uint32_t npcs = 0;
    uint32_t every = 1; // ticks between an NPC's thinks
};

// The shipped `patrol` scenario, with every NPC driven in this way. `own` is null, or a library that
// only this world has.
World patrol_world(Host& host, const Way& way, Workload workload, const ebt_library* own = nullptr);

} // namespace ebertan::cli
