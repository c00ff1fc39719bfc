#include "duel.hpp"

#include <algorithm>

namespace planner {

std::array<Result, 3> results_of(const Move& move) {
    const auto paid = [&](Change effect) {
        return Change{move.cost.hp + effect.hp, move.cost.mana + effect.mana};
    };
    return {{{move.success, paid(move.if_works), move.damage, true},
             {move.backfire, paid(move.if_backfires), 0},
             {std::max(1 - move.success - move.backfire, 0.0F), move.cost, 0}}};
}

std::array<Result, 3> replies_of(const Style& enemy, float mana, float seconds) {
    const Move& blow = enemy.blow;
    if (blow.damage == 0) {
        return {{{1, {}, 0}}};
    }
    const float price = -blow.cost.mana;
    if (mana < price) {
        const float refills = std::min(enemy.refill.success * seconds / enemy.refill.seconds, 1.0F);
        return {{{refills, {.mana = enemy.refill.if_works.mana}, 0}, {1 - refills, {}, 0}}};
    }
    const float in_time = seconds / blow.seconds;
    const float blows = price > 0 ? std::min(in_time, std::floor(mana / price)) : in_time;
    const float whole_blows = std::floor(blows);
    const float hits = std::floor(whole_blows * blow.success);

    // Two more may hit: the fraction that rounding has dropped, and a blow for which there is only part of the
    // time.
    const float rounded = whole_blows * blow.success - hits;
    const float late = (blows - whole_blows) * blow.success;
    const Change spent{.mana = -price * blows};
    return {{{(1 - rounded) * (1 - late), spent, hits * blow.damage},
             {rounded * (1 - late) + (1 - rounded) * late, spent, (hits + 1) * blow.damage},
             {rounded * late, spent, (hits + 2) * blow.damage}}};
}

float patience(float seconds) {
    constexpr float loss_a_second = 0.002F;
    return 1 / (1 + loss_a_second * seconds);
}

} // namespace planner
