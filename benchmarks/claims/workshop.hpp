#pragma once

#include <ebertan/ebertan.hpp>
#include <ebertan/plugin/npc.hpp>

#include <functional>

namespace ebertan::bench {

// Four workers for each bench, scattered over level ground that grows with them.
class Workshop {
public:
    // With `is_locked`, a wall keeps all workers from all benches.
    explicit Workshop(uint32_t benches, bool is_locked = false);
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;

    // Gives the nanoseconds that they took.
    double run(uint32_t ticks);

    std::function<void(Npc)> think = [](Npc /*npc*/) {};

private:
    ebt_behaviour behaviour_ = defaults<ebt_behaviour>();
    const ebt_behaviour* behaviours_ = &behaviour_;
    ebt_library library_ = defaults<ebt_library>();

public:
    World world; // last, as the library must outlive it
};

} // namespace ebertan::bench
