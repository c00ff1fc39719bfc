// Running from enemies and from fights.
#include "draws.hpp"
#include "machine.hpp"

namespace villager {
namespace {

using ebertan::Npc;

constexpr auto fight_kind = "fight";

std::optional<Cell> danger_at(Npc npc, const Scene& scene) {
    if (npc.happened(EBT_HAPPENED_HIT)) {
        const auto attacker = npc.inspect(npc.senses().hit_by);
        return attacker ? attacker->cell : npc.cell();
    }
    for (const ebt_stimulus& stimulus : npc.stimuli()) {
        if (std::string_view(stimulus.kind) == fight_kind) {
            return stimulus.cell;
        }
    }
    return scene.fight;
}

bool leads_away(Npc npc, Cell goal, Cell danger) {
    return ebertan::distance(danger, goal) > ebertan::distance(danger, npc.cell());
}

// It swerves at random, so that a refuge with no way to it is not tried for ever.
std::optional<Cell> find_refuge(Npc npc, Cell danger, const Settings& settings) {
    const Cell here = npc.cell();
    const auto reach = static_cast<int32_t>(settings.wary);
    const int32_t away = point_count + point_towards(danger, here);
    const auto swerve = static_cast<int32_t>(draw_below(npc, SwerveDraw, 3));
    for (const int32_t turn : {swerve - 1, ((swerve + 1) % 3) - 1, ((swerve + 2) % 3) - 1, 2, -2}) {
        const Cell step = point_steps[static_cast<size_t>((away + turn) % point_count)];
        const Cell refuge{here.x + (step.x * reach), here.z + (step.z * reach)};
        if (npc.can_stand(refuge) && leads_away(npc, refuge, danger)) {
            return refuge;
        }
    }
    return std::nullopt;
}

State hide(Npc npc) {
    npc.stand();
    return State::Hide;
}

State run_from(Npc npc, Cell danger, const Settings& settings) {
    const std::optional<Cell> refuge = find_refuge(npc, danger, settings);
    if (!refuge) {
        return npc.turn_to(hide(npc), "has nowhere to run");
    }
    npc.face_ahead();
    npc.go_to(*refuge, ebertan::Pace::Run);
    return npc.happened(EBT_HAPPENED_HIT) ? npc.turn_to(State::Flee, "was hit")
                                          : npc.turn_to(State::Flee, "a fight at ", danger.x, ", ", danger.z);
}

} // namespace

State mind_danger(Npc npc, State state, const Scene& scene, const Settings& settings, Memory& memory) {
    if (state != State::Sleep && is_threatened(npc, settings)) {
        memory.wait_until = npc.tick() + settings.calm;
        npc.face_ahead();
        npc.flee();
        return npc.turn_to(State::Flee, "sees an enemy at distance ", npc.senses().enemy_distance);
    }
    const bool runs_to_refuge = state == State::Flee && npc.intent().move == EBT_MOVE_TO && npc.moving();
    if (const std::optional<Cell> danger = danger_at(npc, scene)) {
        memory.wait_until = npc.tick() + settings.calm;
        return runs_to_refuge && leads_away(npc, npc.intent().goal, *danger) ? State::Flee
                                                                             : run_from(npc, *danger, settings);
    }
    return state == State::Flee && !runs_to_refuge ? npc.turn_to(hide(npc), "got away") : state;
}

} // namespace villager
