#pragma once

#include "foundation/moment.hpp"
#include "foundation/slack.hpp"
#include "roster/roster.hpp"

#include <ebertan/ebertan.h>

#include <array>
#include <memory>
#include <span>

namespace ebertan::core {

// The parts of an event that differ by type. The labels must outlive the tick.
struct EventDetails {
    const Label* name = nullptr;
    const Label* text = nullptr;
    ebt_npc other = 0;
    float value = 0;
    std::optional<Cell> cell = std::nullopt; // by default, where the NPC stands
    const Label* animation = nullptr;
    uint32_t missile = 0;
};

inline const char* text_of(const Label* label) {
    return label == nullptr ? "" : label->text.c_str();
}

// For an event that is nobody's.
inline constexpr Body no_body{};

// This tick's events, and a hash of all so far. One that happens between ticks counts as the next tick's.
class EventLog {
public:
    explicit EventLog(const Moment& now) : now_(now) {}

    // Drops the events that the game has had its chance to read.
    void forget_told();

    void begin_tick() { in_tick_ = true; }
    void end_tick();
    [[nodiscard]] bool in_tick() const { return in_tick_; }
    void add(uint32_t type, const Body& npc, const EventDetails& details = {});

    // For an event whose text is made on the spot.
    void add_text(uint32_t type, const Body& npc, std::string_view text);

    // A label that lasts as long as this tick's events do.
    const Label* keep(std::string_view text);

    // During a tick, those so far; after it, all of them.
    [[nodiscard]] std::span<const ebt_event> events() const {
        return {events_.data(), in_tick_ ? events_.size() : told_events_};
    }
    [[nodiscard]] uint64_t hash() const { return hash_.value(); }

    // Since the load.
    [[nodiscard]] uint64_t count(uint32_t type) const { return counts_[type]; }

    // The hash, and the events that wait for the next tick.
    void transfer(Archive& archive);
    // Those that the game has yet to drop too, from the log of the world before a reload.
    void take_over(const EventLog& earlier);

private:
    const Moment& now_;
    std::vector<ebt_event> events_;
    Slack slack_;
    std::vector<std::unique_ptr<Label>> texts_; // those beyond `kept_texts_` wait to be used again
    size_t kept_texts_ = 0;
    Hash hash_;
    std::array<uint64_t, EBT_EVENT_AREA + 1> counts_{};
    bool in_tick_ = false;
    size_t told_events_ = 0;
    size_t told_texts_ = 0;
};

} // namespace ebertan::core
