// What the events have told of late, which the world itself does not keep.
#pragma once

#include <ebertan/ebertan.hpp>

#include <deque>

namespace ebertan::studio {

// A value, so that history can keep it beside a save.
class Journal {
public:
    struct Entry {
        ebt_npc npc;
        uint32_t tick;
        std::string text;
        float value;
    };

    // After each tick.
    void follow(const World& world);

    void forget_faults() { faults_.clear(); }

    // In each, the latest is last.
    [[nodiscard]] const std::deque<Entry>& speech() const { return speech_; }
    [[nodiscard]] const std::deque<Entry>& hits() const { return hits_; }
    [[nodiscard]] const std::deque<Entry>& incidents() const { return incidents_; }
    [[nodiscard]] const std::deque<Entry>& faults() const { return faults_; }
    [[nodiscard]] const std::deque<Entry>& failed_casts() const { return failed_casts_; }

private:
    std::deque<Entry> speech_;
    std::deque<Entry> hits_;
    std::deque<Entry> incidents_; // claims, links and refusals, in words
    std::deque<Entry> faults_;
    std::deque<Entry> failed_casts_;
};

} // namespace ebertan::studio
