#include "bench/baselines.hpp"

#include <ebertan/plugin.hpp>

#include <memory>

namespace ebertan::cli {
namespace {

struct Agent {
    [[nodiscard]] bool has_resources() const { return npc.variable(ids.resources) > 0; }

    Npc npc;
    patrol::Ids ids;
};

class AgentState {
public:
    virtual ~AgentState() = default;
    [[nodiscard]] virtual patrol::State next(const Agent& agent) const = 0;
    virtual void enter(const Agent& /*agent*/) const {}
    virtual void execute(const Agent& agent) const = 0;
};

class Patrolling : public AgentState {
public:
    [[nodiscard]] patrol::State next(const Agent& agent) const override {
        return agent.npc.sees_enemy() && agent.has_resources() ? patrol::Attack : patrol::Patrol;
    }
    void enter(const Agent& agent) const override {
        agent.npc.aim_at(0);
        agent.npc.stand();
    }
    void execute(const Agent& agent) const override {
        patrol::wander(agent.npc.host(), agent.npc.senses(), agent.npc.intent());
    }
};

class Attacking : public AgentState {
public:
    [[nodiscard]] patrol::State next(const Agent& agent) const override {
        if (agent.npc.target() == 0) {
            return agent.has_resources() ? patrol::Patrol : patrol::Refill;
        }
        return agent.has_resources() ? patrol::Attack : patrol::RunAway;
    }
    void enter(const Agent& agent) const override { agent.npc.aim_at(agent.npc.nearest_enemy()); }
    void execute(const Agent& agent) const override { patrol::attack(agent.ids, agent.npc.intent()); }
};

class RunningAway : public AgentState {
public:
    [[nodiscard]] patrol::State next(const Agent& agent) const override {
        return agent.npc.sees_enemy() ? patrol::RunAway : patrol::Refill;
    }
    void execute(const Agent& agent) const override { patrol::run_away(agent.npc.intent()); }
};

class Refilling : public AgentState {
public:
    [[nodiscard]] patrol::State next(const Agent& agent) const override {
        if (!agent.has_resources()) {
            return patrol::Refill;
        }
        return agent.npc.sees_enemy() ? patrol::Attack : patrol::Patrol;
    }
    void enter(const Agent& agent) const override { agent.npc.aim_at(0); }
    void execute(const Agent& agent) const override { patrol::refill(agent.ids, agent.npc.intent()); }
};

class VirtualPatrol {
public:
    static constexpr auto name = "VirtualPatrol";
    static constexpr auto states = patrol::states;
    using State = patrol::State;

    explicit VirtualPatrol(Setup setup) : ids_(setup.host()) {}

    [[nodiscard]] State think(Npc npc, State state) const {
        const Agent agent{npc, ids_};
        const State next = objects_[state]->next(agent);
        if (next != state) {
            objects_[next]->enter(agent);
        }
        objects_[next]->execute(agent);
        return next;
    }

private:
    patrol::Ids ids_;
    std::array<std::unique_ptr<const AgentState>, states.size()> objects_{
        std::make_unique<Patrolling>(), std::make_unique<Attacking>(), std::make_unique<RunningAway>(),
        std::make_unique<Refilling>()};
};

} // namespace

const ebt_library* virtual_patrol_library() {
    static const ebt_library library = library_of<VirtualPatrol>("virtual", "1");
    return &library;
}

} // namespace ebertan::cli
