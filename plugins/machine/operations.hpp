// What tables are made of. A `Work` is called with a squad and one member. It gives a number or a boolean, or,
// in a step, nothing.
#pragma once

#include "machine/table.hpp"

#include <array>
#include <type_traits>

namespace ebertan::machine {

template <class Work>
class StepOf final : public Step {
public:
    explicit StepOf(Work work) : work_(work) {}

    void run(const Squad& squad, Members members) const override {
        for_each(members, [view = squad, work = work_](uint32_t member) { work(view, member); });
    }

private:
    Work work_;
};

// The numbers from `low` to `high`, both included; or, if it is inverted, all others and NaN.
struct Interval {
    [[nodiscard]] bool spans(double number) const {
        return static_cast<bool>(static_cast<int>(number >= low) & static_cast<int>(number <= high));
    }

    double low;
    double high;
    bool is_inverted = false;
};

// A value, which as a test holds where it lies in its interval.
class Reading : public Test {
public:
    using Numbers = std::array<double, Squad::capacity>;

    virtual void read(const Squad& squad, Members members, Numbers& numbers) const = 0;

    Interval interval{};
};

template <class Work>
class ReadingOf final : public Reading {
public:
    explicit ReadingOf(Work work) : work_(work) {}

    void read(const Squad& squad, Members members, Numbers& numbers) const override {
        for_each(members, [&numbers, view = squad, work = work_](uint32_t member) {
            numbers[member] = static_cast<double>(work(view, member));
        });
    }

    [[nodiscard]] Members those_passing(const Squad& squad, Members members) const override {
        const auto value = [view = squad, work = work_](uint32_t member) { return work(view, member); };
        Members spanned = 0;
        if constexpr (std::is_same_v<decltype(value(0)), bool>) {
            const Members holding = those_of(members, value);
            spanned = (interval.spans(1) ? holding : 0) | (interval.spans(0) ? members ^ holding : 0);
        } else {
            spanned = those_of(members,
                               [value, own = interval](uint32_t member) { return own.spans(value(member)); });
        }
        return interval.is_inverted ? members ^ spanned : spanned;
    }

private:
    Work work_;
};

template <class Compare>
class Comparing final : public Test {
public:
    Comparing(std::unique_ptr<Reading> left, std::unique_ptr<Reading> right, bool is_negated)
        : left_(std::move(left)), right_(std::move(right)), is_negated_(is_negated) {}

    [[nodiscard]] Members those_passing(const Squad& squad, Members members) const override {
        Reading::Numbers left;
        Reading::Numbers right;
        left_->read(squad, members, left);
        right_->read(squad, members, right);
        return those_of(members,
                        [&](uint32_t member) { return Compare()(left[member], right[member]) != is_negated_; });
    }

private:
    std::unique_ptr<Reading> left_;
    std::unique_ptr<Reading> right_;
    bool is_negated_;
};

// Without parts, it always holds.
class AllOf final : public Test {
public:
    explicit AllOf(std::vector<std::unique_ptr<Test>> parts) : parts_(std::move(parts)) {}

    [[nodiscard]] Members those_passing(const Squad& squad, Members members) const override {
        for (auto part = parts_.begin(); part != parts_.end() && members != 0; ++part) {
            members = (*part)->those_passing(squad, members);
        }
        return members;
    }

private:
    std::vector<std::unique_ptr<Test>> parts_;
};

// Without parts, it never holds.
class AnyOf final : public Test {
public:
    explicit AnyOf(std::vector<std::unique_ptr<Test>> parts) : parts_(std::move(parts)) {}

    [[nodiscard]] Members those_passing(const Squad& squad, Members members) const override {
        Members failing = members;
        for (auto part = parts_.begin(); part != parts_.end() && failing != 0; ++part) {
            failing &= ~(*part)->those_passing(squad, failing);
        }
        return members & ~failing;
    }

private:
    std::vector<std::unique_ptr<Test>> parts_;
};

} // namespace ebertan::machine
