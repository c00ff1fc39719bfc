// Nodes that choose a child by chance, or by a score.
#include "logic/reading/conversions.hpp"
#include "logic/reading/operators.hpp"
#include "tree/reading/making.hpp"

namespace ebertan::tree {
namespace {

class RandomChoice final : public Node {
public:
    explicit RandomChoice(Making& making)
        : weights_(making.children.size()), draw_(own_draws + making.loading.draws++) {
        making.needs_cursor = true;
        const logic::Expression list =
            making.text("weights") == nullptr ? logic::constant("") : making.input("weights");
        std::string_view rest = list.name;
        for (size_t index = 0; index < weights_.size(); ++index) {
            logic::Expression weight = logic::constant(1);
            if (!list.is_constant()) {
                weight = item(list, logic::constant(static_cast<double>(index)), making.context);
            } else if (!list.name.empty()) {
                weight = logic::constant(std::string(logic::take_item(rest)));
            }
            weights_[index] = making.compiled(
                as(std::move(weight), logic::Type::Number, "the weight of each node in it", making.context));
        }
        if (list.is_constant() && !rest.empty()) {
            making.context.faults.error("there are more weights than the " + std::to_string(weights_.size()) +
                                        " nodes in it");
        }
    }

private:
    static constexpr uint32_t own_draws = 0x90000000; // far from those of scripts and functions

    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        const Members choosing = members & ~pointing_at(cohort, members, 0, children.size());
        logic::ForEach<size_t> chosen;
        choose(cohort, choosing, chosen);
        Outcomes outcomes{
            .failure = those_of(choosing, [&](uint32_t member) { return chosen[member] == children.size(); })};
        for (size_t index = 0; index < children.size(); ++index) {
            const Members here = pointing_at(cohort, members & ~choosing, index) |
                                 those_of(choosing, [&](uint32_t member) { return chosen[member] == index; });
            const Outcomes result = children[index]->execute(cohort, here);
            point_at(cohort, result.running, index);
            outcomes |= result;
        }
        start_over(cohort, members & ~outcomes.running);
        return outcomes;
    }

    // One is past the last where no weight is above 0.
    void choose(const Cohort& cohort, Members members, logic::ForEach<size_t>& chosen) const {
        logic::ForEach<double> left{};
        logic::Column weights;
        const auto for_each_weight = [&](auto visit) {
            for (size_t index = 0; index < weights_.size() && members != 0; ++index) {
                weights_[index]->read(cohort, members, weights);
                for_each(those_of(members, [&](uint32_t member) { return weights[member].number > 0; }),
                         [&](uint32_t member) { visit(index, member); });
            }
        };
        for_each_weight([&](size_t /*index*/, uint32_t member) { left[member] += weights[member].number; });
        for_each(members, [&](uint32_t member) {
            left[member] *= cohort.npc(member).random(draw_);
            chosen[member] = children.size();
        });
        for_each_weight([&](size_t index, uint32_t member) {
            chosen[member] = left[member] >= 0 ? index : chosen[member];
            left[member] -= weights[member].number;
        });
    }

    std::vector<logic::Compiled> weights_;
    uint32_t draw_;
};

// It only ticks its child. A UtilitySelector asks it for its score.
class Score final : public Node {
public:
    explicit Score(Making& making)
        : curve_(curves.at(making.choice("curve", {"linear", "square", "root", "smooth", "step"}))) {
        const char* value = making.text("value");
        const bool is_bare = value != nullptr && !pointed_at(value, "value");
        parts_ = {making.compiled(as(is_bare ? making.script("value") : making.input("value"),
                                     logic::Type::Number, "the value", making.context)),
                  making.number("min"), making.number("max"), making.number("weight")};
    }

    void read(const Cohort& cohort, Members members, logic::Column& scores) const {
        std::array<logic::Column, 4> numbers;
        for (size_t index = 0; index < parts_.size(); ++index) {
            parts_[index]->read(cohort, members, numbers[index]);
        }
        for_each(members, [&](uint32_t member) {
            const auto& [value, min, max, weight] = numbers;
            const double share =
                (value[member].number - min[member].number) / (max[member].number - min[member].number);
            scores[member].number = curve_(share > 0 ? std::min(share, 1.0) : 0) * weight[member].number;
        });
    }

private:
    using Curve = double (*)(double);
    static constexpr std::array<Curve, 5> curves{
        [](double x) { return x; }, [](double x) { return x * x; }, [](double x) { return std::sqrt(x); },
        [](double x) { return x * x * (3 - (2 * x)); }, [](double x) { return x < 1 ? 0.0 : 1.0; }};

    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        return execute_child(cohort, members);
    }

    Curve curve_;
    std::array<logic::Compiled, 4> parts_;
};

// A fallback in the order of its children's scores. Those that have failed keep that status until it ends.
class UtilitySelector final : public Node {
public:
    explicit UtilitySelector(Making& making)
        : is_reactive_(making.flag("reactive")),
          cause_(
              making.loading.program.causes.add(making.name + " chose by its scores", making.element.origin)) {
        making.lasts = making.needs_cursor = true;
        making.keep_statuses();
        for (const Element& child : making.element.children) {
            if (child.type != "Score") {
                logic::Faults(making.loading.findings, child.origin)
                    .error("each node in a <UtilitySelector> must be a <Score>");
            }
        }
    }

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        Outcomes outcomes;
        Members keeping =
            pointing_at(cohort, members, 0, children.size()) & ~is_reactive_->those_passing(cohort, members);
        // In each round a member's tick ends, or one more child has failed.
        for (Members open = members; open != 0; open &= ~(outcomes.ended() | outcomes.running)) {
            logic::ForEach<size_t> best;
            const Members choosing = find_best(cohort, open & ~keeping, best);
            outcomes.failure |= open & ~keeping & ~choosing;
            for (size_t index = 0; index < children.size(); ++index) {
                const Members chosen =
                    those_of(choosing, [&](uint32_t member) { return best[member] == index; });
                note_progress(cohort, 0, chosen & ~pointing_at(cohort, chosen, index), cause_);
                outcomes |= tick_child(cohort, chosen | pointing_at(cohort, keeping, index), index);
            }
            keeping = 0;
        }
        start_over(cohort, outcomes.ended());
        return outcomes;
    }

    // Gives no failures, as another child may do better.
    [[nodiscard]] Outcomes tick_child(const Cohort& cohort, Members members, size_t index) const {
        const Node& child = *children[index];
        const Outcomes result = child.execute(cohort, members);
        for (size_t other = 0; other < children.size() && result.running != 0; ++other) {
            children[other]->reset(cohort,
                                   other == index ? 0 : children[other]->running(cohort, result.running));
        }
        point_at(cohort, result.running, index);
        child.reset(cohort, result.skipped(members));
        cohort.set(child.status, result.skipped(members), status::failure);
        return {result.success, 0, result.running};
    }

    // Gives those who have one. Of equals, it is the first.
    Members find_best(const Cohort& cohort, Members members, logic::ForEach<size_t>& best) const {
        logic::ForEach<double> highest{};
        logic::Column scores;
        Members found = 0;
        for (size_t index = 0; index < children.size(); ++index) {
            const Members untried =
                members & ~cohort.holding(children[index]->status, members, status::failure);
            if (untried != 0) {
                static_cast<const Score&>(*children[index]).read(cohort, untried, scores);
            }
            for_each(untried, [&](uint32_t member) {
                if (scores[member].number > highest[member]) {
                    highest[member] = scores[member].number;
                    best[member] = index;
                    found |= logic::only(member);
                }
            });
        }
        return found;
    }

    logic::Compiled is_reactive_;
    uint32_t cause_;
};

} // namespace

Kinds choice_kinds() {
    return {
        {"RandomChoice",
         1,
         most_children,
         maker<RandomChoice>,
         {{"weights", "std::string", nullptr,
           "A number for each child, such as 3;1. Without them, all are as likely"}},
         "Picks one child by chance as it starts, and ends as that does"},
        {"UtilitySelector",
         1,
         most_children,
         maker<UtilitySelector>,
         {{"reactive", "bool", "false",
           "Whether it weighs its children again at every tick, and not only as one ends"}},
         "Tries its Score nodes from the highest down to 0, until one does not fail"},
        {"Score",
         1,
         1,
         maker<Score>,
         {{"value", "std::string", nullptr, "A script that gives a number"},
          {"min", "double", "0", "The value that scores 0. It may be more than max"},
          {"max", "double", "1", "The value that scores the whole weight"},
          {"curve", "std::string", "linear",
           "How the score rises between them: linear, square, root, smooth or step"},
          {"weight", "double", "1", "The highest score"}},
         "Gives its child a score in a UtilitySelector"},
    };
}

} // namespace ebertan::tree
