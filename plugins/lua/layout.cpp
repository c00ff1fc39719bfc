// Tells the runtime where the ABI keeps each field, and what its constants are called in a script.
#include "native.hpp"

#include <initializer_list>

namespace ebertan::lua {
namespace {

struct Named {
    const char* name;
    size_t number;
};

void set_numbers(lua_State* lua, const char* key, std::initializer_list<Named> numbers) {
    lua_newtable(lua);
    for (const Named& named : numbers) {
        set_number(lua, named.name, static_cast<double>(named.number));
    }
    lua_setfield(lua, -2, key);
}

#define SENSE(field)                        \
    Named {                                 \
        #field, offsetof(ebt_senses, field) \
    }
#define INTENT(field)                       \
    Named {                                 \
        #field, offsetof(ebt_intent, field) \
    }

void add_offsets(lua_State* lua) {
    set_numbers(lua, "senses_offsets",
                {SENSE(self),
                 SENSE(slot),
                 SENSE(happened),
                 SENSE(cell),
                 SENSE(hp),
                 SENSE(max_hp),
                 SENSE(enemies),
                 SENSE(attackers),
                 SENSE(nearest_enemy),
                 SENSE(enemy_distance),
                 SENSE(target),
                 SENSE(target_distance),
                 SENSE(target_cell),
                 SENSE(target_seen),
                 SENSE(hit_by),
                 SENSE(movement),
                 SENSE(cast),
                 SENSE(casting),
                 SENSE(attack_range),
                 SENSE(task),
                 SENSE(task_seconds_left),
                 SENSE(task_place),
                 SENSE(variables),
                 SENSE(maxima),
                 SENSE(side),
                 SENSE(heading),
                 SENSE(last_enemy),
                 SENSE(last_enemy_cell),
                 SENSE(last_enemy_seconds)});
    set_numbers(lua, "intent_offsets",
                {INTENT(state), INTENT(move), INTENT(pace), INTENT(goal), INTENT(distance), INTENT(target),
                 INTENT(damage_scale), INTENT(healing_scale), INTENT(face), INTENT(face_heading),
                 INTENT(face_cell), INTENT(action), INTENT(cancel)});
}

void add_constants(lua_State* lua) {
    constexpr size_t list = EBT_TYPE_LIST;
    set_numbers(lua, "happenings",
                {{"hit", EBT_HAPPENED_HIT},
                 {"new_task", EBT_HAPPENED_NEW_TASK},
                 {"kill", EBT_HAPPENED_KILL},
                 {"target_gone", EBT_HAPPENED_TARGET_GONE},
                 {"refused", EBT_HAPPENED_REFUSED},
                 {"message", EBT_HAPPENED_MESSAGE},
                 {"stimulus", EBT_HAPPENED_STIMULUS}});
    set_numbers(lua, "movements",
                {{"idle", EBT_MOVEMENT_IDLE},
                 {"under_way", EBT_MOVEMENT_UNDER_WAY},
                 {"arrived", EBT_MOVEMENT_ARRIVED},
                 {"blocked", EBT_MOVEMENT_BLOCKED},
                 {"no_path", EBT_MOVEMENT_NO_PATH}});
    set_numbers(lua, "casts",
                {{"ok", EBT_CAST_OK},
                 {"busy", EBT_CAST_BUSY},
                 {"unknown", EBT_CAST_UNKNOWN},
                 {"cannot_pay", EBT_CAST_CANNOT_PAY},
                 {"no_target", EBT_CAST_NO_TARGET},
                 {"out_of_reach", EBT_CAST_OUT_OF_REACH}});
    set_numbers(lua, "moves",
                {{"stand", EBT_MOVE_STAND},
                 {"to", EBT_MOVE_TO},
                 {"follow", EBT_MOVE_FOLLOW},
                 {"flee", EBT_MOVE_FLEE},
                 {"task", EBT_MOVE_TASK}});
    set_numbers(lua, "paces", {{"walk", EBT_PACE_WALK}, {"run", EBT_PACE_RUN}});
    set_numbers(lua, "faces",
                {{"ahead", EBT_FACE_AHEAD}, {"heading", EBT_FACE_HEADING}, {"cell", EBT_FACE_CELL}});
    set_numbers(lua, "queue_positions",
                {{"last", EBT_GIVE_LAST}, {"instead", EBT_GIVE_INSTEAD}, {"first", EBT_GIVE_FIRST}});
    set_numbers(lua, "character_types",
                {{"Villager", EBT_CHARACTER_VILLAGER},
                 {"Guard", EBT_CHARACTER_GUARD},
                 {"Enemy", EBT_CHARACTER_ENEMY},
                 {"Boss", EBT_CHARACTER_BOSS},
                 {"Beast", EBT_CHARACTER_BEAST}});
    set_numbers(lua, "effects",
                {{"cost", EBT_EFFECT_COST},
                 {"on_caster", EBT_EFFECT_ON_CASTER},
                 {"on_target", EBT_EFFECT_ON_TARGET},
                 {"backfire", EBT_EFFECT_BACKFIRE}});
    set_numbers(lua, "relations",
                {{"enemy", EBT_RELATION_ENEMY},
                 {"ally", EBT_RELATION_ALLY},
                 {"neutral", EBT_RELATION_NEUTRAL},
                 {"any", EBT_RELATION_ANY}});
    set_numbers(lua, "types",
                {{"number", EBT_TYPE_NUMBER},
                 {"name", EBT_TYPE_NAME},
                 {"place", EBT_TYPE_PLACE},
                 {"npc", EBT_TYPE_NPC},
                 {"boolean", EBT_TYPE_BOOLEAN},
                 {"numbers", list + EBT_TYPE_NUMBER},
                 {"names", list + EBT_TYPE_NAME},
                 {"places", list + EBT_TYPE_PLACE},
                 {"npcs", list + EBT_TYPE_NPC},
                 {"booleans", list + EBT_TYPE_BOOLEAN}});
    set_number(lua, "list_flag", list);
}

} // namespace

void add_layout(lua_State* lua) {
    add_offsets(lua);
    add_constants(lua);
}

} // namespace ebertan::lua
