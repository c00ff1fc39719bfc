// The small machine on which `ebertan bench` compares every way of writing a behaviour, in both of its forms.
#include <ebertan/plugin.hpp>

namespace {

using ebertan::Npc;

// What the machine asks and does. The direct form has these compiled in; the calling form has them by name.
class Conduct {
public:
    explicit Conduct(ebertan::Setup setup)
        : resources_(setup.variable("resources")), shoot_(setup.action("Shoot")),
          refill_(setup.action("Refill")) {}

    [[nodiscard]] double resources(Npc npc) const { return npc.variable(resources_); }

    static void begin_patrol(Npc npc) {
        npc.aim_at(0);
        npc.stand();
        wander(npc);
    }

    static void wander(Npc npc) {
        const bool walking = has_goal(npc) && npc.under_way();
        if (!walking && npc.random(0) < chance_to_set_out) {
            const ebertan::Cell goal{npc.cell().x + stroll(npc, 1), npc.cell().z + stroll(npc, 2)};
            if (npc.can_stand(goal)) {
                npc.go_to(goal);
            }
        }
    }

    static void patrol(Npc npc) {
        npc.aim_at(0);
        if (!has_goal(npc)) {
            npc.stand();
        }
        wander(npc);
    }

    void attack(Npc npc) const {
        npc.approach(npc.target() != 0 ? npc.target() : npc.nearest_enemy(), shooting_distance);
        npc.cast(shoot_);
    }

    static void run_away(Npc npc) { npc.flee(); }

    void refill(Npc npc) const {
        npc.aim_at(0);
        npc.stand();
        npc.cast(refill_);
    }

private:
    static constexpr double chance_to_set_out = 0.1; // at each think
    static constexpr int32_t longest_stroll = 8;     // cells, along each axis
    static constexpr float shooting_distance = 4;

    static bool has_goal(Npc npc) {
        return npc.intent().move == EBT_MOVE_TO || npc.intent().move == EBT_MOVE_TO_POINT;
    }

    static int32_t stroll(Npc npc, uint32_t draw) {
        return static_cast<int32_t>(npc.random(draw) * (2 * longest_stroll + 1)) - longest_stroll;
    }

    ebt_variable resources_;
    ebt_action shoot_;
    ebt_action refill_;
};

struct PatrolStates {
    static constexpr std::array states{"Patrol", "Attack", "RunAway", "Refill"};
    enum class State : uint32_t { Patrol, Attack, RunAway, Refill };
};

class PatrolFsm : public PatrolStates {
public:
    static constexpr auto name = "PatrolFSM";
    static constexpr auto help = "Wanders, shoots until its resources are spent, runs away and refills";

    explicit PatrolFsm(ebertan::Setup setup) : conduct_(setup) {}

    [[nodiscard]] State think(Npc npc, State state) const {
        switch (state) {
        case State::Patrol:
            return npc.sees_enemy() && has_resources(npc) ? attack(npc) : patrol(npc);
        case State::Attack:
            if (npc.target() == 0) {
                return has_resources(npc) ? begin_patrol(npc) : refill(npc);
            }
            return has_resources(npc) ? attack(npc) : run_away(npc);
        case State::RunAway:
            return npc.sees_enemy() ? run_away(npc) : refill(npc);
        case State::Refill:
            break;
        }
        if (!has_resources(npc)) {
            return refill(npc);
        }
        return npc.sees_enemy() ? attack(npc) : begin_patrol(npc);
    }

private:
    [[nodiscard]] bool has_resources(Npc npc) const { return conduct_.resources(npc) > 0; }

    static State begin_patrol(Npc npc) {
        Conduct::begin_patrol(npc);
        return State::Patrol;
    }

    static State patrol(Npc npc) {
        Conduct::wander(npc);
        return State::Patrol;
    }

    [[nodiscard]] State attack(Npc npc) const {
        conduct_.attack(npc);
        return State::Attack;
    }

    static State run_away(Npc npc) {
        Conduct::run_away(npc);
        return State::RunAway;
    }

    [[nodiscard]] State refill(Npc npc) const {
        conduct_.refill(npc);
        return State::Refill;
    }

    Conduct conduct_;
};

class CallingPatrolFsm : public PatrolStates {
public:
    static constexpr auto name = "CallingPatrolFSM";
    static constexpr auto help = "PatrolFSM, calling a named function for every condition and action";

    explicit CallingPatrolFsm(ebertan::Setup setup)
        : can_see_enemy_(setup.function("ff_CanSeeEnemy")), resources_(setup.function("ff_GetResources")),
          enemy_dead_(setup.function("ff_EnemyDead")),
          actions_{setup.function("ff_Patrol"), setup.function("ff_Attack"), setup.function("ff_RunAway"),
                   setup.function("ff_Refill")} {}

    [[nodiscard]] State think(Npc npc, State state) const {
        const State next = transition(npc, state);
        npc.call(actions_[static_cast<size_t>(next)]);
        return next;
    }

private:
    [[nodiscard]] State transition(Npc npc, State state) const {
        const auto holds = [&](ebt_function_id query) { return npc.call(query).as.number > 0; };
        switch (state) {
        case State::Patrol:
            return holds(can_see_enemy_) && holds(resources_) ? State::Attack : state;
        case State::Attack:
            if (holds(enemy_dead_)) {
                return holds(resources_) ? State::Patrol : State::Refill;
            }
            return holds(resources_) ? state : State::RunAway;
        case State::RunAway:
            return holds(can_see_enemy_) ? state : State::Refill;
        case State::Refill:
            break;
        }
        if (!holds(resources_)) {
            return state;
        }
        return holds(can_see_enemy_) ? State::Attack : State::Patrol;
    }

    ebt_function_id can_see_enemy_;
    ebt_function_id resources_;
    ebt_function_id enemy_dead_;
    std::array<ebt_function_id, states.size()> actions_;
};

const ebt_library* library() {
    using ebertan::command;
    static const std::array functions{
        ebertan::query<&Conduct::resources>("ff_GetResources", "Its variable resources"),
        command<Conduct::patrol>("ff_Patrol", "Drops its target, and strolls about"),
        command<&Conduct::attack>("ff_Attack",
                                  "Closes on its target, or on the nearest enemy, and casts Shoot"),
        command<Conduct::run_away>("ff_RunAway", "Flees from the enemies that it sees"),
        command<&Conduct::refill>("ff_Refill", "Drops its target, stands, and casts Refill"),
    };
    static const ebt_library offered = ebertan::with_functions(
        ebertan::library_of<PatrolFsm, CallingPatrolFsm>("patrol", EBERTAN_VERSION), functions);
    return &offered;
}

} // namespace

EBT_PLUGIN(library);
