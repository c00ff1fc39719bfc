// What machines, trees and lasting actions have in common, so that each can run within another.
#pragma once

#include "logic/reading/faults.hpp"
#include "logic/running/cohort.hpp"

#include <cstring>

namespace ebertan::logic {

// How a think went for each member. One that is in none was skipped.
struct Outcomes {
    [[nodiscard]] Members ended() const { return success | failure; }
    [[nodiscard]] Members skipped(Members members) const { return members & ~(ended() | running); }

    Outcomes& operator|=(const Outcomes& more) {
        success |= more.success;
        failure |= more.failure;
        running |= more.running;
        return *this;
    }

    Members success = 0;
    Members failure = 0;
    Members running = 0;
};

// As it is stored.
namespace status {
inline constexpr uint8_t idle = 0;
inline constexpr uint8_t running = 1;
inline constexpr uint8_t success = 2;
inline constexpr uint8_t failure = 3;
} // namespace status

// One NPC's memory, while it is being explained.
class Explaining {
public:
    explicit Explaining(ebt_explanation& explanation) : explanation_(&explanation) {}

    [[nodiscard]] uint32_t state() const { return explanation_->state; }
    [[nodiscard]] bool wants(uint32_t part) const { return (explanation_->wanted & part) != 0; }
    [[nodiscard]] const char* notes() const { return static_cast<const char*>(explanation_->notes); }

    template <class Stored>
    [[nodiscard]] Stored at(Slot<Stored> slot) const {
        Stored stored{};
        if (slot.exists()) {
            std::memcpy(&stored, static_cast<const char*>(explanation_->memory) + slot.offset, sizeof(stored));
        }
        return stored;
    }

    void active(uint32_t depth, const std::string& name, const char* kind, Origin origin) const {
        const ebt_active told{sizeof(ebt_active), depth, name.c_str(), kind, origin.file, origin.line};
        explanation_->active(explanation_, &told);
    }

    void node(const ebt_node& told) const { explanation_->node(explanation_, &told); }

private:
    ebt_explanation* explanation_;
};

class Runner {
public:
    virtual ~Runner() = default;

    // One think, for at least one member. It starts those for whom it is not under way.
    [[nodiscard]] virtual Outcomes think(const Cohort& cohort, Members members) const = 0;

    // Stops it, if it is under way, so that it would start again.
    virtual void halt(const Cohort& cohort, Members members) const = 0;

    // Before an NPC's first think, and its first after an edit, when its memory may have gaps.
    virtual void settle(const Cohort& /*cohort*/, uint32_t /*member*/) const {}

    virtual void explain(const Explaining& npc, uint32_t depth) const = 0;
};

} // namespace ebertan::logic
