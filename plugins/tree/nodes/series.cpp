// Nodes that go through their children in order.
#include "tree/reading/making.hpp"

namespace ebertan::tree {
namespace {

// A sequence goes on after a success, and a fallback after a failure.
enum class GoesOn : uint8_t { AfterSuccess, AfterFailure };

struct Verdicts {
    Verdicts(const Outcomes& outcomes, GoesOn when)
        : going_on(when == GoesOn::AfterSuccess ? outcomes.success : outcomes.failure),
          stopping(outcomes.ended() ^ going_on) {}

    Members going_on;
    Members stopping;
};

Outcomes outcomes_of(GoesOn when, Members finished, Members stopped, Members running) {
    return when == GoesOn::AfterSuccess ? Outcomes{finished, stopped, running}
                                        : Outcomes{stopped, finished, running};
}

// It takes up where it left off.
class Series : public Node {
public:
    enum class Manner : uint8_t {
        Plain,
        Pausing,
        WithMemory
    }; // the last two pause after a child that ends at once

    Series(Making& making, GoesOn when, Manner manner) : when_(when), manner_(manner) {
        making.lasts |= manner != Manner::Plain;
        making.needs_cursor = true;
        lets_sleep = manner == Manner::Plain;
        skips_ = making.may_skip ? making.memory<uint16_t>("skips") : skips_;
    }

protected:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        return tick_first(cohort, members, children.size());
    }

    void halt(const Cohort& cohort, Members members) const override {
        if (manner_ == Manner::WithMemory) {
            reset_children(cohort, members);
        } else {
            start_over(cohort, members);
            cohort.set(skips_, members, 0);
        }
    }

    [[nodiscard]] Outcomes tick_first(const Cohort& cohort, Members members, size_t count) const {
        cohort.set(skips_, skips_.exists() ? idle(cohort, members) : 0, 0);
        Members resuming = pointing_at(cohort, members, 1, count);
        Members here = members & ~resuming;
        Members stopped = 0;
        Members under_way = 0;
        for (size_t index = 0; index < count && (here | resuming) != 0; ++index) {
            const Members arriving = index == 0 ? 0 : pointing_at(cohort, resuming, index);
            resuming &= ~arriving;
            here |= arriving;
            const Members would_pause =
                manner_ != Manner::Plain && index + 1 < count ? children[index]->idle(cohort, here) : 0;
            const Outcomes outcomes = children[index]->execute(cohort, here);
            const Verdicts verdicts(outcomes, when_);
            const Members pausing = verdicts.going_on & would_pause;
            const Members skipped = outcomes.skipped(here);
            point_at(cohort, outcomes.running, index);
            point_at(cohort, pausing, index + 1);
            for_each(skipped, [&](uint32_t member) { ++cohort.at(skips_, member); });
            if (manner_ == Manner::WithMemory) {
                point_at(cohort, verdicts.stopping, index);
                reset_children(cohort, verdicts.stopping, index);
            }
            stopped |= verdicts.stopping;
            under_way |= outcomes.running | pausing;
            here = (verdicts.going_on & ~pausing) | skipped;
        }
        const Members all_skipped = cohort.holding(skips_, here, static_cast<uint16_t>(count));
        start_over(cohort, manner_ == Manner::WithMemory ? here : here | stopped);
        cohort.set(skips_, here, 0);
        return left_running(cohort, members, outcomes_of(when_, here & ~all_skipped, stopped, under_way));
    }

private:
    GoesOn when_;
    Manner manner_;
    Slot<uint16_t> skips_;
};

// A sequence, whose last child runs only if one of the others fails.
class TryCatch final : public Series {
public:
    explicit TryCatch(Making& making)
        : Series(making, GoesOn::AfterSuccess, Manner::Plain), catches_halts_(making.flag("catch_on_halt")) {}

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        const size_t last = children.size() - 1;
        Members catching = pointing_at(cohort, members, last);
        Outcomes outcomes = tick_first(cohort, members & ~catching, last);
        catching |= outcomes.failure;
        const Members under_way = children[last]->execute(cohort, catching).running;
        point_at(cohort, under_way, last);
        start_over(cohort, catching & ~under_way);
        outcomes.running |= under_way;
        outcomes.failure = catching & ~under_way;
        return outcomes;
    }

    void halt(const Cohort& cohort, Members members) const override {
        const size_t last = children.size() - 1;
        const Members catching =
            catches_halts_->those_passing(cohort, members) & ~pointing_at(cohort, members, last);
        for (size_t index = 0; index < last; ++index) {
            children[index]->reset(cohort, catching);
        }
        (void)children[last]->execute(cohort, catching);
        Series::halt(cohort, members);
    }

    logic::Compiled catches_halts_;
};

// It starts from its first child at every tick.
class Reactive final : public Node {
public:
    Reactive(Making& /*making*/, GoesOn when) : when_(when) { lets_sleep = true; }

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        Members here = members;
        Members all_skipped = members;
        Members stopped = 0;
        Members under_way = 0;
        for (size_t index = 0; index < children.size() && here != 0; ++index) {
            const Outcomes outcomes = children[index]->execute(cohort, here);
            const Verdicts verdicts(outcomes, when_);
            const Members skipped = outcomes.skipped(here);
            for (size_t other = 0; other < children.size() && (outcomes.running | skipped) != 0; ++other) {
                children[other]->reset(cohort, other == index ? skipped : outcomes.running);
            }
            all_skipped &= skipped;
            stopped |= verdicts.stopping;
            under_way |= outcomes.running;
            here = verdicts.going_on | skipped;
        }
        start_over(cohort, here | stopped);
        return left_running(cohort, members, outcomes_of(when_, here & ~all_skipped, stopped, under_way));
    }

    GoesOn when_;
};

} // namespace

Kinds series_kinds() {
    using enum GoesOn;
    using enum Series::Manner;
    return {
        {"Sequence", 1, most_children, maker<Series, AfterSuccess, Plain>},
        {"AsyncSequence", 1, most_children, maker<Series, AfterSuccess, Pausing>},
        {"SequenceWithMemory", 1, most_children, maker<Series, AfterSuccess, WithMemory>},
        {"Fallback", 1, most_children, maker<Series, AfterFailure, Plain>},
        {"AsyncFallback", 1, most_children, maker<Series, AfterFailure, Pausing>},
        {"ReactiveSequence", 1, most_children, maker<Reactive, AfterSuccess>},
        {"ReactiveFallback", 1, most_children, maker<Reactive, AfterFailure>},
        {"TryCatch",
         2,
         most_children,
         maker<TryCatch>,
         {{"catch_on_halt", "bool", "false", "Whether a halt runs the last child too"}}},
    };
}

} // namespace ebertan::tree
