// What the user can ask of the running world.
#pragma once

#include <ebertan/ebertan.hpp>

#include <variant>

namespace ebertan::studio {

struct Breakpoint {
    std::string behaviour;
    std::string state;
    ebt_npc npc = 0; // 0 for any

    bool operator==(const Breakpoint&) const = default;
};

namespace orders {

struct Possess {
    ebt_npc npc; // 0 lets go
};

struct Walk {
    Cell goal;
};

struct Cast {
    std::string action;
    ebt_npc target;
};

struct Assign {
    ebt_npc npc;
    std::string machine;
};

} // namespace orders

// An order changes what happens, so only the present takes one.
using Order = std::variant<orders::Possess, orders::Walk, orders::Cast, orders::Assign>;

namespace controls {

struct Play {};
struct Pause {};
struct Step {};
struct Restart {};
struct Branch {}; // makes the tick that is shown the present, and drops the future
struct Live {};   // back to the game as it is now

struct Speed {
    double speed;
};

struct Seek {
    uint32_t tick;
};

using Breakpoints = std::vector<Breakpoint>;

} // namespace controls

using Control =
    std::variant<controls::Play, controls::Pause, controls::Step, controls::Restart, controls::Branch,
                 controls::Live, controls::Speed, controls::Seek, controls::Breakpoints, Order>;

// Throws std::runtime_error.
Control read_control(std::string_view json);

} // namespace ebertan::studio
