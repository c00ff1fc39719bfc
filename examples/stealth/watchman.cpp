#include "watchman.hpp"

#include "level.hpp"

#include <ebertan/plugin.hpp>

#include <algorithm>

namespace {

using ebertan::Cell;
using ebertan::Npc;
using ebertan::Pace;

constexpr std::string_view alarm_kind = "alarm";
constexpr double seconds_of_search = 3;

// A query answers at once, on any thread, so it may read only what does not change during a tick.
Cell nearest_rack(Npc npc) {
    const std::vector<Cell> racks = cells_marked('R');
    return *std::min_element(racks.begin(), racks.end(), [&](Cell one, Cell other) {
        return ebertan::distance(npc.cell(), one) < ebertan::distance(npc.cell(), other);
    });
}

// A command that takes a Director waits until everyone has thought, and may then change the world.
void raise_alarm(ebertan::Director director, Cell place) {
    director.say(director.caller(), "Thief! To arms!");

    auto message = ebertan::defaults<ebt_message>();
    message.audience = EBT_TO_SIDE;
    message.from = director.caller();
    message.side = director.inspect(director.caller()).side;
    message.kind = alarm_kind.data();
    message.cell = place;
    director.send(message);
}

class Watchman {
public:
    static constexpr auto name = "Watchman";
    static constexpr std::array states{"Round", "Investigate", "Search", "Attack", "Reload", "Return"};
    enum class State { Round, Investigate, Search, Attack, Reload, Return };

    struct Memory {
        Cell left_round_at;
        uint32_t search_until; // a tick
        EBERTAN_FIELDS(left_round_at, search_until);
    };

    explicit Watchman(ebertan::Setup setup)
        : bolts_(setup.variable("bolts")), shoot_(setup.action("Shoot")), reload_(setup.action("Reload")),
          nearest_rack_(setup.function("NearestRack")), raise_alarm_(setup.function("RaiseAlarm")) {}

    State think(Npc npc, State state, Memory& memory) const {
        if (npc.variable(bolts_) < 1 && (state == State::Reload || !npc.casting())) {
            return reload(npc, state);
        }
        if (npc.sees_enemy()) {
            return attack(npc, state);
        }
        for (const ebt_message& message : npc.messages()) {
            if (message.kind == alarm_kind) {
                return investigate(npc, message.cell, Pace::Run);
            }
        }
        for (const ebt_stimulus& noise : npc.stimuli()) {
            if (state == State::Round || state == State::Return) {
                npc.say("What was that?");
                return investigate(npc, noise.cell, Pace::Walk);
            }
        }

        switch (state) {
        case State::Attack:
            return investigate(npc, npc.senses().last_enemy_cell, Pace::Run);
        case State::Investigate:
            memory.search_until = npc.tick_after(seconds_of_search);
            return npc.moving() ? State::Investigate : State::Search;
        case State::Search:
            return npc.tick() < memory.search_until ? look_around(npc) : go_back(npc, memory);
        case State::Reload:
            return go_back(npc, memory);
        case State::Return:
            return npc.moving() ? State::Return : State::Round;
        default:
            return walk_round(npc, memory);
        }
    }

private:
    // The round is a task in the scenario, and the host sees to its waits and headings.
    static State walk_round(Npc npc, Memory& memory) {
        memory.left_round_at = npc.cell();
        npc.follow_task();
        return State::Round;
    }

    static State investigate(Npc npc, Cell place, Pace pace) {
        set_out(npc, place, pace);
        return State::Investigate;
    }

    static State look_around(Npc npc) {
        npc.face(std::fmod(npc.senses().heading + 4, 360.0F));
        return State::Search;
    }

    static State go_back(Npc npc, const Memory& memory) {
        set_out(npc, memory.left_round_at, Pace::Walk);
        return State::Return;
    }

    static void set_out(Npc npc, Cell place, Pace pace) {
        npc.aim_at(0);
        npc.face_ahead();
        npc.go_to(place, pace, 1);
    }

    [[nodiscard]] State attack(Npc npc, State state) const {
        if (state != State::Attack) {
            npc.call(raise_alarm_, {ebertan::place_value(npc.senses().last_enemy_cell)});
        }
        npc.stand();
        npc.face_ahead();
        npc.aim_at(npc.nearest_enemy());
        if (npc.can_cast(shoot_)) {
            npc.cast(shoot_);
        }
        return State::Attack;
    }

    [[nodiscard]] State reload(Npc npc, State state) const {
        if (state != State::Reload) {
            npc.say("Out of bolts!");
            set_out(npc, npc.call(nearest_rack_).as.place, Pace::Run);
        } else if (npc.arrived() && !npc.casting()) {
            npc.cast(reload_);
        }
        return State::Reload;
    }

    ebt_variable bolts_;
    ebt_action shoot_;
    ebt_action reload_;
    ebt_function_id nearest_rack_;
    ebt_function_id raise_alarm_;
};

} // namespace

const ebt_library* watchman_library() {
    static const std::array functions{
        ebertan::query<nearest_rack>("NearestRack", "Where it can get more bolts"),
        ebertan::command<raise_alarm>("RaiseAlarm", "Calls its whole side to a place", "place"),
    };
    static const ebt_library library =
        ebertan::with_functions(ebertan::library_of<Watchman>("stealth", "1.0"), functions);
    return &library;
}
