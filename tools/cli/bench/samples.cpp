#include "bench/samples.hpp"

#include "output/text.hpp"

#include <algorithm>

namespace ebertan::cli {

uint32_t ticks_per_repeat(const World& world) {
    constexpr uint32_t thinks_per_repeat = 60'000;
    return std::clamp(thinks_per_repeat / std::max(world.info().npc_count, 1U), 1U, 100U);
}

void Samples::add(const Timing& repeat) {
    if (const auto think = think_nanoseconds(repeat.costs().at(behaviour_))) {
        think_ns_.push_back(*think);
    }
    if (const auto tick = repeat.mean_tick_milliseconds()) {
        tick_ns_.push_back(*tick * 1e6 / world_->info().npc_count);
    }
}

std::string Samples::spread() const {
    if (think_ns_.empty()) {
        return "-";
    }
    return decimal(percentile(think_ns_, 0.25), 1) + " to " + decimal(percentile(think_ns_, 0.75), 1);
}

Json::Object Samples::json(const char* kind) const {
    return {{"kind", kind},
            {"name", cost().name},
            {"npcs", cost().npc_count},
            {"think_ns", think_ns()},
            {"tick_ns", tick_ns()},
            {"bytes_per_npc", bytes_per_npc(cost())},
            {"hash", hash_text(world_->hash())},
            {"samples", Json::Array(think_ns_.begin(), think_ns_.end())}};
}

} // namespace ebertan::cli
