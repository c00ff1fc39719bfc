// The daily round: where a villager should be, and when.
#pragma once

#include "compass.hpp"

#include <ebertan/plugin/fields.hpp>
#include <ebertan/plugin/npc.hpp>
#include <ebertan/plugin/setup.hpp>

namespace villager {

enum class Period : uint8_t { Morning, Work, Gathering, Evening, Night };

// One villager's own part of a routine.
struct Habits {
    Cell home;
    Cell workplace;
    Cell gathering;
    uint32_t lateness; // ticks by which its day lags, so that a village does not set out as one
    EBERTAN_FIELDS(home, workplace, gathering, lateness);

    [[nodiscard]] Cell place_for(Period period) const {
        if (period == Period::Work) {
            return workplace;
        }
        return period == Period::Gathering ? gathering : home;
    }
};

class Routine {
public:
    Routine(ebertan::Setup setup, ebertan::Parameters given);

    [[nodiscard]] Habits pick_habits(ebertan::Npc npc) const;
    [[nodiscard]] Period period_at(uint32_t tick, const Habits& habits) const;

private:
    static constexpr size_t period_count = 5;

    [[nodiscard]] Cell nearest_gathering(ebertan::Npc npc, Cell home) const;

    std::vector<Cell> homes_;
    std::vector<Cell> workplaces_;
    std::vector<Cell> gatherings_;
    int32_t range_;

    // In ticks, and all but the first from midnight.
    uint32_t day_;
    uint32_t start_;
    std::array<uint32_t, period_count> period_starts_{};
};

// A random cell that it can stand on, up to `reach` cells from `centre` each way; or `centre`.
Cell spot_near(ebertan::Npc npc, Cell centre, int32_t reach);

} // namespace villager
