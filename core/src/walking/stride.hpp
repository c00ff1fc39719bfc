#pragma once

#include "foundation/cell.hpp"
#include "foundation/point.hpp"

namespace ebertan::core {

class Archive;

inline Point offset_of(Cell cells) {
    return {static_cast<float>(cells.x), 0, static_cast<float>(cells.z)};
}

// How a body follows the cell that it has taken. It is worked out once for each step, and gives the pose at any
// time, so a tick spends nothing on those who are in mid-step. Offsets are from the middle of that cell, in
// cells, but for heights, which are in world units. Times are in ticks.
struct alignas(64) Stride {
    struct Moving {
        Point offset;
        Point velocity;
    };

    struct Pace {
        float ticks; // that the step takes at full speed
        float acceleration;
        bool is_sluggish; // it needs more than half a cell to reach its speed, so its steps must wait for it
        float cells_left; // after this step
    };

    void rest_at(Point offset);

    // In a straight line at one speed, to the middle.
    void go_steadily(const Moving& now, float duration);

    // Its anchor has moved by `advance`. It stays so far behind that it can stop there if no other step
    // follows.
    void go_smoothly(const Moving& now, Point next_anchor, Point advance, const Pace& pace);

    // From another place, in the time that is left.
    void go_on_from(const Moving& now, float ticks_left);

    // So long after the end of the step, or before it.
    [[nodiscard]] Moving at(double overtime) const;

    void transfer(Archive& archive, double overtime);

    Point start{};
    Point anchor{}; // where it comes to rest; on the straight line that it walks
    Point first_velocity{};
    Point last_velocity{};
    float ticks = 0; // 0 at rest
    float ramp = 0;  // in which the one velocity becomes the other
    float brake = 0; // after the step
    SmallCell leg_end{};

private:
    [[nodiscard]] Moving unaided(float time) const;
};

} // namespace ebertan::core
