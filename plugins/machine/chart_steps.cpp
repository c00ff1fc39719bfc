// Choosing transitions and taking them: a microstep of W3C SCXML.
#include "machine/chart.hpp"

namespace ebertan::machine {
namespace {

// As in SCXML, "door" takes "door.open" too.
bool waits_for(const Transition& transition, const logic::Event* event) {
    const std::string_view kind = event == nullptr ? "" : event->kind.name;
    return event == nullptr || std::ranges::any_of(transition.on, [&](const std::string& wanted) {
               return wanted == "*" || (kind.starts_with(wanted) &&
                                        (kind.size() == wanted.size() || kind[wanted.size()] == '.'));
           });
}

} // namespace

// Each active leaf in turn offers the first transition that holds, of its own or of the nearest state around
// it. The members split up as their answers differ.
logic::Members Chart::choose(const Cohort& cohort, const logic::Event* event, Active active, size_t from,
                             Members members, const Chosen* chosen) const {
    Members stepped = 0;
    for (; from < active.size() && members != 0; ++from) {
        bool has_more = states_[active[from]].children.empty();
        for (StateIndex source = active[from]; has_more; source = states_[source].parent) {
            for (const Way& way : rows_[source].ways_for(event)) {
                const bool applies = members != 0 && waits_for(*way.transition, event);
                if (const Members passing = applies ? way.when.those_passing(cohort, members) : 0;
                    passing != 0) {
                    logic::for_each(is_the_cause(way, chosen) ? passing : 0,
                                    causes_.rememberer(cohort, way.when.cause));
                    const Chosen next{&way, chosen};
                    stepped |= choose(cohort, event, active, from + 1, passing, &next);
                    members &= ~passing;
                }
            }
            has_more = source != root;
        }
    }
    if (chosen == nullptr || members == 0) {
        return stepped;
    }
    take(cohort, active, members, *chosen);
    return stepped | members;
}

// It is the first of its step that leads anywhere, or overrules those before it.
bool Chart::is_the_cause(const Way& way, const Chosen* chosen) const {
    while (chosen != nullptr &&
           (chosen->way->transition->to.empty() || machine_.holds(chosen->way->source, way.source))) {
        chosen = chosen->earlier;
    }
    return chosen == nullptr && !way.transition->to.empty();
}

void Chart::take(const Cohort& cohort, Active active, Members members, const Chosen& chosen) const {
    if (chosen.earlier == nullptr && !chosen.way->has_personal_domain) {
        const Move move{chosen.way, chosen.way->domain};
        step(cohort, active, members, {&move, 1});
        return;
    }
    std::vector<const Way*> offered;
    for (const Chosen* link = &chosen; link != nullptr; link = link->earlier) {
        std::erase(offered, link->way);
        offered.push_back(link->way);
    }
    std::ranges::reverse(offered);
    const bool is_personal = std::ranges::any_of(offered, &Way::has_personal_domain);
    while (members != 0) {
        const uint32_t first = logic::first_of(members);
        const Members group = is_personal ? logic::only(first) : members;
        step(cohort, active, group, moves_among(offered, cohort.memory(first)));
        members &= ~group;
    }
}

// Of two that would leave the same state, the earlier wins, unless the later starts from within it.
std::vector<Chart::Move> Chart::moves_among(std::span<const Way* const> offered, const char* memory) const {
    std::vector<Move> taken;
    for (const Way* way : offered) {
        const Move move{way, way->has_personal_domain
                                 ? hierarchy_.domain_of(way->source, *way->transition, memory)
                                 : way->domain};
        const auto conflicts = [&](const Move& other) {
            return move.leads_anywhere() && other.leads_anywhere() &&
                   (move.domain == other.domain || machine_.holds(move.domain, other.domain) ||
                    machine_.holds(other.domain, move.domain));
        };
        if (std::ranges::none_of(taken, [&](const Move& other) {
                return conflicts(other) && !machine_.holds(other.way->source, way->source);
            })) {
            std::erase_if(taken, conflicts);
            taken.push_back(move);
        }
    }
    return taken;
}

void Chart::step(const Cohort& cohort, Active active, Members members, std::span<const Move> moves) const {
    cohort.scratch().restless |= members;
    const auto is_left = [&](StateIndex state) {
        return std::ranges::any_of(moves, [&](const Move& move) {
            return move.leads_anywhere() && machine_.holds(move.domain, state);
        });
    };
    for (const StateIndex state : hierarchy_.has_histories() ? active : Active()) {
        if (is_left(state)) {
            hierarchy_.remember(state, active, cohort, members);
        }
    }
    StateIndex first_kept_leaf = UINT16_MAX;
    std::for_each(active.rbegin(), active.rend(), [&](StateIndex state) {
        if (is_left(state)) {
            leave(cohort, state, members);
        } else if (states_[state].children.empty()) {
            first_kept_leaf = state;
        }
    });
    for (const Move& move : moves) {
        run_all(move.way->steps, cohort, members);
    }
    // The domains lie apart, so in their order the states come in theirs.
    const auto add_within = [&](StateIndex domain, const char* memory, StateList& entered) {
        for (const Move& move : moves) {
            if (move.domain == domain && move.leads_anywhere()) {
                add_entered(move, memory, entered);
            }
        }
    };
    while (members != 0) {
        const uint32_t first = logic::first_of(members);
        StateList entered;
        add_within(root, cohort.memory(first), entered);
        for (const StateIndex state : machine_.is_flat ? Active() : active) {
            add_within(state, cohort.memory(first), entered);
        }
        const Members group = entered.is_personal ? logic::only(first) : members;
        enter_all(cohort, entered.all(), first_kept_leaf, group);
        members &= ~group;
    }
}

// A history is followed from its parent, which may be outside the domain. What lies between stays active.
void Chart::add_entered(const Move& move, const char* memory, StateList& entered) const {
    const Way& way = *move.way;
    if (move.domain == way.domain) {
        hierarchy_.add_entered(way.domain, way.transition->to, memory, entered);
        return;
    }
    StateList from_above;
    hierarchy_.add_entered(way.domain, way.transition->to, memory, from_above);
    for (const StateIndex state : from_above.all()) {
        if (machine_.holds(move.domain, state)) {
            entered.add(state);
        }
    }
}

void Chart::enter_all(const Cohort& cohort, Active entered, StateIndex first_kept_leaf, Members members) const {
    show(cohort, entered, first_kept_leaf, members);
    for (const StateIndex state : entered) {
        enter(cohort, state, members);
    }
}

// The host knows the first active leaf.
void Chart::show(const Cohort& cohort, Active entered, StateIndex first_kept_leaf, Members members) const {
    const auto leaf =
        std::ranges::find_if(entered, [&](StateIndex state) { return states_[state].children.empty(); });
    if (leaf != entered.end() && is_behaviour_) {
        const uint32_t shown = rows_[std::min(*leaf, first_kept_leaf)].shown;
        logic::for_each(members, [&](uint32_t member) {
            cohort.scratch().by_state[std::exchange(cohort.npc(member).intent().state, shown)] &=
                ~logic::only(member);
        });
        cohort.scratch().by_state[shown] |= members;
    }
    cohort.set(states_[root].since, leaf == entered.end() ? 0 : members, cohort.tick() + 1);
}

// What all of this file comes to for a plain machine, which is the commonest, and so gets the shortest way.
void Chart::think_plainly(const Cohort& cohort, StateIndex state, Members members, Members checking) const {
    const Row& row = rows_[state];
    for (auto way = row.ways.begin(); way != row.ways.end() && checking != 0; ++way) {
        if (const Members leaving = way->when.those_passing(cohort, checking); leaving != 0) {
            const Row& next = rows_[way->first_target];
            run_all(row.exit, cohort, leaving);
            logic::for_each(leaving,
                            [remember = causes_.rememberer(cohort, way->when.cause), shown = next.shown,
                             since = states_[root].since, view = cohort](uint32_t member) {
                                remember(member);
                                view.npc(member).intent().state = shown;
                                view.at(since, member) = view.tick() + 1;
                            });
            cohort.scratch().restless |= leaving;
            cohort.scratch().by_state[row.shown] &= ~leaving;
            cohort.scratch().by_state[next.shown] |= leaving;
            run_all(next.enter, cohort, leaving);
            checking &= ~leaving;
            members &= ~leaving;
        }
    }
    if (members != 0) {
        run_all(row.execute, cohort, members);
    }
}

void Chart::enter(const Cohort& cohort, StateIndex index, Members members) const {
    const State& state = states_[index];
    cohort.set(state.since, machine_.is_flat ? 0 : members, cohort.tick() + 1);
    cohort.set(state.outcome, members, logic::status::idle);

    run_all(rows_[index].enter, cohort, members);
    if (state.action) {
        note(cohort, state, members, state.action->think(cohort, members));
    }
}

void Chart::leave(const Cohort& cohort, StateIndex index, Members members) const {
    const State& state = states_[index];
    stop_work(cohort, index, members);
    run_all(rows_[index].exit, cohort, members);
    cohort.set(state.since, machine_.is_flat ? 0 : members, 0);
}

void Chart::stop_work(const Cohort& cohort, StateIndex index, Members members) const {
    const State& state = states_[index];
    if (const Runner* work = state.action ? state.action.get() : state.tree.get()) {
        work->halt(cohort, members);
    }
}

} // namespace ebertan::machine
