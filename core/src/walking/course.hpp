#pragma once

#include "ground/terrain/space.hpp"

#include <vector>

namespace ebertan::core {

// Where one who is steered is going, and how that goes. All is in world units.
struct Course {
    enum class Mode : uint8_t { Idle, Going, Arrived, Dodging }; // the last flees from one cell to the next

    // How far the point is from the straight leg that it is on.
    [[nodiscard]] float distance_off_leg(Point point) const;

    // Likewise, but at any height between its ends', as a leg need not follow the ground.
    [[nodiscard]] float distance_astray(Point point) const;

    // Whether it goes to this cell, or has got there, with no floor named.
    [[nodiscard]] bool is_bound_for(Cell cell) const {
        return (mode == Mode::Going || mode == Mode::Arrived) && !chases && !goal.has_floor &&
               goal.cell == cell;
    }

    // Whether the point is at the end of that leg, or just past it.
    [[nodiscard]] bool ends_leg_at(Point point, const Space& space) const;

    // The way to go from a point, so as to be back on the leg a little further on. Only one who floats makes
    // for its height too, and any other just climbs as the leg does.
    [[nodiscard]] Point bearing_from(Point point, float cell_size, bool floats) const;

    // Along its route, to the end.
    [[nodiscard]] float way_left(Point point) const;

    void note_move(float cells, uint32_t tick_rate);

    // Takes up the next leg of a given route. Returns false at its end.
    bool turn_corner();

    // Takes up whichever of its next few legs is nearest, but for one that a wall may lie before.
    void catch_up(Point point, float slack);

    void drop_route();
    void transfer(Archive& archive);

    Mode mode = Mode::Idle;
    Place goal{};        // with a height, even if it has no floor
    float within = 0;    // cells
    bool chases = false; // the goal moves
    bool flees = false;
    float settled_gap = 0; // cells from the goal, when it arrived

    // While it is away after someone or something, a cell near these two points is on their floor.
    bool is_away = false;
    Point started_at{};
    Point left_at{};

    bool has_leg = false;
    Point from{};
    Point next{};

    // A route that the game gives.
    bool has_route = false;
    bool falls_short = false;
    std::vector<Point> corners{}; // after `next`, the last first
    Point routed_to{};
    uint32_t request = 0;  // that waits for its answer
    uint32_t asked_at = 0; // a tick

    Point was_at{};           // at the last tick
    float moved = 0;          // cells, in the tick before that
    float pace = 0;           // cells a second, of late, as the game need not move it in every tick
    float headway = 0;        // cells, since it was last seen to get on
    uint32_t stuck_ticks = 0; // likewise
    Point bearing{};          // of length 1, before any dodge
    float speed = 0;          // cells a second
    Point velocity{};
    float heading = 0;
};

} // namespace ebertan::core
