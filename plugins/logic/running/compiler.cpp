#include "logic/running/compiler.hpp"

#include "logic/running/calls.hpp"
#include "logic/running/mappings.hpp"
#include "logic/running/records.hpp"
#include "logic/running/sleep.hpp"

#include <cfloat>
#include <limits>

namespace ebertan::logic {
namespace {

// Without parts, "and" always holds, and "or" never does.
class Junction final : public Test {
public:
    Junction(std::vector<Compiled> parts, bool needs_all, bool asks_all)
        : parts_(std::move(parts)), needs_all_(needs_all), asks_all_(asks_all) {}

private:
    [[nodiscard]] Members truths(const Cohort& cohort, Members members) const override {
        Members open = members;
        for (auto part = parts_.begin(); part != parts_.end() && (open != 0 || asks_all_); ++part) {
            const Members passing = (*part)->those_passing(cohort, asks_all_ ? members : open);
            open &= needs_all_ ? passing : ~passing;
        }
        return needs_all_ ? open : members & ~open;
    }

    std::vector<Compiled> parts_;
    bool needs_all_;
    bool asks_all_;
};

class Choosing final : public Operation {
public:
    Choosing(Compiled condition, Compiled then, Compiled otherwise)
        : condition_(std::move(condition)), then_(std::move(then)), otherwise_(std::move(otherwise)) {}

private:
    void evaluate(const Cohort& cohort, Members members, Column& values) const override {
        const Members passing = condition_->those_passing(cohort, members);
        if (passing != 0) {
            then_->read(cohort, passing, values);
        }
        if (passing != members) {
            otherwise_->read(cohort, members ^ passing, values);
        }
    }

    Compiled condition_;
    Compiled then_;
    Compiled otherwise_;
};

class Statements final : public Operation {
public:
    explicit Statements(std::vector<Compiled> parts) : parts_(std::move(parts)) {}

    void run(const Cohort& cohort, Members members) const override {
        for (const Compiled& part : parts_) {
            part->run(cohort, members);
        }
    }

private:
    void evaluate(const Cohort& cohort, Members members, Column& values) const override {
        for (size_t index = 0; index + 1 < parts_.size(); ++index) {
            parts_[index]->run(cohort, members);
        }
        parts_.back()->read(cohort, members, values);
    }

    std::vector<Compiled> parts_;
};

// Those numbers that stand so to `number`.
Interval interval_for(Expression::Comparison how, double number) {
    using enum Expression::Comparison;
    constexpr double infinity = std::numeric_limits<double>::infinity();
    switch (how) {
    case Less:
        return {-infinity, std::nextafter(number, -infinity), false};
    case Greater:
        return {std::nextafter(number, infinity), infinity, false};
    case AtMost:
        return {-infinity, number, false};
    case AtLeast:
        return {number, infinity, false};
    case Equal:
    case Unequal:
        return {number, number, how == Unequal};
    default:
        return {number - FLT_EPSILON, number + FLT_EPSILON, how == Far};
    }
}

class Compiler {
public:
    Compiler(const ebt_host* host, Origin origin, std::vector<Watch>* watches)
        : host_(host), origin_(origin), watches_(watches) {}

    // A "not", or a comparison with a constant, only changes an interval, and so costs nothing.
    Compiled test(const Expression& condition) {
        const std::vector<Expression>& parts = condition.parts;
        if (is_watched(condition)) {
            return value(condition);
        }
        if (condition.kind == Kind::Not) {
            Compiled made = test(parts[0]);
            made->set_interval({made->interval().low, made->interval().high, !made->interval().is_inverted});
            return made;
        }
        if (condition.kind == Kind::Convert && is_held_as_number(parts[0].type)) {
            return value(parts[0]);
        }
        if (condition.kind == Kind::Compare && parts[1].is_constant() && is_held_as_number(parts[1].type)) {
            Compiled made = value(parts[0]);
            made->set_interval(interval_for(condition.comparison, parts[1].value.number));
            return made;
        }
        return value(condition);
    }

    // All of them must hold.
    std::vector<Compiled> conjuncts(const Expression& condition) {
        const bool is_conjunction = condition.kind == Kind::And && !condition.has_effects;
        return all(is_conjunction ? std::span(condition.parts) : std::span(&condition, 1), &Compiler::conjunct);
    }

    Compiled value(const Expression& expression) {
        if (!is_watched(expression)) {
            return unwatched(expression);
        }
        std::vector<Watch>& watches = *watches_;
        Compiled made = Compiler(host_, origin_, nullptr).unwatched(expression);
        made->sight =
            static_cast<uint32_t>(std::ranges::find(watches, expression.text, &Watch::text) - watches.begin());
        made->gives_truths = expression.type == Type::Boolean;
        if (made->sight == watches.size() && watches.size() < Sights::most) {
            watches.push_back({expression.text, expression.type,
                               expression.type == Type::Word ? expression.sense.words() : nullptr});
        }
        return made;
    }

private:
    using Kind = Expression::Kind;

    Compiled conjunct(const Expression& condition) {
        Compiled made = test(condition);
        made->alarm = alarm_for(condition, host_, origin_);
        made->lets_sleep = made->alarm || is_steady(condition, host_);
        return made;
    }

    // What has a name of its own is shown, and not the arithmetic on it. Of names and places, their comparison
    // is.
    [[nodiscard]] bool is_watched(const Expression& expression) const {
        if (watches_ == nullptr || expression.text.empty() || expression.type == Type::Nothing ||
            !is_held_as_number(expression.type)) {
            return false;
        }
        if (expression.kind == Kind::Compare) {

            return !is_held_as_number(expression.parts[0].type) || expression.parts[0].kind == Kind::Stored;
        }
        if (expression.kind ==
            Kind::Or) { // which stands for a word such as `state.done`, if its parts have no text
            return std::ranges::all_of(expression.parts,
                                       [](const Expression& part) { return part.text.empty(); });
        }
        return expression.kind > Kind::Constant && expression.kind <= Kind::Distance;
    }

    std::vector<Compiled> all(std::span<const Expression> parts,
                              Compiled (Compiler::*compile)(const Expression&) = &Compiler::value) {
        std::vector<Compiled> made(parts.size());
        for (size_t index = 0; index < parts.size(); ++index) {
            made[index] = (this->*compile)(parts[index]);
        }
        return made;
    }

    Compiled unwatched(const Expression& expression) {
        const std::vector<Expression>& parts = expression.parts;
        switch (expression.type == Type::Unknown ? Kind::Constant : expression.kind) {
        case Kind::Call:
            return compile_call(expression, all(parts), host_);
        case Kind::Has:
            return compile_presence(parts[0]);
        case Kind::Not: {
            std::vector<Compiled> negated(1);
            negated[0] = test(expression);
            return std::make_unique<Junction>(std::move(negated), true, false);
        }
        case Kind::And:
        case Kind::Or: // BehaviorTree.CPP works out both sides, which shows only if they assign
            return std::make_unique<Junction>(all(parts, &Compiler::test), expression.kind == Kind::And,
                                              expression.has_effects);
        case Kind::Choice: {
            Compiled condition = test(parts[0]);
            Compiled then = value(parts[1]);
            return std::make_unique<Choosing>(std::move(condition), std::move(then), value(parts[2]));
        }
        case Kind::Assign:
            return compile_writing(expression, all(std::span(parts).last(1)), origin_);
        case Kind::Sequence:
            return std::make_unique<Statements>(all(parts));
        default:
            return parts.empty() ? compile_reading(expression, host_, origin_)
                                 : compile_mapping(expression, all(parts), origin_);
        }
    }

    const ebt_host* host_;
    Origin origin_;
    std::vector<Watch>* watches_;
};

} // namespace

Compiled compile(const Expression& expression, const ebt_host* host, Origin origin,
                 std::vector<Watch>* watches) {
    return Compiler(host, origin, watches).value(expression);
}

std::vector<Compiled> compile_tests(const Expression& condition, const ebt_host* host, Origin origin,
                                    std::vector<Watch>* watches) {
    return Compiler(host, origin, watches).conjuncts(condition);
}

} // namespace ebertan::logic
