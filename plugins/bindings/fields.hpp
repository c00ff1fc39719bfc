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
    {EBERTAN_SENSE(self), Kind::Self, "How others refer to it"},
    {EBERTAN_SENSE(side), Kind::Count, "Its side's number"},
    {EBERTAN_SENSE(cell), Kind::Cell, "Where it is"},
    {EBERTAN_SENSE(position), Kind::Point, "The point where its feet are"},
    {EBERTAN_SENSE(heading), Kind::Number, "Degrees clockwise from north, from 0 up to 360"},
    {EBERTAN_SENSE(hp), Kind::Number, "Its hit points"},
    {EBERTAN_SENSE(max_hp), Kind::Number, "Its hit points when unhurt"},
    {EBERTAN_SENSE(variables), Kind::Variables, "Each variable by its name; 0 if only other characters have it",
     "Variable(name)"},
    {EBERTAN_SENSE(maxima), Kind::Variables, "The most that each variable can be", "Maximum(name)"},
    {EBERTAN_SENSE(parameters), Kind::Parameters,
     "Each parameter that a script declares; none if it is unset and has no default", "[Parameter]"},
    {"tick", 0, Kind::Tick, "The number of this tick"},
    {"tick_rate", 0, Kind::TickRate, "The ticks in a second", "World.TickRate"},
    {"time", 0, Kind::Time, "The game time, in seconds"},
    {EBERTAN_SENSE(happened), happenings, "What has happened since its last think", "Noticed(happened)"},
    {EBERTAN_SENSE(enemies), Kind::Tally, "How many enemies it sees", "EnemyCount"},
    {EBERTAN_SENSE(attackers), Kind::Tally, "How many of the enemies that it sees have it as their target",
     "AttackerCount"},
    {EBERTAN_SENSE(nearest_enemy), Kind::Npc, "The nearest enemy that it sees"},
    {EBERTAN_SENSE(enemy_distance), Kind::Number, "How far the nearest enemy is; 0 without one"},
    {EBERTAN_SENSE(last_enemy), Kind::Npc,
     "The enemy that it saw last, its target before others, while that one lives"},
    {EBERTAN_SENSE(last_enemy_cell), Kind::Cell, "Where it saw its last enemy"},
    {EBERTAN_SENSE(last_enemy_position), Kind::Point, "The point where it saw its last enemy"},
    {EBERTAN_SENSE(last_enemy_seconds), Kind::Number, "How long ago it saw its last enemy"},
    {EBERTAN_SENSE(hit_by), Kind::Npc, "Who hurt it last, by damage or otherwise, while that character lives"},
    {EBERTAN_SENSE(affected_by), Kind::Npc,
     "Who last changed its variables or gave it a status, if anyone has since its last think"},
    {EBERTAN_SENSE(target), Kind::Npc, "Whom it was aiming at when this think began, while that one lives"},
    {EBERTAN_SENSE(target_distance), Kind::Number, "How far its target is"},
    {EBERTAN_SENSE(target_cell), Kind::Cell, "Where its target is"},
    {EBERTAN_SENSE(target_position), Kind::Point, "The point where its target is"},
    {EBERTAN_SENSE(target_seen), Kind::Boolean, "Whether its target is among the enemies that it sees",
     "SeesTarget"},
    {EBERTAN_SENSE(movement), movements, "How its move is going"},
    {EBERTAN_SENSE(cast), casts, "What came of the action that it asked for at its last think", "CastResult"},
    {EBERTAN_SENSE(casting), Kind::Action, "The action under way"},
    {EBERTAN_SENSE(attack_range), Kind::Number, "The range of its longest attack; 0 if it has none"},
    {EBERTAN_SENSE(task), Kind::Serial, "A number that differs for each of its tasks", "TaskNumber"},
    {EBERTAN_SENSE(task_place), Kind::Cell, "The next place of its task"},
    {EBERTAN_SENSE(task_position), Kind::Point, "The next place of its task, as a point"},
    {EBERTAN_SENSE(task_seconds_left), Kind::Number,
     "The time left for its task; the largest float without a limit"},
    {"claim", 0, Kind::Claim, "The slot of an object that it holds", "Claimed"},
    {EBERTAN_SENSE(size), Kind::Hidden},
    {EBERTAN_SENSE(slot), Kind::Hidden},
    {EBERTAN_SENSE(settings), Kind::Hidden},
    {EBERTAN_SENSE(sees_more), Kind::Hidden},
    {EBERTAN_SENSE(is_new), Kind::Hidden},
});

inline constexpr auto intent_fields = std::to_array<Field>({
    {EBERTAN_INTENT(state), Kind::State, "One of its behaviour's states", "Think(npc, state)"},
    {EBERTAN_INTENT(move), moves, "The move that stands, counting what this think has decided so far"},
    {EBERTAN_INTENT(pace), paces, "How fast it moves", "GoTo(goal, pace)"},
    {EBERTAN_INTENT(speed), Kind::Number, "Cells a second, up to 1,000; with 0 its pace decides"},
    {EBERTAN_INTENT(goal), Kind::Cell, "Where it goes to"},
    {EBERTAN_INTENT(goal_position), Kind::Point, "Where it goes to, if that is a point"},
    {EBERTAN_INTENT(distance), Kind::Number, "How near to its goal or its target is near enough; 0 or more",
     "GoTo(goal, pace, within)"},
    {EBERTAN_INTENT(target), Kind::Npc,
     "Whom it follows and aims at. Without one, an attack goes to the nearest enemy", "AimAt(npc)"},
    {EBERTAN_INTENT(damage_scale), Kind::Number,
     "From 0 to 10, at first 1: multiplies the damage of the actions that it starts"},
    {EBERTAN_INTENT(healing_scale), Kind::Number,
     "From 0 to 10, at first 1: multiplies the healing of the actions that it starts"},
    {EBERTAN_INTENT(face), faces, "What it turns to", "FaceAhead()"},
    {EBERTAN_INTENT(face_heading), Kind::Number, "The heading to turn to", "Face(heading)"},
    {EBERTAN_INTENT(face_cell), Kind::Cell, "The cell to keep turned to", "Face(cell)"},
    {EBERTAN_INTENT(action), Kind::Action,
     "Once: starts an action. During a cast, the first different action waits its turn", "Cast(action)"},
    {EBERTAN_INTENT(cancel), Kind::Boolean, "Once: drops the action that waits its turn", "Cancel()"},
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
