#pragma once

#include <ebertan/plugin.h>

#include <utility>
#include <vector>

namespace ebertan::lua {

// The NPCs whose script is only a routine, and is waiting. Their thinks would do nothing, so they never reach
// Lua. No save holds this: an NPC that is woken for nothing just falls asleep again.
class Sleepers {
public:
    // With `is_watchful`, it also wakes once anything happens to it, or its move or its cast goes otherwise.
    void add(const ebt_senses& senses, uint32_t until, bool is_watchful) {
        if (senses.slot >= by_slot_.size()) {
            by_slot_.resize(senses.slot + 1);
        }
        by_slot_[senses.slot] = {senses.self, until, senses.casting, static_cast<uint16_t>(senses.movement),
                                 is_watchful};
    }

    bool sleeps_on(const ebt_senses& senses, uint32_t tick) {
        if (senses.slot >= by_slot_.size()) {
            return false;
        }
        Sleep& sleep = by_slot_[senses.slot];
        const bool is_disturbed =
            sleep.is_watchful &&
            (senses.happened != 0 || senses.casting != sleep.casting || senses.movement != sleep.movement);
        if (is_disturbed) {
            sleep = {};
        }
        return tick < sleep.until;
    }

    // For an NPC that sleeps on: lets the host skip its thinks too.
    void tell(const ebt_host* host, const ebt_senses& senses) {
        const Sleep& sleep = by_slot_[senses.slot];
        if (!sleep.is_watchful || sleep.casting == 0) { // the end of a cast is no news to the host
            host->sleep(host, &senses, sleep.until);
            has_told_ = true;
        }
    }

    // Has the host skip no more thinks.
    void take_back(const ebt_host* host) {
        if (std::exchange(has_told_, false)) {
            for (const Sleep& sleep : by_slot_) {
                host->wake(host, sleep.npc);
            }
        }
    }

    void wake(uint32_t slot) {
        if (slot < by_slot_.size()) {
            by_slot_[slot] = {};
        }
    }

    void wake_all() { by_slot_.clear(); }

    [[nodiscard]] bool is_empty() const { return by_slot_.empty(); }
    [[nodiscard]] size_t bytes() const { return by_slot_.capacity() * sizeof(Sleep); }

private:
    struct Sleep {
        ebt_npc npc = 0;
        uint32_t until = 0; // a tick
        ebt_action casting = 0;
        uint16_t movement = 0;
        bool is_watchful = false;
    };

    std::vector<Sleep> by_slot_;
    bool has_told_ = false;
};

} // namespace ebertan::lua
