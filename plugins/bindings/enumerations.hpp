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
    {"hit", EBT_HAPPENED_HIT, "Someone hurt the NPC"},
    {"new_task", EBT_HAPPENED_NEW_TASK, "The NPC started a task"},
    {"kill", EBT_HAPPENED_KILL, "The NPC's hit killed someone"},
    {"target_gone", EBT_HAPPENED_TARGET_GONE, "The NPC's target died or left the world"},
    {"refused", EBT_HAPPENED_REFUSED,
     "Part of its intent or a request was rejected. A `refused` event says why"},
    {"message", EBT_HAPPENED_MESSAGE, "The NPC received a message"},
    {"stimulus", EBT_HAPPENED_STIMULUS, "The NPC sensed a stimulus, such as a noise"},
    {"interrupted", EBT_HAPPENED_INTERRUPTED, "A hit, a status or the game interrupted its action"},
    {"claim_changed", EBT_HAPPENED_CLAIM_CHANGED,
     "The slot that it had claimed has moved, has gone or cannot be reached"},
    {"affected", EBT_HAPPENED_AFFECTED, "Someone else changed its variables or gave it a status"},
    {"missed", EBT_HAPPENED_MISSED, "Its action succeeded, but hit nobody"},
});
inline constexpr Enumeration happenings{"happened", "Happened", happened_constants,
                                        "What has happened to an NPC since its last think", true};

inline constexpr auto movement_constants = std::to_array<Constant>({
    {"idle", EBT_MOVEMENT_IDLE, "The NPC is not trying to move"},
    {"under_way", EBT_MOVEMENT_UNDER_WAY, "The NPC is on its way"},
    {"arrived", EBT_MOVEMENT_ARRIVED, "The NPC is at its goal, or as close as other characters allow"},
    {"blocked", EBT_MOVEMENT_BLOCKED, "Someone is in the way, or its body is stuck; it keeps trying"},
    {"no_path", EBT_MOVEMENT_NO_PATH, "There is no path to the goal"},
});
inline constexpr Enumeration movements{"movement", "Movement", movement_constants, "The progress of a move"};

inline constexpr auto cast_constants = std::to_array<Constant>({
    {"none", EBT_CAST_NONE, "No action was requested"},
    {"ok", EBT_CAST_OK, "The action starts"},
    {"busy", EBT_CAST_BUSY, "Another action is in progress"},
    {"unknown", EBT_CAST_UNKNOWN, "The NPC does not have this action"},
    {"cannot_pay", EBT_CAST_CANNOT_PAY, "The action costs more than the NPC has"},
    {"no_target", EBT_CAST_NO_TARGET, "There is nobody to aim the action at"},
    {"out_of_reach", EBT_CAST_OUT_OF_REACH, "The target is too far, or hidden"},
    {"cooling_down", EBT_CAST_COOLING_DOWN, "The action's cooldown has not ended"},
    {"blocked", EBT_CAST_BLOCKED, "A status prevents the NPC from casting"},
});
inline constexpr Enumeration casts{"cast", "CastResult", cast_constants, "The result of requesting an action"};

inline constexpr auto move_constants = std::to_array<Constant>({
    {"stand", EBT_MOVE_STAND, "Stand still. An NPC that stands and casts nothing is resting"},
    {"to", EBT_MOVE_TO, "Go to within `distance` of `goal`"},
    {"follow", EBT_MOVE_FOLLOW, "Stay within `distance` of `target`, and in sight of it"},
    {"flee", EBT_MOVE_FLEE, "Move away from the target and visible enemies, and towards the task if possible"},
    {"task", EBT_MOVE_TASK, "Visit the places of the current task"},
    {"to_point", EBT_MOVE_TO_POINT, "Go to within `distance` of `goal_position`"},
    {"formation", EBT_MOVE_FORMATION, "Keep formation behind the squad's leader"},
});
inline constexpr Enumeration moves{"move", "Move", move_constants, "How an NPC has decided to move"};

inline constexpr auto pace_constants = std::to_array<Constant>({
    {"walk", EBT_PACE_WALK, "The character's walking speed"},
    {"run", EBT_PACE_RUN, "The character's running speed"},
});
inline constexpr Enumeration paces{"pace", "Pace", pace_constants,
                                   "Which of its character's two speeds an NPC uses"};

inline constexpr auto face_constants = std::to_array<Constant>({
    {"ahead", EBT_FACE_AHEAD, "Its target; or its direction of travel, if it flees or has no target"},
    {"heading", EBT_FACE_HEADING, "The heading in `face_heading`"},
    {"cell", EBT_FACE_CELL, "The cell in `face_cell`"},
});
inline constexpr Enumeration faces{.name = "face",
                                   .type_name = "Facing",
                                   .constants = face_constants,
                                   .help = "What an NPC faces",
                                   .is_public_in_csharp = false};

inline constexpr auto relation_constants = std::to_array<Constant>({
    {"enemy", EBT_RELATION_ENEMY, "The sides fight each other"},
    {"ally", EBT_RELATION_ALLY, "The sides are the same, or allied"},
    {"neutral", EBT_RELATION_NEUTRAL, "The sides leave each other alone"},
    {"any", EBT_RELATION_ANY, "Matches all three, as a filter"},
});
inline constexpr Enumeration relations{"relation", "Relation", relation_constants,
                                       "The relation between two sides", true};

inline constexpr auto character_constants = std::to_array<Constant>({
    {"Villager", EBT_CHARACTER_VILLAGER, "Talks, and never fights"},
    {"Guard", EBT_CHARACTER_GUARD, "Attacks any enemy that it sees"},
    {"Enemy", EBT_CHARACTER_ENEMY, "A rival"},
    {"Boss", EBT_CHARACTER_BOSS, "The strongest"},
    {"Beast", EBT_CHARACTER_BEAST, "Has no tasks"},
});
inline constexpr Enumeration character_types{"character", "CharacterType", character_constants,
                                             "The type that a character's XML gives it"};

inline constexpr auto effect_constants = std::to_array<Constant>({
    {"cost", EBT_EFFECT_COST, "Paid when the action starts. The amount is negative"},
    {"on_caster", EBT_EFFECT_ON_CASTER, "Applied to the caster when the action succeeds"},
    {"on_target", EBT_EFFECT_ON_TARGET, "Applied to the target when the action succeeds"},
    {"backfire", EBT_EFFECT_BACKFIRE, "Applied to the caster when the action backfires"},
});
inline constexpr Enumeration effect_kinds{"effect", "EffectKind", effect_constants,
                                          "When an action's effect applies, and to whom"};

inline constexpr auto give_constants = std::to_array<Constant>({
    {"last", EBT_GIVE_LAST, "At the end of the queue"},
    {"instead", EBT_GIVE_INSTEAD, "Replaces all of the NPC's tasks"},
    {"first", EBT_GIVE_FIRST, "At the front of the queue, as a sub-goal"},
});
inline constexpr Enumeration queue_positions{"give", "Give", give_constants,
                                             "Where a new task goes in an NPC's queue"};

inline constexpr auto layout_constants = std::to_array<Constant>({
    {"grid", EBT_LAYOUT_GRID, "In rows and columns"},
    {"ring", EBT_LAYOUT_RING, "On circles"},
    {"objects", EBT_LAYOUT_OBJECTS, "At the objects that have a tag"},
});
inline constexpr Enumeration layouts{"layout", "PlaceLayout", layout_constants,
                                     "How a query arranges its candidate places"};

inline constexpr auto of_constants = std::to_array<Constant>({
    {"self", EBT_OF_SELF, "The NPC that asks"},
    {"subject", EBT_OF_SUBJECT, "The point that the question is about"},
    {"enemies", EBT_OF_ENEMIES, "The nearest 8 enemies that the NPC sees"},
    {"allies", EBT_OF_ALLIES, "The NPC's nearest 16 allies, or the places that they hold"},
});
inline constexpr Enumeration references{"of", "PlaceOf", of_constants,
                                        "Who a query's criterion measures against"};

inline constexpr auto measure_constants = std::to_array<Constant>({
    {"distance", EBT_MEASURE_DISTANCE, "The distance in cells to the nearest of them"},
    {"path_cost", EBT_MEASURE_PATH_COST, "The cost of the NPC's path to the place"},
    {"hidden", EBT_MEASURE_HIDDEN, "The fraction of them with no line of sight to the place"},
    {"in_sight", EBT_MEASURE_IN_SIGHT, "The fraction of them with a line of sight to the place"},
    {"shelter", EBT_MEASURE_SHELTER, "1 if a cell next to the place is hidden from all of them"},
    {"height", EBT_MEASURE_HEIGHT, "World units above the highest of them"},
    {"angle", EBT_MEASURE_ANGLE, "The smallest angle between the place and any of them, seen from the subject"},
    {"random", EBT_MEASURE_RANDOM, "A random number from 0 to 1"},
});
inline constexpr Enumeration measures{
    "measure", "PlaceMeasure", measure_constants,
    "What a query measures at a place, against those that the criterion's `of` selects"};

inline constexpr auto asking_constants = std::to_array<Constant>({
    {"none", EBT_ASKING_NONE, "The NPC has not asked"},
    {"waiting", EBT_ASKING_WAITING, "The answer is being calculated"},
    {"found", EBT_ASKING_FOUND, "A place was found"},
    {"nowhere", EBT_ASKING_NOWHERE, "No candidate met the criteria"},
});
inline constexpr Enumeration askings{"asking", "Asking", asking_constants,
                                     "The progress of a search for a place"};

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
