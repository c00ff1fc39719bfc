// Decorators that tick their child again. None starts it more than once in a tick, so none can hang a think.
#include "logic/reading/conversions.hpp"
#include "logic/reading/operators.hpp"
#include "logic/running/sleep.hpp"
#include "tree/reading/making.hpp"

namespace ebertan::tree {
namespace {

// Repeat goes on after a success, and RetryUntilSuccessful after a failure. -1 times is for ever.
class Repetition final : public Node {
public:
    Repetition(Making& making, bool retries) : retries_(retries) {
        const logic::Expression times =
            making.input(retries ? "num_attempts" : "num_cycles", logic::Type::Number);
        times_ = making.compiled(times);
        count_ = making.memory<uint32_t>("count");
        making.lasts = true;
        lets_sleep = logic::is_steady(times, making.loading.program.host);
    }

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        const Node& child = *children.front();
        logic::Column times;
        times_->read(cohort, members, times);
        const auto with_more_to_do = [&](Members among) {
            return those_of(among, [&](uint32_t member) {
                return cohort.at(count_, member) < std::trunc(times[member].number) ||
                       times[member].number == -1;
            });
        };
        Members here = with_more_to_do(members);
        Members finished = members & ~here;
        Members stopped = 0;
        Members under_way = 0;
        while (here != 0) {
            const Members starting = child.idle(cohort, here);
            const Outcomes outcomes = child.execute(cohort, here);
            const Members again = retries_ ? outcomes.failure : outcomes.success;
            for_each(again, [&](uint32_t member) { ++cohort.at(count_, member); });
            cohort.scratch().restless |= again;
            if (retries_ && again != 0) {
                times_->read(cohort, again, times);
            }
            child.reset(cohort, here & ~outcomes.running);
            const Members more = with_more_to_do(again);
            finished |= again & ~more;
            stopped |= outcomes.ended() & ~again;
            under_way |= outcomes.running | (more & starting);
            here = more & ~starting;
        }
        cohort.set(count_, finished | stopped, 0);
        return left_running(cohort, members,
                            retries_ ? Outcomes{stopped, finished, under_way}
                                     : Outcomes{finished, stopped, under_way});
    }

    void halt(const Cohort& cohort, Members members) const override {
        cohort.set(count_, members, 0);
        reset_children(cohort, members);
    }

    logic::Compiled times_;
    Slot<uint32_t> count_;
    bool retries_;
};

// Ticks its child for each item of a list parameter, or of a text with semicolons in it.
class Loop final : public Node {
public:
    Loop(Making& making, logic::Type type)
        : if_empty_(making.outcome("if_empty")), is_busy_(making.memory<uint8_t>("is busy")) {
        using logic::Expression;
        making.lasts = true;
        const logic::Context& context = making.context;
        logic::OwnVariable& counter =
            making.loading.program.add_variable("", making.identity + " next", logic::Type::Number);
        counter.may_be_unset = false;
        next_.offset = counter.offset;
        Expression queue = making.input("queue");
        queue = queue.type == logic::Type::List ? std::move(queue) : as_text(std::move(queue), context);
        for (std::string_view rest = queue.is_constant() ? queue.name : std::string_view(); !rest.empty();) {
            (void)as(logic::constant(std::string(logic::take_item(rest))), type, "each item of the queue",
                     context);
        }
        if (queue.kind == Expression::Kind::Own) {
            queue = copied_at_start(std::move(queue), making);
        }
        has_more_ = making.compiled(
            comparison(Expression::Comparison::Less, reading_of(counter),
                       composite(Expression::Kind::Count, logic::Type::Number, logic::parts_of(queue))));
        if (making.text("value") != nullptr) {
            Expression value = item(queue, reading_of(counter), context);
            value = queue.type == logic::Type::List
                        ? std::move(value)
                        : as(std::move(value), type, "each item of the queue", context);
            take_ = making.compiled(assignment(making.key("value"), std::move(value), true, context));
        }
    }

private:
    // The entry may be written while the loop runs.
    logic::Expression copied_at_start(logic::Expression entry, Making& making) {
        const logic::Type type = entry.type;
        logic::OwnVariable& copy = making.loading.program.add_variable("", making.identity + " queue", type);
        copy.may_be_unset = false;
        copy_ = making.compiled(composite(logic::Expression::Kind::Assign, type,
                                          logic::parts_of(reading_of(copy), std::move(entry))));
        return reading_of(copy);
    }

    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        const Members starting = idle(cohort, members);
        cohort.set(next_, starting, 0);
        if (copy_ && starting != 0) {
            copy_->run(cohort, starting);
        }
        const Members between = starting | cohort.holding(is_busy_, members, 0);
        const Members taking = between == 0 ? 0 : has_more_->those_passing(cohort, between);
        if (take_ && taking != 0) {
            take_->run(cohort, taking);
        }
        for_each(taking, [&](uint32_t member) { ++cohort.at(next_, member); });
        const Members ticking = (members & ~between) | taking;
        const Outcomes child = execute_child(cohort, ticking);
        cohort.set(is_busy_, members, 0);
        cohort.set(is_busy_, child.running, 1);
        Outcomes outcomes{0, child.failure, ticking & ~child.failure};
        return outcomes |= all_with(if_empty_, members & ~ticking);
    }

    uint8_t if_empty_;
    Slot<uint8_t> is_busy_;
    Slot<double> next_;
    logic::Compiled copy_;
    logic::Compiled has_more_;
    logic::Compiled take_;
};

} // namespace

Kinds loop_kinds() {
    using logic::Type;
    const std::vector<Port> ports{
        {"queue", "", nullptr, ""}, {"value", "", nullptr, ""}, {"if_empty", "BT::NodeStatus", "SUCCESS", ""}};
    return {
        {"Repeat", 1, 1, maker<Repetition, false>, {{"num_cycles", "int", nullptr, ""}}},
        {"RetryUntilSuccessful", 1, 1, maker<Repetition, true>, {{"num_attempts", "int", nullptr, ""}}},
        {"LoopInt", 1, 1, maker<Loop, Type::Number>, ports},
        {"LoopDouble", 1, 1, maker<Loop, Type::Number>, ports},
        {"LoopBool", 1, 1, maker<Loop, Type::Boolean>, ports},
        {"LoopString", 1, 1, maker<Loop, Type::Name>, ports},
    };
}

} // namespace ebertan::tree
