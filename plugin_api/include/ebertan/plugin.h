/* The Ebertan plugin ABI. These comments are its specification. For an introduction, see docs/plugins.md.

   Growth     A struct that starts with `size` can grow in later versions, but only at its end, past its old
              sizeof. The code that creates one sets `size` to its own sizeof. The reader treats missing
              fields as zero, and ignores extra fields. An array of these structs comes with a stride in
              bytes: index it with EBT_AT, never with []. ebt_cell, ebt_point and ebt_value never change.
              Unknown enum values and flags are ignored.
   Phases     The "ticking thread" is the thread on which the game ticks the world. "Setup" calls run on it
              between ticks, one at a time. "Think" calls run during a tick on any thread, and may change
              only the thinking NPC's own memory and intent. After all NPCs have thought, the host carries
              out their intents in the "act" phase.
   Ownership  The side that allocates memory frees it. Text is UTF-8 and zero-terminated. A pointer passed to
              a function is valid until that function returns, unless its comment says otherwise. No
              exception may cross the ABI. */
#ifndef EBERTAN_PLUGIN_H
#define EBERTAN_PLUGIN_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Increases only if a host of the previous version could no longer run a plugin safely. Adding fields does not
   change it. */
#define EBT_ABI_VERSION 1

/* A pointer to element `index` of an array of `type` whose elements are `stride` bytes apart. */
#define EBT_AT(type, array, stride, index) ((type*)((char*)(array) + ((size_t)(stride) * (index))))

/* ---- Values ---------------------------------------------------------------------------------------- */

typedef uint32_t ebt_status;
enum {
    EBT_OK = 0,
    EBT_BAD_INPUT = 1,     /* a file or a definition is invalid */
    EBT_BAD_ARGUMENT = 2,  /* the caller passed a null, a stale handle or a number out of range */
    EBT_WRONG_PHASE = 3,   /* not allowed while the world is ticking, empty, broken or playing a recording */
    EBT_OUT_OF_MEMORY = 4, /* returned by a plugin, this fails the game's call instead of faulting an NPC */
    EBT_FAILED = 5
};

typedef uint32_t ebt_npc;         /* an opaque handle to a character; 0 is nobody */
typedef uint32_t ebt_action;      /* the id of an action's name, from 1; 0 is none */
typedef uint32_t ebt_variable;    /* the id of a variable's name, from 1; variable 0 always reads as 0 */
typedef uint32_t ebt_function_id; /* the id of a named function, from 1; 0 is none */

/* A position, in world units. X runs east, Z south and Y up, and a map's top-left corner is at x = 0, z = 0.
   A heading is in degrees, clockwise from north: 90 is east. */
typedef struct ebt_point {
    float x;
    float y;
    float z;
} ebt_point;

/* A square of the ground, whose side is the host's `cell_size`. Without a map, x and z range from -16,384 to
   16,383. A cell that is used as a point means its centre, on the floor nearest to the NPC's own.

   Every distance is in cells, and is measured in 3D. The exception is two characters that both stand on a map's
   ground. Their distance is horizontal, so that a slope does not shorten their reach, unless their difference
   in height is more than twice that horizontal distance. */
typedef struct ebt_cell {
    int32_t x;
    int32_t z;
} ebt_cell;

enum {
    EBT_TYPE_NONE = 0,
    EBT_TYPE_NUMBER = 1,
    EBT_TYPE_NAME = 2,
    EBT_TYPE_PLACE = 3,
    EBT_TYPE_NPC = 4,
    EBT_TYPE_BOOLEAN = 5, /* 1 or 0, in `as.number` */

    /* The host converts between a place (a cell) and a point, so a function receives the type that it declares.
       But a behaviour's point parameter that XML gives as a cell stays a place if there is no map to supply its
       height. */
    EBT_TYPE_POINT = 6,

    EBT_TYPE_LIST = 0x100 /* a flag, combined with the type of the list's items */
};

typedef struct ebt_value {
    uint32_t type;  /* EBT_TYPE_*: which member of `as` is valid */
    uint32_t count; /* the length of `as.items` */
    union {
        double number;
        const char* name;
        ebt_cell place;
        ebt_npc npc;
        const struct ebt_value* items;
        const ebt_point* point; /* has the same lifetime as a `name` would */
    } as;
} ebt_value;

/* ---- Tasks, messages and stimuli ------------------------------------------------------------------- */

typedef struct ebt_task_place {
    uint32_t size;
    ebt_cell cell;
    float within;         /* the distance that counts as arriving */
    float wait;           /* how many seconds the NPC stays */
    uint32_t has_heading; /* 1 makes the NPC face `heading` while it waits */
    float heading;

    /* If this is 1, `position` is the place, and the host fills in `cell`. But the host ignores `position` if
       `cell` is set and is not the cell under it. So you can copy a place and change only its cell. */
    uint32_t has_position;
    ebt_point position;
} ebt_task_place;

/* A task needs at least one place, or a target. With a target, the NPC visits the places and then goes after
   that character, and the task is done when the character is dead. */
typedef struct ebt_task {
    uint32_t size;
    uint32_t place_count;
    const ebt_task_place* places;
    uint32_t place_stride;
    uint32_t any_order; /* 1 lets the NPC reorder the places for a short route */
    uint32_t loops;     /* 1 restarts the task after the last place */
    float seconds;      /* the time limit, counted from when the task starts; 0 is no limit */
    const char* kind;   /* this and `value` are for the behaviour to interpret; may be null */
    double value;
    ebt_npc target;
} ebt_task;

enum {
    EBT_TO_ONE = 0,  /* the character `to` */
    EBT_TO_SIDE = 1, /* everyone on the side `side` */
    EBT_TO_ALL = 2
};

/* The strings may be null in a message that you send. They are never null in a message that you receive. */
typedef struct ebt_message {
    uint32_t size;
    uint32_t audience; /* EBT_TO_*; a sender gets its own message only if it addresses itself */
    ebt_npc from;      /* the host sets this when an NPC sends; a game may leave it 0 */
    ebt_npc to;
    uint32_t side;

    /* Unless this is 0, the message only reaches characters within this distance of where `from` stood. Without
       a sender, the distance is measured from `cell`. */
    float radius;

    float delay; /* seconds; with 0 the message arrives at the next tick */

    /* The payload. The sender and the receiver decide what it means. */
    ebt_npc about;
    const char* kind; /* such as "help" */
    const char* text;
    ebt_cell cell;
    double value;

    /* Works as in ebt_task_place. If a received message has 0 here, `position` is the centre of `cell`, and its
       floor is unknown. */
    uint32_t has_position;

    ebt_point position;
} ebt_message;

/* Something like a noise. At the next tick, everyone within `radius` except its source senses it. It passes
   through walls, unless the listener's character has a `throughWalls` below 1. */
typedef struct ebt_stimulus {
    uint32_t size;
    ebt_npc source;   /* the host sets this for an NPC; a game may leave it 0 */
    const char* kind; /* such as "noise" */
    ebt_cell cell;
    float radius;
    float value;

    uint32_t has_position; /* as in ebt_message */
    ebt_point position;
} ebt_stimulus;

/* ---- What an NPC knows ----------------------------------------------------------------------------- */

enum {
    EBT_HAPPENED_HIT = 1 << 0,
    EBT_HAPPENED_NEW_TASK = 1 << 1,
    EBT_HAPPENED_KILL = 1 << 2,        /* the NPC's hit killed someone */
    EBT_HAPPENED_TARGET_GONE = 1 << 3, /* its target died or left the world */
    EBT_HAPPENED_REFUSED = 1 << 4, /* the host dropped part of its intent, or a request that was over a limit */
    EBT_HAPPENED_MESSAGE = 1 << 5, /* see the host's `message`; this makes the NPC think early */
    EBT_HAPPENED_STIMULUS = 1 << 6,    /* see the host's `stimulus`; this also makes it think early */
    EBT_HAPPENED_INTERRUPTED = 1 << 7, /* a hit, a status or the game interrupted its action */

    EBT_HAPPENED_CLAIM_CHANGED = 1 << 8, /* its slot has moved, has gone or cannot be reached */

    /* someone else changed its variables or gave it a status; see `affected_by` */
    EBT_HAPPENED_AFFECTED = 1 << 9,

    EBT_HAPPENED_MISSED = 1 << 10 /* its action succeeded, but hit nobody */
};

enum {
    EBT_MOVEMENT_IDLE = 0,
    EBT_MOVEMENT_UNDER_WAY = 1,
    EBT_MOVEMENT_ARRIVED = 2, /* at the goal, or as close as other characters allow */
    EBT_MOVEMENT_BLOCKED = 3, /* someone is in the way, or its body is stuck; it keeps trying */
    EBT_MOVEMENT_NO_PATH = 4
};

enum {
    EBT_CAST_NONE = 0,
    EBT_CAST_OK = 1,
    EBT_CAST_BUSY = 2,    /* another action is in progress */
    EBT_CAST_UNKNOWN = 3, /* not one of this NPC's actions */
    EBT_CAST_CANNOT_PAY = 4,
    EBT_CAST_NO_TARGET = 5,
    EBT_CAST_OUT_OF_REACH = 6, /* the target is too far, or hidden */
    EBT_CAST_COOLING_DOWN = 7,
    EBT_CAST_BLOCKED = 8 /* a status prevents casting */
};

typedef struct ebt_senses {
    uint32_t size;
    ebt_npc self;
    uint32_t slot;     /* the NPC's index in its lane: small, and constant from `add` to `remove` */
    uint32_t happened; /* EBT_HAPPENED_* flags, set since its last think */
    ebt_cell cell;
    float hp;
    float max_hp;

    uint32_t enemies;   /* how many enemies it listed at its last look, up to a limit; see `sees_more` */
    uint32_t attackers; /* how many of those enemies are targeting it */
    ebt_npc nearest_enemy;
    float enemy_distance; /* to `nearest_enemy`; 0 if there is none */

    ebt_npc target; /* its current target, while that character is alive */
    float target_distance;
    ebt_cell target_cell;
    uint32_t target_seen; /* 1 if the target is an enemy that it sees, even one that is not listed */
    ebt_npc hit_by;       /* who last hurt it, by damage or otherwise, while that character is alive */

    uint32_t movement;  /* EBT_MOVEMENT_*: the progress of its current move */
    uint32_t cast;      /* EBT_CAST_*: the result of the action requested in its last think */
    ebt_action casting; /* the action in progress */
    float attack_range; /* the range of its longest-range attack; 0 if it has none */

    uint32_t task;           /* a different number for each of its tasks; 0 if it has no task */
    float task_seconds_left; /* FLT_MAX without a time limit */
    ebt_cell task_place;     /* the next place of the task */

    const float* variables;      /* indexed by ebt_variable */
    const float* maxima;         /* each variable's maximum, indexed likewise; 0 if the character lacks it */
    const ebt_value* parameters; /* in the order in which the behaviour declares them */

    /* What `configure` built from `parameters`. Both pointers change if a character's name in the parameters
       comes to refer to a new NPC. */
    const void* settings;

    uint32_t side;
    float heading;            /* from 0 up to 360 */
    ebt_npc last_enemy;       /* the last enemy that it saw, preferring its target; 0 once that enemy is dead */
    ebt_cell last_enemy_cell; /* where it last saw that enemy */
    float last_enemy_seconds; /* how long ago */

    uint32_t sees_more; /* 1 if it saw more enemies than its character's `listed`; use `count_seen` */

    /* The exact positions for `cell`, `target_cell`, `last_enemy_cell` and `task_place`. An NPC that moves cell
       by cell is at the centre of its cell, even while it is drawn between two cells. */
    ebt_point position;
    ebt_point target_position;
    ebt_point last_enemy_position;
    ebt_point task_position;

    uint32_t is_new; /* 1 from `add` until its first think ends, so also after a load or a reload */

    ebt_npc affected_by; /* with EBT_HAPPENED_AFFECTED, who last helped or harmed it; otherwise 0 */
} ebt_senses;

enum {
    EBT_CHARACTER_VILLAGER = 1,
    EBT_CHARACTER_GUARD = 2,
    EBT_CHARACTER_ENEMY = 3,
    EBT_CHARACTER_BOSS = 4,
    EBT_CHARACTER_BEAST = 5
};

enum { EBT_RELATION_ENEMY = 1, EBT_RELATION_ALLY = 2, EBT_RELATION_NEUTRAL = 4, EBT_RELATION_ANY = 7 };

/* Another character, as the thinking NPC perceives it. */
typedef struct ebt_sighting {
    uint32_t size;
    ebt_npc npc;
    uint32_t relation; /* EBT_RELATION_* */
    uint32_t side;
    ebt_cell cell;
    float distance;
    float hp;
    float max_hp;
    ebt_npc target;
    float heading;
    uint32_t type; /* EBT_CHARACTER_* */
    ebt_point position;
} ebt_sighting;

enum {
    EBT_EFFECT_COST = 1,      /* paid when the action starts; the amount is negative */
    EBT_EFFECT_ON_CASTER = 2, /* applied to the caster when the action succeeds */
    EBT_EFFECT_ON_TARGET = 3, /* applied to the target when the action succeeds */
    EBT_EFFECT_BACKFIRE = 4   /* applied to the caster when the action backfires */
};

typedef struct ebt_effect {
    uint32_t size;
    uint32_t kind; /* EBT_EFFECT_* */
    ebt_variable variable;
    float amount; /* added to the variable */
} ebt_effect;

/* Who an area action hits. Enemies, allies and neutrals are relative to the caster. */
enum { EBT_HITS_ENEMIES = 1, EBT_HITS_ALLIES = 2, EBT_HITS_NEUTRALS = 4, EBT_HITS_CASTER = 8 };

typedef struct ebt_action_info {
    uint32_t size;
    ebt_action action;
    float seconds;
    float range;
    float success; /* a probability, as is `backfire`. The chance of a fizzle is 1 minus both */
    float backfire;
    const ebt_effect* effects;
    uint32_t effect_count;
    uint32_t effect_stride;

    float cooldown; /* the minimum seconds between two starts */
    float radius;   /* the radius of its area; 0 if it has none */
    float cone;     /* the degrees of a cone that spreads from the caster; 0 for a circle around the target */
    uint32_t hits;  /* EBT_HITS_*; 0 without an area */
    uint32_t interruptible; /* 1 if damage interrupts it */
    uint32_t status_count;  /* how many statuses it gives, to its caster and to its targets */
} ebt_action_info;

/* What a character can do in a fight. Damage is the action's listed hp × the caster's `attack` × the
   `damage_scale` of the caster's intent ÷ the target's `defense`. The arrays are valid for as long as the
   character exists. */
typedef struct ebt_fighter {
    uint32_t size;
    ebt_npc npc;
    float attack;
    float defense;
    const ebt_action_info* actions;
    uint32_t action_count;
    uint32_t action_stride;
    ebt_action casting; /* the action in progress */
} ebt_fighter;

enum { EBT_BLOCKS_MOVE = 1 << 0, EBT_BLOCKS_CAST = 1 << 1, EBT_BLOCKS_SEE = 1 << 2 };

/* A status that a character has, such as a stun. */
typedef struct ebt_status_info {
    uint32_t size;
    uint32_t blocks; /* EBT_BLOCKS_* */
    const char* name;
    float seconds_left; /* FLT_MAX if the status lasts until it is cleared */
    ebt_npc by;         /* who gave it; may be 0, or a character that is dead or has left */
} ebt_status_info;

/* What an action would do if it started now and succeeded, and nobody moved. A neutral that the caster aims at
   counts as an enemy. Everyone else who is not an enemy counts as a friend. */
typedef struct ebt_forecast {
    uint32_t size;
    uint32_t enemies; /* how many enemies it hits */
    uint32_t friends;
    float damage; /* the hp that the targeted enemy loses, not capped by the hp that it has left */

    /* the hp that other enemies lose, minus the hp that friends lose; healing is a negative loss */
    float splash;

    int32_t kills; /* other enemies killed, minus friends killed */

    /* The value of the statuses that it gives and the casts that it interrupts, as the seconds for which the
       caster could attack unopposed. Negative if they do more harm than good. */
    float seconds_won;

    float undisturbed; /* the chance that no hit interrupts it */
} ebt_forecast;

/* A cell, as a mover sees it. */
typedef struct ebt_ground {
    uint32_t size;
    float height; /* world units */
    ebt_cell cell;
    const char* kind; /* the kind of terrain */
    float cost;       /* the cost for this mover: from 0.01 to 1,000, or infinity */
    float slip;       /* the chance that a step from here slips left; it slips right with the same chance */
    float hazard;     /* the hp lost by each step onto it */
} ebt_ground;

/* A slot of an object, claimed by an NPC. */
typedef struct ebt_claim {
    uint32_t size;
    uint32_t slot; /* the slot's index in the object, from 0 */
    const char* object;
    const char* tag; /* the tag that the NPC asked for; empty if the game gave it the slot */
    ebt_cell cell;   /* where the slot is. To get onto the slot, move here with a `distance` of 0 */
    ebt_point position;
    uint32_t arrived; /* 1 while the NPC stands on the slot */
} ebt_claim;

/* How aware a character is of an enemy. */
typedef struct ebt_awareness {
    uint32_t size;
    ebt_npc npc;      /* the enemy; 0 if it is aware of none */
    float level;      /* from 0 to 1 */
    uint32_t noticed; /* 1 from when the level reaches 1, until it has faded to 0 */
    ebt_cell cell;    /* where it last glimpsed that enemy */
    ebt_point position;
} ebt_awareness;

/* ---- Squads ---------------------------------------------------------------------------------------- */

enum { EBT_FORMATION_COLUMN = 0, EBT_FORMATION_LINE = 1, EBT_FORMATION_WEDGE = 2, EBT_FORMATION_RING = 3 };

/* A squad, as seen by one member. */
typedef struct ebt_squad {
    uint32_t size;
    uint32_t member_count;
    const char* name;
    const ebt_npc* members; /* the living members, sorted by rank: the leader is first */
    uint32_t rank;          /* this member's index in `members`; `member_count` while it is dead */

    uint32_t formation; /* EBT_FORMATION_* */
    float spacing;      /* cells */
    ebt_point place;    /* this member's current place in the formation */
    uint32_t formed;    /* 1 if all who keep formation are in their places, or as close as they can get */

    uint32_t tokens;     /* how many members may attack one target at once; 0 is no limit */
    float token_seconds; /* how long a member's turn with a token lasts */
    ebt_npc token;       /* the target for which this member holds a token, or 0 */
} ebt_squad;

/* Which blackboard to use. For an NPC without a squad, both mean its side's blackboard. */
enum { EBT_BOARD_SQUAD = 0, EBT_BOARD_SIDE = 1 };

enum {
    EBT_WRITE_SET = 0, /* a value of EBT_TYPE_NONE erases the entry */
    EBT_WRITE_ADD = 1  /* adds a number. An entry that is not a number counts as 0 */
};

/* ---- Asking for a place ---------------------------------------------------------------------------- */

enum {
    EBT_LAYOUT_GRID = 0,   /* points `spacing` apart, in rows and columns */
    EBT_LAYOUT_RING = 1,   /* points `spacing` apart, on circles `spacing` apart, from `radius` inwards */
    EBT_LAYOUT_OBJECTS = 2 /* the objects that have the tag */
};

/* Who a criterion measures against. */
enum {
    EBT_OF_SELF = 0,
    EBT_OF_SUBJECT = 1, /* the question's `subject` point */
    EBT_OF_ENEMIES = 2, /* the nearest 8 enemies that the NPC saw at its last look */
    EBT_OF_ALLIES = 3 /* the nearest 16 allies, seen or not. An ally that holds a place counts as being there */
};

/* What a criterion measures at a candidate place. "Them" means those that the criterion's `of` selects. */
enum {
    EBT_MEASURE_DISTANCE = 0, /* cells to the nearest of them */

    /* the cost of the NPC's path there. Allows only `max`, and a weight of 0 or less */
    EBT_MEASURE_PATH_COST = 1,

    EBT_MEASURE_HIDDEN = 2,   /* the fraction of them, from 0 to 1, with no line of sight to the place */
    EBT_MEASURE_IN_SIGHT = 3, /* the fraction of them with a line of sight to the place */
    EBT_MEASURE_SHELTER = 4,  /* 1 if a cell one step away is hidden from all of them; otherwise 0 */
    EBT_MEASURE_HEIGHT = 5,   /* world units above the highest of them */

    /* The smallest angle, seen from the subject, between the place and any of them: from 0 to 180 degrees. With
       EBT_OF_SUBJECT, the angle is measured from the way that the subject faces, and only if the subject is an
       enemy in sight. */
    EBT_MEASURE_ANGLE = 6,
    EBT_MEASURE_RANDOM = 7 /* from 0 to 1 */
};

/* Measures each candidate place. It drops candidates outside `min` and `max`, and adds weight × value to the
   scores of the rest. A criterion with nobody to measure against does nothing. If HIDDEN, IN_SIGHT or SHELTER
   has neither a bound nor a weight, it drops every candidate whose value is not 1. */
typedef struct ebt_criterion {
    uint32_t size;
    uint32_t measure; /* EBT_MEASURE_* */
    uint32_t of;      /* EBT_OF_* */
    float weight;     /* positive prefers high values, and negative prefers low values */
    uint32_t has_min;
    float min;
    uint32_t has_max;
    float max;
    uint32_t has_ideal; /* with 1, the score is -weight × the value's distance from `ideal` */
    float ideal;
    uint32_t has_enough; /* with 1, a value above `enough` scores the same as `enough` */
    float enough;
} ebt_criterion;

/* A query built in code: the equivalent of a file in `queries`. Lengths are in cells. */
typedef struct ebt_place_query {
    uint32_t size;
    uint32_t layout; /* EBT_LAYOUT_* */
    const char* tag;
    uint32_t around; /* EBT_OF_*: self or subject */
    float radius;    /* candidates are from `inner` to `radius` cells away; there may be at most 4,096 */
    float inner;
    float spacing; /* 1 or more; 0 means 1 */
    float apart;   /* the answer's minimum distance from places that others hold: 1 to 16; 0 means 1 */
    uint32_t criterion_count; /* up to 16 */
    const ebt_criterion* criteria;
    uint32_t criterion_stride;
} ebt_place_query;

typedef struct ebt_place_question {
    uint32_t size;

    /* a file in `queries`. If `query` is set, this is only a label for tools, and may be null */
    const char* name;

    const ebt_place_query* query; /* may be null */
    ebt_point subject;            /* the point that the question is about, such as an enemy's position */
} ebt_place_question;

enum { EBT_ASKING_NONE = 0, EBT_ASKING_WAITING = 1, EBT_ASKING_FOUND = 2, EBT_ASKING_NOWHERE = 3 };

/* The NPC holds the place for 2 seconds, and then for as long as the place is its goal. Meanwhile no other NPC
   is given that place. */
typedef struct ebt_place_answer {
    uint32_t size;
    uint32_t asking; /* EBT_ASKING_*; the other fields are 0 unless a place was found */
    ebt_cell cell;
    ebt_point position;
    float score;
    float path_cost; /* 0 unless the query measures it */
} ebt_place_answer;

/* ---- What an NPC decides --------------------------------------------------------------------------- */

enum {
    EBT_MOVE_STAND = 0,    /* an NPC that stands still and casts nothing is resting */
    EBT_MOVE_TO = 1,       /* to within `distance` of `goal` */
    EBT_MOVE_FOLLOW = 2,   /* to within `distance` of `target`, and in sight of it */
    EBT_MOVE_FLEE = 3,     /* away from its target and visible enemies, and towards its task if possible */
    EBT_MOVE_TASK = 4,     /* through the places of its task */
    EBT_MOVE_TO_POINT = 5, /* to within `distance` of `goal_position`; the host sets `goal` to its cell */

    /* Keeps its place behind its squad's leader, at whatever speed is needed. The leader itself stands still,
       and so does an NPC without a squad. */
    EBT_MOVE_FORMATION = 6
};

enum { EBT_PACE_WALK = 0, EBT_PACE_RUN = 1 };

/* What the NPC faces. It turns at its character's turn rate. */
enum {
    EBT_FACE_AHEAD = 0,   /* its target; or its direction of travel, if it flees or has no target */
    EBT_FACE_HEADING = 1, /* `face_heading` */
    EBT_FACE_CELL = 2     /* `face_cell` */
};

/* What an NPC has decided to do. It arrives with the values from the last think, so a behaviour writes only
   what it wants to change. */
typedef struct ebt_intent {
    uint32_t size;

    /* These stay in effect until they are replaced. */
    uint32_t state; /* an index into the behaviour's `states` */
    uint32_t move;  /* EBT_MOVE_* */
    uint32_t pace;  /* EBT_PACE_* */
    ebt_cell goal;
    float distance;      /* 0 or more */
    ebt_npc target;      /* who it follows and aims at; with 0, an attack goes to the nearest enemy */
    float damage_scale;  /* 0 to 10, initially 1: multiplies the damage of actions that it starts */
    float healing_scale; /* the same, for their healing */
    uint32_t face;       /* EBT_FACE_* */
    float face_heading;
    ebt_cell face_cell;

    /* These happen once, and are 0 at the start of each think. */
    ebt_action action; /* starts now. During a cast, the first different action requested is queued */
    uint32_t cancel;   /* 1 drops the queued action, before `action` is considered */

    /* These also stay in effect until they are replaced. */
    ebt_point goal_position;
    float speed; /* cells per second, up to 1,000; 0 uses the character's speed for its `pace` */
} ebt_intent;

typedef struct ebt_host ebt_host;
typedef struct ebt_function ebt_function;

/* A group of NPCs from one lane. `senses` and `intents` are parallel arrays of `count` elements. `memory` is
   indexed by each NPC's `slot` instead. */
typedef struct ebt_batch {
    uint32_t size;
    uint32_t count;
    uint32_t lane; /* less than the host's `lane_count` */
    uint32_t tick;
    const ebt_host* host;
    const ebt_senses* senses;
    ebt_intent* intents;
    void* memory; /* aligned as `memory_size` allows, up to 16 bytes */
    uint32_t senses_stride;
    uint32_t intent_stride;
    uint32_t memory_stride;

    /* The behaviour's `notes_size` bytes for each NPC, indexed by `slot`. Null in `add`, and whenever no tool
       is asking for notes. */
    void* notes;
} ebt_batch;

/* ---- What the host does for a plugin --------------------------------------------------------------- */

enum { EBT_LOG_DEBUG = 1, EBT_LOG_INFO = 2, EBT_LOG_WARNING = 3, EBT_LOG_ERROR = 4 };

/* The steps of a lasting action. It is started, and then run once in each later think until it ends or is
   halted. */
enum { EBT_LASTING_START = 0, EBT_LASTING_RUN = 1, EBT_LASTING_HALT = 2 };

enum { EBT_OUTCOME_RUNNING = 0, EBT_OUTCOME_SUCCESS = 1, EBT_OUTCOME_FAILURE = 2 };

/* One NPC's use of a lasting action. */
typedef struct ebt_performance {
    uint32_t size;
    uint32_t step; /* EBT_LASTING_* */

    /* The function's `memory_size` bytes, aligned to 8. The caller stores them, and the host zeroes them at the
       start step. */
    void* memory;

    uint32_t outcome; /* EBT_OUTCOME_*: arrives as running, for the function to set. Unused in a halt */
} ebt_performance;

/* The services of one world. This struct outlives everything that a plugin creates for that world. */
struct ebt_host {
    uint32_t size;
    uint32_t tick_rate;  /* ticks per second of game time */
    uint32_t lane_count; /* a behaviour's NPCs fill lanes from 0 up, regardless of the number of threads */

    /* The scenario's limits for a script: loop iterations and calls per think, and bytes per lane. */
    uint32_t script_work;
    uint64_t script_memory;

    /* Any phase. Returns an optional table of functions by its versioned id, or null. The table is valid for as
       long as the host is. */
    const void* (*extension)(const ebt_host* host, const char* id);

    /* Any phase. Return the id of a name. In setup, a name that is not known yet gets a new id. In the think
       phase, an unknown name returns 0. */
    ebt_variable (*variable_id)(const ebt_host* host, const char* name);
    ebt_action (*action_id)(const ebt_host* host, const char* name);

    /* Any phase. Return a name, valid until the next setup call. Null for an id past the last, or a stale
       handle. */
    const char* (*variable_name)(const ebt_host* host, ebt_variable variable);
    const char* (*action_name)(const ebt_host* host, ebt_action action);
    const char* (*npc_name)(const ebt_host* host, ebt_npc npc);

    /* Any phase. Returns the character with this name, dead or alive, or 0. */
    ebt_npc (*find_npc)(const ebt_host* host, const char* name);

    /* Any phase. Writes the cell of a story object and returns 1. Returns 0 if no object has this name. */
    uint32_t (*find_object)(const ebt_host* host, const char* name, ebt_cell* cell);

    /* Any phase. Returns the name of an object by its index from 0, or null past the last. */
    const char* (*object_name)(const ebt_host* host, uint32_t index);

    /* Any phase. Returns the story's state: the hero's own if `npc` is a hero, and otherwise the world's. Empty
       if there is no story. */
    const char* (*story_state)(const ebt_host* host, ebt_npc npc);

    /* Any phase. Returns the id of a named function, or 0 if it is unknown. A behaviour, or its loader, must
       look up in setup each EBT_FUNCTION_TICKING_THREAD function that it will call. Its NPCs then think on the
       ticking thread. */
    ebt_function_id (*function_id)(const ebt_host* host, const char* name);

    /* Any phase. Returns a function's name, help and types, valid for as long as the host is. Null past the
       last id. */
    const ebt_function* (*function)(const ebt_host* host, ebt_function_id function);

    /* Any phase. Returns the candidate that a misspelt `name` most likely means, or null. It ignores letter
       case, and a tie goes to the first candidate. */
    const char* (*suggest)(const ebt_host* host, const char* name, const char* const* candidates,
                           uint32_t count);

    /* Setup. Reports a message to the user. EBT_LOG_ERROR fails the load. If `file` is null, the message points
       at whatever caused this call, such as the NPC's line in the scenario. Pass 0 for an unknown `line`. */
    void (*report)(const ebt_host* host, uint32_t level, const char* file, uint32_t line, const char* message);

    /* Setup. Returns the path of `folder`/`name`, looking beside the scenario, and then in mods and the
       installed config. `extension` is added if `name` has none. If there is no such file, it reports an error
       and returns null. The path is valid until the setup call returns. */
    const char* (*find_file)(const ebt_host* host, const char* folder, const char* name, const char* extension);

    /* Setup. Returns a text file converted to UTF-8, valid until the setup call returns. If the file cannot be
       read, it reports an error and returns null. Read every file this way, so that the host can track it. */
    const char* (*read_text)(const ebt_host* host, const char* path, size_t* length);

    /* Setup. Returns the name of a file in `folder` by its index from 0, valid until the setup call returns.
       Names are sorted by their bytes, and subfolders are not listed. Null past the last file, or if `folder`
       is not a folder. */
    const char* (*list_files)(const ebt_host* host, const char* folder, uint32_t index);

    /* The remaining functions may only be called from `add` and `think`, unless their comment names a phase.
       `npc` is the thinking NPC's element of the current batch's `senses`. Where `out` points to a single
       struct with a `size`, set that first: the host writes at most `out->size` bytes. */

    /* Returns a random number in [0, 1) that depends only on the seed, the NPC, the tick and `draw`. For a
       second number in one think, pass a different `draw`. */
    double (*random)(const ebt_host* host, const ebt_senses* npc, uint32_t draw);

    /* Lists the characters that the NPC sees whose relation is in `relations`: enemies first, then nearest
       first, up to its character's `listed`. Returns how many it wrote. `more`, unless null, is set to 1 if the
       NPC sees more than that. Enemies come from its last look. Asking for other relations casts rays now. */
    uint32_t (*seen)(const ebt_host* host, const ebt_senses* npc, uint32_t relations, ebt_sighting* out,
                     uint32_t stride, uint32_t capacity, uint32_t* more);

    /* Describes any living character, seen or not. Returns 0 if there is no such character. */
    uint32_t (*inspect)(const ebt_host* host, const ebt_senses* npc, ebt_npc other, ebt_sighting* out);

    /* Returns another character's variable. Returns 0 if it is private, or if there is no such character. */
    float (*variable_of)(const ebt_host* host, const ebt_senses* npc, ebt_npc other, ebt_variable variable);

    /* Like `inspect`, but describes what a character can do in a fight. `other` may be the NPC itself. */
    uint32_t (*fighter)(const ebt_host* host, const ebt_senses* npc, ebt_npc other, ebt_fighter* out);

    /* Describes a cell as the NPC's mover sees it. Returns 0 where there is no ground, or no map. Without a
       map, `can_step`, `can_stand` and `nearest_reachable` treat every cell as reachable, and an NPC only finds
       out whether there is a path by going there. */
    uint32_t (*ground)(const ebt_host* host, const ebt_senses* npc, ebt_cell cell, ebt_ground* out);

    /* Returns 1 if the NPC's mover can step from one cell to the next. It ignores other characters. */
    uint32_t (*can_step)(const ebt_host* host, const ebt_senses* npc, ebt_cell from, ebt_cell to);

    /* Returns 1 if the NPC can stand on this cell. It ignores other characters. */
    uint32_t (*can_stand)(const ebt_host* host, const ebt_senses* npc, ebt_cell cell);

    /* Returns the cell nearest to `goal` that the NPC has a path to, which may be `goal` itself. It uses the
       map as it is in this tick. */
    ebt_cell (*nearest_reachable)(const ebt_host* host, const ebt_senses* npc, ebt_cell goal);

    /* Returns 1 if the NPC would see a character of its own height on this cell. */
    uint32_t (*can_see)(const ebt_host* host, const ebt_senses* npc, ebt_cell cell);

    /* Returns the EBT_CAST_* result that requesting `action` on `target` would have now. */
    uint32_t (*can_cast)(const ebt_host* host, const ebt_senses* npc, ebt_action action, ebt_npc target);

    /* Returns the action that the NPC's selector chooses for the target and scales in `intent`, or 0 for none.
       It chooses among the `count` actions in `allowed`, or among all of the NPC's actions if `allowed` is
       null. */
    ebt_action (*choose_action)(const ebt_host* host, const ebt_senses* npc, const ebt_intent* intent,
                                const ebt_action* allowed, uint32_t count);

    /* Return what the NPC has received since its last think, oldest first, by an index from 0. Null past the
       last. The result is valid until `think` returns. */
    const ebt_message* (*message)(const ebt_host* host, const ebt_senses* npc, uint32_t index);
    const ebt_stimulus* (*stimulus)(const ebt_host* host, const ebt_senses* npc, uint32_t index);

    /* Returns the NPC's current task, as it was given, or null. It is valid until `think` returns. */
    const ebt_task* (*task)(const ebt_host* host, const ebt_senses* npc);

    /* The next five functions make requests. Each returns null, or an error message that is valid until the
       next call. They copy their arguments. Requests take effect in this tick's act phase, in the order of the
       calls. */

    const char* (*send)(const ebt_host* host, const ebt_senses* npc, const ebt_message* message);
    const char* (*stimulate)(const ebt_host* host, const ebt_senses* npc, const ebt_stimulus* stimulus);

    /* Puts a sub-goal in front of the NPC's task. The task continues afterwards, and its time limit keeps
       running meanwhile. */
    const char* (*push_task)(const ebt_host* host, const ebt_senses* npc, const ebt_task* task);

    /* Ends the NPC's task as done. */
    const char* (*finish_task)(const ebt_host* host, const ebt_senses* npc);

    /* Checks the arguments, and calls a named function. A query answers immediately in `result`, which may be
       null. A name or a list in the result is valid until the next call. `intent` is the thinking NPC's. */
    const char* (*call)(const ebt_host* host, const ebt_senses* npc, ebt_intent* intent,
                        ebt_function_id function, const ebt_value* arguments, uint32_t count,
                        ebt_value* result);

    /* Each creates an event in this tick's act phase. The text is copied. */
    void (*say)(const ebt_host* host, const ebt_senses* npc, const char* text);
    void (*log)(const ebt_host* host, const ebt_senses* npc, const char* text);

    /* Stops this NPC permanently, and drops its intent. The rest of the batch continues. */
    void (*fault)(const ebt_host* host, const ebt_senses* npc, const char* message);

    /* Counts the characters that the NPC sees whose relation is in `relations`, without the limit that `seen`
       has. Unless `target` is 0, it counts only characters with that target. It casts rays now, except at
       listed enemies, and casts none at enemies unless `sees_more` is 1. */
    uint32_t (*count_seen)(const ebt_host* host, const ebt_senses* npc, uint32_t relations, ebt_npc target);

    /* Returns the centre of a cell, on the floor nearest to the NPC's own. */
    ebt_point (*point_at)(const ebt_host* host, const ebt_senses* npc, ebt_cell cell);

    /* Returns 1 if the NPC would see a character of its own height whose feet are at this point. */
    uint32_t (*can_see_point)(const ebt_host* host, const ebt_senses* npc, ebt_point point);

    /* Any phase. Like `find_object`, but writes a point. An object with only a cell, and no map under it, is at
       height 0. */
    uint32_t (*object_position)(const ebt_host* host, const char* name, ebt_point* position);

    /* Any phase. Returns the length of a cell's side, in world units. */
    float (*cell_size)(const ebt_host* host);

    /* Like `call`, but runs one step of a lasting action, which `call` rejects. A halt takes no arguments. */
    const char* (*perform)(const ebt_host* host, const ebt_senses* npc, ebt_intent* intent,
                           ebt_function_id function, const ebt_value* arguments, uint32_t count,
                           ebt_performance* performance);

    /* Any phase. Lists the known names of a `kind` ("status", "tag" or "query") by an index from 0. Null past
       the last. The name is valid until the next setup call. */
    const char* (*name_at)(const ebt_host* host, const char* kind, uint32_t index);

    /* Setup. Returns null if `name` is a known name of this `kind`, or if the file is being checked without a
       scenario. Otherwise returns an error message that suggests the closest name, valid until the next
       call. */
    const char* (*check_name)(const ebt_host* host, const char* kind, const char* name);

    /* A request, like `send`. Asks for the nearest free slot that the NPC can reach, on an object with this
       tag. If the NPC already holds a slot, it keeps that slot if the tag matches, and otherwise releases it.
       The request stays open until the NPC's next think, when `claimed` has the answer. The NPC that has been
       asking without success for longest is served first. */
    const char* (*claim)(const ebt_host* host, const ebt_senses* npc, const char* tag);

    /* A request, like `send`. Releases the NPC's slot, or withdraws its request for one. */
    const char* (*release)(const ebt_host* host, const ebt_senses* npc);

    /* Describes the slot that the NPC holds. `out` may be null. Returns 0 if the NPC holds none, which includes
       straight after `release`. The strings are valid until `think` returns. */
    uint32_t (*claimed)(const ebt_host* host, const ebt_senses* npc, ebt_claim* out);

    /* Any phase. Returns how many slots with this tag are free in the whole world. */
    uint32_t (*free_slots)(const ebt_host* host, const char* tag);

    /* Awareness and squads. `set_formation`, `ask_token` and `write_board` take effect in the act phase. */

    /* Describes the NPC's awareness of an enemy. If `other` is 0, it describes the unlisted enemy that the NPC
       suspects most. Returns 0 if there is no such enemy. */
    uint32_t (*awareness)(const ebt_host* host, const ebt_senses* npc, ebt_npc other, ebt_awareness* out);

    /* Describes the NPC's squad. The pointers are valid until `think` returns. Returns 0 if it has no squad. */
    uint32_t (*squad)(const ebt_host* host, const ebt_senses* npc, ebt_squad* out);

    /* A request, like `send`. `formation` is one of EBT_FORMATION_*. Without a squad, it does nothing. */
    const char* (*set_formation)(const ebt_host* host, const ebt_senses* npc, uint32_t formation,
                                 float spacing);

    /* Joins the queue for a token to attack `target`, or stays in that queue. If `target` is 0, the NPC gives
       up its token or its place in the queue. */
    void (*ask_token)(const ebt_host* host, const ebt_senses* npc, ebt_npc target);

    /* A request, like `send`. `board` is one of EBT_BOARD_*, and `write` is one of EBT_WRITE_*. The value is a
       number, a boolean, a name, a place, a point or an NPC. If several NPCs set one key in a tick, the first
       in acting order wins, with the last value that it set. All additions in that tick are applied
       afterwards. */
    const char* (*write_board)(const ebt_host* host, const ebt_senses* npc, uint32_t board, const char* key,
                               const ebt_value* value, uint32_t write);

    /* Reads an entry as it was before this tick's think phase. The value is valid until `think` returns. Its
       type is EBT_TYPE_NONE if there is no such entry. */
    void (*read_board)(const ebt_host* host, const ebt_senses* npc, uint32_t board, const char* key,
                       ebt_value* out);

    /* Asks for the best place, replacing the NPC's previous question. Returns null or an error message, like
       `send`. The answer arrives in a later tick, as the budget allows. Repeating a query that is still being
       calculated changes nothing. */
    const char* (*ask_place)(const ebt_host* host, const ebt_senses* npc, const ebt_place_question* question);

    /* Returns the EBT_ASKING_* state of the NPC's last question, and fills `out` unless it is null. */
    uint32_t (*place_answer)(const ebt_host* host, const ebt_senses* npc, ebt_place_answer* out);

    /* Returns 1 if two characters of the NPC's height, with their feet at these points, would have a clear line
       from eye to eye. The distance does not matter. */
    uint32_t (*line_of_sight)(const ebt_host* host, const ebt_senses* npc, ebt_point from, ebt_point to);

    /* Returns the cost of a path for the NPC's mover, in cells of plain ground, or infinity if there is no
       path. It searches now, through at most 4,096 nodes. If that is not enough, or if routes do not come from
       Ebertan's own pathfinding, it returns a lower bound. `is_known`, unless null, is set to 0 for a lower
       bound, and otherwise to 1. */
    float (*path_cost)(const ebt_host* host, const ebt_senses* npc, ebt_point from, ebt_point to,
                       uint32_t* is_known);

    /* Returns the height of a cell's obstacle above the ground, in world units. Returns 0 where there is no
       obstacle, or no map. */
    float (*obstacle_height)(const ebt_host* host, ebt_cell cell);

    /* Describes a status of a living character, or of the NPC itself, by its index from 0, oldest first.
       Returns 0 past the last. The name is valid until `think` returns. */
    uint32_t (*status)(const ebt_host* host, const ebt_senses* npc, ebt_npc other, uint32_t index,
                       ebt_status_info* out);

    /* Returns the seconds until `other` may start the action again, or 0 if it may start it now. */
    float (*cooldown)(const ebt_host* host, const ebt_senses* npc, ebt_npc other, ebt_action action);

    /* Predicts the effect of one of the NPC's own actions, with the target and scales in `intent`. Returns 0 if
       the NPC has no such action. For an area action, it casts a ray for each character in the area. */
    uint32_t (*forecast)(const ebt_host* host, const ebt_senses* npc, const ebt_intent* intent,
                         ebt_action action, ebt_forecast* out);

    /* Gives a short reason for what the NPC is doing, such as "mobbed: 3 attackers". Call it in the think that
       changes the state. Tools show it until the next reason or state change. The host copies the first
       EBT_REASON_BYTES bytes. The reason is not part of the world hash. */
    void (*because)(const ebt_host* host, const ebt_senses* npc, const char* reason);

    /* For `think` only. Promises that the NPC has nothing to do before the tick `until`, unless something wakes
       it. The host may then skip its thinks, and its intent stays in effect. These wake it: anything that sets
       `happened`, an enemy in sight, a change in `movement`, and any order from the game that concerns it. The
       host may also wake it early, for example after a load. So the behaviour must act the same whether or not
       the NPC slept. */
    void (*sleep)(const ebt_host* host, const ebt_senses* npc, uint32_t until);

    /* For `prepare` only. Ends an NPC's sleep before this tick's thinks. It ignores a stale handle. */
    void (*wake)(const ebt_host* host, ebt_npc npc);
};

enum { EBT_REASON_BYTES = 56 };

enum {
    EBT_GIVE_LAST = 0,    /* at the end of the queue */
    EBT_GIVE_INSTEAD = 1, /* cancels all of the NPC's other tasks */
    EBT_GIVE_FIRST = 2    /* at the front of the queue, as a sub-goal */
};

/* What a task script, or a command in the act phase, can do to the world. Each function returns null, or an
   error message that says why it did nothing. The message is valid until the next call. */
typedef struct ebt_director {
    uint32_t size;

    /* Like the host's `inspect`, but without a relation or a distance. */
    const char* (*inspect)(const ebt_host* host, ebt_npc npc, ebt_sighting* out);

    const char* (*give_task)(const ebt_host* host, ebt_npc npc, const ebt_task* task, uint32_t how);
    const char* (*cancel_tasks)(const ebt_host* host, ebt_npc npc);
    const char* (*get_variable)(const ebt_host* host, ebt_npc npc, ebt_variable variable, float* value);

    /* The value is clamped between 0 and the character's maximum. */
    const char* (*set_variable)(const ebt_host* host, ebt_npc npc, ebt_variable variable, float value);

    const char* (*send)(const ebt_host* host, const ebt_message* message);
    const char* (*stimulate)(const ebt_host* host, const ebt_stimulus* stimulus);
    const char* (*say)(const ebt_host* host, ebt_npc npc, const char* text);

    /* Tells the story that `npc` did `event` ("arrive", "kill" or "use") to an object. `npc` may be 0. */
    const char* (*raise)(const ebt_host* host, const char* object, const char* event, ebt_npc npc);

    /* Gives a status that the scenario or an actions file defines. If `seconds` is 0, the status lasts as long
       as its definition says. With FLT_MAX or more, it lasts until it is cleared. `by` may be 0. A dead
       character gets no status. */
    const char* (*give_status)(const ebt_host* host, ebt_npc npc, const char* status, float seconds,
                               ebt_npc by);

    /* Ends the status, if the NPC has it. A null `status` ends all of its statuses. */
    const char* (*clear_status)(const ebt_host* host, ebt_npc npc, const char* status);
} ebt_director;

/* The host's extension for reading XML, which gives a plugin's files the same decoding, number parsing and
   messages as the host's own. Setup only. Every error is reported with its file and line, and fails the
   load. */
#define EBT_EXTENSION_XML "ebt.xml/1"

typedef struct ebt_xml ebt_xml; /* an element; it and its strings are valid until the setup call returns */

typedef struct ebt_xml_reader {
    uint32_t size;

    /* Returns the file's root element, which must be named `root`, or null. When the setup call returns, the
       host reports each element and attribute that was never read as unknown. */
    ebt_xml* (*open)(const ebt_host* host, const char* path, const char* root);

    /* Returns the next child named `name` after `previous`, or the first if `previous` is null. Null if there
       is none. */
    ebt_xml* (*child)(ebt_xml* element, const char* name, ebt_xml* previous);

    /* Returns an attribute, or the element's own text if `attribute` is null. Null if it is absent. */
    const char* (*text)(ebt_xml* element, const char* attribute);

    /* Like `text`, but parses a number from `min` to `max`. Returns `fallback` if it is absent or invalid. */
    double (*number)(ebt_xml* element, const char* attribute, double fallback, double min, double max);

    /* Like the host's `report`, at the element's line. */
    void (*report)(ebt_xml* element, uint32_t level, const char* message);

    /* For files whose order or names are not known in advance. Return a child, or an attribute's name, by its
       index from 0. Null past the last. A child that is returned counts as read. */
    ebt_xml* (*child_at)(ebt_xml* element, uint32_t index);
    const char* (*attribute_at)(ebt_xml* element, uint32_t index);

    const char* (*name)(ebt_xml* element);
    uint32_t (*line)(ebt_xml* element);

    /* For two children of one element: returns 1 if `first` comes before `second` in the file. */
    uint32_t (*precedes)(ebt_xml* first, ebt_xml* second);
} ebt_xml_reader;

/* ---- What a plugin offers -------------------------------------------------------------------------- */

/* A setting that XML can give each NPC. The host parses and checks it. */
typedef struct ebt_parameter {
    uint32_t size;
    uint32_t type; /* EBT_TYPE_* */
    const char* name;
    const char* fallback; /* the default, written as in XML. If null, an unset parameter has EBT_TYPE_NONE */
    const char* help;
    double min; /* the allowed range of a number; no limit if both are 0 */
    double max;

    /* Null, or a kind of name that the host's `name_at` lists. The host then rejects any name that is not in
       that list. */
    const char* names;
} ebt_parameter;

enum {
    EBT_FIELD_BYTES = 0,    /* anything else, such as a struct; kept only while its `layout` is unchanged */
    EBT_FIELD_UNSIGNED = 1, /* of 1, 2, 4 or 8 bytes */
    EBT_FIELD_SIGNED = 2,   /* of 1, 2, 4 or 8 bytes */
    EBT_FIELD_FLOAT = 3,    /* of 4 or 8 bytes */
    EBT_FIELD_BOOLEAN = 4,  /* of 1 byte */
    EBT_FIELD_CELL = 5      /* an ebt_cell */
};

/* A named part of an NPC's memory: one value, or an array of them. */
typedef struct ebt_field {
    uint32_t size;
    uint32_t type; /* EBT_FIELD_* */
    const char* name;
    uint32_t offset;     /* bytes from the start of the memory */
    uint32_t item_size;  /* bytes */
    uint32_t item_count; /* 0 means 1 */
    uint64_t layout;     /* for EBT_FIELD_BYTES: like a behaviour's `memory_layout`, but for one item */
} ebt_field;

/* Carries the data that a behaviour keeps outside the host's memory into or out of a save, a snapshot or a
   reload. One memento is for one NPC, or for the data that all of the instance's NPCs share. */
typedef struct ebt_memento ebt_memento;
struct ebt_memento {
    uint32_t size;
    ebt_npc npc; /* 0 for the shared data, which comes first; `lane` and `slot` are then 0 */
    uint32_t lane;
    uint32_t slot;

    /* For `save`: appends bytes. Equal states must write the same bytes, on every platform. */
    void (*write)(ebt_memento* memento, const void* bytes, size_t count);

    /* For `restore`: everything that was written, and the behaviour's `memory_version` at that time. */
    const void* bytes;
    size_t byte_count;
    uint32_t version;

    /* an error message that the behaviour sets if it fails; must last until the next call */
    const char* failure;

    /* 1 for a snapshot of a behaviour with EBT_BEHAVIOUR_RESTORES_IN_PLACE. The bytes then return unchanged to
       the instance that wrote them, so they need not be portable or validated. */
    uint32_t in_place;
};

enum {
    /* The host keeps the instance when it restores a snapshot. First it calls `remove` for each NPC that is not
       in the snapshot, and `add` for each NPC that is only in the snapshot. It discards the requests, intents
       and faults from `add`. Then it calls `restore` for the shared data and for every NPC, even where `save`
       wrote nothing. Each `restore` must replace all of the instance's data for that part, and may fail only
       for lack of memory. A snapshot from before the instance had any NPC has no shared bytes: the instance
       must then reset itself to how it was created. */
    EBT_BEHAVIOUR_RESTORES_IN_PLACE = 1 << 0,

    /* If an NPC's state no longer exists after a reload or a load, the NPC keeps its memory and its intent, and
       is put in its start state. The behaviour then continues from that memory. Without this flag, the NPC is
       reset. */
    EBT_BEHAVIOUR_OUTLIVES_STATES = 1 << 1
};

/* A state, a node or a lasting action that is active. */
typedef struct ebt_active {
    uint32_t size;
    uint32_t depth; /* nesting depth: how many of the earlier entries contain this one */
    const char* name;
    const char* kind; /* "state", "parallel", "action", or the type of a tree's node */
    const char* file; /* where it is defined; may be null */
    uint32_t line;
} ebt_active;

enum {
    EBT_NODE_IDLE = 0, /* the think did not reach the node, or halted it */
    EBT_NODE_RUNNING = 1,
    EBT_NODE_SUCCESS = 2,
    EBT_NODE_FAILURE = 3,
    EBT_NODE_SKIPPED = 4
};

/* A node of a tree, with its status after an NPC's last think. */
typedef struct ebt_node {
    uint32_t size;
    uint32_t depth; /* 0 for a root */
    const char* name;
    const char* kind; /* its type */
    const char* file; /* where it is defined; may be null */
    uint32_t line;
    uint32_t status; /* EBT_NODE_* */
} ebt_node;

/* What made an NPC change its state or its branch. */
typedef struct ebt_cause {
    uint32_t size;
    uint32_t tick;
    const char* text; /* a transition or a condition, as it is written */
    const char* file; /* may be null */
    uint32_t line;
} ebt_cause;

enum { EBT_EXPLAIN_VARIABLES = 1 << 0, EBT_EXPLAIN_NODES = 1 << 1 };

/* Receives a behaviour's report on one NPC. The functions copy their arguments. */
typedef struct ebt_explanation ebt_explanation;
struct ebt_explanation {
    uint32_t size;
    uint32_t state; /* the state in the NPC's intent */
    const ebt_host* host;
    const void* memory;

    /* Reports something that is active. Report them in order, outermost first. */
    void (*active)(ebt_explanation* explanation, const ebt_active* active);

    /* Reports the cause of the NPC's last change. Call it at most once. */
    void (*cause)(ebt_explanation* explanation, const ebt_cause* cause);

    /* Reports a value that led to the cause. */
    void (*saw)(ebt_explanation* explanation, const char* name, const char* text);

    /* Reports one of the behaviour's own variables. If a behaviour has `explain`, tools show these instead of
       its `fields`. */
    void (*variable)(ebt_explanation* explanation, const char* name, const char* text);

    /* Reports a node. Call it for every node of each active tree, parents before their children. */
    void (*node)(ebt_explanation* explanation, const ebt_node* node);

    const void* notes; /* the notes that its last think wrote, or null */
    uint32_t wanted;   /* EBT_EXPLAIN_* flags; to save time, you may skip any part that is not wanted */
};

/* The time spent on one line of a script. */
typedef struct ebt_line_cost {
    uint32_t size;
    uint32_t line;
    const char* file;
    uint64_t nanoseconds; /* timing slows a script, so compare these only with each other */
} ebt_line_cost;

/* A behaviour's extension for timing its script line by line. Setup only. Timing does not change what NPCs
   do. */
#define EBT_EXTENSION_LINES "ebt.lines/1"

typedef struct ebt_line_timer {
    uint32_t size;

    /* If `on` is 1, starts counting from zero. If it is 0, stops. */
    void (*time)(void* instance, uint32_t on);

    /* Returns a line that has taken time, by its index from 0, in any order. Null past the last. The result is
       valid until the next call. Asking for index 0 recalculates the totals over all lanes. */
    const ebt_line_cost* (*line)(void* instance, uint32_t index);
} ebt_line_timer;

/* Describes a behaviour. Only `name`, `states` and `think` are required. */
typedef struct ebt_behaviour {
    uint32_t size;
    uint32_t state_count;
    const char* name;
    const char* help;
    const char* const* states; /* an NPC starts in the first, unless XML names another */

    const ebt_parameter* parameters;
    uint32_t parameter_count;
    uint32_t parameter_stride;

    /* The host keeps `memory_size` bytes for each NPC, initially zero. It may move or copy them between calls,
       so they must not contain pointers. Increase `memory_version` whenever their layout changes. */
    uint32_t memory_size;
    uint32_t memory_version;

    void* data; /* passed to `create`; used as the instance if there is no `create` */

    /* Setup. Creates the world's one instance of this behaviour, when the first NPC needs it. */
    ebt_status (*create)(void* data, const ebt_host* host, void** instance);
    void (*destroy)(void* instance);

    /* Setup. Builds `settings` from a set of parameter values, which many NPCs may share. The instance owns the
       result until `release` or `destroy`, and `parameters` stays valid until then too. */
    ebt_status (*configure)(void* instance, const ebt_value* parameters, const void** settings);

    /* Setup. These NPCs are joining, or restarting after a respawn. They may already write their intents. The
       host's services behave as they do in `think`, so look up names and files earlier. A failure faults every
       NPC in the batch. */
    ebt_status (*add)(void* instance, const ebt_batch* batch);

    /* Setup. The NPC in this slot has died, faulted or left. Not called for NPCs that remain at `destroy`. */
    void (*remove)(void* instance, uint32_t lane, uint32_t slot);

    /* Runs once per tick on the ticking thread, before any lane thinks. Change data that lanes share here. A
       failure faults all of the behaviour's NPCs. */
    ebt_status (*prepare)(void* instance, uint32_t tick);

    /* Decides for `batch->count` NPCs of one lane. Think phase, any thread, never twice at once for one lane. A
       failure faults the whole batch. To stop only one NPC, call the host's `fault`. */
    ebt_status (*think)(void* instance, const ebt_batch* batch);

    /* Setup. Returns how many bytes the instance holds for its NPCs outside the host's memory, for the cost
       table. */
    uint64_t (*bytes_held)(void* instance);

    /* Setup. Returns an optional table of functions by its versioned id, such as EBT_EXTENSION_LINES, or
       null. */
    const void* (*extension)(void* instance, const char* id);

    /* For each state, the animation to name in its state event, or null. The array itself may be null. An
       animation in the character's XML overrides it. */
    const char* const* animations;

    /* Setup. For a behaviour that keeps its own memory. To load a save, restore a snapshot or reload the
       behaviour, the host creates a new instance and calls `add`, discarding its requests and intents. It then
       calls `restore` wherever `save` wrote anything. If `save` or `restore` fails, the whole operation fails
       and the world is unchanged. Each NPC keeps its lane and its slot. */
    ebt_status (*save)(void* instance, ebt_memento* memento);
    ebt_status (*restore)(void* instance, ebt_memento* memento);

    /* Setup. Converts one NPC's saved memory, of a different version or size, into `memory`, which is as `add`
       left it. If this is null or fails, the NPC restarts its behaviour, with a warning. */
    ebt_status (*migrate)(void* instance, uint32_t old_version, const void* old_memory, uint32_t old_size,
                          void* memory);

    /* Setup. No NPC uses these settings any more, so free them. The host frees their parameters. Not called for
       settings that remain at `destroy`. If a behaviour has `configure` but no `release`, every set is kept
       until `destroy`. */
    void (*release)(void* instance, const void* settings);

    /* A number that changes with the memory's layout, and is the same on every platform; 0 means unknown. Saved
       memory with a different layout is never copied as it is, even if its version matches. */
    uint64_t memory_layout;

    /* The fields of the memory, which tools show. If saved memory also lists its fields, the host copies them
       by name, without `migrate`. A field that is not listed is reset when the layout changes. */
    const ebt_field* fields;
    uint32_t field_count;
    uint32_t field_stride;

    uint32_t flags; /* EBT_BEHAVIOUR_* */

    /* Setup. Reports what a running NPC is doing, and why. It must not change anything. */
    ebt_status (*explain)(void* instance, ebt_explanation* explanation);

    /* Setup. Returns the tick of the cause that `explain` would report for an NPC with this memory, or 0. Tools
       call it for every NPC after every tick, to find changes within one state. */
    uint32_t (*changed_at)(void* instance, const void* memory);

    /* While a tool asks for notes, the host keeps this many extra bytes for each NPC, up to 65,536. They are
       initially zero, and are not aligned. `think` writes them for `explain`, and must not base any decision on
       them. */
    uint32_t notes_size;
} ebt_behaviour;

enum {
    EBT_FUNCTION_QUERY = 0,   /* only reads, and answers immediately, on any thread */
    EBT_FUNCTION_COMMAND = 1, /* is queued, and runs in the act phase, on the ticking thread */

    /* Continues over several thinks, until it succeeds, fails or is halted. Each step runs immediately, on any
       thread, and may change only its caller's intent and the `memory` of its ebt_performance. */
    EBT_FUNCTION_LASTING = 2
};

enum {
    /* For a command that changes only its caller's intent. It runs immediately, like a query. */
    EBT_FUNCTION_INTENT_ONLY = 1 << 0,

    /* For a query or a lasting action that reads the game's own data, such as a physics ray. Its callers think
       on the ticking thread. If the game registered the function, a recording stores its answers. */
    EBT_FUNCTION_TICKING_THREAD = 1 << 1
};

/* One call of a named function. */
typedef struct ebt_call {
    uint32_t size;
    uint32_t tick;
    const ebt_host* host;
    const ebt_value* arguments; /* one for each parameter, with the declared type and within its range */
    ebt_npc caller;

    /* The caller's senses and intent in the think phase; null in the act phase. A query must not change
       `intent`. */
    const ebt_senses* senses;
    ebt_intent* intent;
    const ebt_director* director; /* set in the act phase; null in the think phase */

    /* The function sets these. What they point to must stay valid until its next call on this thread. */
    ebt_value result;    /* arrives zeroed, with the declared type */
    const char* failure; /* an error message, if the function fails */

    ebt_performance* performance; /* null except for a lasting action. In a halt, `arguments` is null */
} ebt_call;

/* A function that every behaviour and script can call by name. Only `name` and `call` are required. */
struct ebt_function {
    uint32_t size;
    uint32_t kind; /* EBT_FUNCTION_QUERY, EBT_FUNCTION_COMMAND or EBT_FUNCTION_LASTING */
    uint32_t flags;
    uint32_t result_type; /* EBT_TYPE_*; only a query has one */
    const char* name;     /* letters, digits and underscores, not starting with a digit */
    const char* help;

    const ebt_parameter* parameters; /* all are required: `fallback` is not used */
    uint32_t parameter_count;
    uint32_t parameter_stride;

    /* Setup. As in ebt_behaviour, but `create` runs for every world that is loaded. */
    void* data;
    ebt_status (*create)(void* data, const ebt_host* host, void** instance);
    void (*destroy)(void* instance);

    /* A failure is returned to the caller immediately. If a queued command fails, its caller faults. */
    ebt_status (*call)(void* instance, ebt_call* call);

    /* For a lasting action: how many bytes each ebt_performance keeps, up to 1,024. They are saved, so they
       must not contain pointers. Increase `memory_version` whenever their layout changes. Actions in progress
       then restart. */
    uint32_t memory_size;
    uint32_t memory_version;
};

/* The input to an action selector. */
typedef struct ebt_choice {
    uint32_t size;
    ebt_npc enemy; /* who an attack would go to; may be 0 */
    const ebt_host* host;
    const ebt_senses* senses;
    const ebt_intent* intent;
    const ebt_action* possible; /* the allowed actions that the NPC could start now; at least one */
    uint32_t possible_count;
} ebt_choice;

/* Chooses actions for the NPCs that name it in <Selector>. Only `name` and `choose` are required. */
typedef struct ebt_selector {
    uint32_t size;
    const char* name;
    const char* help;

    /* Setup. As in ebt_behaviour. */
    void* data;
    ebt_status (*create)(void* data, const ebt_host* host, void** instance);
    void (*destroy)(void* instance);

    /* Setup. An NPC is going to use this selector, so do any precalculation here. `maxima` is indexed by
       ebt_variable. */
    ebt_status (*add)(void* instance, const ebt_fighter* fighter, const float* maxima);

    /* Think phase, from many threads at once. Returns one of the possible actions, or 0 to wait. */
    ebt_action (*choose)(void* instance, const ebt_choice* choice);
} ebt_selector;

/* A substate of the story: something to be done to an object. */
typedef struct ebt_goal {
    uint32_t size;
    ebt_npc npc; /* the object, if it is a character */
    const char* name;
    const char* object;
    const char* event; /* "arrive", "kill" or "use" */
    ebt_cell cell;     /* where the object is */
    float radius;      /* the distance that counts as arriving */

    /* 0 for an object that has only a cell. It is 64 bits wide so that it starts past the padding at the end of
       version 1's struct. */
    uint64_t has_position;
    ebt_point position;
} ebt_goal;

/* The story has entered a state. */
typedef struct ebt_story_turn {
    uint32_t size;
    uint32_t tick;
    const ebt_host* host;
    const ebt_director* director;
    const char* state;
    const char* previous;  /* empty at the start */
    ebt_npc hero;          /* the hero whose story this is; 0 in a story without heroes */
    uint32_t any_order;    /* 1 if the goals can be met in any order */
    const ebt_goal* goals; /* the goals that are not yet met */
    uint32_t goal_count;
    uint32_t goal_stride;
    const char* failure; /* an error message that the script sets if it fails; must last until the next call */
} ebt_story_turn;

/* Gives NPCs tasks for each new state of the story. It should keep no data between calls. */
typedef struct ebt_task_script {
    uint32_t size;
    const char* name;
    const char* help;
    void* data;

    /* Runs on the ticking thread, at the start of the tick after the story enters a state, and again when a
       hero respawns. A failure creates a fault event, and the script is not called again. */
    ebt_status (*enter)(void* data, ebt_story_turn* turn);
} ebt_task_script;

/* One step of a path, just before an NPC takes it. */
typedef struct ebt_step {
    uint32_t size;
    ebt_npc npc;
    ebt_cell from;
    ebt_cell to;
    const char* kind; /* the kind of terrain at `to` */
    float cost;       /* the mover's terrain cost there */
    float rise;       /* the change in height, in world units; negative going down */
    uint32_t pace;    /* EBT_PACE_* */

    /* The hook may change these. Its strings must stay valid until it is next called. */
    float speed;           /* cells per second, above 0; arrives as the character's speed at this pace */
    const char* animation; /* sent to the game in the move event; arrives null */
    const char* failure;   /* an error message, if the hook fails */
} ebt_step;

/* Code that a mover can name in XML. Either function may be null. Both must depend only on their arguments. */
typedef struct ebt_mover_hooks {
    uint32_t size;
    const char* name;
    const char* help;
    void* data;

    /* Setup. Sets the cost of cells that have ground and no obstacle. It gets each cell once at load, and again
       when the cell is edited. Each `cost` arrives with the value from the mover's XML. Path searches read the
       stored results, and never call this. */
    ebt_status (*cost)(void* data, const ebt_host* host, ebt_ground* cells, uint32_t count, uint32_t stride);

    /* Act phase, on the ticking thread. A failure faults the NPC. */
    ebt_status (*travel)(void* data, const ebt_host* host, ebt_step* step);
} ebt_mover_hooks;

typedef struct ebt_library ebt_library;

/* The loader's files run as trusted code, so a game that forbids native mods allows only installed files. */
enum { EBT_LOADER_TRUSTED = 1 << 0 };

/* Creates a library from a file. Each script language is a loader. */
typedef struct ebt_loader {
    uint32_t size;
    const char* name;           /* the value of `engine="…"` in XML */
    const char* help;           /* a line that names the engine's version */
    const char* file_extension; /* the files that it loads when XML names no engine, such as ".lua" */
    void* data;

    /* Setup. Reads and validates `path`, once for each world, and reports every error to the host. `path` may
       be a folder of such files. An NPC that names the path gets the first behaviour in `*library`, a mover
       gets the first hooks, and a story gets the first task script. The library must stay valid until
       `unload`. */
    ebt_status (*load)(void* data, const ebt_host* host, const char* path, const ebt_library** library);

    /* Setup. Runs after every instance of the library's behaviours is destroyed. */
    void (*unload)(void* data, const ebt_library* library);

    uint32_t flags; /* EBT_LOADER_* */
} ebt_loader;

/* Everything that a plugin provides. All of it must stay valid and unchanged while the library is loaded. */
struct ebt_library {
    uint32_t size;
    const char* id; /* a short name that never changes, used in `id:Name` */
    const char* version;

    const ebt_behaviour* const* behaviours;
    const ebt_loader* const* loaders;
    uint32_t behaviour_count;
    uint32_t loader_count;

    /* Setup. As in ebt_behaviour. May be null. */
    const void* (*extension)(const char* id);

    const ebt_mover_hooks* const* mover_hooks;
    const ebt_function* const* functions;
    const ebt_selector* const* selectors;
    const ebt_task_script* const* task_scripts;
    uint32_t mover_hook_count;
    uint32_t function_count;
    uint32_t selector_count;
    uint32_t task_script_count;
};

/* The type of a plugin's only exported symbol, `ebt_plugin`. It is data, so that the host can check the version
   before it calls anything. */
typedef struct ebt_entry {
    uint32_t size;
    uint32_t abi_version;
    const ebt_library* (*library)(void); /* any thread, any number of times; returning null cancels the load */
} ebt_entry;

#ifdef __cplusplus
}
#define EBT_LINKAGE extern "C"
#else
#define EBT_LINKAGE
#endif

#ifdef _WIN32
#define EBT_EXPORT __declspec(dllexport)
#else
#define EBT_EXPORT __attribute__((visibility("default")))
#endif

/* To link several plugins into one program, define this as a different name for each. */
#ifndef EBT_PLUGIN_SYMBOL
#define EBT_PLUGIN_SYMBOL ebt_plugin
#endif

/* Exports the plugin. `library` is a function that returns its ebt_library. */
#define EBT_PLUGIN(library) \
    EBT_LINKAGE EBT_EXPORT const ebt_entry EBT_PLUGIN_SYMBOL = {sizeof(ebt_entry), EBT_ABI_VERSION, (library)}

#endif
