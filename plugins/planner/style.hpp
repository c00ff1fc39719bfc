// A fighter's actions, reduced to what they do to hp and mana.
#pragma once

#include <ebertan/plugin.hpp>

#include <algorithm>
#include <compare>

namespace planner {

struct Change {
    float hp = 0;
    float mana = 0;

    auto operator<=>(const Change&) const = default;
};

struct Move {
    float seconds = 0; // at least a tick, and its cooldown: what it takes when it is done again and again
    float success = 0;
    float backfire = 0;
    float damage = 0; // to the enemy, if it works
    Change cost;      // 0 or less
    Change if_works;
    Change if_backfires;

    auto operator<=>(const Move&) const = default;
};

// How a fighter fights when nothing is short, and what it does when mana is.
struct Style {
    Move blow;   // the attack that does the most damage a second; it does none if there is no attack
    Move refill; // the action that restores mana fastest

    // Whichever variable the blow spends and another action restores: mana for a wizard, ammunition for a
    // soldier. 0 if there is none.
    ebt_variable mana = 0;

    // The mana that is as good as any amount more, against an enemy of this much hp.
    [[nodiscard]] float plenty_against(float hp) const;
};

class Reader {
public:
    explicit Reader(ebertan::Setup setup);

    [[nodiscard]] Move move_of(const ebt_action_info& action, ebt_variable mana) const;
    [[nodiscard]] Style style_of(const ebt_fighter& fighter) const;
    [[nodiscard]] ebt_variable hp() const { return hp_; }
    [[nodiscard]] float seconds_once(const ebt_action_info& action) const {
        return std::max(action.seconds, tick_seconds_);
    }

private:
    ebt_variable hp_;
    float tick_seconds_;
};

inline const ebt_action_info& action_at(const ebt_fighter& fighter, uint32_t index) {
    return *EBT_AT(const ebt_action_info, fighter.actions, fighter.action_stride, index);
}

} // namespace planner
