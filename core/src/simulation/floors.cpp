#include "simulation/floors.hpp"

namespace ebertan::core {
namespace {

std::optional<float> height_sensed(const Roster& roster, const LastSeen& last, const Post& post, NpcIndex npc,
                                   Cell cell) {
    if (last.enemy != 0 && Cell(last.cell) == cell) {
        return last.point.y;
    }
    if (const NpcIndex attacker = roster.find_living(roster.news[npc].hit_by);
        attacker != nobody && Cell(roster[attacker].cell) == cell) {
        return roster.position(attacker).y;
    }
    const auto height_among = [&](auto received) -> std::optional<float> {
        for (uint32_t index = 0; (post.*received)(npc, index) != nullptr; ++index) {
            if (const auto& record = *(post.*received)(npc, index);
                record.cell == cell && record.has_position != 0) {
                return record.position.y;
            }
        }
        return std::nullopt;
    };
    const std::optional<float> told = height_among(&Post::message);
    return told ? told : height_among(&Post::stimulus);
}

} // namespace

void find_floors_meant(const Scene& scene, const Minds& minds, const Perception& perception, const Post& post,
                       const Claims& claims, Steering& steering) {
    if (!scene.space.has_floors()) {
        return;
    }
    for (NpcIndex npc = 0; npc < scene.roster.size(); ++npc) {
        const ebt_intent& intent = minds[npc].intent;
        if (intent.move == EBT_MOVE_TO && scene.roster[npc].alive && !steering[npc].is_bound_for(intent.goal)) {
            if (const std::optional<ebt_claim> held = claims.describe(npc); held && held->cell == intent.goal) {
                steering.send_to_floor(npc, intent.goal, held->position.y);
            } else if (const auto height =
                           height_sensed(scene.roster, perception.last_seen(npc), post, npc, intent.goal)) {
                steering.send_to_floor(npc, intent.goal, *height);
            }
        }
    }
}

} // namespace ebertan::core
