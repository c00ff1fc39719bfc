#pragma once

#include "combat/harm.hpp"
#include "terrain/line.hpp"

namespace ebertan::core {

// A missile flies straight at the cell where its target stood, and on to the end of its range. It hits the
// first character in its way, whoever that is.
class Missiles {
public:
    explicit Missiles(Scene& scene) : scene_(scene) {}

    void launch(const Action& action, const Force& force, Eye from, Eye to);
    void fly(Harm& harm);
    void add_to(Hash& hash) const;

private:
    struct Missile {
        const Action* action;
        Force force;
        Line line;
        int32_t steps_left;
        int32_t clear_steps; // still ahead, that a line of sight has shown to be clear
        float steps_a_tick;
        float progress; // towards the next step
        float height;
        float rise; // for each step
    };

    // Returns whether it flies on.
    bool advance(Missile& missile, Harm& harm) const;

    Scene& scene_;
    std::vector<Missile> missiles_; // oldest first
};

} // namespace ebertan::core
