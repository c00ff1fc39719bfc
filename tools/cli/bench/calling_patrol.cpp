// The yardsticks again, with a named function for every condition and action.
#include "bench/baselines.hpp"

#include <ebertan/plugin.hpp>

#include <memory>

namespace ebertan::cli {
namespace {

struct Functions {
    explicit Functions(Setup setup)
        : can_see_enemy(setup.function("ff_CanSeeEnemy")), get_resources(setup.function("ff_GetResources")),
          enemy_dead(setup.function("ff_EnemyDead")),
          actions{setup.function("ff_Patrol"), setup.function("ff_Attack"), setup.function("ff_RunAway"),
                  setup.function("ff_Refill")} {}

    ebt_function_id can_see_enemy;
    ebt_function_id get_resources;
    ebt_function_id enemy_dead;
    std::array<ebt_function_id, patrol::states.size()> actions; // by state
};

struct Caller {
    [[nodiscard]] bool sees_enemy() const { return npc.call(functions.can_see_enemy).as.number != 0; }
    [[nodiscard]] bool has_resources() const { return npc.call(functions.get_resources).as.number > 0; }
    [[nodiscard]] bool enemy_dead() const { return npc.call(functions.enemy_dead).as.number != 0; }
    void act(patrol::State state) const { npc.call(functions.actions[state]); }

    Npc npc;
    const Functions& functions;
};

patrol::State after_patrol(const Caller& caller) {
    return caller.sees_enemy() && caller.has_resources() ? patrol::Attack : patrol::Patrol;
}

patrol::State after_attack(const Caller& caller) {
    if (caller.enemy_dead()) {
        return caller.has_resources() ? patrol::Patrol : patrol::Refill;
    }
    return caller.has_resources() ? patrol::Attack : patrol::RunAway;
}

patrol::State after_run_away(const Caller& caller) {
    return caller.sees_enemy() ? patrol::RunAway : patrol::Refill;
}

patrol::State after_refill(const Caller& caller) {
    if (!caller.has_resources()) {
        return patrol::Refill;
    }
    return caller.sees_enemy() ? patrol::Attack : patrol::Patrol;
}

class CallingInlinePatrol {
public:
    static constexpr auto name = "CallingInlinePatrol";
    static constexpr auto states = patrol::states;
    using State = patrol::State;

    explicit CallingInlinePatrol(Setup setup) : functions_(setup) {}

    [[nodiscard]] State think(Npc npc, State state) const {
        const Caller caller{npc, functions_};
        switch (state) {
        case patrol::Patrol:
            state = after_patrol(caller);
            break;
        case patrol::Attack:
            state = after_attack(caller);
            break;
        case patrol::RunAway:
            state = after_run_away(caller);
            break;
        case patrol::Refill:
            state = after_refill(caller);
        }
        caller.act(state);
        return state;
    }

private:
    Functions functions_;
};

class CallingState {
public:
    virtual ~CallingState() = default;
    [[nodiscard]] virtual patrol::State next(const Caller& caller) const = 0;
    virtual void execute(const Caller& caller) const = 0;
};

template <patrol::State State, patrol::State (*After)(const Caller&)>
class CallingStateOf : public CallingState {
public:
    [[nodiscard]] patrol::State next(const Caller& caller) const override { return After(caller); }
    void execute(const Caller& caller) const override { caller.act(State); }
};

class CallingVirtualPatrol {
public:
    static constexpr auto name = "CallingVirtualPatrol";
    static constexpr auto states = patrol::states;
    using State = patrol::State;

    explicit CallingVirtualPatrol(Setup setup) : functions_(setup) {}

    [[nodiscard]] State think(Npc npc, State state) const {
        const Caller caller{npc, functions_};
        const State next = objects_[state]->next(caller);
        objects_[next]->execute(caller);
        return next;
    }

private:
    Functions functions_;
    std::array<std::unique_ptr<const CallingState>, states.size()> objects_{
        std::make_unique<CallingStateOf<patrol::Patrol, after_patrol>>(),
        std::make_unique<CallingStateOf<patrol::Attack, after_attack>>(),
        std::make_unique<CallingStateOf<patrol::RunAway, after_run_away>>(),
        std::make_unique<CallingStateOf<patrol::Refill, after_refill>>()};
};

} // namespace

const ebt_library* calling_patrol_library() {
    static const ebt_library calling = library_of<CallingInlinePatrol, CallingVirtualPatrol>("calling", "1");
    return &calling;
}

} // namespace ebertan::cli
