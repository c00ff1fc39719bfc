// The constants of plugin.h that scripts and machines know by name. `./dev generate` follows an edit.
#pragma once

#include <ebertan/plugin.h>

#include <array>
#include <span>
#include <string_view>

namespace ebertan::bindings {

struct Constant {
    // Lua has nil for this one, and a machine has `not`.
    [[nodiscard]] constexpr bool is_none() const { return std::string_view(name) == "none"; }

    const char* name; // as in Lua; in capitals, it ends the constant's name in C
    uint32_t value;
    const char* help = "";
};

struct Enumeration {
    [[nodiscard]] constexpr bool has_none() const { return constants.front().is_none(); }

    // Null if there is none such.
    [[nodiscard]] constexpr const char* name_of(uint32_t value) const {
        for (const Constant& constant : constants) {
            if (constant.value == value) {
                return constant.name;
            }
        }
        return nullptr;
    }

    const char* name;      // in capitals, it follows EBT_ in C
    const char* type_name; // in C#, in Lua's annotations and in the reference
    std::span<const Constant> constants;
    const char* help = nullptr; // null for one that only the bindings themselves use
    bool are_flags = false;
    bool is_public_in_csharp = help != nullptr;
};

inline constexpr auto happened_constants = std::to_array<Constant>({
    {"hit", EBT_HAPPENED_HIT, "Someone hurt it"},
    {"new_task", EBT_HAPPENED_NEW_TASK, "It started on a task"},
    {"kill", EBT_HAPPENED_KILL, "Its hit killed someone"},
    {"target_gone", EBT_HAPPENED_TARGET_GONE, "Its target died or left the world"},
    {"refused", EBT_HAPPENED_REFUSED, "Part of what it decided was refused, as an event tells"},
    {"message", EBT_HAPPENED_MESSAGE, "A message reached it"},
    {"stimulus", EBT_HAPPENED_STIMULUS, "A stimulus reached it"},
    {"interrupted", EBT_HAPPENED_INTERRUPTED, "A hit, a status or the game broke off its action"},
    {"claim_changed", EBT_HAPPENED_CLAIM_CHANGED, "The game moved what it had claimed, or took it away"},
    {"affected", EBT_HAPPENED_AFFECTED, "Another changed its variables or gave it a status, for good or ill"},
    {"missed", EBT_HAPPENED_MISSED, "Its action worked, but touched nobody"},
});
inline constexpr Enumeration happenings{"happened", "Happened", happened_constants,
                                        "What can have happened to an NPC since its last think", true};

inline constexpr auto movement_constants = std::to_array<Constant>({
    {"idle", EBT_MOVEMENT_IDLE, "It stands"},
    {"under_way", EBT_MOVEMENT_UNDER_WAY, "It is on its way"},
    {"arrived", EBT_MOVEMENT_ARRIVED, "It is there, or as near as others leave room for"},
    {"blocked", EBT_MOVEMENT_BLOCKED, "Someone is in the way, or its body is stuck; it keeps trying"},
    {"no_path", EBT_MOVEMENT_NO_PATH, "There is no way there"},
});
inline constexpr Enumeration movements{"movement", "Movement", movement_constants, "How a move is going"};

inline constexpr auto cast_constants = std::to_array<Constant>({
    {"none", EBT_CAST_NONE, "None was asked for"},
    {"ok", EBT_CAST_OK, "It starts"},
    {"busy", EBT_CAST_BUSY, "Another action is under way"},
    {"unknown", EBT_CAST_UNKNOWN, "It is not one of this NPC's actions"},
    {"cannot_pay", EBT_CAST_CANNOT_PAY, "It costs more than the NPC has"},
    {"no_target", EBT_CAST_NO_TARGET, "There is nobody to aim it at"},
    {"out_of_reach", EBT_CAST_OUT_OF_REACH, "The target is too far, or hidden"},
    {"cooling_down", EBT_CAST_COOLING_DOWN, "Its cooldown has not passed"},
    {"blocked", EBT_CAST_BLOCKED, "A status keeps it from casting"},
});
inline constexpr Enumeration casts{"cast", "CastResult", cast_constants, "What comes of asking for an action"};

inline constexpr auto move_constants = std::to_array<Constant>({
    {"stand", EBT_MOVE_STAND, "It stands still. Standing and casting nothing is rest"},
    {"to", EBT_MOVE_TO, "It goes to within its distance of its goal"},
    {"follow", EBT_MOVE_FOLLOW, "It keeps within its distance of its target, and in sight of it"},
    {"flee", EBT_MOVE_FLEE, "It moves away from its target and the enemies seen, towards its task if it can"},
    {"task", EBT_MOVE_TASK, "It goes through the places of its task"},
    {"to_point", EBT_MOVE_TO_POINT, "It goes to within its distance of a goal that is a point"},
    {"formation", EBT_MOVE_FORMATION, "It keeps its place behind its squad's leader"},
});
inline constexpr Enumeration moves{"move", "Move", move_constants, "How an NPC has decided to move"};

inline constexpr auto pace_constants = std::to_array<Constant>({
    {"walk", EBT_PACE_WALK, "The slower"},
    {"run", EBT_PACE_RUN, "The faster"},
});
inline constexpr Enumeration paces{"pace", "Pace", pace_constants,
                                   "Which of its character's two speeds an NPC moves at"};

inline constexpr auto face_constants = std::to_array<Constant>({
    {"ahead", EBT_FACE_AHEAD, "Its target, unless it flees; or else the way that it goes"},
    {"heading", EBT_FACE_HEADING, "The heading that it has chosen"},
    {"cell", EBT_FACE_CELL, "The cell that it has chosen"},
});
inline constexpr Enumeration faces{.name = "face",
                                   .type_name = "Facing",
                                   .constants = face_constants,
                                   .help = "What an NPC turns to",
                                   .is_public_in_csharp = false};

inline constexpr auto relation_constants = std::to_array<Constant>({
    {"enemy", EBT_RELATION_ENEMY, "They fight"},
    {"ally", EBT_RELATION_ALLY, "They are the same, or allied"},
    {"neutral", EBT_RELATION_NEUTRAL, "They leave each other alone"},
    {"any", EBT_RELATION_ANY, "All three, in a question"},
});
inline constexpr Enumeration relations{"relation", "Relation", relation_constants,
                                       "How one side stands to another", true};

inline constexpr auto character_constants = std::to_array<Constant>({
    {"Villager", EBT_CHARACTER_VILLAGER, "Never fights, and talks"},
    {"Guard", EBT_CHARACTER_GUARD, "Attacks any enemy that it sees"},
    {"Enemy", EBT_CHARACTER_ENEMY, "A rival"},
    {"Boss", EBT_CHARACTER_BOSS, "The strongest"},
    {"Beast", EBT_CHARACTER_BEAST, "Has no tasks"},
});
inline constexpr Enumeration character_types{"character", "CharacterType", character_constants,
                                             "The type that a character's XML gives it"};

inline constexpr auto effect_constants = std::to_array<Constant>({
    {"cost", EBT_EFFECT_COST, "Paid at the start; its amount is negative"},
    {"on_caster", EBT_EFFECT_ON_CASTER, "To the caster, when the action works"},
    {"on_target", EBT_EFFECT_ON_TARGET, "To the target, when the action works"},
    {"backfire", EBT_EFFECT_BACKFIRE, "To the caster, when the action backfires"},
});
inline constexpr Enumeration effect_kinds{"effect", "EffectKind", effect_constants,
                                          "When an action's effect applies, and to whom"};

inline constexpr auto give_constants = std::to_array<Constant>({
    {"last", EBT_GIVE_LAST, "At the end"},
    {"instead", EBT_GIVE_INSTEAD, "In place of all that it has"},
    {"first", EBT_GIVE_FIRST, "In front, as a sub-goal"},
});
inline constexpr Enumeration queue_positions{"give", "Give", give_constants,
                                             "Where a new task goes in an NPC's queue"};

inline constexpr auto layout_constants = std::to_array<Constant>({
    {"grid", EBT_LAYOUT_GRID, "In rows and columns"},
    {"ring", EBT_LAYOUT_RING, "On circles"},
    {"objects", EBT_LAYOUT_OBJECTS, "At the objects that have a tag"},
});
inline constexpr Enumeration layouts{"layout", "PlaceLayout", layout_constants,
                                     "Where the candidates of a query lie"};

inline constexpr auto of_constants = std::to_array<Constant>({
    {"self", EBT_OF_SELF, "The NPC that asks"},
    {"subject", EBT_OF_SUBJECT, "The point that it asks about"},
    {"enemies", EBT_OF_ENEMIES, "The nearest 8 enemies that it sees"},
    {"allies", EBT_OF_ALLIES, "Its nearest 16 allies, or the places that they hold"},
});
inline constexpr Enumeration references{"of", "PlaceOf", of_constants, "Whom a query measures by"};

inline constexpr auto measure_constants = std::to_array<Constant>({
    {"distance", EBT_MEASURE_DISTANCE, "Cells to the nearest"},
    {"path_cost", EBT_MEASURE_PATH_COST, "What the way there costs"},
    {"hidden", EBT_MEASURE_HIDDEN, "The share of them who would have no line of sight to it"},
    {"in_sight", EBT_MEASURE_IN_SIGHT, "The share of them who would have one"},
    {"shelter", EBT_MEASURE_SHELTER, "1 if a cell beside it is hidden from them all"},
    {"height", EBT_MEASURE_HEIGHT, "World units above the highest"},
    {"angle", EBT_MEASURE_ANGLE, "Degrees around the subject from the nearest"},
    {"random", EBT_MEASURE_RANDOM, "A number from 0 to 1"},
});
inline constexpr Enumeration measures{"measure", "PlaceMeasure", measure_constants,
                                      "What a query can measure of a place"};

inline constexpr auto asking_constants = std::to_array<Constant>({
    {"none", EBT_ASKING_NONE, "It has not asked"},
    {"waiting", EBT_ASKING_WAITING, "The answer is being worked out"},
    {"found", EBT_ASKING_FOUND, "There is a place"},
    {"nowhere", EBT_ASKING_NOWHERE, "No candidate passed"},
});
inline constexpr Enumeration askings{"asking", "Asking", asking_constants, "How a question for a place stands"};

inline constexpr auto audience_constants =
    std::to_array<Constant>({{"one", EBT_TO_ONE}, {"side", EBT_TO_SIDE}, {"all", EBT_TO_ALL}});
inline constexpr Enumeration audiences{"to", "Audience", audience_constants};

inline constexpr auto type_constants = std::to_array<Constant>({
    {"none", EBT_TYPE_NONE},
    {"number", EBT_TYPE_NUMBER},
    {"name", EBT_TYPE_NAME},
    {"place", EBT_TYPE_PLACE},
    {"npc", EBT_TYPE_NPC},
    {"boolean", EBT_TYPE_BOOLEAN},
    {"point", EBT_TYPE_POINT},
    {"list", EBT_TYPE_LIST},
});
inline constexpr Enumeration value_types{"type", "DataType", type_constants};

inline constexpr auto log_constants = std::to_array<Constant>({
    {"debug", EBT_LOG_DEBUG},
    {"info", EBT_LOG_INFO},
    {"warning", EBT_LOG_WARNING},
    {"error", EBT_LOG_ERROR},
});
inline constexpr Enumeration log_levels{"log", "LogLevel", log_constants};

inline constexpr std::array enumerations{
    &happenings, &movements,       &casts,        &moves,           &paces,     &faces,
    &relations,  &character_types, &effect_kinds, &queue_positions, &layouts,   &references,
    &measures,   &askings,         &audiences,    &value_types,     &log_levels};

} // namespace ebertan::bindings
