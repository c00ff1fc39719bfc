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

// Both ends are in it, and NaN never is.
struct Interval {
    [[nodiscard]] bool has(double number) const {
        return static_cast<bool>(static_cast<int>(number >= low) & static_cast<int>(number <= high));
    }

    double low;
    double high;
};

class Reading {
public:
    using Numbers = std::array<double, Squad::capacity>;

    virtual ~Reading() = default;
    virtual void read(const Squad& squad, Members members, Numbers& numbers) const = 0;
    [[nodiscard]] virtual Members those_within(const Squad& squad, Members members,
                                               Interval interval) const = 0;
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

    [[nodiscard]] Members those_within(const Squad& squad, Members members, Interval interval) const override {
        const auto value = [view = squad, work = work_](uint32_t member) { return work(view, member); };
        if constexpr (std::is_same_v<decltype(value(0)), bool>) {
            const Members holding = those_of(members, value);
            return (interval.has(1) ? holding : 0) | (interval.has(0) ? members & ~holding : 0);
        } else {
            return those_of(members, [=](uint32_t member) { return interval.has(value(member)); });
        }
    }

private:
    Work work_;
};

class Within final : public Test {
public:
    Within(std::unique_ptr<Reading> reading, Interval interval)
        : reading_(std::move(reading)), interval_(interval) {}

    [[nodiscard]] Members those_passing(const Squad& squad, Members members) const override {
        return reading_->those_within(squad, members, interval_);
    }

private:
    std::unique_ptr<Reading> reading_;
    Interval interval_;
};

template <class Compare>
class Comparing final : public Test {
public:
    Comparing(std::unique_ptr<Reading> left, std::unique_ptr<Reading> right)
        : left_(std::move(left)), right_(std::move(right)) {}

    [[nodiscard]] Members those_passing(const Squad& squad, Members members) const override {
        Reading::Numbers left;
        Reading::Numbers right;
        left_->read(squad, members, left);
        right_->read(squad, members, right);
        return those_of(members, [&](uint32_t member) { return Compare()(left[member], right[member]); });
    }

private:
    std::unique_ptr<Reading> left_;
    std::unique_ptr<Reading> right_;
};

class Negation final : public Test {
public:
    explicit Negation(std::unique_ptr<Test> part) : part_(std::move(part)) {}

    [[nodiscard]] Members those_passing(const Squad& squad, Members members) const override {
        return members & ~part_->those_passing(squad, members);
    }

private:
    std::unique_ptr<Test> part_;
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
