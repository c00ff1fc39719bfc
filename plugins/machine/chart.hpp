// A machine in the form that runs. Members who are in the same states are stepped together.
#pragma once

#include "machine/hierarchy.hpp"

namespace ebertan::machine {

class Chart final : public logic::Runner {
public:
    // Setup. If it is an NPC's behaviour, that NPC's `settings` point to its checkEvery, or are null for 1.
    Chart(Machine machine, logic::Program& program);

    [[nodiscard]] logic::Outcomes think(const logic::Cohort& cohort, logic::Members members) const override;
    void halt(const logic::Cohort& cohort, logic::Members members) const override;
    void settle(const logic::Cohort& cohort, uint32_t member) const override;
    void explain(const logic::Explaining& npc, uint32_t depth) const override;

    // Takes over what a machine of 1.0.0 kept. Returns whether `old` is that.
    bool migrate(std::span<const char> old, char* memory) const;

private:
    using Members = logic::Members;
    using Cohort = logic::Cohort;
    using Active = std::span<const StateIndex>;
    using Steps = std::vector<logic::Compiled>;

    struct Way {
        const Transition* transition;
        StateIndex source;
        StateIndex domain;
        bool has_personal_domain;
        logic::Condition when;
        Steps steps;
        StateIndex first_target;
    };

    struct Row {
        [[nodiscard]] const std::vector<Way>& ways_for(const logic::Event* event) const {
            return event == nullptr ? ways : event_ways;
        }

        Steps enter;
        Steps execute;
        Steps exit;
        std::vector<Way> ways; // that wait for no event
        std::vector<Way> event_ways;
        uint32_t shown = 0; // as the host knows it
    };

    // The ways that have been chosen for a step so far, from the last to the first.
    struct Chosen {
        const Way* way;
        const Chosen* earlier;
    };

    // A way, as some members take it.
    struct Move {
        [[nodiscard]] bool leads_anywhere() const { return !way->transition->to.empty(); }

        const Way* way;
        StateIndex domain;
    };

    template <class Visit>
    void for_each_group(const Cohort& cohort, Members members, Visit visit) const;

    [[nodiscard]] Members those_resting(const Cohort& cohort, Members members) const;
    void run_actions(const Cohort& cohort, Members members) const;
    [[nodiscard]] Members take_events(const Cohort& cohort, Members members) const;
    void execute(const Cohort& cohort, Active active, Members members) const;
    static void note(const Cohort& cohort, const State& state, Members members,
                     const logic::Outcomes& outcomes);
    [[nodiscard]] logic::Outcomes ended(const Cohort& cohort, Members members) const;
    [[nodiscard]] logic::Outcomes conclude(const Cohort& cohort, Members members) const;

    // For the leaves from `from` on. Gives those for whom there was a step.
    [[nodiscard]] Members choose(const Cohort& cohort, const logic::Event* event, Active active, size_t from,
                                 Members members, const Chosen* chosen) const;
    void think_plainly(const Cohort& cohort, StateIndex state, Members members, Members checking) const;
    [[nodiscard]] bool is_the_cause(const Way& way, const Chosen* chosen) const;
    void take(const Cohort& cohort, Active active, Members members, const Chosen& chosen) const;
    [[nodiscard]] std::vector<Move> moves_among(std::span<const Way* const> offered, const char* memory) const;
    void step(const Cohort& cohort, Active active, Members members, std::span<const Move> moves) const;
    void add_entered(const Move& move, const char* memory, StateList& entered) const;

    void begin(const Cohort& cohort, uint32_t member) const;
    void repair(const Cohort& cohort, uint32_t member) const;
    void show(const Cohort& cohort, Active entered, StateIndex first_kept_leaf, Members members) const;

    static void run_all(const Steps& steps, const Cohort& cohort, Members members) {
        for (const logic::Compiled& step : steps) {
            cohort.scratch().restless |= members;
            step->run(cohort, members);
        }
    }
    void enter_all(const Cohort& cohort, Active entered, StateIndex first_kept_leaf, Members members) const;
    void enter(const Cohort& cohort, StateIndex index, Members members) const;
    void leave(const Cohort& cohort, StateIndex index, Members members) const;
    void stop_work(const Cohort& cohort, StateIndex index, Members members) const;

    Machine machine_;
    const std::vector<State>& states_ = machine_.states;
    Hierarchy hierarchy_;
    logic::Starts starts_;
    const logic::Causes& causes_;
    std::vector<Row> rows_;
    States listed_; // by the host's index
    bool is_behaviour_;
    bool has_actions_ = false;
    bool has_event_ways_ = false;
    bool is_plain_; // it is flat, and has only conditions and calls
    logic::Slot<uint32_t> thinks_to_check_;
    logic::Slot<uint8_t> was_nested_; // which tells, after an edit, whether it was flat before
};

} // namespace ebertan::machine
