// Nodes that run one child or another, by a condition or a value.
#include "logic/reading/conversions.hpp"
#include "logic/reading/operators.hpp"
#include "tree/reading/making.hpp"

namespace ebertan::tree {
namespace {

// Where its condition is skipped, so is each of these two.

class IfThenElse final : public Node {
public:
    explicit IfThenElse(Making& making) { making.needs_cursor = true; }

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        const Outcomes condition =
            children[0]->execute(cohort, members & ~pointing_at(cohort, members, 1, children.size()));
        Outcomes outcomes{0, children.size() == 2 ? condition.failure : 0, condition.running};
        for (size_t branch = 1; branch < children.size(); ++branch) {
            const Members here =
                pointing_at(cohort, members, branch) | (branch == 1 ? condition.success : condition.failure);
            const Outcomes result = children[branch]->execute(cohort, here);
            point_at(cohort, result.running, branch);
            start_over(cohort, here & ~result.running);
            outcomes |= result;
        }
        return left_running(cohort, members, outcomes);
    }
};

class WhileDoElse final : public Node {
public:
    explicit WhileDoElse(Making& /*making*/) {}

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        const Outcomes condition = children[0]->execute(cohort, members);
        Outcomes outcomes{0, children.size() == 2 ? condition.failure : 0, condition.running};
        if (children.size() == 3) {
            children[2]->reset(cohort, condition.success);
            children[1]->reset(cohort, condition.failure);
            outcomes |= children[2]->execute(cohort, condition.failure);
        }
        outcomes |= children[1]->execute(cohort, condition.success);
        start_over(cohort, members & ~outcomes.running);
        return left_running(cohort, members, outcomes);
    }
};

constexpr std::array case_ports{"case_1", "case_2", "case_3", "case_4", "case_5", "case_6"};

// Beside an entry that holds a name, a number is compared as text, as that name need not spell a number.
logic::Expression likeness(logic::Expression one, logic::Expression other, const logic::Context& context) {
    const auto holds_name = [](const logic::Expression& value) {
        return value.type == logic::Type::Name && !value.is_constant();
    };
    if (holds_name(one) && is_numeric(other.type)) {
        other = as_text(std::move(other), context);
    } else if (holds_name(other) && is_numeric(one.type)) {
        one = as_text(std::move(one), context);
    }
    return compared(logic::Expression::Comparison::Near, std::move(one), std::move(other), context);
}

// The last child is the default. What is unset matches nothing.
class Switch final : public Node {
public:
    explicit Switch(Making& making) : cases_(making.children.size() - 1) {
        making.needs_cursor = true;
        const logic::Expression variable = making.input("variable");
        has_variable_ = making.compiled(presence_of(variable));
        for (size_t index = 0; index < cases_.size(); ++index) {
            const char* port = case_ports.at(index);
            const logic::Expression value =
                making.text(port) == nullptr ? logic::Expression() : making.input(port);
            if (making.text(port) == nullptr ||
                (is_numeric(variable.type) && value.is_constant() && value.type == logic::Type::Name &&
                 !value_in(value.name, logic::Type::Number))) {
                continue;
            }
            logic::Expression matches = likeness(variable, value, making.context);
            const std::string text = matches.text = variable.text + " == " + making.text(port);
            if (!value.is_constant()) {
                matches = junction(logic::Expression::Kind::And,
                                   logic::parts_of(presence_of(value), std::move(matches)), making.context);
            }
            cases_[index] = making.question(matches, text);
        }
    }

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        Members open = has_variable_->those_passing(cohort, members);
        Members unmatched = members;
        Outcomes outcomes;
        for (size_t index = 0; index < cases_.size(); ++index) {
            const Members matching = cases_[index] ? cases_[index].ask(cohort, open) : 0;
            open &= ~matching;
            unmatched &= ~matching;
            outcomes |= tick_case(cohort, matching, index);
        }
        return outcomes |= tick_case(cohort, unmatched, cases_.size());
    }

    [[nodiscard]] Outcomes tick_case(const Cohort& cohort, Members members, size_t chosen) const {
        for (size_t other = 0; other < children.size() && cursor.exists(); ++other) {
            children[other]->reset(cohort, other == chosen ? 0 : pointing_at(cohort, members, other));
        }
        const Outcomes outcomes = children[chosen]->execute(cohort, members);
        point_at(cohort, outcomes.running, chosen);
        cohort.set(cursor, outcomes.skipped(members), 0);
        start_over(cohort, outcomes.ended());
        return outcomes;
    }

    logic::Compiled has_variable_;
    std::vector<Question> cases_;
};

} // namespace

Kinds branch_kinds() {
    Kinds kinds{{"IfThenElse", 2, 3, maker<IfThenElse>}, {"WhileDoElse", 2, 3, maker<WhileDoElse>}};
    std::vector<Port> ports{{"variable", "std::string", nullptr, ""},
                            {case_ports[0], "std::string", nullptr, ""}};
    for (const char* name : {"Switch2", "Switch3", "Switch4", "Switch5", "Switch6"}) {
        ports.push_back({case_ports.at(ports.size() - 1), "std::string", nullptr, ""});
        kinds.push_back({name, ports.size(), ports.size(), maker<Switch>, ports});
    }
    return kinds;
}

} // namespace ebertan::tree
