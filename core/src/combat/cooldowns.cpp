#include "combat/cooldowns.hpp"

#include "foundation/archive.hpp"

namespace ebertan::core {

void Cooldowns::begin(NpcIndex npc, const Action& action) {
    if (action.cooldown > 0) { // this tick is its first
        running_[{npc, action.id}] = {Countdown::of(action.cooldown, scene_.now).last_tick - 1};
    }
}

float Cooldowns::seconds_left(NpcIndex npc, ebt_action action) const {
    const auto found = running_.find({npc, action});
    return found == running_.end() ? 0 : found->second.seconds_left(scene_);
}

void Cooldowns::run_down() {
    std::erase_if(running_, [&](const auto& entry) { return entry.second.is_over(scene_.now); });
}

void Cooldowns::forget(NpcIndex npc) {
    running_.erase(running_.lower_bound({npc, 0}), running_.lower_bound({npc + 1, 0}));
}

// As a sum, since their order goes by ids, which depend on who named an action first.
void Cooldowns::add_to(Hash& hash, const NameTable& action_names) const {
    uint64_t sum = 0;
    for (const auto& [key, countdown] : running_) {
        sum += Hash().add(key.first, countdown.last_tick).add(action_names[key.second].hash).value();
    }
    if (!running_.empty()) {
        hash.add(sum);
    }
}

void Cooldowns::transfer(Archive& archive, const NameTable& action_names) {
    archive(running_);
    for (const auto& [key, countdown] : running_) {
        archive.require(key.first < scene_.roster.size() && scene_.roster[key.first].alive &&
                        key.second < action_names.size());
    }
}

} // namespace ebertan::core
