#include "services/squad_services.hpp"

#include "accents.hpp"
#include "foundation/growable.hpp"
#include "services/request_check.hpp"

#include <fmt/format.h>

namespace ebertan::core {

FormationChange checked_formation(uint32_t formation, float spacing) {
    if (formation >= formation_names.size()) {
        throw Nonsensical(fmt::format("the formation {} is not one of EBT_FORMATION_*", formation));
    }
    if (std::isnan(spacing) || spacing < SquadRules::least_spacing || spacing > SquadRules::most_spacing) {
        throw Nonsensical(fmt::format("the spacing is {}; it must be from {} to {}", spacing,
                                      SquadRules::least_spacing, SquadRules::most_spacing));
    }
    return {formation, spacing};
}

BoardWrite checked_write(uint32_t board, const char* key, const ebt_value* value, uint32_t how) {
    if (board >= board_names.size()) {
        throw Nonsensical(fmt::format("the board {} is not one of EBT_BOARD_*", board));
    }
    if (value == nullptr) {
        throw Nonsensical("the value is null");
    }
    BoardWrite written{board, how, composed_or_empty(key)};
    std::string cause = Board::objection_to(written.key, *value, how);
    if (cause.empty()) {
        written.value = KeptValue(*value);
        cause = Board::objection_to(written.key, written.value.view(), how); // composing may lengthen a name
    }
    if (!cause.empty()) {
        throw Nonsensical(cause);
    }
    return written;
}

uint32_t SquadServices::awareness(const ebt_senses* npc, ebt_npc other, ebt_awareness* out) const {
    const NpcIndex self = index_in(npc->self);
    const ebt_awareness found =
        other == 0 ? perception_.suspicion(self) : perception_.awareness_of(self, other);
    if (found.npc == 0 || out == nullptr) {
        return 0;
    }
    write_growable(found, out, out->size);
    return 1;
}

uint32_t SquadServices::squad(const ebt_senses* npc, ebt_squad* out) const {
    const ebt_squad found = formations_.describe(index_in(npc->self));
    if (found.name == nullptr || out == nullptr) {
        return 0;
    }
    write_growable(found, out, out->size);
    return 1;
}

const char* SquadServices::set_formation(const ebt_senses* npc, uint32_t formation, float spacing) const {
    Outbox& outbox = minds_.outbox(index_in(npc->self));
    return refusal_of(outbox.refusal,
                      [&] { outbox.add(index_in(npc->self), checked_formation(formation, spacing)); });
}

void SquadServices::ask_token(const ebt_senses* npc, ebt_npc target) const {
    if (const NpcIndex self = index_in(npc->self); squads_.member(self) != nullptr) {
        minds_.outbox(self).add(self, TokenRequest{target});
    }
}

const char* SquadServices::write_board(const ebt_senses* npc, uint32_t board, const char* key,
                                       const ebt_value* value, uint32_t how) const {
    Outbox& outbox = minds_.outbox(index_in(npc->self));
    return refusal_of(outbox.refusal,
                      [&] { outbox.add(index_in(npc->self), checked_write(board, key, value, how)); });
}

void SquadServices::read_board(const ebt_senses* npc, uint32_t board, const char* key, ebt_value* out) const {
    if (out != nullptr) {
        *out = board < board_names.size() ? squads_.read(index_in(npc->self), board, composed_or_empty(key))
                                          : ebt_value{};
    }
}

} // namespace ebertan::core
