#include "statecharts/random_chart.hpp"

namespace ebertan::test::charts {
namespace {

class ChartMaker {
public:
    explicit ChartMaker(Dice& dice) : dice_(dice) {}

    Chart make() {
        add_children(machine, dice_.below(5));
        for (Id id = 0; id < chart_.nodes.size(); ++id) {
            choose_start(id);
            for (size_t left = node(id).is_history() ? 0 : dice_.below(4); left > 0; --left) {
                node(id).transitions.push_back(transition_from(id));
            }
        }
        return chart_;
    }

private:
    Node& node(Id id) { return chart_.nodes[id]; }

    Id add(Id parent, Node::Kind kind) {
        return chart_.add(parent, kind, 'n' + std::to_string(chart_.nodes.size()));
    }

    void add_children(Id parent, size_t depth_left) {
        for (size_t left = 1 + dice_.below(4); left > 0; --left) {
            if (parent != machine && dice_.one_in(4)) {
                add(parent, dice_.one_in(2) ? Node::Kind::DeepHistory : Node::Kind::ShallowHistory);
            }
            const bool has_children = depth_left > 0 && !dice_.one_in(3);
            const Id id =
                add(parent, has_children && dice_.one_in(3) ? Node::Kind::Parallel : Node::Kind::State);
            node(id).speaks = !dice_.one_in(5);
            states_.push_back(id);
            if (has_children) {
                add_children(id, depth_left - 1);
            }
        }
    }

    void choose_start(Id id) {
        if (node(id).is_history()) {
            node(id).start = among_states_of(node(id).parent.value_or(machine));
        } else if (node(id).is_compound() && dice_.one_in(2)) {
            node(id).start = within(id);
        }
    }

    // Each of these three gives nodes that can be entered together.
    Ids at_or_within(Id id) { return node(id).states.empty() || dice_.one_in(3) ? Ids{id} : within(id); }

    Ids within(Id id) {
        return !node(id).histories.empty() && dice_.one_in(2) ? Ids{dice_.pick(node(id).histories)}
                                                              : among_states_of(id);
    }

    Ids among_states_of(Id id) {
        const Id chosen = dice_.pick(node(id).states);
        Ids targets;
        for (const Id state : node(id).states) {
            if (state == chosen || (node(id).kind == Node::Kind::Parallel && dice_.one_in(2))) {
                const Ids more = at_or_within(state);
                targets.insert(dice_.one_in(2) ? targets.begin() : targets.end(), more.begin(), more.end());
            }
        }
        return targets;
    }

    // Mostly near the source, so that regions move side by side.
    Ids targets_from(Id source) {
        Id outer = source;
        while (outer != machine && (node(outer).states.empty() || dice_.one_in(3))) {
            outer = node(outer).parent.value_or(machine);
        }
        return outer == machine ? within(machine) : at_or_within(outer);
    }

    Guard random_guard() {
        const std::array guards{Guard{Guard::Kind::MoodIs, dice_.below(mood_count)},
                                Guard{Guard::Kind::MoodIs, dice_.below(mood_count)},
                                Guard{Guard::Kind::TallyIs, dice_.below(tally_count)},
                                Guard{Guard::Kind::InState, dice_.pick(states_)},
                                Guard{Guard::Kind::NotInState, dice_.pick(states_)}};
        return dice_.pick(guards);
    }

    Transition transition_from(Id source) {
        Transition transition{.source = source,
                              .targets = dice_.one_in(7) ? Ids() : targets_from(source),
                              .is_internal = dice_.one_in(3),
                              .raises_tally = dice_.one_in(3)};
        if (transition.targets.empty() || !dice_.one_in(4)) {
            transition.words = "take " + std::to_string(++transition_count_);
        }
        if (dice_.one_in(4)) {
            transition.after_ticks = source == machine ? 0 : static_cast<uint32_t>(dice_.below(4));
        } else if (dice_.one_in(12)) {
            transition.events = {"*"};
        } else {
            const size_t first = dice_.below(event_kinds.size());
            transition.events = {event_kinds.at(first), event_kinds.at((first + 1) % event_kinds.size())};
            transition.events.resize(dice_.one_in(4) ? 2 : 1);
        }
        if ((transition.events.empty() && transition.after_ticks == 0) || dice_.one_in(3)) {
            transition.guard = random_guard();
        }
        return transition;
    }

    Dice& dice_;
    Chart chart_;
    Ids states_;
    size_t transition_count_ = 0;
};

} // namespace

Chart random_chart(Dice& dice) {
    return ChartMaker(dice).make();
}

} // namespace ebertan::test::charts
