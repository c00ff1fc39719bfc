// The blackboards of an NPC's squad and of its side.
#include "functions/groups.hpp"

#include <ebertan/plugin.hpp>

#include <string_view>

namespace ebertan::functions {
namespace {

// The host has checked the name.
uint32_t board_named(std::string_view board) {
    return board == "side" ? EBT_BOARD_SIDE : EBT_BOARD_SQUAD;
}

bool board_has(Npc npc, const char* board, const char* key) {
    return npc.read_board(board_named(board), key).type != EBT_TYPE_NONE;
}

double board_number(Npc npc, const char* board, const char* key) {
    const ebt_value value = npc.read_board(board_named(board), key);
    return value.type == EBT_TYPE_NUMBER || value.type == EBT_TYPE_BOOLEAN ? value.as.number : 0;
}

const char* board_name(Npc npc, const char* board, const char* key) {
    const ebt_value value = npc.read_board(board_named(board), key);
    return value.type == EBT_TYPE_NAME ? value.as.name : "";
}

Point board_place(Npc npc, const char* board, const char* key) {
    const ebt_value value = npc.read_board(board_named(board), key);
    return value.type == EBT_TYPE_PLACE || value.type == EBT_TYPE_POINT ? npc.point_of(value) : npc.position();
}

ebt_npc board_npc(Npc npc, const char* board, const char* key) {
    const ebt_value value = npc.read_board(board_named(board), key);
    return value.type == EBT_TYPE_NPC ? value.as.npc : 0;
}

template <class Type>
void set_on_board(Npc npc, const char* board, const char* key, Type value) {
    npc.write_board(board_named(board), key, detail::Typed<Type>::to(value));
}

void add_on_board(Npc npc, const char* board, const char* key, double amount) {
    npc.write_board(board_named(board), key, number_value(amount), EBT_WRITE_ADD);
}

void erase_from_board(Npc npc, const char* board, const char* key) {
    npc.write_board(board_named(board), key, {});
}

} // namespace

Group board_functions() {
    constexpr OneOf board = one_of("board");
    return {
        query<board_has>("ff_BoardHas", "Whether the `squad` or `side` blackboard has this key", board, "key"),
        query<board_number>("ff_BoardNumber", "Reads a number from a blackboard; 0 if there is none", board,
                            "key"),
        query<board_name>("ff_BoardName", "Reads a name from a blackboard; empty if there is none", board,
                          "key"),
        query<board_place>("ff_BoardPlace", "Reads a place from a blackboard; the NPC's own if there is none",
                           board, "key"),
        query<board_npc>("ff_BoardNpc", "Reads an NPC from a blackboard; nobody if there is none", board,
                         "key"),
        command<set_on_board<double>>("ff_SetBoardNumber",
                                      "Writes a number to a blackboard, after all NPCs have thought", board,
                                      "key", "value"),
        command<set_on_board<const char*>>("ff_SetBoardName", "Writes a name to a blackboard", board, "key",
                                           "value"),
        command<set_on_board<Point>>("ff_SetBoardPlace", "Writes a place or a point to a blackboard", board,
                                     "key", "value"),
        command<set_on_board<ebt_npc>>("ff_SetBoardNpc", "Writes an NPC to a blackboard", board, "key",
                                       "value"),
        command<add_on_board>(
            "ff_AddBoardNumber",
            "Adds to a number on a blackboard. Additions by several NPCs in one tick all count", board, "key",
            "amount"),
        command<erase_from_board>("ff_EraseFromBoard", "Removes a key from a blackboard", board, "key"),
    };
}

} // namespace ebertan::functions
