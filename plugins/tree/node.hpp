// A node of a tree. One object serves all NPCs, and ticks some members of a cohort at a time.
#pragma once

#include "logic/running/causes.hpp"
#include "logic/running/runner.hpp"

namespace ebertan::tree {

using logic::Cohort;
using logic::for_each;
using logic::Members;
using logic::Outcomes;
using logic::Slot;
using logic::those_of;
namespace status = logic::status;

// A condition. The first whose answer differs from the last time is taken for the cause of a change.
struct Question {
    explicit operator bool() const { return !condition.tests.empty(); }
    [[nodiscard]] Members ask(const Cohort& cohort, Members members) const;

    logic::Condition condition;
    Slot<uint8_t> answer;
    const logic::Causes* causes = nullptr;
};

// What any node can have.
struct Conditions {
    Question failure_if;
    Question success_if;
    Question skip_if;
    Question while_true;
    logic::Compiled on_success;
    logic::Compiled on_failure;
    logic::Compiled on_halted;
    logic::Compiled post;
};

class Node {
public:
    // What an edit has left of its progress.
    enum class Footing : uint8_t { Idle, Lost, Sure };

    virtual ~Node() = default;

    // A tick, with its conditions. There may be no members.
    [[nodiscard]] Outcomes execute(const Cohort& cohort, Members members) const;

    // Halts it where it is running, and makes it idle.
    void reset(const Cohort& cohort, Members members) const {
        if (members != 0 && status.exists()) {
            stop(cohort, members);
        }
    }

    [[nodiscard]] Members idle(const Cohort& cohort, Members members) const {
        return cohort.holding(status, members, status::idle);
    }
    [[nodiscard]] Members running(const Cohort& cohort, Members members) const {
        return cohort.holding(status, members, status::running);
    }

    [[nodiscard]] virtual Footing settle(const Cohort& cohort, uint32_t member) const;
    virtual void explain(const logic::Explaining& npc, uint32_t depth) const;

    std::vector<std::unique_ptr<Node>> children;
    std::unique_ptr<Conditions> conditions;
    std::optional<uint32_t> state; // that it gives the NPC
    std::string name;
    std::string type;
    std::string identity; // by which its memory outlasts an edit
    logic::Origin origin;
    uint16_t key = 0;    // tells it from its siblings after an edit
    uint32_t number = 0; // in its tree, depth first
    bool may_skip = false;

    // While its children give the same outcomes as before, a tick of its own changes nothing.
    bool lets_sleep = false;

    // One that always ends at once, and has no precondition, needs neither of these.
    Slot<uint8_t> status;
    Slot<uint32_t> cursor; // 0, or a child's key above its number from 1

protected:
    [[nodiscard]] virtual Outcomes tick(const Cohort& cohort, Members members) const = 0;

    // It is running for all the members, of whom there is at least one.
    virtual void halt(const Cohort& cohort, Members members) const;

    void reset_children(const Cohort& cohort, Members members, size_t first = 0) const;

    // Resets the children, and clears the cursor.
    void start_over(const Cohort& cohort, Members members) const {
        if (members != 0 && status.exists()) {
            reset_children(cohort, members);
            cohort.set(cursor, members, 0);
        }
    }

    // Most nodes are marked as running before they tick, and stay so if they are skipped then.
    [[nodiscard]] Outcomes left_running(const Cohort& cohort, Members members, const Outcomes& outcomes) const {
        cohort.set(status, outcomes.skipped(members), status::running);
        return outcomes;
    }

    // For a decorator. A child that has ended is made idle.
    [[nodiscard]] Outcomes execute_child(const Cohort& cohort, Members members) const;

    void point_at(const Cohort& cohort, Members members, size_t child) const {
        if (members != 0) {
            cohort.set(cursor, members,
                       (uint32_t{children[child]->key} << 16U) | static_cast<uint32_t>(child + 1));
        }
    }

    // Those whose cursor is at one of the children from `first` up to `end`.
    [[nodiscard]] Members pointing_at(const Cohort& cohort, Members members, size_t first, size_t end) const {
        return those_of(cursor.exists() ? members : 0, [=, slot = cursor, view = cohort](uint32_t member) {
            return (view.at(slot, member) & UINT16_MAX) - 1 - first < end - first;
        });
    }
    [[nodiscard]] Members pointing_at(const Cohort& cohort, Members members, size_t child) const {
        return pointing_at(cohort, members, child, child + 1);
    }

private:
    [[nodiscard]] Outcomes execute_with_conditions(const Cohort& cohort, Members members) const;
    [[nodiscard]] Outcomes enter_and_tick(const Cohort& cohort, Members members) const;
    void stop(const Cohort& cohort, Members members) const;
    void interrupt(const Cohort& cohort, Members members) const;
};

// Notes that something which lasts has started or ended, as a change or as the cause of one.
void note_progress(const Cohort& cohort, Members started, Members ended, uint32_t cause);

// For a leaf that lasts. Only those of its members may sleep for whom it was running, and still is.
inline void note_waiting(const Cohort& cohort, Members members, Members waiting) {
    cohort.scratch().restless |= members & ~waiting;
    cohort.scratch().still_waiting |= waiting;
}

} // namespace ebertan::tree
