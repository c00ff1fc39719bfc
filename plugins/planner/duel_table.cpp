#include "duel_table.hpp"

#include "duel.hpp"
#include "value_iteration.hpp"

namespace planner {
namespace {

constexpr uint32_t finest_steps_a_blow = 8;
constexpr float duel_tolerance = 1e-3F;

// A lost duel is worth a little for the damage done, so that a fighter with no hope still fights.
constexpr float consolation = 0.01F;

// Nothing in a state says whose blow lands first.
constexpr float both_dead = 0.5F;

// A Result in whole levels.
struct Shift {
    float chance;
    int32_t hp;
    int32_t mana;
    int32_t damage;
};

int32_t in_levels(float amount, float step) {
    constexpr float beyond_any_table = 1000;
    return static_cast<int32_t>(std::round(std::clamp(amount / step, -beyond_any_table, beyond_any_table)));
}

int32_t shift_mana(int32_t level, int32_t change) {
    return level == Scale::plenty ? level : std::clamp(level + change, 0, Scale::plenty);
}

class DuelProblem {
public:
    DuelProblem(const Build& build, const Style& style, const Scale& scale) : scale_(scale) {
        for (const Move& move : build.moves) {
            Choice& choice = choices_.emplace_back();
            choice.price = std::min(static_cast<int32_t>(std::ceil(
                                        std::min(-move.cost.mana / scale.mana_step, float{Scale::plenty}))),
                                    Scale::plenty);
            choice.results = shifts(results_of(move), patience(move.seconds));
            for (int32_t level = 0; level < Scale::mana_levels; ++level) {
                const float mana = level == Scale::plenty
                                       ? std::numeric_limits<float>::infinity()
                                       : (static_cast<float>(level) + 0.5F) * scale.mana_step;
                choice.replies[static_cast<size_t>(level)] = shifts(replies_of(style, mana, move.seconds), 1);
            }
        }
    }

    [[nodiscard]] uint32_t choice_count(uint32_t state) const {
        const Levels now = levels_of(state);
        return now.own_hp == 0 || now.enemy_hp == 0 ? 0 : static_cast<uint32_t>(choices_.size());
    }

    [[nodiscard]] bool allows(uint32_t state, uint32_t choice) const {
        return levels_of(state).own_mana >= choices_[choice].price;
    }

    // The enemy's blows land during the move, so healing comes too late for one whom they kill.
    template <class Visit>
    void for_each_outcome(uint32_t state, uint32_t choice, Visit visit) const {
        const Levels now = levels_of(state);
        for (const Shift& reply : choices_[choice].replies[static_cast<size_t>(now.enemy_mana)]) {
            const int32_t hp = now.own_hp - reply.damage;
            const int32_t enemy_mana = shift_mana(now.enemy_mana, reply.mana);
            for (const Shift& result : choices_[choice].results) {
                const uint32_t next =
                    scale_.state(hp <= 0 ? 0 : std::clamp(hp + result.hp, 0, scale_.hp_levels - 1),
                                 std::max(now.enemy_hp - result.damage, 0),
                                 shift_mana(now.own_mana, result.mana), enemy_mana);
                visit(reply.chance * result.chance, next, 0.0F);
            }
        }
    }

    // Final for a duel that is over, and a lower bound for the rest.
    [[nodiscard]] float first_value(uint32_t state) const {
        const Levels now = levels_of(state);
        if (now.enemy_hp == 0) {
            return now.own_hp == 0 ? both_dead : 1;
        }
        const float unharmed = static_cast<float>(now.enemy_hp) / static_cast<float>(scale_.hp_levels);
        return now.own_hp == 0 ? consolation * (1 - unharmed) : 0;
    }

private:
    struct Choice {
        int32_t price = 0;
        std::vector<Shift> results;
        std::array<std::vector<Shift>, Scale::mana_levels> replies; // by the enemy's mana
    };

    struct Levels {
        int32_t own_hp;
        int32_t enemy_hp;
        int32_t own_mana;
        int32_t enemy_mana;
    };

    [[nodiscard]] Levels levels_of(uint32_t state) const {
        const auto number = static_cast<int32_t>(state);
        const int32_t hp = number / (Scale::mana_levels * Scale::mana_levels);
        return {hp / scale_.hp_levels, hp % scale_.hp_levels, number / Scale::mana_levels % Scale::mana_levels,
                number % Scale::mana_levels};
    }

    [[nodiscard]] std::vector<Shift> shifts(std::span<const Result> results, float discount) const {
        std::vector<Shift> possible;
        for (const Result& result : results) {
            if (result.chance > 0) {
                possible.push_back({result.chance * discount, in_levels(result.own.hp, scale_.hp_step),
                                    in_levels(result.own.mana, scale_.mana_step),
                                    in_levels(result.damage, scale_.hp_step)});
            }
        }
        return possible;
    }

    Scale scale_;
    std::vector<Choice> choices_;
};

uint32_t steps_a_blow(const Build& build) {
    return std::min(DuelTable::most_blows / build.blows_to_kill, finest_steps_a_blow);
}

} // namespace

Scale::Scale(const Build& build, const Style& style)
    : hp_levels(static_cast<int32_t>(build.blows_to_kill * steps_a_blow(build)) + 1),
      hp_step(style.blow.damage / static_cast<float>(steps_a_blow(build))),
      mana_step(style.mana != 0 ? -style.blow.cost.mana : 1) {}

DuelTable::DuelTable(const Build& build, const Style& style)
    : style_(style), scale_(build, style), values_(scale_.state_count()) {
    const DuelProblem problem(build, style, scale_);
    for (uint32_t state = 0; state < values_.size(); ++state) {
        values_[state] = problem.first_value(state);
    }
    ValueIteration iteration;
    iteration.advance(problem, values_, duel_tolerance);
    sweeps_ = iteration.sweeps();
}

// `share` of the way from `level` to plenty.
struct DuelTable::Between {
    int32_t level;
    float share;
};

int32_t DuelTable::hp_level(float hp) const {
    return std::min(static_cast<int32_t>(std::ceil(std::clamp(hp, 0.0F, most_hp()) / scale_.hp_step)),
                    scale_.hp_levels - 1);
}

DuelTable::Between DuelTable::mana_level(float mana, float hp_to_take) const {
    constexpr float last_counted = Scale::plenty - 1;
    const float blows = std::max(mana, 0.0F) / scale_.mana_step;
    if (blows <= last_counted) {
        return {static_cast<int32_t>(blows), 0};
    }
    const float plenty = std::max(style_.plenty_against(hp_to_take) / scale_.mana_step, last_counted + 1);
    return {Scale::plenty - 1, std::min((blows - last_counted) / (plenty - last_counted), 1.0F)};
}

float DuelTable::value(const Situation& situation) const {
    const int32_t own_hp = hp_level(situation.own_hp);
    const int32_t enemy_hp = hp_level(situation.enemy_hp);
    const Between own = mana_level(situation.own_mana, situation.enemy_hp);
    const Between enemy = mana_level(situation.enemy_mana, situation.own_hp);
    const auto blend = [](float from, float to, float share) { return from + (to - from) * share; };
    const auto at = [&](int32_t own_mana) {
        return blend(values_[scale_.state(own_hp, enemy_hp, own_mana, enemy.level)],
                     values_[scale_.state(own_hp, enemy_hp, own_mana, Scale::plenty)], enemy.share);
    };
    return blend(at(own.level), at(Scale::plenty), own.share);
}

} // namespace planner
