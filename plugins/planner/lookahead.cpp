#include "lookahead.hpp"

#include "duel.hpp"

#include <algorithm>
#include <limits>

namespace planner {
namespace {

float damage_a_second(const Move& blow) {
    return blow.damage * blow.success / blow.seconds;
}

// An enemy's mana, as the amount that would buy as many blows of the planner's own style.
float mana_like(const Style& own, const Style& enemy, float mana) {
    return enemy.mana == 0 ? std::numeric_limits<float>::infinity()
                           : mana * own.blow.cost.mana / enemy.blow.cost.mana;
}

} // namespace

// Hp beyond the table is dropped before the move, or else no move would seem to change anything.
Lookahead::Lookahead(const DuelTable& table, const Duellist& self, const Duellist& enemy)
    : table_(table), self_(self), enemy_(enemy) {
    if (enemy.style.blow.damage > 0) {
        own_hp_worth_ = damage_a_second(self.style.blow) / (damage_a_second(enemy.style.blow) * enemy.might);
        self_.hp = std::min(self.hp, table.most_hp() / own_hp_worth_);
    } else {
        self_.hp = table.most_hp();
    }
    enemy_.hp = std::min(enemy.hp / self.might, table.most_hp());
}

// The table knows one enemy and no statuses. So what a move does to others, and the blows that there will be
// time for, count as damage to that enemy; but never as the last blow.
float Lookahead::value_after(Situation situation, float to_others, float free_seconds) const {
    const Move& blow = self_.style.blow;
    const float hp = situation.enemy_hp;
    const auto with_blows = [&](float blows) {
        situation.enemy_hp =
            hp <= 0 ? hp : std::max(hp - to_others - blows * blow.damage, std::min(hp, blow.damage));
        return table_.value(situation);
    };
    const float blows = free_seconds * blow.success / blow.seconds;
    const float whole = std::floor(blows);
    const float chance_of_another = blows - whole;
    return chance_of_another == 0
               ? with_blows(whole)
               : with_blows(whole) * (1 - chance_of_another) + with_blows(whole + 1) * chance_of_another;
}

float Lookahead::value_of(const Move& move, const ebt_forecast& forecast) const {
    const Move& blow = self_.style.blow;
    const float to_others = forecast.splash / self_.might + static_cast<float>(forecast.kills) * blow.damage;
    float value = 0;
    for (const Result& result : results_of(move)) {
        const float exposed = move.seconds - enemy_.disarmed - (result.works ? forecast.seconds_won : 0);
        for (const Result& reply : replies_of(enemy_.style, enemy_.mana, std::max(exposed, 0.0F))) {
            if (reply.chance == 0 || result.chance == 0) {
                continue;
            }
            const float hp = self_.hp - reply.damage * enemy_.might;
            const Situation next{.own_hp = hp <= 0 ? 0 : (hp + result.own.hp) * own_hp_worth_,
                                 .enemy_hp = enemy_.hp - result.damage,
                                 .own_mana = self_.mana + result.own.mana,
                                 .enemy_mana =
                                     mana_like(self_.style, enemy_.style, enemy_.mana + reply.own.mana)};
            value += reply.chance * result.chance *
                     value_after(next, result.works ? to_others : 0, std::max(-exposed, 0.0F));
        }
    }
    // A real enemy may heal, so of two moves that are as good as each other the heavier blow comes first. One
    // that is heavier than its own counts for more only if it is not slower.
    constexpr float worth_of_a_blow = 0.02F;
    constexpr float most_blows = 25;
    constexpr float most_haste = 4;
    const float heft =
        std::min(move.damage / blow.damage, std::max(damage_a_second(move) / damage_a_second(blow), 1.0F));
    const float in_time_won =
        forecast.seconds_won * damage_a_second(blow) * std::min(blow.seconds / move.seconds, most_haste);
    const float blows = std::clamp(heft + (to_others + in_time_won) / blow.damage, -most_blows, most_blows);
    return value * patience(move.seconds) * (1 + worth_of_a_blow * blows * forecast.undisturbed);
}

} // namespace planner
