#pragma once

#include "run/census.hpp"

#include <array>
#include <map>
#include <unordered_map>

namespace ebertan::cli {

// Tells a run in sentences. However long the run, it keeps to `most_lines`, and prefers what matters most.
class Account {
public:
    // With `is_realtime`, it leaves out what has been told live.
    Account(const Census& census, size_t most_lines, bool is_realtime);

    // Call after each tick.
    void follow();

    void print() const;

private:
    enum class Weight : uint8_t { Fault, Fate, Deed, Speech, Mood, Detail, Count };

    struct Moment {
        uint64_t order;
        uint32_t tick;
        std::string sentence;
    };

    void follow(const ebt_event& event);
    void follow_state(const ebt_event& event);
    void follow_cast(const ebt_event& event);
    void follow_status(const ebt_event& event);
    void follow_task(const ebt_event& event);
    void follow_death(const ebt_event& event);

    // Nothing need be remembered about NPCs for the sake of a weight that is full.
    [[nodiscard]] bool is_full(Weight weight) const;

    // In `pattern`, {npc}, {other}, {name}, {text}, {x} and {z} are the event's.
    void tell(Weight weight, const ebt_event& event, std::string_view pattern);

    const Census* census_;
    size_t most_lines_;
    bool is_realtime_;
    uint32_t tick_rate_;
    std::array<std::vector<Moment>, static_cast<size_t>(Weight::Count)> moments_;
    uint64_t moment_count_ = 0;
    bool overflowed_ = false;
    std::map<std::string, uint32_t> last_told_; // the tick, by sentence
    std::unordered_map<ebt_npc, ebt_npc> opponents_;
    std::unordered_map<ebt_npc, std::string> last_hits_; // the action, by its victim
};

} // namespace ebertan::cli
