// Nodes that tick all their children in each tick. A child that has ended keeps its status until the node ends.
#include "tree/reading/making.hpp"

namespace ebertan::tree {
namespace {

// How many children must succeed or fail. A negative number counts back from all of them, which is -1.
class Threshold {
public:
    Threshold(Making& making, const char* port)
        : port_(port), count_(static_cast<double>(making.children.size())),
          fail_(making.element.origin, logic::Type::Number) {
        const logic::Expression value = making.input(port, logic::Type::Number);
        if (value.is_constant() && value.value.number > count_) {
            making.context.faults.error(complaint());
        }
        value_ = making.compiled(value);
    }

    // Gives those for whom it was negative.
    Members read(const Cohort& cohort, Members members, logic::Column& numbers) const {
        value_->read(cohort, members, numbers);
        return those_of(members, [&](uint32_t member) {
            double& number = numbers[member].number;
            const bool counts_back = number < 0;
            number = counts_back ? std::max(count_ + std::trunc(number) + 1, 0.0) : std::trunc(number);
            if (number > count_) {
                fail_(cohort, member, complaint());
            }
            return counts_back;
        });
    }

private:
    [[nodiscard]] std::string complaint() const {
        return std::string(port_) + " is more than the " + logic::spelt(count_) + " nodes in it";
    }

    const char* port_;
    double count_;
    logic::Failing fail_;
    logic::Compiled value_;
};

class Concurrent : public Node {
protected:
    struct Tally {
        uint16_t successes;
        uint16_t failures;
        uint16_t skips; // in this tick
    };
    using Tallies = logic::ForEach<Tally>;

    explicit Concurrent(Making& making) {
        making.lasts = true;
        making.keep_statuses();
    }

    void count_ended(const Cohort& cohort, Members members, Tallies& tallies) const {
        for_each(members, [&](uint32_t member) {
            Tally& tally = tallies[member] = {};
            for (const std::unique_ptr<Node>& child : children) {
                tally.successes += cohort.at(child->status, member) == status::success ? 1 : 0;
                tally.failures += cohort.at(child->status, member) == status::failure ? 1 : 0;
            }
        });
    }

    static void advance(const Cohort& cohort, const Node& child, Members members, Tallies& tallies) {
        const Members open = those_of(
            members, [&](uint32_t member) { return cohort.at(child.status, member) < status::success; });
        const Outcomes outcomes = child.execute(cohort, open);
        for_each(outcomes.success, [&](uint32_t member) { ++tallies[member].successes; });
        for_each(outcomes.failure, [&](uint32_t member) { ++tallies[member].failures; });
        for_each(outcomes.skipped(open), [&](uint32_t member) { ++tallies[member].skips; });
    }

    [[nodiscard]] Members all_skipped(Members members, const Tallies& tallies) const {
        return those_of(members, [&](uint32_t member) { return tallies[member].skips == children.size(); });
    }
};

// It ends as soon as enough children have.
class Parallel final : public Concurrent {
public:
    explicit Parallel(Making& making)
        : Concurrent(making), successes_(making, "success_count"), failures_(making, "failure_count") {}

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        logic::Column needed;
        logic::Column fatal;
        const Members counting_skips = successes_.read(cohort, members, needed);
        failures_.read(cohort, members, fatal);
        Tallies tallies;
        count_ended(cohort, members, tallies);
        Outcomes outcomes{.running = members};
        for (const std::unique_ptr<Node>& child : children) {
            advance(cohort, *child, outcomes.running, tallies);
            outcomes.success |= those_of(outcomes.running, [&](uint32_t member) {
                return tallies[member].successes +
                           (logic::is_among(member, counting_skips) ? tallies[member].skips : 0) >=
                       needed[member].number;
            });
            outcomes.failure |= those_of(outcomes.running & ~outcomes.success, [&](uint32_t member) {
                return static_cast<double>(children.size() - tallies[member].failures) <
                           needed[member].number ||
                       tallies[member].failures == fatal[member].number;
            });
            outcomes.running &= ~outcomes.ended();
        }
        start_over(cohort, outcomes.ended());
        outcomes.running &= ~all_skipped(outcomes.running, tallies);
        return left_running(cohort, members, outcomes);
    }

    Threshold successes_;
    Threshold failures_;
};

// It ends when all its children have.
class ParallelAll final : public Concurrent {
public:
    explicit ParallelAll(Making& making) : Concurrent(making), failures_(making, "max_failures") {}

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        logic::Column fatal;
        failures_.read(cohort, members, fatal);
        Tallies tallies;
        count_ended(cohort, members, tallies);
        for (const std::unique_ptr<Node>& child : children) {
            advance(cohort, *child, members, tallies);
        }
        const Members ticked = members & ~all_skipped(members, tallies);
        const Members ended = those_of(ticked, [&](uint32_t member) {
            return tallies[member].successes + tallies[member].failures + tallies[member].skips >=
                   std::ssize(children);
        });
        const Members failed =
            those_of(ended, [&](uint32_t member) { return tallies[member].failures >= fatal[member].number; });
        start_over(cohort, ended);
        return left_running(cohort, members, {ended & ~failed, failed, ticked & ~ended});
    }

    Threshold failures_;
};

} // namespace

Kinds parallel_kinds() {
    return {
        {"Parallel",
         1,
         most_children,
         maker<Parallel>,
         {{"success_count", "int", "-1", ""}, {"failure_count", "int", "1", ""}}},
        {"ParallelAll", 1, most_children, maker<ParallelAll>, {{"max_failures", "int", "1", ""}}},
    };
}

} // namespace ebertan::tree
