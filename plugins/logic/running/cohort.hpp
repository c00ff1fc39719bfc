// Machines and trees are run for up to 64 NPCs at a time, with a bit for each. So what it costs to interpret a
// step is paid once for them all, and a test gives bits where it would otherwise take a branch that cannot be
// foreseen.
#pragma once

#include "logic/expression.hpp"

#include <ebertan/plugin/npc.hpp>

#include <bit>
#include <forward_list>
#include <utility>

namespace ebertan::logic {

using Members = uint64_t;

inline constexpr uint32_t cohort_capacity = 64;
inline constexpr size_t most_states = 1000; // of a behaviour

template <class Item>
using ForEach = std::array<Item, cohort_capacity>;

constexpr Members only(uint32_t member) {
    return Members{1} << member;
}

constexpr bool is_among(uint32_t member, Members members) {
    return ((members >> member) & 1) != 0;
}

constexpr uint32_t first_of(Members members) {
    return static_cast<uint32_t>(std::countr_zero(members));
}

template <class Visit>
void for_each(Members members, Visit visit) {
    for (; members != 0; members &= members - 1) {
        visit(first_of(members));
    }
}

template <class Holds>
Members those_of(Members members, Holds holds) {
    Members found = 0;
    for_each(members, [&](uint32_t member) { found |= Members{holds(member)} << member; });
    return found;
}

// What each operand gave, in the condition that a member tried last. The last place takes what nobody watches.
struct Sights {
    static constexpr uint32_t most = 8; // in one condition

    std::array<Members, most + 1> asked{};
    std::array<Members, most + 1> truths{}; // in place of `numbers`, for a boolean
    std::array<ForEach<double>, most + 1> numbers;
};

// A cause of a change, with what it saw.
struct Testimony {
    uint32_t cause;
    uint32_t asked; // a bit for each value
    std::array<uint32_t, Sights::most> values;
};

class Operation;

// What a cohort keeps during one think. A member's entry in an array holds only if it is in the set before
// that.
struct Scratch {
    // Some members wait for the tick that an operation gives.
    struct Alarm {
        const Operation* tick;
        Members members;
    };

    void set_alarm(const Operation& tick, Members members) {
        if (alarm_count == alarms.size()) {
            restless |= members;
        } else if ((members & ~restless) != 0) {
            alarms[alarm_count++] = {&tick, members};
        }
    }

    ForEach<const ebt_senses*> senses;
    ForEach<ebt_intent*> intents;
    ForEach<char*> memories;

    Members has_settings = 0;
    std::array<Members, most_states> by_state; // as their intents have it
    Members faulted = 0;
    const Event* event = nullptr;
    std::forward_list<std::string> texts;
    Sights sights;

    // Whose next think may do something even without news; sleep.hpp has the rule.
    Members restless = 0;
    Members still_waiting = 0; // a tree's: a leaf that was running before this think still is
    size_t alarm_count = 0;
    std::array<Alarm, cohort_capacity> alarms;

    // Who has set a move in this think, which a halt must not undo: a lasting action, or else a command.
    bool tracks_moves = false;
    Members moved_by_command = 0;
    Members moved_by_action = 0;
    ForEach<const void*> actions;

    // A tree's: the first condition whose answer has changed, or node that has ended; and the last condition.
    Members has_turned = 0;
    ForEach<Testimony> turns;
    Members has_asked = 0;
    ForEach<uint32_t> last_asked;
    Members has_branched = 0; // a condition has a new answer, or something that lasts has started

    // Null unless a tool keeps notes: those of the lane's NPCs, and how each node of the tree at work has
    // ended.
    char* notes = nullptr;
    uint32_t notes_size = 0;
    Members* endings = nullptr;

    // Those whom a tree's nodes have last given another state than they came with.
    Members has_changed_state = 0;
    ForEach<uint32_t> states;
};

// A view of some NPCs of a batch. Loops take a copy, as the compiler must otherwise assume that writing
// an intent changes it.
class Cohort {
public:
    Cohort(const ebt_batch& batch, Scratch& scratch)
        : host_(batch.host), scratch_(&scratch), tick_(batch.tick) {}

    [[nodiscard]] Npc npc(uint32_t member) const {
        return {host_, tick_, *scratch_->senses[member], *scratch_->intents[member]};
    }

    [[nodiscard]] const ebt_host* host() const { return host_; }
    [[nodiscard]] uint32_t tick() const { return tick_; }
    [[nodiscard]] Scratch& scratch() const { return *scratch_; }

    [[nodiscard]] char* memory(uint32_t member) const { return scratch_->memories[member]; }

    // The slot must exist.
    template <class Stored>
    [[nodiscard]] Stored& at(Slot<Stored> slot, uint32_t member) const {
        return *reinterpret_cast<Stored*>(memory(member) + slot.offset);
    }

    template <class Stored>
    [[nodiscard]] Members holding(Slot<Stored> slot, Members members,
                                  std::type_identity_t<Stored> value) const {
        if (!slot.exists()) {
            return value == 0 ? members : 0;
        }
        return those_of(members, [=, view = *this](uint32_t member) { return view.at(slot, member) == value; });
    }

    template <class Stored>
    void set(Slot<Stored> slot, Members members, std::type_identity_t<Stored> value) const {
        for_each(slot.exists() ? members : 0,
                 [=, view = *this](uint32_t member) { view.at(slot, member) = value; });
    }

    // It lasts to the end of the think.
    [[nodiscard]] const char* keep(std::string text) const {
        return scratch_->texts.emplace_front(std::move(text)).c_str();
    }

    // The host drops the intent of one that has faulted, so only a call through the host need ask.
    [[nodiscard]] bool has_faulted(uint32_t member) const { return is_among(member, scratch_->faulted); }

    void fault(uint32_t member, const char* message) const {
        host_->fault(host_, &npc(member).senses(), message);
        scratch_->faulted |= only(member);
    }

private:
    const ebt_host* host_;
    Scratch* scratch_;
    uint32_t tick_;
};

} // namespace ebertan::logic
