#pragma once

#include "foundation/moment.hpp"
#include "roster/roster.hpp"

#include <ebertan/ebertan.h>

#include <deque>
#include <span>

namespace ebertan::core {

// The parts of an event that differ by type. The labels must outlive the tick.
struct EventDetails {
    const Label* name = nullptr;
    const Label* text = nullptr;
    ebt_npc other = 0;
    float value = 0;
    std::optional<Cell> cell = std::nullopt; // by default, where the NPC stands
};

// This tick's events, and a hash of all so far.
class EventLog {
public:
    explicit EventLog(const Moment& now) : now_(now) {}

    void begin_tick();
    void add(uint32_t type, const Body& npc, const EventDetails& details = {});

    // For an event whose text is made on the spot.
    void add_text(uint32_t type, const Body& npc, std::string_view text);

    [[nodiscard]] std::span<const ebt_event> events() const { return events_; }
    [[nodiscard]] uint64_t hash() const { return hash_.value(); }

private:
    const Moment& now_;
    std::vector<ebt_event> events_;
    std::deque<Label> texts_;
    Hash hash_;
};

} // namespace ebertan::core
