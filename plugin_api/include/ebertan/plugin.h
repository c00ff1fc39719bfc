/* The Ebertan plugin ABI. These comments are its specification.

   Growth     A struct that starts with `size` only ever grows at its end, past its old sizeof. Whoever makes
              one sets `size` to its own sizeof; the reader takes missing fields as zero and ignores extra
              ones. An array of them comes with its stride in bytes: step through it with EBT_AT, never with
              []. ebt_cell, ebt_point and ebt_value never change. Unknown enum values and flags are ignored.
   Phases     "Setup" calls run between ticks on the ticking thread, one at a time. "Think" calls run during
              a tick on any thread, and may change nothing but the thinker's own memory and intent.
   Ownership  Whoever allocates frees. Text is UTF-8 and ends with a zero. A pointer passed to a function is
              valid until that function returns, unless its comment says otherwise. No exception may cross. */
#ifndef EBERTAN_PLUGIN_H
#define EBERTAN_PLUGIN_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Rises only if a host of the previous version could no longer run a plugin safely. Growth leaves it alone. */
#define EBT_ABI_VERSION 1

/* Element `index` of an array of `type` whose elements lie `stride` bytes apart. */
#define EBT_AT(type, array, stride, index) ((type*)((char*)(array) + ((size_t)(stride) * (index))))

/* ---- Values ---------------------------------------------------------------------------------------- */

typedef uint32_t ebt_status;
enum {
    EBT_OK = 0,
    EBT_BAD_INPUT = 1,     /* a file or a definition is at fault */
    EBT_BAD_ARGUMENT = 2,  /* the caller is: a null, a stale handle, a number out of range */
    EBT_WRONG_PHASE = 3,   /* not now: the world is ticking, empty, broken or playing a recording */
    EBT_OUT_OF_MEMORY = 4, /* from a plugin, it faults no NPC, but fails the call that the game made */
    EBT_FAILED = 5
};

typedef uint32_t ebt_npc;         /* a character's handle; 0 is nobody, and the bits are opaque */
typedef uint32_t ebt_action;      /* an action's name as an id, counted from 1; 0 is none */
typedef uint32_t ebt_variable;    /* a variable's name as an id, counted from 1; variable 0 always reads 0 */
typedef uint32_t ebt_function_id; /* a named function, counted from 1; 0 is none */

/* A position, in world units. X runs east, Z south and Y up, and a map's top-left corner is at x = 0, z = 0.
   A heading is in degrees, clockwise from north: 90 is east. */
typedef struct ebt_point {
    float x;
    float y;
    float z;
} ebt_point;

/* The square of the host's `cell_size` under a position. Without a map, x and z run from -16,384 to 16,383.
   Where a cell stands for a point, it means its middle, on the floor nearest the NPC's own.

   Every distance is in cells, and 3D. Between two who stand on a map's ground it is measured as on the map, so
   that a slope shortens nobody's reach, unless one is over twice as far above the other as it is away. */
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

    /* A function that takes a point may be given a place, or the other way round, and gets what it declares.
       A behaviour's parameter that is written as a cell stays a place if no map tells its floor. */
    EBT_TYPE_POINT = 6,

    EBT_TYPE_LIST = 0x100 /* combined with the type of its items */
};

typedef struct ebt_value {
    uint32_t type;  /* EBT_TYPE_*; says which member of `as` holds */
    uint32_t count; /* of `as.items` */
    union {
        double number;
        const char* name;
        ebt_cell place;
        ebt_npc npc;
        const struct ebt_value* items;
        const ebt_point* point; /* lasts as a name does */
    } as;
} ebt_value;

/* ---- Tasks, messages and stimuli ------------------------------------------------------------------- */

typedef struct ebt_task_place {
    uint32_t size;
    ebt_cell cell;
    float within;         /* how near counts as there */
    float wait;           /* seconds that the NPC stays */
    uint32_t has_heading; /* 1 has it face `heading` while it waits */
    float heading;

    /* With 1, `position` is the place, and the host fills in `cell`. It is passed over if `cell` is set, and is
       not the one under it, as in a copy whose cell has been changed. */
    uint32_t has_position;
    ebt_point position;
} ebt_task_place;

/* Needs a place or a target. With a target, the NPC visits the places and then makes for that character, and
   the task is done when the character is dead. */
typedef struct ebt_task {
    uint32_t size;
    uint32_t place_count;
    const ebt_task_place* places;
    uint32_t place_stride;
    uint32_t any_order; /* 1 visits the places by a short route */
    uint32_t loops;     /* 1 starts over after the last place */
    float seconds;      /* the time limit, from when the task starts; 0 is none */
    const char* kind;   /* this and `value` mean what a behaviour makes of them; may be null */
    double value;
    ebt_npc target;
} ebt_task;

enum {
    EBT_TO_ONE = 0,  /* the character `to` */
    EBT_TO_SIDE = 1, /* everyone of the side `side` */
    EBT_TO_ALL = 2
};

/* Texts may be null in one that is sent, and never are in one that is received. */
typedef struct ebt_message {
    uint32_t size;
    uint32_t audience; /* EBT_TO_*; a sender hears its own message only when it is the one addressed */
    ebt_npc from;      /* the host sets it for a thinker; may be 0 from a game */
    ebt_npc to;
    uint32_t side;
    float radius; /* unless 0, it reaches only those this near to where `from` stood, or else to `cell` */
    float delay;  /* seconds; with 0 it arrives at the next tick */

    /* These mean what the sender and the receiver agree on. */
    ebt_npc about;
    const char* kind; /* such as "help" */
    const char* text;
    ebt_cell cell;
    double value;

    uint32_t has_position; /* as in ebt_task_place. Received with 0, `position` is the cell's middle, on no
                              known floor */
    ebt_point position;
} ebt_message;

/* Something that everyone within `radius` senses at the next tick, walls or not, but for its source. */
typedef struct ebt_stimulus {
    uint32_t size;
    ebt_npc source;   /* the host sets it for a thinker; may be 0 from a game */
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
    EBT_HAPPENED_KILL = 1 << 2,        /* its hit killed someone */
    EBT_HAPPENED_TARGET_GONE = 1 << 3, /* its target died or left the world */
    EBT_HAPPENED_REFUSED = 1 << 4,     /* part of its intent was dropped, or its message in a flood */
    EBT_HAPPENED_MESSAGE = 1 << 5,     /* see the host's `message`; this brings a think forward */
    EBT_HAPPENED_STIMULUS = 1 << 6,    /* see the host's `stimulus`; so does this */
    EBT_HAPPENED_INTERRUPTED = 1 << 7, /* a hit, a status or the game broke off its action */

    EBT_HAPPENED_CLAIM_CHANGED = 1 << 8, /* the game moved what it had claimed, or took it away */

    EBT_HAPPENED_AFFECTED = 1 << 9, /* another changed its variables or gave it a status; see `affected_by` */
    EBT_HAPPENED_MISSED = 1 << 10   /* its action worked, but touched nobody */
};

enum {
    EBT_MOVEMENT_IDLE = 0,
    EBT_MOVEMENT_UNDER_WAY = 1,
    EBT_MOVEMENT_ARRIVED = 2, /* there, or as near as others leave room for */
    EBT_MOVEMENT_BLOCKED = 3, /* someone is in the way, or its body is stuck; it keeps trying */
    EBT_MOVEMENT_NO_PATH = 4
};

enum {
    EBT_CAST_NONE = 0,
    EBT_CAST_OK = 1,
    EBT_CAST_BUSY = 2,    /* another action is under way */
    EBT_CAST_UNKNOWN = 3, /* not one of this NPC's actions */
    EBT_CAST_CANNOT_PAY = 4,
    EBT_CAST_NO_TARGET = 5,
    EBT_CAST_OUT_OF_REACH = 6, /* the target is too far, or hidden */
    EBT_CAST_COOLING_DOWN = 7,
    EBT_CAST_BLOCKED = 8 /* by a status */
};

typedef struct ebt_senses {
    uint32_t size;
    ebt_npc self;
    uint32_t slot;     /* its place in its lane: small, and fixed from `add` to `remove` */
    uint32_t happened; /* EBT_HAPPENED_* since its last think */
    ebt_cell cell;
    float hp;
    float max_hp;

    uint32_t enemies;   /* how many it lists of those that it saw at its last look; see `sees_more` */
    uint32_t attackers; /* how many of those have it as their target */
    ebt_npc nearest_enemy;
    float enemy_distance; /* to `nearest_enemy`; 0 without one */

    ebt_npc target; /* the standing target, for as long as it lives */
    float target_distance;
    ebt_cell target_cell;
    uint32_t target_seen; /* 1 if the target is an enemy that it sees, listed or not */
    ebt_npc hit_by;       /* who hurt it last, by damage or otherwise, while that character lives */

    uint32_t movement;  /* EBT_MOVEMENT_*: how the standing move goes */
    uint32_t cast;      /* EBT_CAST_*: how the action asked for at its last think went */
    ebt_action casting; /* the action under way */
    float attack_range; /* of its longest attack; 0 if it has none */

    uint32_t task;           /* a number that differs for each of its tasks; 0 without one */
    float task_seconds_left; /* FLT_MAX without a time limit */
    ebt_cell task_place;     /* the next place of the task */

    const float* variables;      /* indexed by ebt_variable */
    const float* maxima;         /* likewise; 0 for a variable that its character lacks */
    const ebt_value* parameters; /* in the order in which the behaviour declares them */
    const void* settings;        /* what `configure` made of those; both change if a name gets a new NPC */

    uint32_t side;
    float heading;            /* from 0 up to 360 */
    ebt_npc last_enemy;       /* the last that it saw, and its target before others; 0 once that one is dead */
    ebt_cell last_enemy_cell; /* where it saw that one last */
    float last_enemy_seconds; /* how long ago */

    uint32_t sees_more; /* 1 if it saw more enemies than its character's `listed`. `count_seen` counts them */

    /* The points that `cell`, `target_cell`, `last_enemy_cell` and `task_place` lie under. One who steps over
       the grid is in the middle of its cell, though it is drawn on its way there. */
    ebt_point position;
    ebt_point target_position;
    ebt_point last_enemy_position;
    ebt_point task_position;

    uint32_t is_new; /* 1 from `add` to its first think, and so also after a load or a reload */

    ebt_npc affected_by; /* with EBT_HAPPENED_AFFECTED, the last who did so, for good or ill; or else 0 */
} ebt_senses;

enum {
    EBT_CHARACTER_VILLAGER = 1,
    EBT_CHARACTER_GUARD = 2,
    EBT_CHARACTER_ENEMY = 3,
    EBT_CHARACTER_BOSS = 4,
    EBT_CHARACTER_BEAST = 5
};

enum { EBT_RELATION_ENEMY = 1, EBT_RELATION_ALLY = 2, EBT_RELATION_NEUTRAL = 4, EBT_RELATION_ANY = 7 };

/* Another character, as the thinker perceives it. */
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
    EBT_EFFECT_COST = 1,      /* paid at the start; its amount is negative */
    EBT_EFFECT_ON_CASTER = 2, /* when the action works */
    EBT_EFFECT_ON_TARGET = 3, /* likewise */
    EBT_EFFECT_BACKFIRE = 4   /* on the caster */
};

typedef struct ebt_effect {
    uint32_t size;
    uint32_t kind; /* EBT_EFFECT_* */
    ebt_variable variable;
    float amount; /* added to the variable */
} ebt_effect;

/* Whom an area hits. The first three are the caster's relations to others. */
enum { EBT_HITS_ENEMIES = 1, EBT_HITS_ALLIES = 2, EBT_HITS_NEUTRALS = 4, EBT_HITS_CASTER = 8 };

typedef struct ebt_action_info {
    uint32_t size;
    ebt_action action;
    float seconds;
    float range;
    float success; /* what is left of 1 after this and `backfire` is the chance of a fizzle */
    float backfire;
    const ebt_effect* effects;
    uint32_t effect_count;
    uint32_t effect_stride;

    float cooldown; /* seconds from one start to the next, at least */
    float radius;   /* of its area; 0 if it has none */
    float cone;     /* degrees, for an area that spreads from the caster; 0 for a circle around the target */
    uint32_t hits;  /* EBT_HITS_*; 0 without an area */
    uint32_t interruptible; /* 1 if damage breaks it off */
    uint32_t status_count;  /* how many it gives, to its caster and to its targets */
} ebt_action_info;

/* What a character can do in a fight. A target loses the listed hp × the caster's `attack` × its intent's
   `damage_scale` ÷ the target's `defense`. The arrays last as long as the character does. */
typedef struct ebt_fighter {
    uint32_t size;
    ebt_npc npc;
    float attack;
    float defense;
    const ebt_action_info* actions;
    uint32_t action_count;
    uint32_t action_stride;
    ebt_action casting; /* the action under way */
} ebt_fighter;

enum { EBT_BLOCKS_MOVE = 1 << 0, EBT_BLOCKS_CAST = 1 << 1, EBT_BLOCKS_SEE = 1 << 2 };

/* A status that a character has, such as a stun. */
typedef struct ebt_status_info {
    uint32_t size;
    uint32_t blocks; /* EBT_BLOCKS_* */
    const char* name;
    float seconds_left; /* FLT_MAX for one that lasts until it is cleared */
    ebt_npc by;         /* who gave it; may be 0, dead or gone */
} ebt_status_info;

/* What an action would do if it were started now and worked, with everyone standing still. A neutral whom the
   caster aims at counts as an enemy, and all others but enemies are friends. */
typedef struct ebt_forecast {
    uint32_t size;
    uint32_t enemies; /* how many it hits */
    uint32_t friends;
    float damage; /* the hp that the enemy aimed at loses, however few it has */
    float splash; /* the hp that the other enemies lose, less those that friends lose; healing is the reverse */
    int32_t kills; /* of the other enemies, less those of friends */

    /* The worth of its statuses, and of the casts that it breaks off, as seconds in which the caster could
       attack and not be answered. It is negative if they do more harm than good. */
    float seconds_won;

    float undisturbed; /* the chance that no hit interrupts it */
} ebt_forecast;

/* A cell, as a mover sees it. */
typedef struct ebt_ground {
    uint32_t size;
    float height; /* world units */
    ebt_cell cell;
    const char* kind; /* of terrain */
    float cost;       /* the mover's, from 0.01 to 1,000, or infinity */
    float slip;       /* the chance that a step from here goes to the left instead; the same to the right */
    float hazard;     /* the hp lost by each step onto it */
} ebt_ground;

/* The slot of an object that an NPC holds. */
typedef struct ebt_claim {
    uint32_t size;
    uint32_t slot; /* which of the object's, from 0 */
    const char* object;
    const char* tag; /* that it asked for; empty if the game gave it the slot */
    ebt_cell cell;   /* the slot's place. One who goes there, with a `distance` of 0, gets onto it */
    ebt_point position;
    uint32_t arrived; /* 1 while it stands on that place */
} ebt_claim;

/* What a character makes of an enemy. */
typedef struct ebt_awareness {
    uint32_t size;
    ebt_npc npc;      /* the enemy; 0 if it is aware of none */
    float level;      /* from 0 to 1 */
    uint32_t noticed; /* 1 from when the level reaches 1, until it has faded to 0 */
    ebt_cell cell;    /* where it last glimpsed that one */
    ebt_point position;
} ebt_awareness;

/* ---- Squads ---------------------------------------------------------------------------------------- */

enum { EBT_FORMATION_COLUMN = 0, EBT_FORMATION_LINE = 1, EBT_FORMATION_WEDGE = 2, EBT_FORMATION_RING = 3 };

/* A squad, as one of its members knows it. */
typedef struct ebt_squad {
    uint32_t size;
    uint32_t member_count;
    const char* name;
    const ebt_npc* members; /* the living, by rank: the leader is first */
    uint32_t rank;          /* this one's index among them; `member_count` while it is dead */

    uint32_t formation; /* EBT_FORMATION_* */
    float spacing;      /* cells */
    ebt_point place;    /* where the formation has this one now */
    uint32_t formed;    /* 1 if all who keep formation are in their places, or as near as they can get */

    uint32_t tokens;     /* how many may attack one target at once; 0 is any number */
    float token_seconds; /* how long a turn with a token lasts */
    ebt_npc token;       /* the target that this one holds a token for, or 0 */
} ebt_squad;

/* Whose blackboard. For an NPC that has no squad, both mean its side's. */
enum { EBT_BOARD_SQUAD = 0, EBT_BOARD_SIDE = 1 };

enum {
    EBT_WRITE_SET = 0, /* a value of EBT_TYPE_NONE erases the entry */
    EBT_WRITE_ADD = 1  /* of a number. An entry that is no number counts as 0 */
};

/* ---- Asking for a place ---------------------------------------------------------------------------- */

enum {
    EBT_LAYOUT_GRID = 0,   /* points `spacing` apart, in rows and columns */
    EBT_LAYOUT_RING = 1,   /* points `spacing` apart, on circles as far apart, from `radius` inwards */
    EBT_LAYOUT_OBJECTS = 2 /* the objects that have the tag */
};

enum {
    EBT_OF_SELF = 0,
    EBT_OF_SUBJECT = 1, /* the point that the question is about */
    EBT_OF_ENEMIES = 2, /* the nearest 8 that it saw at its last look */
    EBT_OF_ALLIES = 3   /* the nearest 16, seen or not, each at the place that it holds if it holds one */
};

enum {
    EBT_MEASURE_DISTANCE = 0,  /* cells, to the nearest */
    EBT_MEASURE_PATH_COST = 1, /* of the asker's way there. It takes only `max`, and a weight of 0 or less */
    EBT_MEASURE_HIDDEN = 2,    /* the share, from 0 to 1, of those who would have no line of sight to it */
    EBT_MEASURE_IN_SIGHT = 3,  /* the share of those who would have one */
    EBT_MEASURE_SHELTER = 4,   /* 1 if it could step from there to a cell that is hidden from all, or else 0 */
    EBT_MEASURE_HEIGHT = 5,    /* world units above the highest */

    /* The least of the angles at the subject between the place and each, from 0 to 180 degrees. For the subject
       itself that is the way that it faces, if it is an enemy in sight. */
    EBT_MEASURE_ANGLE = 6,
    EBT_MEASURE_RANDOM = 7 /* from 0 to 1 */
};

/* Measures each candidate, drops those that are out of bounds, and adds weight × value to the others' scores.
   One that has nobody to measure by does nothing. HIDDEN, IN_SIGHT and SHELTER need a value of 1 if they have
   neither a bound nor a weight. */
typedef struct ebt_criterion {
    uint32_t size;
    uint32_t measure; /* EBT_MEASURE_* */
    uint32_t of;      /* EBT_OF_* */
    float weight;     /* above 0 prefers high values, and below 0 low ones */
    uint32_t has_min;
    float min;
    uint32_t has_max;
    float max;
    uint32_t has_ideal; /* 1 scores -weight × how far the value is from `ideal` */
    float ideal;
    uint32_t has_enough; /* 1 scores a value above `enough` as that */
    float enough;
} ebt_criterion;

/* What a file in `queries` says, made in code. Lengths are in cells. */
typedef struct ebt_place_query {
    uint32_t size;
    uint32_t layout; /* EBT_LAYOUT_* */
    const char* tag;
    uint32_t around; /* EBT_OF_*: self or subject */
    float radius;    /* candidates lie from `inner` to `radius` cells away; at most 4,096 of them */
    float inner;
    float spacing; /* 1 or more; 0 means 1 */
    float apart;   /* the answer is this far at least from places that others hold; 1 to 16, and 0 means 1 */
    uint32_t criterion_count; /* up to 16 */
    const ebt_criterion* criteria;
    uint32_t criterion_stride;
} ebt_place_query;

typedef struct ebt_place_question {
    uint32_t size;
    const char* name; /* of a file in `queries`; with a `query` only tools read it, and it may be null */
    const ebt_place_query* query; /* may be null */
    ebt_point subject;            /* such as where an enemy is, or was */
} ebt_place_question;

enum { EBT_ASKING_NONE = 0, EBT_ASKING_WAITING = 1, EBT_ASKING_FOUND = 2, EBT_ASKING_NOWHERE = 3 };

/* The NPC holds the place for 2 seconds, and then for as long as that is its goal. Nobody else is given it. */
typedef struct ebt_place_answer {
    uint32_t size;
    uint32_t asking; /* EBT_ASKING_*: the rest is 0 unless one was found */
    ebt_cell cell;
    ebt_point position;
    float score;
    float path_cost; /* 0 unless the query measures it */
} ebt_place_answer;

/* ---- What an NPC decides --------------------------------------------------------------------------- */

enum {
    EBT_MOVE_STAND = 0,    /* standing still and casting nothing is rest */
    EBT_MOVE_TO = 1,       /* to within `distance` of `goal` */
    EBT_MOVE_FOLLOW = 2,   /* to within `distance` of `target`, and in sight of it */
    EBT_MOVE_FLEE = 3,     /* away from the enemies seen and the target, and towards its task where it can */
    EBT_MOVE_TASK = 4,     /* through the places of its task */
    EBT_MOVE_TO_POINT = 5, /* to within `distance` of `goal_position`; the host sets `goal` to its cell */
    EBT_MOVE_FORMATION = 6 /* keeps its place behind its squad's leader, at whatever speed that takes. The
                              leader stands, as does one without a squad */
};

enum { EBT_PACE_WALK = 0, EBT_PACE_RUN = 1 };

/* It turns at its character's turn rate. */
enum {
    EBT_FACE_AHEAD = 0,   /* its target, unless it flees; or else the way that it goes */
    EBT_FACE_HEADING = 1, /* `face_heading` */
    EBT_FACE_CELL = 2     /* `face_cell` */
};

/* Arrives holding what stands from the last think, so a behaviour writes only what it wants changed. */
typedef struct ebt_intent {
    uint32_t size;

    /* These stand until replaced. */
    uint32_t state; /* an index into the behaviour's `states` */
    uint32_t move;  /* EBT_MOVE_* */
    uint32_t pace;  /* EBT_PACE_* */
    ebt_cell goal;
    float distance;      /* 0 or more */
    ebt_npc target;      /* whom it follows and aims at; without one, an attack goes to the nearest enemy */
    float damage_scale;  /* 0 to 10, at first 1: multiplies the damage of the actions that it starts */
    float healing_scale; /* likewise for their healing */
    uint32_t face;       /* EBT_FACE_* */
    float face_heading;
    ebt_cell face_cell;

    /* These happen once, and arrive as 0. */
    ebt_action action; /* starts now; during a cast, the first different action waits its turn */
    uint32_t cancel;   /* 1 drops the action that waits, before `action` is considered */

    /* These stand too. */
    ebt_point goal_position;
    float speed; /* cells a second, up to 1,000; with 0 it is its character's speed at its `pace` */
} ebt_intent;

typedef struct ebt_host ebt_host;
typedef struct ebt_function ebt_function;

/* Some NPCs of one lane. `senses` and `intents` run in step; `memory` is indexed by each NPC's `slot`. */
typedef struct ebt_batch {
    uint32_t size;
    uint32_t count;
    uint32_t lane; /* below the host's `lane_count` */
    uint32_t tick;
    const ebt_host* host;
    const ebt_senses* senses;
    ebt_intent* intents;
    void* memory; /* aligned as `memory_size` allows, up to 16 bytes */
    uint32_t senses_stride;
    uint32_t intent_stride;
    uint32_t memory_stride;

    /* Null in `add`, and unless a tool keeps notes. Else each NPC has the behaviour's `notes_size` bytes, by
     * its `slot`. */
    void* notes;
} ebt_batch;

/* ---- What the host does for a plugin --------------------------------------------------------------- */

enum { EBT_LOG_DEBUG = 1, EBT_LOG_INFO = 2, EBT_LOG_WARNING = 3, EBT_LOG_ERROR = 4 };

/* What a lasting action is asked to do. It is started, then run once in each later think until it ends or is
   halted. */
enum { EBT_LASTING_START = 0, EBT_LASTING_RUN = 1, EBT_LASTING_HALT = 2 };

enum { EBT_OUTCOME_RUNNING = 0, EBT_OUTCOME_SUCCESS = 1, EBT_OUTCOME_FAILURE = 2 };

/* One NPC's use of a lasting action. */
typedef struct ebt_performance {
    uint32_t size;
    uint32_t step;    /* EBT_LASTING_* */
    void* memory;     /* the function's `memory_size` bytes, aligned to 8. The caller keeps them, and the host
                         zeroes them at the start */
    uint32_t outcome; /* EBT_OUTCOME_*: arrives as running, and the function sets it. A halt has none */
} ebt_performance;

/* One world's services. It outlives everything that a plugin makes for that world. */
struct ebt_host {
    uint32_t size;
    uint32_t tick_rate;  /* ticks in a second of game time */
    uint32_t lane_count; /* a behaviour's NPCs fill lanes from 0 up, whatever the number of threads */

    /* What the scenario allows a script: loop turns and calls in one think, and bytes for each of its lanes. */
    uint32_t script_work;
    uint64_t script_memory;

    /* Any phase. An optional table of functions by its versioned id, or null. It lives as the host does. */
    const void* (*extension)(const ebt_host* host, const char* id);

    /* Any phase. In setup these give an id to any name, known yet or not; in think, 0 for an unknown one. */
    ebt_variable (*variable_id)(const ebt_host* host, const char* name);
    ebt_action (*action_id)(const ebt_host* host, const char* name);

    /* Any phase. Null past the last id, or for a stale handle. Valid until the next setup call. */
    const char* (*variable_name)(const ebt_host* host, ebt_variable variable);
    const char* (*action_name)(const ebt_host* host, ebt_action action);
    const char* (*npc_name)(const ebt_host* host, ebt_npc npc);

    /* Any phase. The character of this name, dead or alive; or 0. */
    ebt_npc (*find_npc)(const ebt_host* host, const char* name);

    /* Any phase. Writes where a story's object is, and returns 1; or 0 if there is none of this name. */
    uint32_t (*find_object)(const ebt_host* host, const char* name, ebt_cell* cell);

    /* Any phase. The name of an object by its index from 0, or null past the last. */
    const char* (*object_name)(const ebt_host* host, uint32_t index);

    /* Any phase. The story's state: that hero's own, or for anyone else the world's. Empty without a story. */
    const char* (*story_state)(const ebt_host* host, ebt_npc npc);

    /* Any phase. 0 for an unknown name. A behaviour must ask in setup, or its loader must, for each
       EBT_FUNCTION_TICKING_THREAD function that it will call: its NPCs then think on that thread. */
    ebt_function_id (*function_id)(const ebt_host* host, const char* name);

    /* Any phase. A function's name, help and types; null past the last id. It lives as the host does. */
    const ebt_function* (*function)(const ebt_host* host, ebt_function_id function);

    /* Any phase. Which of `candidates` a misspelt `name` most likely means, the first of equals; or null.
       Letter case makes no difference. */
    const char* (*suggest)(const ebt_host* host, const char* name, const char* const* candidates,
                           uint32_t count);

    /* Setup. Tells the user something; EBT_LOG_ERROR fails the load. With a null `file`, the message points
       at the place that asked for this work, such as the NPC's line. `line` is 0 when unknown. */
    void (*report)(const ebt_host* host, uint32_t level, const char* file, uint32_t line, const char* message);

    /* Setup. The path of `folder`/`name`, beside the scenario or else among mods and the installed config.
       `extension` is added if `name` has none. Reports an error and gives null when there is no such file.
       The path is valid until the setup call returns. */
    const char* (*find_file)(const ebt_host* host, const char* folder, const char* name, const char* extension);

    /* Setup. A text file as UTF-8, whatever its encoding, valid until the setup call returns. Reports an
       error and gives null when it cannot be read. Read every file this way, so that the host knows of it. */
    const char* (*read_text)(const ebt_host* host, const char* path, size_t* length);

    /* Setup. The name of a file in `folder` by its index from 0, in the order of their bytes, and valid until
       the setup call returns. Null past the last, or if that is no folder. Subfolders are not listed. */
    const char* (*list_files)(const ebt_host* host, const char* folder, uint32_t index);

    /* The rest are for `add` and `think`. `npc` is the thinker's record, in the batch being served. */

    /* In [0, 1). Depends only on the seed, the NPC, the tick and `draw`: pass another `draw` for another. */
    double (*random)(const ebt_host* host, const ebt_senses* npc, uint32_t draw);

    /* Lists the characters it sees whose relation is among `relations`: enemies first, then nearest first,
       up to its character's `listed`. Returns how many were written. `more`, unless null, becomes 1 if it
       sees others too. Enemies come from its last look; asking for others casts rays now. */
    uint32_t (*seen)(const ebt_host* host, const ebt_senses* npc, uint32_t relations, ebt_sighting* out,
                     uint32_t stride, uint32_t capacity, uint32_t* more);

    /* Describes any living character, seen or not, up to `out->size`. Returns 0 if there is none such. */
    uint32_t (*inspect)(const ebt_host* host, const ebt_senses* npc, ebt_npc other, ebt_sighting* out);

    /* Another character's variable; 0 if that is private, or if there is no such character. */
    float (*variable_of)(const ebt_host* host, const ebt_senses* npc, ebt_npc other, ebt_variable variable);

    /* As `inspect`, for what a character, or the thinker itself, can do in a fight. */
    uint32_t (*fighter)(const ebt_host* host, const ebt_senses* npc, ebt_npc other, ebt_fighter* out);

    /* Describes a cell for its mover, up to `out->size`. Returns 0 where there is no ground, or no map. Without
       a map the next three say yes, and only going there tells whether there is a way. */
    uint32_t (*ground)(const ebt_host* host, const ebt_senses* npc, ebt_cell cell, ebt_ground* out);

    /* 1 if its mover can step from one cell to the next, whoever stands there now. */
    uint32_t (*can_step)(const ebt_host* host, const ebt_senses* npc, ebt_cell from, ebt_cell to);

    /* 1 if the ground there would bear it, whoever stands there now. */
    uint32_t (*can_stand)(const ebt_host* host, const ebt_senses* npc, ebt_cell cell);

    /* The cell nearest to `goal` that it has a way to, which is `goal` itself if it can. It goes by the map as
       it is in this tick. */
    ebt_cell (*nearest_reachable)(const ebt_host* host, const ebt_senses* npc, ebt_cell goal);

    /* 1 if it would see someone of its own height there. */
    uint32_t (*can_see)(const ebt_host* host, const ebt_senses* npc, ebt_cell cell);

    /* EBT_CAST_*: what would come of asking for `action` on `target` now. */
    uint32_t (*can_cast)(const ebt_host* host, const ebt_senses* npc, ebt_action action, ebt_npc target);

    /* What its selector would do about the target of `intent`, at that intent's scales; 0 for nothing.
       It chooses among the `count` actions of `allowed`, or among all of the NPC's if that is null. */
    ebt_action (*choose_action)(const ebt_host* host, const ebt_senses* npc, const ebt_intent* intent,
                                const ebt_action* allowed, uint32_t count);

    /* What has reached it since its last think, oldest first, by an index from 0; null past the last.
       Valid until `think` returns. */
    const ebt_message* (*message)(const ebt_host* host, const ebt_senses* npc, uint32_t index);
    const ebt_stimulus* (*stimulus)(const ebt_host* host, const ebt_senses* npc, uint32_t index);

    /* The task that it is on, as it was given; or null. Valid until `think` returns. */
    const ebt_task* (*task)(const ebt_host* host, const ebt_senses* npc);

    /* The next five give null, or else why the request makes no sense, which is valid until the next call.
       They copy what they are given, and take effect in this tick's act phase, in the order of the calls. */

    const char* (*send)(const ebt_host* host, const ebt_senses* npc, const ebt_message* message);
    const char* (*stimulate)(const ebt_host* host, const ebt_senses* npc, const ebt_stimulus* stimulus);

    /* Puts a sub-goal in front of its task, which goes on afterwards, and whose time runs meanwhile. */
    const char* (*push_task)(const ebt_host* host, const ebt_senses* npc, const ebt_task* task);

    /* Ends its task as done. */
    const char* (*finish_task)(const ebt_host* host, const ebt_senses* npc);

    /* Calls a named function, having checked the arguments. A query answers at once, in `result`, which may be
       null; a name or a list in it is valid until the next call. `intent` is the thinker's. */
    const char* (*call)(const ebt_host* host, const ebt_senses* npc, ebt_intent* intent,
                        ebt_function_id function, const ebt_value* arguments, uint32_t count,
                        ebt_value* result);

    /* Each becomes an event in this tick's act phase. The text is copied. */
    void (*say)(const ebt_host* host, const ebt_senses* npc, const char* text);
    void (*log)(const ebt_host* host, const ebt_senses* npc, const char* text);

    /* Stops this NPC for good, and drops its intent. The rest of the batch goes on. */
    void (*fault)(const ebt_host* host, const ebt_senses* npc, const char* message);

    /* How many characters it sees whose relation is among `relations`, however few `seen` can list. Unless
       `target` is 0, only those count who have that target. It casts rays now, at all but the enemies listed,
       and at no enemy unless the NPC `sees_more`. */
    uint32_t (*count_seen)(const ebt_host* host, const ebt_senses* npc, uint32_t relations, ebt_npc target);

    /* The middle of a cell, on the floor nearest to its own. */
    ebt_point (*point_at)(const ebt_host* host, const ebt_senses* npc, ebt_cell cell);

    /* 1 if it would see someone of its own height whose feet are there. */
    uint32_t (*can_see_point)(const ebt_host* host, const ebt_senses* npc, ebt_point point);

    /* Any phase. As `find_object`. One that has only a cell, and no map under it, is at the height 0. */
    uint32_t (*object_position)(const ebt_host* host, const char* name, ebt_point* position);

    /* Any phase. The side of a cell, in world units. */
    float (*cell_size)(const ebt_host* host);

    /* For `add` and `think`. As `call`, for one step of a lasting action, which `call` refuses. A halt has no
       arguments. */
    const char* (*perform)(const ebt_host* host, const ebt_senses* npc, ebt_intent* intent,
                           ebt_function_id function, const ebt_value* arguments, uint32_t count,
                           ebt_performance* performance);

    /* Any phase. A name of the kind "status", "tag" or "query" by its index from 0; null past the last. It is
       valid until the next setup call. */
    const char* (*name_at)(const ebt_host* host, const char* kind, uint32_t index);

    /* Setup. Null if that is such a name, or if the file is being checked without a scenario. Or else a message
       that offers the nearest, and is valid until the next call. */
    const char* (*check_name)(const ebt_host* host, const char* kind, const char* name);

    /* For `add` and `think`, and as `send`. Asks for the nearest free slot that it can reach, of an object with
       this tag. It keeps the one that it holds if that has the tag, and else gives it up. The request stands
       until its next think, when `claimed` has the answer. Whoever has asked in vain for longest goes first. */
    const char* (*claim)(const ebt_host* host, const ebt_senses* npc, const char* tag);

    /* Likewise. Gives up its slot, or its request for one. */
    const char* (*release)(const ebt_host* host, const ebt_senses* npc);

    /* Describes the slot that it holds, up to `out->size`, unless `out` is null. Returns 0 if it holds none, as
       it does as soon as it has given it up. The texts are valid until `think` returns. */
    uint32_t (*claimed)(const ebt_host* host, const ebt_senses* npc, ebt_claim* out);

    /* Any phase. How many slots with this tag nobody holds, wherever they are. */
    uint32_t (*free_slots)(const ebt_host* host, const char* tag);

    /* The next five are for `add` and `think`. What the last three ask for is done in the act phase. */

    /* Describes its awareness of an enemy, up to `out->size`. With 0 for `other`, that is the one whom it
       suspects most, of those that it does not list. Returns 0 if there is none such. */
    uint32_t (*awareness)(const ebt_host* host, const ebt_senses* npc, ebt_npc other, ebt_awareness* out);

    /* Describes its squad, up to `out->size` and until `think` returns. Returns 0 if it has none. */
    uint32_t (*squad)(const ebt_host* host, const ebt_senses* npc, ebt_squad* out);

    /* As `send`. `formation` is one of EBT_FORMATION_*. Without a squad, it does nothing. */
    const char* (*set_formation)(const ebt_host* host, const ebt_senses* npc, uint32_t formation,
                                 float spacing);

    /* Joins the queue for a token to attack `target`, or stays in it. With 0, it gives up its token or its
       place in the queue. */
    void (*ask_token)(const ebt_host* host, const ebt_senses* npc, ebt_npc target);

    /* As `send`. `board` is one of EBT_BOARD_*, and `write` of EBT_WRITE_*. The value is a number, a boolean, a
       name, a place, a point or an NPC. Of those who set one key in a tick, the first in the order of acting
       wins, with its last value. All that is added in that tick then goes on top. */
    const char* (*write_board)(const ebt_host* host, const ebt_senses* npc, uint32_t board, const char* key,
                               const ebt_value* value, uint32_t write);

    /* For `add` and `think`. An entry as it was before this tick's thinking, valid until `think` returns. It
       has EBT_TYPE_NONE if there is none such. */
    void (*read_board)(const ebt_host* host, const ebt_senses* npc, uint32_t board, const char* key,
                       ebt_value* out);

    /* The next five are for `add` and `think`. This asks for the best place, in place of its last question, and
       gives null or a refusal as `send` does. The answer comes at a later tick, within the budget. To ask by
       the same query again while that is being worked out changes nothing. */
    const char* (*ask_place)(const ebt_host* host, const ebt_senses* npc, const ebt_place_question* question);

    /* EBT_ASKING_*: how its last question stands. Unless `out` is null, it is filled up to `out->size`. */
    uint32_t (*place_answer)(const ebt_host* host, const ebt_senses* npc, ebt_place_answer* out);

    /* 1 if nothing lies between the eyes of two of its own height whose feet are there, however far apart. */
    uint32_t (*line_of_sight)(const ebt_host* host, const ebt_senses* npc, ebt_point from, ebt_point to);

    /* What its mover's path costs, in cells of plain ground; infinity if there is none. It searches now, for at
       most 4,096 nodes. If those are too few, or the routes are not Ebertan's own, it gives the least that the
       path could cost. `is_known`, unless null, then becomes 0, and otherwise 1. */
    float (*path_cost)(const ebt_host* host, const ebt_senses* npc, ebt_point from, ebt_point to,
                       uint32_t* is_known);

    /* World units above the ground; 0 where there is no obstacle, or no map. */
    float (*obstacle_height)(const ebt_host* host, ebt_cell cell);
    /* For `add` and `think`. Describes a status of a living character, or of the thinker, by its index from 0,
       oldest first, up to `out->size`. Returns 0 past the last. The name is valid until `think` returns. */
    uint32_t (*status)(const ebt_host* host, const ebt_senses* npc, ebt_npc other, uint32_t index,
                       ebt_status_info* out);

    /* Likewise. The seconds until that character may start the action again; 0 if it may now. */
    float (*cooldown)(const ebt_host* host, const ebt_senses* npc, ebt_npc other, ebt_action action);

    /* Likewise. Foresees one of its own actions, at the target and the scales of `intent`, up to `out->size`.
       Returns 0 if it has no such action. It casts a ray for each character in an area. */
    uint32_t (*forecast)(const ebt_host* host, const ebt_senses* npc, const ebt_intent* intent,
                         ebt_action action, ebt_forecast* out);

    /* For `add` and `think`. Says in a few words why it acts as it now does, such as "mobbed: 3 attackers".
       Give it in the think that changes the state. Tools show it until the next reason, or the next state. The
       first EBT_REASON_BYTES are copied, and it is no part of the world's hash. */
    void (*because)(const ebt_host* host, const ebt_senses* npc, const char* reason);

    /* For `think`. Says that its thinks before the tick `until` would do nothing, unless there is news. The
       host may then skip them, and its intent stands. News is whatever sets `happened`, an enemy in sight, a
       change of `movement`, and any order of the game's that concerns it. The host may also wake it for no
       reason, as after a load, so the behaviour must act the same whether or not it is let sleep. */
    void (*sleep)(const ebt_host* host, const ebt_senses* npc, uint32_t until);
};

enum { EBT_REASON_BYTES = 56 };

enum {
    EBT_GIVE_LAST = 0,    /* at the end of the queue */
    EBT_GIVE_INSTEAD = 1, /* cancels all that the NPC has */
    EBT_GIVE_FIRST = 2    /* as a sub-goal */
};

/* What a task script, or a command in the act phase, can do to the world. Each function gives null, or else
   why it did nothing, which is valid until the next call. */
typedef struct ebt_director {
    uint32_t size;

    /* As the host's `inspect`, without a relation or a distance. */
    const char* (*inspect)(const ebt_host* host, ebt_npc npc, ebt_sighting* out);

    const char* (*give_task)(const ebt_host* host, ebt_npc npc, const ebt_task* task, uint32_t how);
    const char* (*cancel_tasks)(const ebt_host* host, ebt_npc npc);
    const char* (*get_variable)(const ebt_host* host, ebt_npc npc, ebt_variable variable, float* value);

    /* The value is kept from 0 to the character's maximum. */
    const char* (*set_variable)(const ebt_host* host, ebt_npc npc, ebt_variable variable, float value);

    const char* (*send)(const ebt_host* host, const ebt_message* message);
    const char* (*stimulate)(const ebt_host* host, const ebt_stimulus* stimulus);
    const char* (*say)(const ebt_host* host, ebt_npc npc, const char* text);

    /* Tells the story that `npc`, who may be 0, did `event` ("arrive", "kill" or "use") to an object. */
    const char* (*raise)(const ebt_host* host, const char* object, const char* event, ebt_npc npc);

    /* Gives a status that the scenario or an actions file has. With 0 `seconds` it lasts as long as that says,
       and with FLT_MAX or more until it is cleared. `by` may be 0. The dead get none. */
    const char* (*give_status)(const ebt_host* host, ebt_npc npc, const char* status, float seconds,
                               ebt_npc by);

    /* Ends it, if the NPC has it. Null ends them all. */
    const char* (*clear_status)(const ebt_host* host, ebt_npc npc, const char* status);
} ebt_director;

/* The host's extension for reading XML, so that decoding, numbers and messages are the same as in its own
   files. Setup only. Every fault is reported with its file and line, and fails the load. */
#define EBT_EXTENSION_XML "ebt.xml/1"

typedef struct ebt_xml ebt_xml; /* an element; it and its texts are valid until the setup call returns */

typedef struct ebt_xml_reader {
    uint32_t size;

    /* The file's root element, which must be named `root`; or null. When the setup call returns, the host
       reports each element and attribute that was never asked for as unknown. */
    ebt_xml* (*open)(const ebt_host* host, const char* path, const char* root);

    /* The first child named `name` after `previous`, or from the start if that is null; or null. */
    ebt_xml* (*child)(ebt_xml* element, const char* name, ebt_xml* previous);

    /* An attribute, or the element's own text if `attribute` is null. Null when absent. */
    const char* (*text)(ebt_xml* element, const char* attribute);

    /* Likewise, as a number from `min` to `max`. `fallback` when it is absent, or bad. */
    double (*number)(ebt_xml* element, const char* attribute, double fallback, double min, double max);

    /* As the host's `report`, at the element's line. */
    void (*report)(ebt_xml* element, uint32_t level, const char* message);

    /* For a file in which the order or the names are not known ahead. A child, or the name of an attribute, by
       its index from 0; null past the last. A child that is got so counts as asked for. */
    ebt_xml* (*child_at)(ebt_xml* element, uint32_t index);
    const char* (*attribute_at)(ebt_xml* element, uint32_t index);

    const char* (*name)(ebt_xml* element);
    uint32_t (*line)(ebt_xml* element);

    /* Of two children of one element: 1 if the first is written before the second. */
    uint32_t (*precedes)(ebt_xml* first, ebt_xml* second);
} ebt_xml_reader;

/* ---- What a plugin offers -------------------------------------------------------------------------- */

/* A setting that XML can give each NPC. The host parses and checks it. */
typedef struct ebt_parameter {
    uint32_t size;
    uint32_t type; /* EBT_TYPE_* */
    const char* name;
    const char* fallback; /* as XML would spell it; with null, an unset parameter has EBT_TYPE_NONE */
    const char* help;
    double min; /* the range of a number, unless both are 0 */
    double max;

    /* Null, or a kind that the host's `name_at` lists. A name that is not among those is then refused. */
    const char* names;
} ebt_parameter;

enum {
    EBT_FIELD_BYTES = 0, /* anything else, such as a struct; it is carried over only while its `layout` holds */
    EBT_FIELD_UNSIGNED = 1, /* of 1, 2, 4 or 8 bytes */
    EBT_FIELD_SIGNED = 2,   /* likewise */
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
    uint64_t layout;     /* for EBT_FIELD_BYTES: as a behaviour's `memory_layout`, of one item */
} ebt_field;

/* What a behaviour keeps outside the host's memory, for one NPC or for all, on its way into or out of a save,
   a snapshot or a reload. */
typedef struct ebt_memento ebt_memento;
struct ebt_memento {
    uint32_t size;
    ebt_npc npc; /* 0 for what the instance's NPCs share, which comes first; then `lane` and `slot` are 0 */
    uint32_t lane;
    uint32_t slot;

    /* In `save`: appends. The bytes must be the same on every platform, and for every equal state. */
    void (*write)(ebt_memento* memento, const void* bytes, size_t count);

    /* In `restore`: all that was written, and the behaviour's `memory_version` at the time. */
    const void* bytes;
    size_t byte_count;
    uint32_t version;

    const char* failure; /* the behaviour sets it if it fails; it must last until the next call */

    /* 1 for a snapshot of a behaviour with EBT_BEHAVIOUR_RESTORES_IN_PLACE. The bytes then come back to the
       instance that wrote them, unharmed, so they need be neither portable nor checked. */
    uint32_t in_place;
};

enum {
    /* To go back to a snapshot, the host keeps the instance. It calls `remove` for each NPC that the snapshot
       lacks, and `add` for each that only the snapshot has, discarding its requests, intents and faults. Then
       it calls `restore` for what the NPCs share, and for every NPC, even where `save` wrote nothing. Each must
       replace all that the instance holds of that part, and may fail only for lack of memory. A snapshot from
       before the instance had any NPC gives no shared bytes: the instance must then be as it was created. */
    EBT_BEHAVIOUR_RESTORES_IN_PLACE = 1 << 0,

    /* An NPC whose state is gone after a reload or a load keeps its memory and its intent, in the state in
       which it would start, and the behaviour finds its place from that memory. Otherwise it starts afresh. */
    EBT_BEHAVIOUR_OUTLIVES_STATES = 1 << 1
};

/* A state, a node or a lasting action that is active. */
typedef struct ebt_active {
    uint32_t size;
    uint32_t depth; /* how many of those before it hold it */
    const char* name;
    const char* kind; /* "state", "parallel", "action", or the type of a tree's node */
    const char* file; /* where it is written; may be null */
    uint32_t line;
} ebt_active;

enum {
    EBT_NODE_IDLE = 0, /* the think did not come to it, or halted it */
    EBT_NODE_RUNNING = 1,
    EBT_NODE_SUCCESS = 2,
    EBT_NODE_FAILURE = 3,
    EBT_NODE_SKIPPED = 4
};

/* A node of a tree, and how an NPC's last think left it. */
typedef struct ebt_node {
    uint32_t size;
    uint32_t depth; /* 0 for a root */
    const char* name;
    const char* kind; /* its type */
    const char* file; /* where it is written; may be null */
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

/* What a behaviour tells of one NPC. The functions copy what they are given. */
typedef struct ebt_explanation ebt_explanation;
struct ebt_explanation {
    uint32_t size;
    uint32_t state; /* that of its intent */
    const ebt_host* host;
    const void* memory;

    void (*active)(ebt_explanation* explanation, const ebt_active* active); /* outermost first, in order */
    void (*cause)(ebt_explanation* explanation, const ebt_cause* cause); /* of its last change; once at most */
    void (*saw)(ebt_explanation* explanation, const char* name,
                const char* text); /* a value behind the cause */

    /* One of its own variables. A behaviour that explains itself shows these in place of its `fields`. */
    void (*variable)(ebt_explanation* explanation, const char* name, const char* text);

    /* Every node of each tree that is active, each before those within it. */
    void (*node)(ebt_explanation* explanation, const ebt_node* node);

    const void* notes; /* as its last think left them; or null */
    uint32_t wanted;   /* EBT_EXPLAIN_*: a part that is not among these may be left out, to save time */
};

/* The time that has gone on one line of a script. */
typedef struct ebt_line_cost {
    uint32_t size;
    uint32_t line;
    const char* file;
    uint64_t nanoseconds; /* timing slows a script, so compare these only with each other */
} ebt_line_cost;

/* A behaviour's extension for timing its script line by line. Setup only. It changes nothing that NPCs do. */
#define EBT_EXTENSION_LINES "ebt.lines/1"

typedef struct ebt_line_timer {
    uint32_t size;

    /* With 1 it starts to count from zero, and with 0 it stops. */
    void (*time)(void* instance, uint32_t on);

    /* A line that has taken any time, by its index from 0, in any order; null past the last. It is valid until
       the next call. Asking for index 0 adds up the lanes anew. */
    const ebt_line_cost* (*line)(void* instance, uint32_t index);
} ebt_line_timer;

/* Only `name`, `states` and `think` are required. */
typedef struct ebt_behaviour {
    uint32_t size;
    uint32_t state_count;
    const char* name;
    const char* help;
    const char* const* states; /* an NPC starts in the first, unless XML names another */

    const ebt_parameter* parameters;
    uint32_t parameter_count;
    uint32_t parameter_stride;

    /* The host keeps this many bytes for each NPC, zeroed at first. It may move or copy them between calls,
       so they must hold no pointer. Raise the version whenever their layout changes. */
    uint32_t memory_size;
    uint32_t memory_version;

    void* data; /* passed to `create`; it is the instance if there is no `create` */

    /* Setup. Makes the one instance for a world, when the first NPC needs it. */
    ebt_status (*create)(void* data, const ebt_host* host, void** instance);
    void (*destroy)(void* instance);

    /* Setup. Turns a set of parameter values, which many NPCs may share, into their `settings`. The instance
       owns the result until `release` or `destroy`, and `parameters` stays valid as long. */
    ebt_status (*configure)(void* instance, const ebt_value* parameters, const void** settings);

    /* Setup. These NPCs join, or start afresh after a respawn. They may already write their intents. The host
       serves it as it does `think`, so look up names and files before. Failure faults them all. */
    ebt_status (*add)(void* instance, const ebt_batch* batch);

    /* Setup. The NPC in this slot has died, faulted or left. Not called for those that remain at `destroy`. */
    void (*remove)(void* instance, uint32_t lane, uint32_t slot);

    /* Once a tick on the ticking thread, before any lane thinks: the place to change what lanes share.
       Failure faults all of the behaviour's NPCs. */
    ebt_status (*prepare)(void* instance, uint32_t tick);

    /* Decides for `batch->count` NPCs of one lane. Think phase, any thread, never twice at once for one lane.
       Failure faults the whole batch; the host's `fault` stops one NPC. */
    ebt_status (*think)(void* instance, const ebt_batch* batch);

    /* Setup. The bytes that the instance holds for its NPCs outside the host's memory, for the cost table. */
    uint64_t (*bytes_held)(void* instance);

    /* Setup. An optional table of functions by its versioned id, such as EBT_EXTENSION_LINES; or null. */
    const void* (*extension)(void* instance, const char* id);

    /* Null, or for each state the animation that its state event names, or null. A character's XML wins. */
    const char* const* animations;

    /* Setup. For a behaviour that keeps memory of its own. Loading a save, going back to a snapshot and
       reloading the behaviour each make a new instance, call `add` and discard its requests and intents, and
       then call `restore` wherever `save` wrote anything. A failure of either refuses the whole, and leaves the
       world as it was. Each NPC keeps its lane and its slot. */
    ebt_status (*save)(void* instance, ebt_memento* memento);
    ebt_status (*restore)(void* instance, ebt_memento* memento);

    /* Setup. Brings one NPC's saved memory, of another version or size, into `memory`, which is as `add` left
       it. Without this, or if it fails, the NPC starts its behaviour afresh, and a warning says so. */
    ebt_status (*migrate)(void* instance, uint32_t old_version, const void* old_memory, uint32_t old_size,
                          void* memory);

    /* Setup. No NPC has these settings any more, so they and their parameters are freed. Not called for those
       that remain at `destroy`. With `configure` but without this, every set is kept until then. */
    void (*release)(void* instance, const void* settings);

    /* A number that changes with the memory's layout, and is the same on every platform; 0 is unknown. Saved
       memory of another layout is never taken as it is, whatever its version. */
    uint64_t memory_layout;

    /* The memory's parts. Saved memory that lists its own is carried over by their names, with no `migrate`,
       and tools show them. A part that is not listed starts afresh when the layout changes. */
    const ebt_field* fields;
    uint32_t field_count;
    uint32_t field_stride;

    uint32_t flags; /* EBT_BEHAVIOUR_* */

    /* Setup. Says what a running NPC is doing, and why. It changes nothing. */
    ebt_status (*explain)(void* instance, ebt_explanation* explanation);

    /* Setup. The tick of the cause that `explain` would give for an NPC with this memory, or 0. Tools ask it of
       every NPC after every tick, to find the changes that leave the state as it is. */
    uint32_t (*changed_at)(void* instance, const void* memory);

    /* While a tool asks for notes, the host keeps this many more bytes for each NPC, up to 65,536. They are
       zeroed at first, and not aligned. `think` writes them for `explain`, and must decide nothing by them. */
    uint32_t notes_size;
} ebt_behaviour;

enum {
    EBT_FUNCTION_QUERY = 0,   /* only reads, and answers at once, on any thread */
    EBT_FUNCTION_COMMAND = 1, /* is queued, and runs in the act phase, on the ticking thread */

    /* Goes on over several thinks, until it succeeds, fails or is halted. Each step runs at once, on any
       thread, and may change only its caller's intent and the `memory` of its performance. */
    EBT_FUNCTION_LASTING = 2
};

enum {
    /* For a command that changes nothing but its caller's intent: it runs at once, as a query does. */
    EBT_FUNCTION_INTENT_ONLY = 1 << 0,

    /* For a query or a lasting action that reads the game's own data, such as a physics ray. Its callers think
       on the ticking thread. A recording holds its answers if the game has registered it. */
    EBT_FUNCTION_TICKING_THREAD = 1 << 1
};

/* One call of a named function. */
typedef struct ebt_call {
    uint32_t size;
    uint32_t tick;
    const ebt_host* host;
    const ebt_value* arguments; /* one for each parameter, of its type and in its range */
    ebt_npc caller;

    /* The caller's in the think phase, and null in the act phase. A query leaves `intent` alone. */
    const ebt_senses* senses;
    ebt_intent* intent;
    const ebt_director* director; /* the other way round */

    /* The function sets these. What they point to must last until its next call on this thread. */
    ebt_value result;    /* arrives as zero, of the declared type */
    const char* failure; /* why it failed, if it does */

    ebt_performance* performance; /* null unless it is a lasting action. At a halt, `arguments` is null */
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

    /* Setup. As a behaviour's, but `create` runs for every world that is loaded. */
    void* data;
    ebt_status (*create)(void* data, const ebt_host* host, void** instance);
    void (*destroy)(void* instance);

    /* The caller hears of a failure at once. If a queued command fails, its caller faults. */
    ebt_status (*call)(void* instance, ebt_call* call);

    /* For a lasting action: the plain bytes that each performance keeps, up to 1,024. They are saved, so they
       must hold no pointer. Raise the version whenever their layout changes: those under way then start again.
     */
    uint32_t memory_size;
    uint32_t memory_version;
};

/* What an action selector is asked. */
typedef struct ebt_choice {
    uint32_t size;
    ebt_npc enemy; /* whom an attack would go to; may be 0 */
    const ebt_host* host;
    const ebt_senses* senses;
    const ebt_intent* intent;
    const ebt_action* possible; /* the allowed actions that it could start now; at least one */
    uint32_t possible_count;
} ebt_choice;

/* Chooses actions for the NPCs that name it in <Selector>. Only `name` and `choose` are required. */
typedef struct ebt_selector {
    uint32_t size;
    const char* name;
    const char* help;

    /* Setup. As a behaviour's. */
    void* data;
    ebt_status (*create)(void* data, const ebt_host* host, void** instance);
    void (*destroy)(void* instance);

    /* Setup. An NPC will use it: the time to solve ahead. `maxima` is indexed by ebt_variable. */
    ebt_status (*add)(void* instance, const ebt_fighter* fighter, const float* maxima);

    /* Think phase, from many threads at once. One of the possible actions, or 0 to wait. */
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
    float radius;      /* how near counts as arriving */

    /* 0 for an object that has only a cell. It is wide so as to start beyond version 1's padding. */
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
    ebt_npc hero;          /* whose story it is; 0 in a story without heroes */
    uint32_t any_order;    /* of the goals */
    const ebt_goal* goals; /* those not yet met */
    uint32_t goal_count;
    uint32_t goal_stride;
    const char* failure; /* the script sets it if it fails; it must last until the next call */
} ebt_story_turn;

/* Turns each new state of the story into tasks. It should keep nothing between calls. */
typedef struct ebt_task_script {
    uint32_t size;
    const char* name;
    const char* help;
    void* data;

    /* On the ticking thread, at the start of the tick after a state is entered, and again when a hero comes
       back to life. A failure is a fault event, and the script is not called again. */
    ebt_status (*enter)(void* data, ebt_story_turn* turn);
} ebt_task_script;

/* One step of a path, as it is about to be taken. */
typedef struct ebt_step {
    uint32_t size;
    ebt_npc npc;
    ebt_cell from;
    ebt_cell to;
    const char* kind; /* of terrain, at `to` */
    float cost;       /* the mover's terrain cost there */
    float rise;       /* world units; negative going down */
    uint32_t pace;    /* EBT_PACE_* */

    /* The hook may change these. Its texts must last until it is next called. */
    float speed;           /* cells a second, above 0; arrives as the character's speed at this pace */
    const char* animation; /* reaches the game in the move event; arrives null */
    const char* failure;   /* why the hook failed, if it does */
} ebt_step;

/* Code that a mover can name in XML. Either function may be null. Both must depend on their arguments alone. */
typedef struct ebt_mover_hooks {
    uint32_t size;
    const char* name;
    const char* help;
    void* data;

    /* Setup. Prices cells that have ground and no obstacle: each once at load, and again when it is edited.
       Each `cost` arrives as the mover's XML has it. Searches read the results, and never call this. */
    ebt_status (*cost)(void* data, const ebt_host* host, ebt_ground* cells, uint32_t count, uint32_t stride);

    /* Act phase, on the ticking thread. Failure faults the NPC. */
    ebt_status (*travel)(void* data, const ebt_host* host, ebt_step* step);
} ebt_mover_hooks;

typedef struct ebt_library ebt_library;

/* Its files run as trusted code, so a game that forbids native mods allows only the installed ones. */
enum { EBT_LOADER_TRUSTED = 1 << 0 };

/* Makes a library out of a file: a script language is one of these. */
typedef struct ebt_loader {
    uint32_t size;
    const char* name;           /* what `engine="…"` says in XML */
    const char* help;           /* a line that names the engine's version */
    const char* file_extension; /* the files that it takes when XML names no engine, such as ".lua" */
    void* data;

    /* Setup. Reads and validates `path`, once for each world, reporting every fault to the host. It may be a
       folder of such files. An NPC that names it gets the first behaviour of `*library`, a mover its first
       hooks, and a story its first task script. The library stays valid until `unload`. */
    ebt_status (*load)(void* data, const ebt_host* host, const char* path, const ebt_library** library);

    /* Setup, after every instance of the library's behaviours is destroyed. */
    void (*unload)(void* data, const ebt_library* library);

    uint32_t flags; /* EBT_LOADER_* */
} ebt_loader;

/* Everything in it stays valid and unchanged while the library is loaded. */
struct ebt_library {
    uint32_t size;
    const char* id; /* short and lasting, as in `id:Name` */
    const char* version;

    const ebt_behaviour* const* behaviours;
    const ebt_loader* const* loaders;
    uint32_t behaviour_count;
    uint32_t loader_count;

    /* Setup. As a behaviour's. May be null. */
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

/* A plugin's one exported symbol, `ebt_plugin`. It is data, so that the host can check the version first. */
typedef struct ebt_entry {
    uint32_t size;
    uint32_t abi_version;
    const ebt_library* (*library)(void); /* any thread, any number of times; null refuses the load */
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

/* Plugins that are linked into one program each define this as a name of their own. */
#ifndef EBT_PLUGIN_SYMBOL
#define EBT_PLUGIN_SYMBOL ebt_plugin
#endif

/* Exports the plugin. `library` is a function that returns its ebt_library. */
#define EBT_PLUGIN(library) \
    EBT_LINKAGE EBT_EXPORT const ebt_entry EBT_PLUGIN_SYMBOL = {sizeof(ebt_entry), EBT_ABI_VERSION, (library)}

#endif
