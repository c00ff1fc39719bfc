#include "verdicts.hpp"

#include <cmath>

namespace ebertan::duels {

Score::Score(const std::vector<Bout>& bouts) {
    for (const Bout& bout : bouts) {
        const bool first_lives = bout.fighters[0].alive;
        if (first_lives != bout.fighters[1].alive) {
            ++(first_lives ? wins : losses);
        } else if (!first_lives) {
            ++draws;
        } else {
            ++(bout.still_fought ? still_fought : escapes);
        }
    }
}

double Score::margin() const {
    return 1.96 * std::sqrt(win_rate() * (1 - win_rate()) / decided());
}

Mobbing::Mobbing(const std::vector<Bout>& bouts) {
    const auto count = [&](double& share, bool holds) {
        share += holds ? 1.0 / static_cast<double>(bouts.size()) : 0;
        return holds ? 1 : 0;
    };
    for (const Bout& bout : bouts) {
        const Record& weakest = bout.fighters[2];
        const int seen =
            count(turned_on, bout.fighters[0].first_victim == 2 && bout.fighters[1].first_victim == 2) +
            count(healed, weakest.actions.contains("Heal")) +
            count(defended, weakest.states.contains("Defense")) +
            count(ran, weakest.states.contains("RunAway"));
        count(all_four, seen == 4);
        still_fought += bout.still_fought ? 1 : 0;
    }
}

Recovery::Recovery(const std::vector<Bout>& bouts) {
    for (const Bout& bout : bouts) {
        const double share = 1.0 / static_cast<double>(bouts.size() * bout.fighters.size());
        for (const Record& fighter : bout.fighters) {
            prayed += fighter.actions.contains("MoonPrayer") ? share : 0;
            rested += fighter.states.contains("Weakness") ? share : 0;
        }
    }
}

} // namespace ebertan::duels
