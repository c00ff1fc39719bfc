#pragma once

#include "combat/forecast.hpp"

#include <optional>

namespace ebertan::core {

// The default action selector. It applies each outcome of each action to the state of the conflict, rates the
// results as costs, weights them by their chances, and takes the lowest.
class RatingSelector {
public:
    RatingSelector(const Scene& scene, const Combat& combat, const Forecaster& forecaster,
                   const RatingDefinition& weights);

    // Among `allowed`, or among all of the NPC's actions. 0 if none is valid, or none is better than waiting.
    [[nodiscard]] ebt_action choose(NpcIndex npc, const ebt_intent& intent,
                                    std::optional<std::span<const ebt_action>> allowed) const;

    // Why it would choose as it does. It rates all of the NPC's actions, allowed or not.
    void explain(NpcIndex npc, const ebt_intent& intent, std::optional<std::span<const ebt_action>> allowed,
                 std::vector<ebt_rating>& ratings) const;

private:
    struct Conflict;

    struct Rated {
        float rating;
        bool beats_waiting;
    };

    [[nodiscard]] Conflict conflict_of(NpcIndex npc, const ebt_intent& intent) const;
    [[nodiscard]] float priority(NpcIndex npc, ebt_variable variable) const;
    [[nodiscard]] bool overheals(const Conflict& conflict, const Action& action) const;
    [[nodiscard]] Rated rate(const Conflict& conflict, const Action& action) const;
    [[nodiscard]] float rate_own(const Conflict& conflict, const Action& action,
                                 std::span<const Change> effects, float healing) const;
    [[nodiscard]] float rate_variable(const Conflict& conflict, ebt_variable variable, float change) const;
    [[nodiscard]] float rate_enemy(const Conflict& conflict, float damage) const;
    [[nodiscard]] float rate_the_rest(const Conflict& conflict, const Action& action,
                                      const ebt_forecast& forecast) const;
    [[nodiscard]] ebt_forecast foresee(const Conflict& conflict, const Action& action) const;

    const Scene& scene_;
    const Combat& combat_;
    const Forecaster& forecaster_;
    RatingDefinition weights_;
};

} // namespace ebertan::core
