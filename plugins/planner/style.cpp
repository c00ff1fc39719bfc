#include "style.hpp"

#include <algorithm>

namespace planner {
namespace {

const ebt_effect& effect_at(const ebt_action_info& action, uint32_t index) {
    return *EBT_AT(const ebt_effect, action.effects, action.effect_stride, index);
}

float amount(const ebt_action_info& action, uint32_t kind, ebt_variable variable) {
    float sum = 0;
    for (uint32_t index = 0; index < action.effect_count; ++index) {
        const ebt_effect& effect = effect_at(action, index);
        sum += effect.kind == kind && effect.variable == variable ? effect.amount : 0;
    }
    return sum;
}

// The action that is expected to add `sign` × the most to a variable in a second; null if none adds any.
const ebt_action_info* fastest(const ebt_fighter& fighter, uint32_t kind, ebt_variable variable, float sign,
                               float tick_seconds) {
    const ebt_action_info* best = nullptr;
    float best_rate = 0;
    for (uint32_t index = 0; index < fighter.action_count; ++index) {
        const ebt_action_info& action = action_at(fighter, index);
        const float rate = sign * amount(action, kind, variable) * action.success /
                           std::max({action.seconds, action.cooldown, tick_seconds});
        if (rate > best_rate) {
            best_rate = rate;
            best = &action;
        }
    }
    return best;
}

} // namespace

float Style::plenty_against(float hp) const {
    constexpr float for_bad_luck = 1.5F;
    return blow.damage > 0 ? -blow.cost.mana * std::ceil(hp / blow.damage) * for_bad_luck / blow.success : 0;
}

Reader::Reader(ebertan::Setup setup)
    : hp_(setup.variable("hp")), tick_seconds_(1 / static_cast<float>(setup.host()->tick_rate)) {}

Move Reader::move_of(const ebt_action_info& action, ebt_variable mana) const {
    const auto change = [&](uint32_t kind) {
        return Change{amount(action, kind, hp_), amount(action, kind, mana)};
    };
    return {.seconds = std::max(seconds_once(action), action.cooldown),
            .success = action.success,
            .backfire = action.backfire,
            .damage = std::max(-amount(action, EBT_EFFECT_ON_TARGET, hp_), 0.0F),
            .cost = change(EBT_EFFECT_COST),
            .if_works = change(EBT_EFFECT_ON_CASTER),
            .if_backfires = change(EBT_EFFECT_BACKFIRE)};
}

Style Reader::style_of(const ebt_fighter& fighter) const {
    const ebt_action_info* blow = fastest(fighter, EBT_EFFECT_ON_TARGET, hp_, -1, tick_seconds_);
    if (blow == nullptr) {
        return {};
    }
    for (uint32_t index = 0; index < blow->effect_count; ++index) {
        const ebt_effect& cost = effect_at(*blow, index);
        if (cost.kind != EBT_EFFECT_COST || cost.variable == hp_ || cost.amount >= 0) {
            continue;
        }
        if (const auto* refill = fastest(fighter, EBT_EFFECT_ON_CASTER, cost.variable, 1, tick_seconds_)) {
            return {move_of(*blow, cost.variable), move_of(*refill, cost.variable), cost.variable};
        }
    }
    return {.blow = move_of(*blow, 0)};
}

} // namespace planner
