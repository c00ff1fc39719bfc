#pragma once

#include "foundation/archive.hpp"

namespace ebertan::core {

// The way that a leader has come, along which its formation is laid out. It goes straight on at both ends.
// Points and distances are in world units.
class Trail {
public:
    struct Mark {
        Point point;
        Point ahead; // level, and of length 1
    };

    // `cell` is the side of one.
    void begin(Point position, Point ahead, float cell);

    // Keeps so much of it, and returns how far the leader has come. After a leap it begins again.
    float follow(Point position, float kept_length);

    // So far behind the leader, or if that is negative, in front.
    [[nodiscard]] Mark behind(float distance) const;

    // As far as the leader has really come, of what is kept.
    [[nodiscard]] float known_length() const;

    void transfer(Archive& archive);

private:
    struct Step {
        Point point{};
        float behind = 0; // the first of them

        void transfer(Archive& archive) { archive(point, behind); }
    };

    [[nodiscard]] Point point_behind(float distance) const;

    Point head_{};
    std::vector<Step> steps_ = std::vector<Step>(1); // a cell or more apart, the latest first
    Point first_ahead_{0, 0, -1};                    // the way that the leader went before those
    float cell_ = 1;
};

} // namespace ebertan::core
