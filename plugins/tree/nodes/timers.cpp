// Nodes that wait, in game time. A time is up at the first tick by which so many milliseconds have passed.
#include "logic/running/sleep.hpp"
#include "tree/reading/making.hpp"

namespace ebertan::tree {
namespace {

class Timer {
public:
    Timer(Making& making, const char* port)
        : due_(making.memory<uint32_t>("due")), alarm_(logic::alarm_at(due_, -1)) {
        const logic::Expression length = making.input(port, logic::Type::Number);
        if (length.is_constant() && length.value.number < 0) {
            making.context.faults.error(std::string(port) + " must be 0 or more");
        }
        milliseconds_ = making.compiled(length);
    }

    [[nodiscard]] Members stopped(const Cohort& cohort, Members members) const {
        return cohort.holding(due_, members, 0);
    }
    void stop(const Cohort& cohort, Members members) const { cohort.set(due_, members, 0); }

    void start(const Cohort& cohort, Members members) const {
        if (members == 0) {
            return;
        }
        logic::Column lengths;
        milliseconds_->read(cohort, members, lengths);
        for_each(members, [&](uint32_t member) {
            cohort.at(due_, member) =
                1 + cohort.npc(member).tick_after(std::max(0.0, lengths[member].number) / 1000);
        });
    }

    void set_alarm(const Cohort& cohort, Members members) const {
        cohort.scratch().set_alarm(*alarm_, members);
    }

    // Also those for whom it is stopped.
    [[nodiscard]] Members up(const Cohort& cohort, Members members) const {
        return those_of(members, [due = due_, view = cohort](uint32_t member) {
            return view.at(due, member) <= view.tick() + 1;
        });
    }

private:
    logic::Compiled milliseconds_;
    Slot<uint32_t> due_; // the tick, plus 1
    logic::Compiled alarm_;
};

class Timed : public Node {
protected:
    Timed(Making& making, const char* port) : timer(making, port), ending(making.ending()) {
        making.lasts = true;
    }

    void halt(const Cohort& cohort, Members members) const override {
        timer.stop(cohort, members);
        reset_children(cohort, members);
    }

    Timer timer;
    uint32_t ending;
};

class Sleep final : public Timed {
public:
    explicit Sleep(Making& making) : Timed(making, "msec") { lets_sleep = true; }

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        const Members starting = idle(cohort, members);
        const Members under_way = running(cohort, members);
        const Members failed = cohort.holding(status, members, status::failure); // by a precondition
        timer.start(cohort, starting);
        const Members waiting = (starting | under_way) & ~timer.up(cohort, members);
        note_progress(cohort, starting & waiting, under_way & ~waiting, ending);
        note_waiting(cohort, members, under_way & waiting);
        timer.set_alarm(cohort, waiting);
        return {members & ~waiting & ~failed, failed, waiting};
    }
};

class Delay final : public Timed {
public:
    explicit Delay(Making& making) : Timed(making, "delay_msec") {}

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        timer.start(cohort, timer.stopped(cohort, members));
        const Members ready = timer.up(cohort, members);
        note_progress(cohort, 0, children.front()->idle(cohort, ready), ending);
        Outcomes outcomes = execute_child(cohort, ready);
        timer.stop(cohort, outcomes.ended());
        outcomes.running |= members & ~ready;
        return left_running(cohort, members, outcomes);
    }
};

// With 0 there is no limit.
class Timeout final : public Timed {
public:
    explicit Timeout(Making& making) : Timed(making, "msec") {}

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        const Members starting = timer.stopped(cohort, members);
        timer.start(cohort, starting);
        timer.stop(cohort, timer.up(cohort, starting));
        const Members late = children.front()->running(cohort, timer.up(cohort, members & ~starting));
        reset_children(cohort, late);
        note_progress(cohort, 0, late, ending);
        Outcomes outcomes = execute_child(cohort, members & ~late);
        outcomes.failure |= late;
        timer.stop(cohort, outcomes.ended());
        return left_running(cohort, members, outcomes);
    }
};

class Cooldown final : public Node {
public:
    explicit Cooldown(Making& making) : timer_(making, "msec"), ending_(making.ending()) {}

private:
    [[nodiscard]] Outcomes tick(const Cohort& cohort, Members members) const override {
        const Members ready = timer_.up(cohort, members);
        const Members cooled = ready & ~timer_.stopped(cohort, ready);
        note_progress(cohort, 0, cooled, ending_);
        timer_.stop(cohort, cooled);
        Outcomes outcomes = execute_child(cohort, ready);
        timer_.start(cohort, outcomes.success);
        outcomes.failure |= members & ~ready;
        return outcomes;
    }

    Timer timer_;
    uint32_t ending_;
};

} // namespace

Kinds timer_kinds() {
    const Port msec{"msec", "unsigned int", nullptr, "Milliseconds of game time"};
    return {
        {"Sleep", 0, 0, maker<Sleep>, {msec}},
        {"Delay", 1, 1, maker<Delay>, {{"delay_msec", msec.type, nullptr, msec.help}}},
        {"Timeout", 1, 1, maker<Timeout>, {msec}},
        {"Cooldown",
         1,
         1,
         maker<Cooldown>,
         {msec},
         "Fails, without ticking its child, for a time after that has succeeded"},
    };
}

} // namespace ebertan::tree
