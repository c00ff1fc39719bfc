#pragma once

#include "combat/action.hpp"
#include "combat/countdown.hpp"

#include <map>
#include <tuple>

namespace ebertan::core {

// The actions that may not be started yet.
class Cooldowns {
public:
    explicit Cooldowns(const Scene& scene) : scene_(scene) {}

    // As the action starts.
    void begin(NpcIndex npc, const Action& action);

    // 0 if it may start.
    [[nodiscard]] float seconds_left(NpcIndex npc, ebt_action action) const;

    // At the end of each tick.
    void run_down();
    void forget(NpcIndex npc);

    [[nodiscard]] bool is_empty() const { return running_.empty(); }
    void add_to(Hash& hash, const NameTable& action_names) const;

    auto state() { return std::tie(running_); }
    void transfer(Archive& archive, const NameTable& action_names);

private:
    const Scene& scene_;
    std::map<std::pair<NpcIndex, ebt_action>, Countdown> running_;
};

} // namespace ebertan::core
