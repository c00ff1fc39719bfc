#pragma once

#include "combat/harm.hpp"
#include "perception/perception.hpp"

namespace ebertan::core {

// An action's area, laid on the ground.
struct Blast {
    Viewpoint centre;  // it reaches only those with a clear line to this
    float heading = 0; // of a cone
    ebt_npc caster = 0;
    ebt_npc target = 0;
};

// Whom circles and cones hit. Those of a tick land together at its end, when everyone has moved.
class Areas {
public:
    Areas(Scene& scene, Perception& perception) : scene_(scene), perception_(perception) {}

    // As things stand. `target` may be nobody.
    [[nodiscard]] Blast blast_of(NpcIndex caster, const Action& action, NpcIndex target) const;

    // Whether the action is for the likes of `other`, wherever that one is.
    [[nodiscard]] bool is_meant_for(NpcIndex caster, const Action& action, NpcIndex other) const;

    // In NPC order. Unless everyone is located, as in the think phase, it goes through them all.
    void find_victims(const Blast& blast, const Action& action, std::vector<NpcIndex>& victims) const;

    // Each waits for `land`. The first is laid out only then; the second is where a missile came down.
    void cast(const Action& action, const Force& force, NpcIndex target);
    void burst(const Action& action, const Force& force, const Blast& blast);
    void land(Harm& harm);

    void announce(const Blast& blast, const Action& action) const;

private:
    struct Waiting {
        const Action* action;
        Force force;
        NpcIndex target;
        std::optional<Blast> blast;
    };

    [[nodiscard]] bool covers(const Blast& blast, const Action& action, NpcIndex npc) const;

    Scene& scene_;
    Perception& perception_;
    std::vector<Waiting> waiting_; // none between calls of the game's
    std::vector<NpcIndex> victims_;
};

} // namespace ebertan::core
