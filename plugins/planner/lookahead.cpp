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

float Lookahead::value_of(const Move& move) const {
    float value = 0;
    for (const Result& reply : replies_of(enemy_.style, enemy_.mana, move.seconds)) {
        if (reply.chance == 0) {
            continue;
        }
        const float hp = self_.hp - reply.damage * enemy_.might;
        const float enemy_mana = mana_like(self_.style, enemy_.style, enemy_.mana + reply.own.mana);
        for (const Result& result : results_of(move)) {
            const Situation next{.own_hp = hp <= 0 ? 0 : (hp + result.own.hp) * own_hp_worth_,
                                 .enemy_hp = enemy_.hp - result.damage,
                                 .own_mana = self_.mana + result.own.mana,
                                 .enemy_mana = enemy_mana};
            value += reply.chance * result.chance * table_.value(next);
        }
    }
    // A real enemy may heal, so of two moves that are as good as each other the heavier blow comes first.
    constexpr float worth_of_a_blow = 0.02F;
    return value * patience(move.seconds) *
           (1 + worth_of_a_blow * std::min(move.damage / self_.style.blow.damage, 1.0F));
}

} // namespace planner
