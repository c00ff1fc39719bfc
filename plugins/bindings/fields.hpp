// What each field of ebt_senses and ebt_intent means. A row here gives it to Lua, C#, machines, the studio and
// the reference. `./dev generate` follows an edit.
#pragma once

#include "bindings/enumerations.hpp"

namespace ebertan::bindings {

enum class Kind : uint8_t {
    Number, // a float
    Count,
    Tally, // of the enemies listed. If it sees more, a binding has the host count them all
    Boolean,
    Cell,
    Point,
    Npc,    // 0 is nobody
    Self,   // an NPC that is always there
    Serial, // a number that only tells things apart; 0 is none
    Action, // 0 is none
    Word,   // one of an enumeration's constants
    Flags,  // any of them
    State,
    Variables,
    Parameters,
    Hidden, // from scripts and machines

    // These are worked out from the batch, and have no offset.
    Tick,
    TickRate,
    Time,

    Claim, // the host's `claimed` gives it
};

struct Type {
    constexpr Type(Kind its_kind) : kind(its_kind) {}
    constexpr Type(const Enumeration& constants)
        : kind(constants.are_flags ? Kind::Flags : Kind::Word), enumeration(&constants) {}

    [[nodiscard]] constexpr bool is_stored() const { return kind < Kind::Tick; }

    // Whether 0 stands for none, which is nil in Lua.
    [[nodiscard]] constexpr bool is_optional() const {
        return kind == Kind::Npc || kind == Kind::Serial || kind == Kind::Action || kind == Kind::Claim ||
               (kind == Kind::Word && enumeration->has_none());
    }

    Kind kind;
    const Enumeration* enumeration = nullptr;
};

struct Field {
    // For a tally: whether it counts only those who have the NPC as their target.
    [[nodiscard]] constexpr bool counts_attackers() const { return offset == offsetof(ebt_senses, attackers); }

    const char* name;
    size_t offset;
    Type type;
    const char* help = "";

    // Its property of Npc, if that is not `name` in PascalCase; or a call of the hand-written method for it.
    const char* csharp = nullptr;
};

#define EBERTAN_SENSE(name) #name, offsetof(ebt_senses, name)
#define EBERTAN_INTENT(name) #name, offsetof(ebt_intent, name)

inline constexpr auto sense_fields = std::to_array<Field>({
    {EBERTAN_SENSE(self), Kind::Self, "The NPC's own handle"},
    {EBERTAN_SENSE(side), Kind::Count, "The number of the NPC's side"},
    {EBERTAN_SENSE(cell), Kind::Cell, "The cell that the NPC is in"},
    {EBERTAN_SENSE(position), Kind::Point, "The position of the NPC's feet"},
    {EBERTAN_SENSE(heading), Kind::Number,
     "The way that the NPC faces, in degrees clockwise from north, from 0 up to 360"},
    {EBERTAN_SENSE(hp), Kind::Number, "The NPC's hit points"},
    {EBERTAN_SENSE(max_hp), Kind::Number, "The NPC's maximum hit points"},
    {EBERTAN_SENSE(variables), Kind::Variables,
     "The NPC's variables, by name. A variable that only other characters have reads as 0", "Variable(name)"},
    {EBERTAN_SENSE(maxima), Kind::Variables, "The maximum of each variable, by name", "Maximum(name)"},
    {EBERTAN_SENSE(parameters), Kind::Parameters,
     "The script's parameters, by name. A parameter is missing if it is unset and has no default",
     "[Parameter]"},
    {"tick", 0, Kind::Tick, "The number of the current tick"},
    {"tick_rate", 0, Kind::TickRate, "Ticks per second", "World.TickRate"},
    {"time", 0, Kind::Time, "The game time, in seconds"},
    {EBERTAN_SENSE(happened), happenings, "What has happened since its last think", "Noticed(happened)"},
    {EBERTAN_SENSE(enemies), Kind::Tally, "How many enemies the NPC sees", "EnemyCount"},
    {EBERTAN_SENSE(attackers), Kind::Tally, "How many of the enemies that it sees are targeting it",
     "AttackerCount"},
    {EBERTAN_SENSE(nearest_enemy), Kind::Npc, "The nearest enemy that the NPC sees"},
    {EBERTAN_SENSE(enemy_distance), Kind::Number,
     "The distance to the nearest enemy that it sees; 0 if there is none"},
    {EBERTAN_SENSE(last_enemy), Kind::Npc,
     "The last enemy that it saw, preferring its target. Cleared when that enemy dies"},
    {EBERTAN_SENSE(last_enemy_cell), Kind::Cell, "The cell where it last saw that enemy"},
    {EBERTAN_SENSE(last_enemy_position), Kind::Point, "The point where it last saw that enemy"},
    {EBERTAN_SENSE(last_enemy_seconds), Kind::Number, "The seconds since it last saw that enemy"},
    {EBERTAN_SENSE(hit_by), Kind::Npc,
     "Who last hurt the NPC, by damage or otherwise. Cleared when that character dies"},
    {EBERTAN_SENSE(affected_by), Kind::Npc,
     "Who last changed its variables or gave it a status, if anyone has since its last think"},
    {EBERTAN_SENSE(target), Kind::Npc, "The NPC's target when this think began. Cleared when the target dies"},
    {EBERTAN_SENSE(target_distance), Kind::Number, "The distance to its target"},
    {EBERTAN_SENSE(target_cell), Kind::Cell, "The cell that its target is in"},
    {EBERTAN_SENSE(target_position), Kind::Point, "The position of its target"},
    {EBERTAN_SENSE(target_seen), Kind::Boolean, "Whether its target is an enemy that it sees", "SeesTarget"},
    {EBERTAN_SENSE(movement), movements, "The progress of its current move"},
    {EBERTAN_SENSE(cast), casts, "The result of the action that it requested in its last think", "CastResult"},
    {EBERTAN_SENSE(casting), Kind::Action, "The action in progress"},
    {EBERTAN_SENSE(attack_range), Kind::Number, "The range of its longest-range attack; 0 if it has none"},
    {EBERTAN_SENSE(task), Kind::Serial,
     "Identifies the current task: each of the NPC's tasks has a different number", "TaskNumber"},
    {EBERTAN_SENSE(task_place), Kind::Cell, "The next place of its task"},
    {EBERTAN_SENSE(task_position), Kind::Point, "The next place of its task, as a point"},
    {EBERTAN_SENSE(task_seconds_left), Kind::Number,
     "The seconds left for its task; the largest float if there is no time limit"},
    {"claim", 0, Kind::Claim, "The slot of an object that the NPC has claimed", "Claimed"},
    {EBERTAN_SENSE(size), Kind::Hidden},
    {EBERTAN_SENSE(slot), Kind::Hidden},
    {EBERTAN_SENSE(settings), Kind::Hidden},
    {EBERTAN_SENSE(sees_more), Kind::Hidden},
    {EBERTAN_SENSE(is_new), Kind::Hidden},
});

inline constexpr auto intent_fields = std::to_array<Field>({
    {EBERTAN_INTENT(state), Kind::State, "The NPC's current state", "Think(npc, state)"},
    {EBERTAN_INTENT(move), moves, "How the NPC moves. Reading it includes changes made in this think"},
    {EBERTAN_INTENT(pace), paces, "Whether the NPC walks or runs", "GoTo(goal, pace)"},
    {EBERTAN_INTENT(speed), Kind::Number,
     "The speed in cells per second, up to 1,000. With 0, the pace sets the speed"},
    {EBERTAN_INTENT(goal), Kind::Cell, "The cell to go to"},
    {EBERTAN_INTENT(goal_position), Kind::Point, "The point to go to, if the goal is a point"},
    {EBERTAN_INTENT(distance), Kind::Number, "How close the NPC must get to its goal or its target; 0 or more",
     "GoTo(goal, pace, within)"},
    {EBERTAN_INTENT(target), Kind::Npc,
     "Who the NPC follows and aims at. Without a target, an attack goes to the nearest enemy", "AimAt(npc)"},
    {EBERTAN_INTENT(damage_scale), Kind::Number,
     "Multiplies the damage of actions that the NPC starts. From 0 to 10, initially 1"},
    {EBERTAN_INTENT(healing_scale), Kind::Number,
     "Multiplies the healing of actions that the NPC starts. From 0 to 10, initially 1"},
    {EBERTAN_INTENT(face), faces, "What the NPC faces", "FaceAhead()"},
    {EBERTAN_INTENT(face_heading), Kind::Number, "The heading to face", "Face(heading)"},
    {EBERTAN_INTENT(face_cell), Kind::Cell, "The cell to keep facing", "Face(cell)"},
    {EBERTAN_INTENT(action), Kind::Action,
     "Once: starts an action. During a cast, the first different action requested is queued", "Cast(action)"},
    {EBERTAN_INTENT(cancel), Kind::Boolean, "Once: drops the queued action", "Cancel()"},
    {EBERTAN_INTENT(size), Kind::Hidden},
});

#undef EBERTAN_SENSE
#undef EBERTAN_INTENT

struct Record {
    std::string_view name; // as in Lua; in C, it follows ebt_
    std::span<const Field> fields;
    bool is_writable = false;
};

inline constexpr std::array records{Record{"senses", sense_fields}, Record{"intent", intent_fields, true}};

} // namespace ebertan::bindings
