// A think. chart_steps.cpp has the transitions, and chart_start.cpp the start.
#include "machine/chart.hpp"

namespace ebertan::machine {

using logic::for_each;
using logic::only;
using logic::Outcomes;

Chart::Chart(Machine machine, logic::Program& program)
    : machine_(std::move(machine)), hierarchy_(machine_, program.memory),
      starts_(machine_.starts, program.host), causes_(program.causes), rows_(states_.size()),
      listed_(machine_.as_the_host_lists()), is_behaviour_(machine_.identity.empty()),
      is_plain_(machine_.is_flat && states_[root].transitions.empty()) {
    const auto compiled = [&](const std::vector<Step>& steps) {
        Steps made(steps.size());
        std::ranges::transform(steps, made.begin(),
                               [&](const Step& one) { return compile(one.what, program.host, one.origin); });
        return made;
    };
    for (size_t index = 0; index < states_.size(); ++index) {
        const State& state = states_[index];
        const auto source = static_cast<StateIndex>(index);
        Row& row = rows_[index] = {compiled(state.enter), compiled(state.execute), compiled(state.exit)};
        for (const Transition& transition : state.transitions) {
            (transition.on.empty() ? row.ways : row.event_ways)
                .push_back(
                    {&transition, source, hierarchy_.domain_of(source, transition),
                     hierarchy_.has_personal_domain(source, transition),
                     program.causes.add(transition.when, transition.text, transition.origin, program.host),
                     compiled(transition.steps), transition.to.empty() ? source : transition.to.front()});
        }
        has_actions_ |= state.action != nullptr;
        is_plain_ &=
            !state.outcome.exists() && std::ranges::all_of(state.transitions, [](const Transition& one) {
                return !one.to.empty() && one.steps.empty();
            });
        has_event_ways_ |= !row.event_ways.empty();
    }
    for (uint32_t shown = 0; shown < listed_.size(); ++shown) {
        rows_[listed_[shown]].shown = shown;
    }
    if (is_behaviour_) {
        thinks_to_check_ = program.memory.add<uint32_t>("thinks to check");
        was_nested_ = machine_.is_flat ? was_nested_ : program.memory.add<uint8_t>("is nested");
    }
}

// `visit` may move a group into other states.
template <class Visit>
void Chart::for_each_group(const Cohort& cohort, Members members, Visit visit) const {
    if (machine_.is_flat) {
        while (members != 0) {
            const uint32_t shown = cohort.npc(logic::first_of(members)).intent().state;
            const Members group = members & (cohort.scratch().by_state[shown] | only(logic::first_of(members)));
            members &= ~group;
            visit(Active(&listed_[shown], 1), group);
        }
    }
    while (members != 0) {
        const uint32_t first = logic::first_of(members);
        StateList active;
        hierarchy_.add_marked(
            root, [&](StateIndex state) { return cohort.at(states_[state].since, first) != 0; }, active);
        Members others = members & ~only(first);
        for (const StateIndex state : active.all()) {
            others &=
                states_[state].children.empty() ? ~cohort.holding(states_[state].since, others, 0) : others;
        }
        members &= ~(others | only(first));
        visit(active.all(), others | only(first));
    }
}

Outcomes Chart::think(const Cohort& cohort, Members members) const {
    if (!is_behaviour_) {
        for_each(cohort.holding(states_[root].since, members, 0),
                 [&](uint32_t member) { begin(cohort, member); });
    }
    Members resting = is_behaviour_ ? those_resting(cohort, members) : 0;
    cohort.scratch().restless |= cohort.scratch().has_settings; // whose every think is counted
    if (has_actions_) {
        run_actions(cohort, members);
    }
    const Members stepped = has_event_ways_ ? take_events(cohort, members) : 0;
    if (!is_behaviour_) { // one that has ended takes no more steps
        resting = ended(cohort, members).ended();
    }
    for_each_group(cohort, members, [&](Active active, Members group) {
        const Members checking = group & ~resting;
        if (is_plain_ && (group & stepped) == 0) {
            think_plainly(cohort, active.front(), group, checking);
            return;
        }
        const Members staying =
            group & ~stepped & ~(checking == 0 ? 0 : choose(cohort, nullptr, active, 0, checking, nullptr));
        if (staying != 0) {
            execute(cohort, active, staying);
        }
    });
    return is_behaviour_ ? Outcomes() : conclude(cohort, members);
}

// Counts a think, and gives those who try no transition at it. What has happened, and the answer to a cast,
// are told to one think only, so that think tries them too.
logic::Members Chart::those_resting(const Cohort& cohort, Members members) const {
    return logic::those_of(members & cohort.scratch().has_settings, [&](uint32_t member) {
        const ebt_senses& senses = cohort.npc(member).senses();
        uint32_t& left = cohort.at(thinks_to_check_, member);
        if (left > 1) {
            --left;
            return senses.happened == 0 && senses.cast == EBT_CAST_NONE;
        }
        left = static_cast<uint32_t>(*static_cast<const double*>(senses.settings));
        return false;
    });
}

// One that has started in this think waits for the next.
void Chart::run_actions(const Cohort& cohort, Members members) const {
    for_each_group(cohort, members, [&](Active active, Members group) {
        for (const StateIndex index : active) {
            const State& state = states_[index];
            if (const Members running =
                    state.action ? group & ~cohort.holding(state.since, group, cohort.tick() + 1) : 0;
                running != 0) {
                note(cohort, state, running, state.action->think(cohort, running));
            }
        }
    });
}

logic::Members Chart::take_events(const Cohort& cohort, Members members) const {
    const logic::Event*& current = cohort.scratch().event;
    const logic::Event* outer = current;
    const Members told = logic::those_of(members, [view = cohort](uint32_t member) {
        return view.npc(member).happened(EBT_HAPPENED_MESSAGE | EBT_HAPPENED_STIMULUS);
    });
    Members stepped = 0;
    for_each(told, [&](uint32_t member) {
        const Npc npc = cohort.npc(member);
        const auto offer = [&](const auto& received, const char* text, ebt_npc from, ebt_npc about) {
            const logic::Event event{
                {.name = received.kind},
                {.name = text},
                {received.value},
                {static_cast<double>(from)},
                {static_cast<double>(about)},
                {.place = received.cell},
                {.point = received.has_position != 0 ? received.position : npc.point_at(received.cell)}};
            current = &event;
            const bool is_over = !is_behaviour_ && ended(cohort, only(member)).ended() != 0;
            for_each_group(cohort, is_over ? 0 : only(member), [&](Active active, Members one) {
                stepped |= choose(cohort, &event, active, 0, one, nullptr);
            });
            current = outer;
        };
        for (const ebt_message& message : npc.messages()) {
            offer(message, message.text, message.from, message.about);
        }
        for (const ebt_stimulus& stimulus : npc.stimuli()) {
            offer(stimulus, "", stimulus.source, 0);
        }
    });
    return stepped;
}

void Chart::execute(const Cohort& cohort, Active active, Members members) const {
    for (const StateIndex index : active) {
        run_all(rows_[index].execute, cohort, members);
        if (const State& state = states_[index]; state.tree) {
            note(cohort, state, members, state.tree->think(cohort, members));
        }
    }
}

void Chart::note(const Cohort& cohort, const State& state, Members members, const Outcomes& outcomes) {
    cohort.set(state.outcome, members & ~outcomes.ended(), logic::status::running);
    cohort.set(state.outcome, outcomes.success, logic::status::success);
    cohort.set(state.outcome, outcomes.failure, logic::status::failure);
}

// For a machine that a tree runs.
Outcomes Chart::ended(const Cohort& cohort, Members members) const {
    Outcomes outcomes;
    for (const StateIndex child : states_[root].children) {
        if (const State& state = states_[child]; state.ends != logic::status::idle) {
            (state.ends == logic::status::success ? outcomes.success : outcomes.failure) |=
                members & ~cohort.holding(state.since, members, 0);
        }
    }
    return outcomes;
}

Outcomes Chart::conclude(const Cohort& cohort, Members members) const {
    Outcomes outcomes = ended(cohort, members);
    outcomes.running = members & ~outcomes.ended();
    halt(cohort, outcomes.ended());
    return outcomes;
}

void Chart::halt(const Cohort& cohort, Members members) const {
    for_each_group(cohort, members & ~cohort.holding(states_[root].since, members, 0),
                   [&](Active active, Members group) {
                       std::for_each(active.rbegin(), active.rend(),
                                     [&](StateIndex state) { leave(cohort, state, group); });
                   });
    cohort.set(states_[root].since, members, 0);

    hierarchy_.forget(cohort, members);
}

void Chart::explain(const logic::Explaining& npc, uint32_t depth) const {
    StateList active;
    if (machine_.is_flat) {
        active.add(listed_[npc.state()]);
    } else if (npc.at(states_[root].since) != 0) {
        hierarchy_.add_marked(
            root, [&](StateIndex state) { return npc.at(states_[state].since) != 0; }, active);
    } else if (is_behaviour_) {
        hierarchy_.add_entered(root, npc.state() == 0 ? Active() : Active(&listed_[npc.state()], 1), nullptr,
                               active);
    }
    for (const StateIndex index : active.all()) {
        const State& state = states_[index];
        uint32_t level = depth;
        for (StateIndex outer = state.parent; outer != root; outer = states_[outer].parent) {
            ++level;
        }
        npc.active(level, state.name, state.kind == Shape::Kind::Parallel ? "parallel" : "state", state.origin);
        if (const Runner* work = state.action ? state.action.get() : state.tree.get()) {
            work->explain(npc, level + 1);
        }
    }
}

} // namespace ebertan::machine
