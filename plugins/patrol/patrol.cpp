// The small machine on which `ebertan bench` compares every way of writing a behaviour.
#include <ebertan/plugin.hpp>

namespace {

using ebertan::Npc;

class PatrolFsm {
public:
    static constexpr auto name = "PatrolFSM";
    static constexpr auto help = "Wanders, shoots until its resources are spent, runs away and refills";
    static constexpr std::array states{"Patrol", "Attack", "RunAway", "Refill"};
    enum class State : uint32_t { Patrol, Attack, RunAway, Refill };

    explicit PatrolFsm(ebertan::Setup setup)
        : resources_(setup.variable("resources")), shoot_(setup.action("Shoot")),
          refill_(setup.action("Refill")) {}

    [[nodiscard]] State think(Npc npc, State state) const {
        switch (state) {
        case State::Patrol:
            return npc.sees_enemy() && has_resources(npc) ? begin_attack(npc) : patrol(npc);
        case State::Attack:
            if (npc.target() == 0) {
                return has_resources(npc) ? begin_patrol(npc) : begin_refill(npc);
            }
            return has_resources(npc) ? attack(npc, npc.target()) : run_away(npc);
        case State::RunAway:
            return npc.sees_enemy() ? run_away(npc) : begin_refill(npc);
        case State::Refill:
            break;
        }
        if (!has_resources(npc)) {
            return refill(npc);
        }
        return npc.sees_enemy() ? begin_attack(npc) : begin_patrol(npc);
    }

private:
    static constexpr double chance_to_set_out = 0.1; // at each think
    static constexpr int32_t longest_stroll = 8;     // cells, along each axis
    static constexpr float shooting_distance = 4;

    [[nodiscard]] bool has_resources(Npc npc) const { return npc.variable(resources_) > 0; }

    static int32_t stroll(Npc npc, uint32_t draw) {
        return static_cast<int32_t>(npc.random(draw) * (2 * longest_stroll + 1)) - longest_stroll;
    }

    static State begin_patrol(Npc npc) {
        npc.aim_at(0);
        npc.stand();
        return patrol(npc);
    }

    static State patrol(Npc npc) {
        const bool walking = npc.intent().move == EBT_MOVE_TO && npc.under_way();
        if (!walking && npc.random(0) < chance_to_set_out) {
            const ebertan::Cell goal{npc.cell().x + stroll(npc, 1), npc.cell().z + stroll(npc, 2)};
            if (npc.can_stand(goal)) {
                npc.go_to(goal);
            }
        }
        return State::Patrol;
    }

    [[nodiscard]] State begin_attack(Npc npc) const { return attack(npc, npc.nearest_enemy()); }

    [[nodiscard]] State attack(Npc npc, ebt_npc enemy) const {
        npc.approach(enemy, shooting_distance);
        npc.cast(shoot_);
        return State::Attack;
    }

    static State run_away(Npc npc) {
        npc.flee();
        return State::RunAway;
    }

    [[nodiscard]] State begin_refill(Npc npc) const {
        npc.aim_at(0);
        return refill(npc);
    }

    [[nodiscard]] State refill(Npc npc) const {
        npc.stand();
        npc.cast(refill_);
        return State::Refill;
    }

    ebt_variable resources_;
    ebt_action shoot_;
    ebt_action refill_;
};

} // namespace

EBERTAN_PLUGIN("patrol", EBERTAN_VERSION, PatrolFsm);
