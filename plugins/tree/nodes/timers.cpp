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

    [[nodiscard]] Members stopped(const Squad& squad, Members members) const {
        return squad.holding(due_, members, 0);
    }
    void stop(const Squad& squad, Members members) const { squad.set(due_, members, 0); }

    void start(const Squad& squad, Members members) const {
        if (members == 0) {
            return;
        }
        logic::Column lengths;
        milliseconds_->read(squad, members, lengths);
        for_each(members, [&](uint32_t member) {
            squad.at(due_, member) =
                1 + squad.npc(member).tick_after(std::max(0.0, lengths[member].number) / 1000);
        });
    }

    void set_alarm(const Squad& squad, Members members) const { squad.scratch().set_alarm(*alarm_, members); }

    // Also those for whom it is stopped.
    [[nodiscard]] Members up(const Squad& squad, Members members) const {
        return those_of(members, [due = due_, view = squad](uint32_t member) {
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

    void halt(const Squad& squad, Members members) const override {
        timer.stop(squad, members);
        reset_children(squad, members);
    }

    Timer timer;
    uint32_t ending;
};

class Sleep final : public Timed {
public:
    explicit Sleep(Making& making) : Timed(making, "msec") { lets_sleep = true; }

private:
    [[nodiscard]] Outcomes tick(const Squad& squad, Members members) const override {
        const Members starting = idle(squad, members);
        const Members under_way = running(squad, members);
        const Members failed = squad.holding(status, members, status::failure); // by a precondition
        timer.start(squad, starting);
        const Members waiting = (starting | under_way) & ~timer.up(squad, members);
        note_progress(squad, starting & waiting, under_way & ~waiting, ending);
        note_waiting(squad, members, under_way & waiting);
        timer.set_alarm(squad, waiting);
        return {members & ~waiting & ~failed, failed, waiting};
    }
};

class Delay final : public Timed {
public:
    explicit Delay(Making& making) : Timed(making, "delay_msec") {}

private:
    [[nodiscard]] Outcomes tick(const Squad& squad, Members members) const override {
        timer.start(squad, timer.stopped(squad, members));
        const Members ready = timer.up(squad, members);
        note_progress(squad, 0, children.front()->idle(squad, ready), ending);
        Outcomes outcomes = execute_child(squad, ready);
        timer.stop(squad, outcomes.ended());
        outcomes.running |= members & ~ready;
        return left_running(squad, members, outcomes);
    }
};

// With 0 there is no limit.
class Timeout final : public Timed {
public:
    explicit Timeout(Making& making) : Timed(making, "msec") {}

private:
    [[nodiscard]] Outcomes tick(const Squad& squad, Members members) const override {
        const Members starting = timer.stopped(squad, members);
        timer.start(squad, starting);
        timer.stop(squad, timer.up(squad, starting));
        const Members late = children.front()->running(squad, timer.up(squad, members & ~starting));
        reset_children(squad, late);
        note_progress(squad, 0, late, ending);
        Outcomes outcomes = execute_child(squad, members & ~late);
        outcomes.failure |= late;
        timer.stop(squad, outcomes.ended());
        return left_running(squad, members, outcomes);
    }
};

class Cooldown final : public Node {
public:
    explicit Cooldown(Making& making) : timer_(making, "msec"), ending_(making.ending()) {}

private:
    [[nodiscard]] Outcomes tick(const Squad& squad, Members members) const override {
        const Members ready = timer_.up(squad, members);
        const Members cooled = ready & ~timer_.stopped(squad, ready);
        note_progress(squad, 0, cooled, ending_);
        timer_.stop(squad, cooled);
        Outcomes outcomes = execute_child(squad, ready);
        timer_.start(squad, outcomes.success);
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
