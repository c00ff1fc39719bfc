#include "live/cost_window.hpp"

#include <algorithm>
#include <functional>

namespace ebertan::studio {

void CostWindow::restart(const World& world) {
    readings_.clear();
    follow(world);
}

void CostWindow::follow(const World& world) {
    const ebt_profile profile = world.profile();
    Reading reading;
    reading.phases.assign(profile.phase_nanoseconds, profile.phase_nanoseconds + profile.phase_count);
    for (const ebt_behaviour_cost& cost : world.costs()) {
        reading.behaviours.push_back({cost.name, cost.thinks, cost.nanoseconds, cost.whole_nanoseconds});
    }
    if (!readings_.empty() && !reading.goes_on_from(readings_.back())) {
        readings_.clear();
    }
    if (readings_.size() > world.info().tick_rate) {
        readings_.pop_front();
    }
    readings_.push_back(std::move(reading));
}

bool CostWindow::Reading::goes_on_from(const Reading& earlier) const {
    for (uint32_t index = 0; index < earlier.behaviours.size(); ++index) {
        const Thinking& then = earlier.behaviours[index];
        if (const Thinking now = of(index);
            now.name != then.name || now.thinks < then.thinks || now.nanoseconds < then.nanoseconds) {
            return false;
        }
    }
    return std::ranges::equal(phases, earlier.phases, std::greater_equal());
}

std::optional<CostWindow::Think> CostWindow::think(uint32_t behaviour) const {
    if (readings_.empty()) {
        return std::nullopt;
    }
    const Thinking first = readings_.front().of(behaviour);
    const Thinking last = readings_.back().of(behaviour);
    if (last.thinks == first.thinks) {
        return std::nullopt;
    }
    const auto thinks = static_cast<double>(last.thinks - first.thinks);
    return Think{static_cast<double>(last.nanoseconds - first.nanoseconds) / thinks,
                 static_cast<double>(last.whole_nanoseconds - first.whole_nanoseconds) / thinks};
}

double CostWindow::phase_milliseconds(uint32_t phase) const {
    if (readings_.size() < 2) {
        return 0;
    }
    const uint64_t spent = readings_.back().phases[phase] - readings_.front().phases[phase];
    return static_cast<double>(spent) / 1e6 / static_cast<double>(readings_.size() - 1);
}

} // namespace ebertan::studio
