#include "tree/node.hpp"

#include "tree/node_notes.hpp"

namespace ebertan::tree {
namespace {

void run_script(const logic::Compiled& script, const Squad& squad, Members members) {
    if (script && members != 0) {
        squad.scratch().restless |= members;
        script->run(squad, members);
    }
}

} // namespace

Members Question::ask(const Squad& squad, Members members) const {
    if (members == 0) {
        return 0;
    }
    logic::Scratch& scratch = squad.scratch();
    const Members passing = condition.those_passing(squad, members);
    const Members turned = passing ^ those_of(members, [&scratch, view = squad, slot = answer,
                                                        cause = condition.cause](uint32_t member) {
                               scratch.last_asked[member] = cause;
                               return view.at(slot, member) != 0;
                           });
    scratch.has_asked |= members;
    for_each(turned, [&](uint32_t member) {
        squad.at(answer, member) = logic::is_among(member, passing) ? 1 : 0;
        if (!logic::is_among(member, scratch.has_turned)) {
            scratch.turns[member] = causes->testimony(squad, member, condition.cause);
        }
    });
    scratch.has_turned |= turned;
    scratch.has_branched |= turned;
    return passing;
}

void note_progress(const Squad& squad, Members started, Members ended, uint32_t cause) {
    logic::Scratch& scratch = squad.scratch();
    for_each(ended & ~scratch.has_turned, [&](uint32_t member) { scratch.turns[member] = {cause, 0, {}}; });
    scratch.has_turned |= ended;
    scratch.has_branched |= started;
}

Outcomes Node::execute(const Squad& squad, Members members) const {
    if (members == 0) {
        return {};
    }
    squad.scratch().restless |= lets_sleep ? 0 : members;
    const Outcomes outcomes =
        conditions ? execute_with_conditions(squad, members) : enter_and_tick(squad, members);
    if (status.exists()) {
        squad.set(status, outcomes.running, status::running);
        squad.set(status, outcomes.success, status::success);
        squad.set(status, outcomes.failure, status::failure);
    }
    if (Members* endings = squad.scratch().endings) [[unlikely]] {
        NodeNotes::note(endings, number, members, outcomes);
    }
    return outcomes;
}

// Only an idle node tries its preconditions, but for `_while`, which a running one tries too.
Outcomes Node::execute_with_conditions(const Squad& squad, Members members) const {
    const Conditions& all = *conditions;
    Members starting = idle(squad, members);
    Members ticking = members & ~starting;
    const auto take = [&](const Question& question) {
        const Members passing = question ? question.ask(squad, starting) : 0;
        starting &= ~passing;
        return passing;
    };
    Outcomes outcomes;
    outcomes.failure = take(all.failure_if);
    outcomes.success = take(all.success_if);
    take(all.skip_if);
    if (all.while_true) {
        const Members under_way = running(squad, ticking);
        const Members failing = (starting | under_way) & ~all.while_true.ask(squad, starting | under_way);
        interrupt(squad, failing & under_way);
        starting &= ~failing;
        ticking &= ~failing;
    }
    if ((ticking | starting) != 0) {
        outcomes |= enter_and_tick(squad, ticking | starting);
    }
    run_script(all.on_success, squad, outcomes.success);
    run_script(all.on_failure, squad, outcomes.failure);
    run_script(all.post, squad, outcomes.ended());
    return outcomes;
}

Outcomes Node::enter_and_tick(const Squad& squad, Members members) const {
    if (state) {
        logic::Scratch& scratch = squad.scratch();
        const Members others = members & ~scratch.by_state[*state];
        for_each(others, [&scratch, wanted = *state](uint32_t member) { scratch.states[member] = wanted; });
        scratch.has_changed_state = (scratch.has_changed_state & ~members) | others;
    }
    return tick(squad, members);
}

void Node::stop(const Squad& squad, Members members) const {
    interrupt(squad, running(squad, members));
    squad.set(status, members, status::idle);
}

void Node::interrupt(const Squad& squad, Members members) const {
    if (members == 0) {
        return;
    }
    halt(squad, members);
    squad.set(status, members, status::idle);
    if (conditions) {
        run_script(conditions->on_halted, squad, members);
    }
}

void Node::halt(const Squad& squad, Members members) const {
    start_over(squad, members);
}

void Node::reset_children(const Squad& squad, Members members, size_t first) const {
    for (size_t child = first; child < children.size() && members != 0; ++child) {
        children[child]->reset(squad, members);
    }
}

Outcomes Node::execute_child(const Squad& squad, Members members) const {
    const Node& child = *children.front();
    const Outcomes outcomes = child.execute(squad, members);
    squad.set(child.status, outcomes.ended(), status::idle);
    return outcomes;
}

// A node goes on with a child that is surely running. Failing that, with the one that it was at, or else with
// the one that has taken that place.
Node::Footing Node::settle(const Squad& squad, uint32_t member) const {
    if (!status.exists()) {
        return Footing::Idle;
    }
    const Members one = logic::only(member);
    std::vector<Footing> footings(children.size());
    std::ranges::transform(children, footings.begin(),
                           [&](const auto& child) { return child->settle(squad, member); });
    const uint32_t at = cursor.exists() ? squad.at(cursor, member) : 0;
    if (const auto sure = std::ranges::find(footings, Footing::Sure); sure != footings.end()) {
        for (size_t child = 0; child < children.size(); ++child) {
            children[child]->reset(squad, footings[child] == Footing::Lost ? one : 0);
        }
        squad.set(status, one, status::running);
        point_at(squad, one, static_cast<size_t>(sure - footings.begin()));
        return Footing::Sure;
    }
    const auto known =
        std::ranges::find_if(children, [&](const auto& child) { return at != 0 && child->key == at >> 16U; });
    if (known != children.end()) {
        point_at(squad, one, static_cast<size_t>(known - children.begin()));
    }
    if (running(squad, one) == 0) {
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
