// For an NPC that must stay within a distance of its post.
#include "functions/groups.hpp"

#include <ebertan/plugin.hpp>

namespace ebertan::functions {
namespace {

double cells_between(Cell one, Cell other) {
    const double east = static_cast<double>(one.x) - other.x;
    const double south = static_cast<double>(one.z) - other.z;
    return std::sqrt((east * east) + (south * south));
}

// This near to the post, no step can break the leash.
double slack_of(double leash) {
    constexpr double longest_step = 1.5; // rounded up from a diagonal
    return std::max(leash - longest_step, 0.0);
}

bool can_strike(Npc npc, ebt_npc other, Cell post, double leash) {
    const std::optional<ebt_sighting> found = npc.inspect(other);
    return found && cells_between(found->cell, post) <= slack_of(leash) + npc.senses().attack_range;
}

// From the leash's end it may still set out for a goal inside, as long as the way there leads back in.
bool is_held_back(Npc npc, Cell goal, Cell post, double leash) {
    const double slack = slack_of(leash);
    return cells_between(npc.cell(), post) >= (cells_between(goal, post) <= slack ? leash : slack);
}

} // namespace

Group leash_functions() {
    return {
        query<can_strike>(
            "ff_CanStrike",
            "Whether the NPC could attack a living character while within `leash` cells of `post`", "who",
            "post", "leash"),
        query<is_held_back>(
            "ff_IsHeldBack",
            "Whether a step towards `goal` could take the NPC more than `leash` cells from `post`", "goal",
            "post", "leash"),
    };
}

} // namespace ebertan::functions
