// Whose board is meant, and what comes of several writes in one tick.
#include "foundation/limits.hpp"
#include "squads/squads.hpp"

namespace ebertan::core {

Board& Squads::board_of(NpcIndex npc, uint32_t board) {
    const Member* own = board == EBT_BOARD_SQUAD ? member(npc) : nullptr;
    return own != nullptr ? squads_.at(own->squad).board : side_boards_[scene_.roster[npc].side];
}

ebt_value Squads::without_the_departed(const ebt_value& value) const {
    return value.type == EBT_TYPE_NPC && scene_.roster.find(value.as.npc) == nobody ? ebt_value{} : value;
}

ebt_value Squads::read(NpcIndex npc, uint32_t board, std::string_view key) const {
    if (const Member* own = board == EBT_BOARD_SQUAD ? member(npc) : nullptr) {
        return without_the_departed(squad_of(*own).board.read(key));
    }
    const auto found = side_boards_.find(scene_.roster[npc].side);
    return found == side_boards_.end() ? ebt_value{} : without_the_departed(found->second.read(key));
}

ebt_value Squads::read(const std::string& squad, uint32_t side, std::string_view key) {
    if (!squad.empty()) {
        return without_the_departed(named(squad).board.read(key));
    }
    const auto found = side_boards_.find(side);
    return found == side_boards_.end() ? ebt_value{} : without_the_departed(found->second.read(key));
}

void Squads::write(const std::string& squad, uint32_t side, BoardWrite& written) {
    const ebt_value value = written.value.view();
    if (const std::string cause = Board::objection_to(written.key, value, written.how); !cause.empty()) {
        throw Nonsensical(cause);
    }
    Board& board = squad.empty() ? side_boards_[side] : named(squad).board;
    if (!board.write(written.key, value, written.how)) {
        throw Nonsensical(limits::board_entries.cause());
    }
    if (squad.empty() && board.is_empty()) {
        side_boards_.erase(side);
    }
}

std::vector<NpcIndex> Squads::land_writes() {
    std::vector<NpcIndex> refused;
    if (writes_.empty()) {
        return refused;
    }
    std::map<const Board*, std::map<std::string_view, NpcIndex>> setters; // the first of each key
    for (const uint32_t how : {EBT_WRITE_SET, EBT_WRITE_ADD}) {
        for (auto& [npc, written] : writes_) {
            if (written.how != how) {
                continue;
            }
            Board& board = board_of(npc, written.board);
            const bool counts =
                how == EBT_WRITE_ADD || setters[&board].try_emplace(written.key, npc).first->second == npc;
            if (counts && !board.write(written.key, written.value.view(), how)) {
                refused.push_back(npc);
            }
        }
    }
    writes_ = std::vector<std::pair<NpcIndex, BoardWrite>>();
    std::erase_if(side_boards_, [](const auto& entry) { return entry.second.is_empty(); });
    return refused;
}

} // namespace ebertan::core
