// Decorators that change their child's outcome, or decide whether it is ticked.
#include "tree/reading/making.hpp"

namespace ebertan::tree {
namespace {

class Rewording final : public Node {
public:
    Rewording(Making& making, uint8_t for_success, uint8_t for_failure)
        : for_success_(for_success), for_failure_(for_failure) {
        making.lasts |= for_success == status::running;
        lets_sleep = true;
    }

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        const Outcomes child = execute_child(cohort, members);
        Outcomes outcomes{.running =
                              child.running | (for_success_ == status::running ? child.skipped(members) : 0)};
        outcomes |= all_with(for_success_, child.success);
        outcomes |= all_with(for_failure_, child.failure);
        return left_running(cohort, members, outcomes);
    }

    uint8_t for_success_;
    uint8_t for_failure_;
};

class SubTree final : public Node {
public:
    explicit SubTree(Making& /*making*/) { lets_sleep = true; }

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        const Outcomes outcomes = execute_child(cohort, members);
        return left_running(cohort, idle(cohort, outcomes.skipped(members)), outcomes);
    }
};

class RunOnce final : public Node {
public:
    explicit RunOnce(Making& making)
        : skips_(making.flag("then_skip")), outcome_(making.memory<uint8_t>("outcome")) {
        making.lasts = making.may_skip = true;
    }

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        const Members fresh = cohort.holding(outcome_, members, status::idle);
        Outcomes outcomes = left_running(cohort, fresh, execute_child(cohort, fresh));
        cohort.set(outcome_, outcomes.success, status::success);
        cohort.set(outcome_, outcomes.failure, status::failure);
        const Members repeating =
            fresh == members ? 0 : members & ~fresh & ~skips_->those_passing(cohort, members & ~fresh);
        const Members succeeded = cohort.holding(outcome_, repeating, status::success);
        return outcomes |= {succeeded, repeating & ~succeeded};
    }

    logic::Compiled skips_;
    Slot<uint8_t> outcome_;
};

// Once its condition has held, it is not tried again until the child has ended, even after a halt.
class Precondition final : public Node {
public:
    explicit Precondition(Making& making)
        : condition_(
              making.question(making.script("if"), making.text("if") == nullptr ? "" : making.text("if"))),
          has_held_(making.lasts ? making.memory<uint8_t>("has held") : Slot<uint8_t>()),
          otherwise_(making.outcome("else")) {
        lets_sleep = true;
    }

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        const Members asking = cohort.holding(has_held_, members, 0);
        const Members refused = asking & ~condition_.ask(cohort, asking);
        Outcomes outcomes = execute_child(cohort, members & ~refused);
        cohort.set(has_held_, asking & ~refused, 1);
        cohort.set(has_held_, outcomes.ended(), 0);
        return outcomes |= all_with(otherwise_, refused);
    }

    Question condition_;
    Slot<uint8_t> has_held_;
    uint8_t otherwise_;
};

} // namespace

Kinds decorator_kinds() {
    return {
        {"Inverter", 1, 1, maker<Rewording, status::failure, status::success>},
        {"ForceSuccess", 1, 1, maker<Rewording, status::success, status::success>},
        {"ForceFailure", 1, 1, maker<Rewording, status::failure, status::failure>},
        {"KeepRunningUntilFailure", 1, 1, maker<Rewording, status::running, status::failure>},
        {"RunOnce", 1, 1, maker<RunOnce>, {{"then_skip", "bool", "true", ""}}},
        {"Precondition",
         1,
         1,
         maker<Precondition>,
         {{"if", "std::string", nullptr, ""}, {"else", "BT::NodeStatus", "FAILURE", ""}}},
        {.name = "SubTree",
         .least_children = 1,
         .most_children = 1,
         .make = maker<SubTree>,
         .takes_any_port = true},
    };
}

} // namespace ebertan::tree
