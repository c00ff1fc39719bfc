// Squads, blackboards and awareness, for a game.
#include "api/handle.hpp"
#include "services/request_check.hpp"

using namespace ebertan::core;

namespace {

// Empty for a side's.
std::string owner_of_board(const char* squad, uint32_t side) {
    require_index(side, UINT16_MAX + 1, "side");
    if (squad != nullptr && *squad == '\0') {
        throw Misuse("the squad's name is empty");
    }
    return ebertan::composed_or_empty(squad);
}

} // namespace

ebt_status ebt_npc_awareness(const ebt_world* world, ebt_npc npc, ebt_npc other, ebt_awareness* awareness) {
    return at_boundary(__func__, [&] {
        const State& state = loaded(world).state;
        const NpcIndex looker = checked_npc(state.scene.roster, npc);
        if (other != 0) {
            checked_npc(state.scene.roster, other);
        }
        answer(state.perception.awareness_of(looker, other), awareness, "awareness");
    });
}

ebt_status ebt_npc_set_squad(ebt_world* world, ebt_npc npc, const char* squad) {
    return at_boundary(__func__,
                       [&] { submit(world, input::SetSquad{npc, ebertan::composed_or_empty(squad)}); });
}

ebt_status ebt_npc_squad(const ebt_world* world, ebt_npc npc, ebt_squad* squad) {
    return at_boundary(__func__, [&] {
        const State& state = loaded(world).state;
        answer(state.formations.describe(checked_npc(state.scene.roster, npc)), squad, "squad");
    });
}

ebt_status ebt_world_change_squad(ebt_world* world, const char* squad, const ebt_squad_options* options) {
    return at_boundary(__func__, [&] {
        const ebt_squad_options given = options_from(&required(options, "options"), "options");
        submit(world, input::ChangeSquad{
                          name_from(squad, "squad"),
                          given.has_formation != 0 ? std::optional(given.formation) : std::nullopt,
                          given.spacing, given.has_tokens != 0 ? std::optional(given.tokens) : std::nullopt,
                          given.token_seconds, given.leader});
    });
}

ebt_status ebt_world_read_board(const ebt_world* world, const char* squad, uint32_t side, const char* key,
                                ebt_value* value) {
    return at_boundary(__func__, [&] {
        required(value, "value") =
            loaded(world).state.squads.read(owner_of_board(squad, side), side, name_from(key, "key"));
    });
}

ebt_status ebt_world_write_board(ebt_world* world, const char* squad, uint32_t side, const char* key,
                                 const ebt_value* value, uint32_t how) {
    return at_boundary(__func__, [&] {
        submit(world, input::WriteBoard{owner_of_board(squad, side), side,
                                        checked_write(EBT_BOARD_SQUAD, &required(key, "key"), value, how)});
    });
}
