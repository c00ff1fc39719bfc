#include "tree/node.hpp"

#include "tree/node_notes.hpp"

namespace ebertan::tree {
namespace {

void run_script(const logic::Compiled& script, const Cohort& cohort, Members members) {
    if (script && members != 0) {
        cohort.scratch().restless |= members;
        script->run(cohort, members);
    }
}

} // namespace

Members Question::ask(const Cohort& cohort, Members members) const {
    if (members == 0) {
        return 0;
    }
    logic::Scratch& scratch = cohort.scratch();
    const Members passing = condition.those_passing(cohort, members);
    const Members turned = passing ^ those_of(members, [&scratch, view = cohort, slot = answer,
                                                        cause = condition.cause](uint32_t member) {
                               scratch.last_asked[member] = cause;
                               return view.at(slot, member) != 0;
                           });
    scratch.has_asked |= members;
    for_each(turned, [&](uint32_t member) {
        cohort.at(answer, member) = logic::is_among(member, passing) ? 1 : 0;
        if (!logic::is_among(member, scratch.has_turned)) {
            scratch.turns[member] = causes->testimony(cohort, member, condition.cause);
        }
    });
    scratch.has_turned |= turned;
    scratch.has_branched |= turned;
    return passing;
}

void note_progress(const Cohort& cohort, Members started, Members ended, uint32_t cause) {
    logic::Scratch& scratch = cohort.scratch();
    for_each(ended & ~scratch.has_turned, [&](uint32_t member) { scratch.turns[member] = {cause, 0, {}}; });
    scratch.has_turned |= ended;
    scratch.has_branched |= started;
}

Outcomes Node::execute(const Cohort& cohort, Members members) const {
    if (members == 0) {
        return {};
    }
    cohort.scratch().restless |= lets_sleep ? 0 : members;
    const Outcomes outcomes =
        conditions ? execute_with_conditions(cohort, members) : enter_and_tick(cohort, members);
    if (status.exists()) {
        cohort.set(status, outcomes.running, status::running);
        cohort.set(status, outcomes.success, status::success);
        cohort.set(status, outcomes.failure, status::failure);
    }
    if (Members* endings = cohort.scratch().endings) [[unlikely]] {
        NodeNotes::note(endings, number, members, outcomes);
    }
    return outcomes;
}

// Only an idle node tries its preconditions, but for `_while`, which a running one tries too.
Outcomes Node::execute_with_conditions(const Cohort& cohort, Members members) const {
    const Conditions& all = *conditions;
    Members starting = idle(cohort, members);
    Members ticking = members & ~starting;
    const auto take = [&](const Question& question) {
        const Members passing = question ? question.ask(cohort, starting) : 0;
        starting &= ~passing;
        return passing;
    };
    Outcomes outcomes;
    outcomes.failure = take(all.failure_if);
    outcomes.success = take(all.success_if);
    take(all.skip_if);
    if (all.while_true) {
        const Members under_way = running(cohort, ticking);
        const Members failing = (starting | under_way) & ~all.while_true.ask(cohort, starting | under_way);
        interrupt(cohort, failing & under_way);
        starting &= ~failing;
        ticking &= ~failing;
    }
    if ((ticking | starting) != 0) {
        outcomes |= enter_and_tick(cohort, ticking | starting);
    }
    run_script(all.on_success, cohort, outcomes.success);
    run_script(all.on_failure, cohort, outcomes.failure);
    run_script(all.post, cohort, outcomes.ended());
    return outcomes;
}

Outcomes Node::enter_and_tick(const Cohort& cohort, Members members) const {
    if (state) {
        logic::Scratch& scratch = cohort.scratch();
        const Members others = members & ~scratch.by_state[*state];
        for_each(others, [&scratch, wanted = *state](uint32_t member) { scratch.states[member] = wanted; });
        scratch.has_changed_state = (scratch.has_changed_state & ~members) | others;
    }
    return tick(cohort, members);
}

void Node::stop(const Cohort& cohort, Members members) const {
    interrupt(cohort, running(cohort, members));
    cohort.set(status, members, status::idle);
}

void Node::interrupt(const Cohort& cohort, Members members) const {
    if (members == 0) {
        return;
    }
    halt(cohort, members);
    cohort.set(status, members, status::idle);
    if (conditions) {
        run_script(conditions->on_halted, cohort, members);
    }
}

void Node::halt(const Cohort& cohort, Members members) const {
    start_over(cohort, members);
}

void Node::reset_children(const Cohort& cohort, Members members, size_t first) const {
    for (size_t child = first; child < children.size() && members != 0; ++child) {
        children[child]->reset(cohort, members);
    }
}

Outcomes Node::execute_child(const Cohort& cohort, Members members) const {
    const Node& child = *children.front();
    const Outcomes outcomes = child.execute(cohort, members);
    cohort.set(child.status, outcomes.ended(), status::idle);
    return outcomes;
}

// A node goes on with a child that is surely running. Failing that, with the one that it was at, or else with
// the one that has taken that place.
Node::Footing Node::settle(const Cohort& cohort, uint32_t member) const {
    if (!status.exists()) {
        return Footing::Idle;
    }
    const Members one = logic::only(member);
    std::vector<Footing> footings(children.size());
    std::ranges::transform(children, footings.begin(),
                           [&](const auto& child) { return child->settle(cohort, member); });
    const uint32_t at = cursor.exists() ? cohort.at(cursor, member) : 0;
    if (const auto sure = std::ranges::find(footings, Footing::Sure); sure != footings.end()) {
        for (size_t child = 0; child < children.size(); ++child) {
            children[child]->reset(cohort, footings[child] == Footing::Lost ? one : 0);
        }
        cohort.set(status, one, status::running);
        point_at(cohort, one, static_cast<size_t>(sure - footings.begin()));
        return Footing::Sure;
    }
    const auto known =
        std::ranges::find_if(children, [&](const auto& child) { return at != 0 && child->key == at >> 16U; });
    if (known != children.end()) {
        point_at(cohort, one, static_cast<size_t>(known - children.begin()));
    }
    if (running(cohort, one) == 0) {
        return Footing::Idle;
    }
    const bool has_lost_its_place =
        (at != 0 && known == children.end()) || std::ranges::count(footings, Footing::Lost) > 0;
    return children.empty() || (known != children.end() && !has_lost_its_place) ? Footing::Sure : Footing::Lost;
}

void Node::explain(const logic::Explaining& npc, uint32_t depth) const {
    if (npc.at(status) == status::running) {
        npc.active(depth, name, type.c_str(), origin);
        for (const auto& child : children) {
            child->explain(npc, depth + 1);
        }
    }
}

} // namespace ebertan::tree
