// Each NPC remembers what caused its last change, and the values that were seen.
#pragma once

#include "logic/running/compiler.hpp"

namespace ebertan::logic {

// A test that can be the cause of a change.
struct Condition {
    [[nodiscard]] Members those_passing(const Cohort& cohort, Members members) const {
        Scratch& scratch = cohort.scratch();
        for (Members& asked : scratch.sights.asked) {
            asked &= ~members;
        }
        for (auto next = tests.begin(); next != tests.end() && members != 0; ++next) {
            const Operation& test = **next;
            scratch.restless |= test.lets_sleep ? 0 : members;
            const Members passing = test.those_passing(cohort, members);
            if (test.alarm) {
                scratch.set_alarm(*test.alarm, members & ~passing);
            }
            members = passing;
        }
        return members;
    }

    std::vector<Compiled> tests;
    uint32_t cause = 0;
};

class Causes {
public:
    // Setup. `text` is what the cause is called.
    uint32_t add(std::string text, Origin origin);
    Condition add(const Expression& condition, std::string text, Origin origin, const ebt_host* host);

    // Setup, once all are added.
    void take_room(Memory& memory);

    // With what the member's last condition saw, which must be that of this cause.
    [[nodiscard]] Testimony testimony(const Cohort& cohort, uint32_t member, uint32_t cause) const;

    void remember(const Cohort& cohort, uint32_t member, const Testimony& testimony) const;

    // Gives a function that does so for a member, with what its last condition saw.
    [[nodiscard]] auto rememberer(const Cohort& cohort, uint32_t cause) const {
        return [view = cohort, slot = record_, watches = std::span(causes_[cause].watches),
                cause](uint32_t member) {
            const Sights& sights = view.scratch().sights;
            uint32_t* record = &view.at(slot, member);
            uint32_t head = (cause + 1) << Sights::most;
            for (uint32_t index = 0; index < watches.size(); ++index) {
                head |= static_cast<uint32_t>(is_among(member, sights.asked[index])) << index;
                record[2 + index] = value_seen(sights, member, index, watches[index].type);
            }
            record[0] = view.tick();
            record[1] = head;
        };
    }

    void explain(ebt_explanation& explanation) const;
    [[nodiscard]] uint32_t tick_in(const void* memory) const;

private:
    struct Cause {
        std::string text;
        Origin origin;
        std::vector<Watch> watches{};
    };

    // A number is kept as a float.
    static uint32_t value_seen(const Sights& sights, uint32_t member, uint32_t index, Type type) {
        if (type == Type::Boolean) {
            return is_among(member, sights.truths[index]) ? 1 : 0;
        }
        const double number = is_among(member, sights.asked[index]) ? sights.numbers[index][member] : 0;
        if (type != Type::Number) {
            return static_cast<uint32_t>(number);
        }
        return std::isnan(number) ? UINT32_MAX : std::bit_cast<uint32_t>(static_cast<float>(number));
    }

    std::vector<Cause> causes_;
    uint32_t most_values_ = 0;
    Slot<uint32_t> record_; // the tick; the cause, from 1, above a bit for each value; and the values
};

} // namespace ebertan::logic
