// The chance of "enemy dead, I live" from every (own hp, enemy hp, own mana, enemy mana), for a fighter who
// plays well against its own double.
#pragma once

#include "style.hpp"

#include <vector>

namespace planner {

// All that a table depends on. Fighters who are equal in this share one.
struct Build {
    std::vector<Move> moves;
    uint32_t blows_to_kill; // its double

    bool operator==(const Build&) const = default;
};

// In the listed amounts of the fighter's own actions.
struct Situation {
    float own_hp;
    float enemy_hp;
    float own_mana;
    float enemy_mana;
};

// Hp is counted in whole fractions of a blow, so that the number of blows needed to kill is exact. Mana is
// counted in blows, up to a last level that stands for plenty and never runs out.
struct Scale {
    Scale(const Build& build, const Style& style);

    static constexpr int32_t mana_levels = 6;
    static constexpr int32_t plenty = mana_levels - 1;

    [[nodiscard]] uint32_t state_count() const { return state(hp_levels, 0, 0, 0); }
    [[nodiscard]] uint32_t state(int32_t own_hp, int32_t enemy_hp, int32_t own_mana, int32_t enemy_mana) const {
        return static_cast<uint32_t>(((own_hp * hp_levels + enemy_hp) * mana_levels + own_mana) * mana_levels +
                                     enemy_mana);
    }

    int32_t hp_levels; // 0 is dead
    float hp_step;
    float mana_step;
};

class DuelTable {
public:
    // A fighter who outlasts this many blows plans no further ahead.
    static constexpr uint32_t most_blows = 64;

    // Solves it, all at once. The style must have a blow.
    DuelTable(const Build& build, const Style& style);

    [[nodiscard]] float value(const Situation& situation) const;

    // Any more counts as this much.
    [[nodiscard]] float most_hp() const { return static_cast<float>(scale_.hp_levels - 1) * scale_.hp_step; }

    [[nodiscard]] size_t state_count() const { return values_.size(); }
    [[nodiscard]] size_t bytes() const { return values_.size() * sizeof(float); }
    [[nodiscard]] uint32_t sweeps() const { return sweeps_; }

private:
    struct Between;

    [[nodiscard]] int32_t hp_level(float hp) const;
    [[nodiscard]] Between mana_level(float mana, float hp_to_take) const;

    Style style_;
    Scale scale_;
    std::vector<float> values_;
    uint32_t sweeps_ = 0;
};

} // namespace planner
