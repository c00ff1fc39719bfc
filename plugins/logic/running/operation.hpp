// What expressions are compiled to. Each is asked about some members of a cohort, of whom there is at least
// one.
#pragma once

#include "logic/reading/faults.hpp"
#include "logic/running/cohort.hpp"

#include <functional>
#include <memory>

namespace ebertan::logic {

using Column = ForEach<Value>;

// The numbers from `low` to `high`, both included; or, if it is inverted, all others and NaN.
struct Interval {
    [[nodiscard]] bool spans(double number) const {
        return static_cast<bool>(static_cast<int>(number >= low) & static_cast<int>(number <= high));
    }

    double low = 0;
    double high = 0;
    bool is_inverted = true;
};

// Each overrides what it is best at, and can be used in all three ways.
class Operation {
public:
    virtual ~Operation() = default;

    // For its effects.
    virtual void run(const Cohort& cohort, Members members) const;

    // Writes the entries of these members, and no others.
    void read(const Cohort& cohort, Members members, Column& values) const;

    // Those whose value lies in `interval`, which at first has all but 0.
    [[nodiscard]] virtual Members those_passing(const Cohort& cohort, Members members) const;

    [[nodiscard]] const Interval& interval() const { return interval_; }
    void set_interval(Interval interval);

    uint32_t sight = Sights::most; // where it notes what it gives
    bool gives_truths = false;
    bool always_moves = false; // it is a command that sets a move, even if that is the one that stands

    // Of a condition's test: whether it lets an NPC sleep, and when one who fails it must wake, if ever.
    bool lets_sleep = false;
    std::unique_ptr<Operation> alarm;

protected:
    virtual void evaluate(const Cohort& cohort, Members members, Column& values) const = 0;

    // Of a boolean, given those for whom it is true.
    [[nodiscard]] Members passing_of(const Cohort& cohort, Members members, Members truths) const {
        Sights& noted = cohort.scratch().sights;
        noted.asked[sight] |= members;
        noted.truths[sight] = (noted.truths[sight] & ~members) | truths;
        return (truths & passing_if_true_) | ((members ^ truths) & passing_if_false_);
    }

private:
    Members passing_if_true_ = ~Members{0};
    Members passing_if_false_ = 0;
    Interval interval_;
};

using Compiled = std::unique_ptr<Operation>;

// A boolean that is found for all the members at once.
class Test : public Operation {
public:
    [[nodiscard]] Members those_passing(const Cohort& cohort, Members members) const final {
        return passing_of(cohort, members, truths(cohort, members));
    }

private:
    [[nodiscard]] virtual Members truths(const Cohort& cohort, Members members) const = 0;
    void evaluate(const Cohort& cohort, Members members, Column& values) const final;
};

// `Work` is called with a cohort and one member. It gives nothing, a boolean, a number or a Value.
template <class Work>
class OperationOf final : public Operation {
public:
    explicit OperationOf(Work work) : work_(std::move(work)) {}

    void run(const Cohort& cohort, Members members) const override {
        if constexpr (std::is_void_v<Result>) {
            cohort.scratch().moved_by_command |= always_moves ? members : 0;
            for_each(members, [view = cohort, work = at_hand()](uint32_t member) { work(view, member); });
        } else {
            Operation::run(cohort, members);
        }
    }

    [[nodiscard]] Members those_passing(const Cohort& cohort, Members members) const override {
        const auto value = [view = cohort, work = at_hand()](uint32_t member) { return work(view, member); };
        if constexpr (std::is_same_v<Result, bool>) {
            return passing_of(cohort, members, those_of(members, value));
        } else if constexpr (std::is_arithmetic_v<Result>) {
            ForEach<double>& noted = cohort.scratch().sights.numbers[sight];
            cohort.scratch().sights.asked[sight] |= members;
            const Members spanned = those_of(members, [&noted, value, own = interval()](uint32_t member) {
                return own.spans(noted[member] = static_cast<double>(value(member)));
            });
            return interval().is_inverted ? members ^ spanned : spanned;
        } else {
            return Operation::those_passing(cohort, members);
        }
    }

private:
    using Result = std::invoke_result_t<Work, Cohort, uint32_t>;

    // A copy stays in registers.
    [[nodiscard]] auto at_hand() const {
        if constexpr (std::is_trivially_copyable_v<Work>) {
            return work_;
        } else {
            return std::cref(work_);
        }
    }

    void evaluate(const Cohort& cohort, Members members, Column& values) const override {
        cohort.scratch().moved_by_command |= always_moves ? members : 0;
        for_each(members, [&values, view = cohort, work = at_hand()](uint32_t member) {
            if constexpr (std::is_void_v<Result>) {
                work(view, member);
                values[member].number = 0;
            } else if constexpr (std::is_arithmetic_v<Result>) {
                values[member].number = static_cast<double>(work(view, member));
            } else {
                values[member] = work(view, member);
            }
        });
    }

    Work work_;
};

template <class Work>
Compiled operation_of(Work work) {
    return std::make_unique<OperationOf<Work>>(std::move(work));
}

// `Work` is called with a cohort, one member, and the values of `count` operands for it. It gives a Value.
template <size_t count, class Work>
class Mapping final : public Operation {
public:
    Mapping(std::vector<Compiled> operands, Work work)
        : operands_(std::move(operands)), work_(std::move(work)) {}

private:
    void evaluate(const Cohort& cohort, Members members, Column& values) const override {
        std::array<Column, count - 1> others;
        for (size_t index = 0; index < count; ++index) {
            operands_[index]->read(cohort, members, index == 0 ? values : others[index - 1]);
        }
        for_each(members, [&](uint32_t member) {
            values[member] = std::apply(
                [&](const auto&... other) { return work_(cohort, member, values[member], other[member]...); },
                others);
        });
    }

    std::vector<Compiled> operands_;
    Work work_;
};

template <size_t count, class Work>
Compiled mapping(std::vector<Compiled> operands, Work work) {
    return std::make_unique<Mapping<count, Work>>(std::move(operands), std::move(work));
}

// Stops an NPC with a message that names a line, and gives a harmless value.
class Failing {
public:
    Failing(Origin origin, Type type) : origin_(origin), type_(type) {}

    // NOLINTNEXTLINE(modernize-use-nodiscard): a step has no use for the value
    Value operator()(const Cohort& cohort, uint32_t member, const std::string& cause) const;

private:
    Origin origin_;
    Type type_;
};

// 0, an empty name, or the origin.
Value zero_of(Type type);

} // namespace ebertan::logic
