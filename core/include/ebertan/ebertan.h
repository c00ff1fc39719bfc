/* The Ebertan host API: what a game calls.

   Errors   Every call returns a status. After a failure, ebt_error_message() says why, and the world is as
            it was; but a tick or an order that runs out of memory leaves one that can only be loaded again or
            destroyed, and see ebt_world_record. The library never prints, exits or throws.
   Threads  Use a world from one thread at a time. Worlds share nothing, and the library starts no threads.
   Structs  They grow as in plugin.h. Zero one and set its `size` before passing it, in or out; zero is the
            default of every field. Texts and arrays that come out are valid until the world next changes. */
#ifndef EBERTAN_EBERTAN_H
#define EBERTAN_EBERTAN_H

#include <ebertan/plugin.h>

#ifdef EBT_BUILDING_CORE
#define EBT_API EBT_EXPORT
#else
#define EBT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The library's version, such as "1.0.0". */
EBT_API const char* ebt_version(void);

/* Why this thread's last failed call failed: a line for each fault, as `file:line: cause` where a file is
   at fault. Valid until its next failed call. */
EBT_API const char* ebt_error_message(void);

/* For a library that is built on this one, so that ebt_error_message tells of its failures too. It gives
   `status` back. */
EBT_API ebt_status ebt_fail(ebt_status status, const char* message);

/* ---- Making a world -------------------------------------------------------------------------------- */

typedef struct ebt_world ebt_world;
typedef struct ebt_history ebt_history;

typedef struct ebt_world_options {
    uint32_t size;

    /* Searched in this order, before the scenario's `plugins`, EBERTAN_PLUGIN_PATH and the installed folder.
       One may also be a single library. */
    uint32_t plugin_folder_count;
    const char* const* plugin_folders;

    uint32_t no_native_mods;   /* 1 loads libraries and C# from the installed folders alone */
    uint32_t no_libraries;     /* 1 loads none at all: there is only what the game registers */
    uint32_t reloadable;       /* 1 loads a private copy of each library, as ebt_world_reload needs */
    const char* config_folder; /* stands in for the installed config: shipped scenarios, characters and so on */

    /* Takes the messages of `log_level` and above (by default, warnings), on the thread that called. */
    uint32_t log_level;
    void (*log)(void* data, uint32_t level, const char* message);
    void* log_data;

    /* Calls `job(job_data, i)` for each i below `count`, on any threads, and returns when all are done.
       Null runs them in turn. The results are the same either way. */
    void (*parallel_for)(void* data, uint32_t count, void (*job)(void* job_data, uint32_t index),
                         void* job_data);
    void* parallel_data;

    /* For a profiler. Called as a phase of the tick, a job or a behaviour's lane begins, and with a null `name`
       as it ends, on the thread that does the work. Calls nest. `name` lasts until the next load or reload. */
    void (*trace)(void* data, const char* name);
    void* trace_data;

    /* Unless null, the plugins, the config and the rules are those of the world that keeps this history, in
       place of the fields above. What the game has registered there is stood in for, as in a recording. */
    const ebt_history* like;
} ebt_world_options;

/* Makes an empty world and loads its plugins. A library that is refused is logged and listed, and is no
   error. `options` may be null. */
EBT_API ebt_status ebt_world_create(const ebt_world_options* options, ebt_world** world);

/* Null is allowed. Never call it from inside one of the world's own callbacks. */
EBT_API void ebt_world_destroy(ebt_world* world);

/* Offers the caller's own code from the next load on, ahead of plugins. `library` must outlive the world. */
EBT_API ebt_status ebt_world_register(ebt_world* world, const ebt_library* library);

/* Has the world take these bytes for the file at `path`, whatever the disk holds: the way to use a game's own
   archive, or XML that it has made in memory. Supplied files find each other by their paths, as in
   "levels/one.xml" and "levels/characters/Sentry.xml". The bytes are copied; null withdraws the file. A library
   cannot be supplied. */
EBT_API ebt_status ebt_world_supply(ebt_world* world, const char* path, const void* bytes, size_t count);

typedef struct ebt_file_info {
    uint32_t size;
    uint32_t is_folder;
    uint64_t byte_count;
    uint64_t version; /* any number that changes when the file does, for ebt_world_reload; or always 0 */
} ebt_file_info;

/* A game's own file system. Each path is within it, as in "levels/one.xml", and is empty for its root. */
typedef struct ebt_file_system {
    uint32_t size;
    void* data;

    /* Fills `info` and returns 1, or returns 0 if there is no such file or folder. */
    uint32_t (*describe)(void* data, const char* path, ebt_file_info* info);

    /* Writes a file's `count` bytes and returns 1, or returns 0 if it cannot. */
    uint32_t (*read)(void* data, const char* path, void* bytes, size_t count);

    /* The names of a folder's files and folders, separated by slashes. It must last until the next call. */
    const char* (*list)(void* data, const char* path);
} ebt_file_system;

/* Has the world ask `files` for whatever lies in `folder`, such as "res://", as it needs each file. These count
   as supplied, and one that is supplied goes before them. The struct is copied; null unmounts the folder. */
EBT_API ebt_status ebt_world_mount(ebt_world* world, const char* folder, const ebt_file_system* files);

/* A game's own map. Each array runs row by row from the top left, and is copied. */
typedef struct ebt_ground_source {
    uint32_t size;
    uint32_t width;
    uint32_t depth;
    float cell_size;        /* world units; 0 leaves it to the scenario, where it is 1 by default */
    const float* heights;   /* world units; NaN where there is no ground. Null is level */
    const float* obstacles; /* their heights above the ground, or 0. May be null */
    const uint8_t* kinds;   /* indices of the scenario's <Terrain> elements. Null leaves them to those */
} ebt_ground_source;

/* Gives every NPC that would have the behaviour `from` the behaviour `to`. Either is a name as in <FSM> or a
   file as in <Script>, and `to` may start with a library's id or an engine: "luajit:patrol.lua". */
typedef struct ebt_swap {
    uint32_t size;
    const char* from;
    const char* to;
} ebt_swap;

/* A line of sight that the game is asked about. */
typedef struct ebt_ray {
    uint32_t size;
    ebt_npc npc;   /* whose eye is at `from` */
    ebt_npc other; /* whose eye is at `to`, or 0 */
    ebt_point from;
    ebt_point to;
    uint32_t blocked; /* arrives as 0; the game sets it to 1 if anything hides the one end from the other */
} ebt_ray;

typedef struct ebt_load_options {
    uint32_t size;
    uint32_t has_seed; /* 1 puts `seed` in place of the scenario's */
    uint64_t seed;
    uint32_t npc_count; /* sizes the scenario; 0 keeps its own size */
    uint32_t swap_count;
    const ebt_swap* swaps;
    uint32_t swap_stride;
    uint32_t script_work; /* unless 0, these stand in for those of <Scripts>; see ebt_host */
    uint64_t script_memory;

    const ebt_ground_source* ground; /* in place of the heights of <Map>, which may then be left out */
    uint32_t game_flies_missiles;    /* 1 leaves them to the game, which reports with ebt_missile_hit */

    /* With one of these three, the world goes on from where it was saved, or plays a recording. Of the fields
       only `ground`, `cast_rays` and `swaps` count, which name substitutes for behaviours that are missing.
       With a recording and a `save` that was made while it played, it plays on from there. */
    const void* save;
    size_t save_size;
    const char* save_file;
    const char* recording_file;

    /* What the game takes over, each by itself. With `game_moves` or `game_routes` there need be no map. */
    uint32_t game_moves;  /* 1 leaves every body to the game; see ebt_world_steering */
    uint32_t game_routes; /* 1 asks the game for every route; see ebt_world_route_requests */
    uint32_t game_hits;   /* 1 leaves what actions do to their targets to the game; see ebt_npc_hurt */
    float cell_size;      /* world units, for a world without a map; 0 leaves it to the scenario */

    /* Unless null, the game says who can see whom. Each tick asks about all who are within range and in view,
       in a few large batches, on the ticking thread. A ray that a behaviour needs besides is asked about on the
       thread on which it thinks. Calls never overlap. Step through `rays` with EBT_AT. */
    void (*cast_rays)(void* data, ebt_ray* rays, uint32_t count, uint32_t stride);
    void* cast_rays_data;

    /* Unless null, the world plays this as a recording, from its latest save that is not after `history_tick`.
       It can go as far as the history has by then, and takes no orders. */
    const ebt_history* history;
    uint32_t history_tick;
} ebt_load_options;

/* Replaces the world's contents with a scenario: a file, or a shipped name. It may be null if there
   is a `ground` or there need be no map, which gives a world with no NPCs yet; or a recording, which knows its
   own. `options` may be null. */
EBT_API ebt_status ebt_world_load(ebt_world* world, const char* scenario, const ebt_load_options* options);

/* ---- Running it ------------------------------------------------------------------------------------ */

/* Advances by one fixed step. A behaviour's fault is an event, not a failure of this call. */
EBT_API ebt_status ebt_world_tick(ebt_world* world);

/* Takes a frame's time, and runs the ticks that have come due, which may be none. It drops whatever is beyond
   a quarter of a second, so that a slow frame does not cause a slower one. `ticks` may be null. */
EBT_API ebt_status ebt_world_advance(ebt_world* world, double seconds, uint32_t* ticks);

enum {
    EBT_EVENT_STATE = 1,    /* left the state `text` for the state `name` */
    EBT_EVENT_MOVE = 2,     /* stepped to `cell` */
    EBT_EVENT_CAST = 3,     /* began the action `name`, aimed at `other` if at anyone, for `value` seconds */
    EBT_EVENT_OUTCOME = 4,  /* ended the action `name`, aimed at `other`; `text` is "works", "fizzles",
                               "backfires" or "interrupted" */
    EBT_EVENT_HIT = 5,      /* lost `value` hp to the action `name` of `other`, or to the terrain kind `name`;
                               `name` is empty for a hit that the game reported */
    EBT_EVENT_DEATH = 6,    /* was killed by `other` */
    EBT_EVENT_SPAWN = 7,    /* was added, or came back to life, at `cell` */
    EBT_EVENT_TASK = 8,     /* `text` is "started", "reached", "done", "timed out", "unreachable" or
                               "cancelled"; `name` is the task's kind, and `other` its target */
    EBT_EVENT_SAY = 9,      /* said `text` */
    EBT_EVENT_LOG = 10,     /* its behaviour logged `text` */
    EBT_EVENT_FAULT = 11,   /* its behaviour failed, as `text` says, and no longer runs for it; or, with
                               no `npc`, the task script did */
    EBT_EVENT_REFUSED = 12, /* its intent made no sense, as `text` says, which is told once for each kind of
                               nonsense; or the game's report of its body or its route made none */

    /* In these `npc` is whoever moved the story on, and may be 0. */
    EBT_EVENT_STORY = 13,    /* the story went from the state `text`, empty at the start, to the state `name` */
    EBT_EVENT_SUBSTATE = 14, /* the substate `name` was met, on the object `text` */
    EBT_EVENT_END = 15,      /* the story ended in the state `name`, and `npc` won */

    /* Loosed a missile of the action `name` at `other`, which flies `value` cells a second. */
    EBT_EVENT_MISSILE = 16,

    /* The file `name` has changed. `value` is 1 if that took effect, or else 0, and `text` says why not. */
    EBT_EVENT_RELOAD = 17,

    /* Set out over a link of the kind `name`, which is also the `animation`. It is at `cell` in `value`
       seconds. */
    EBT_EVENT_LINK = 18,

    /* `text` is "claimed" or "released", of the slot `value` of the object `name`, whose place is `cell`. */
    EBT_EVENT_CLAIM = 19,

    /* Its status `name` from `other` has, as `text` says, "begun" or been "renewed" for `value` seconds, which
       is FLT_MAX without an end; or has "ended" or been "cleared". */
    EBT_EVENT_STATUS = 20,

    /* Its action `name` worked, but touched nobody. `other` is the target, or 0 for a `missile`, whose `cell`
       is where it ended. The world's hash leaves these out. */
    EBT_EVENT_MISS = 21,

    /* Its action `name`, aimed at `other` if at anyone, covered `value` cells around `cell`, or a cone of that
       length from there. See ebt_npc_area. */
    EBT_EVENT_AREA = 22
};

typedef struct ebt_event {
    uint32_t size;
    uint32_t type; /* EBT_EVENT_*; skip those that you do not know */
    uint32_t tick; /* the first tick is 1 */
    ebt_npc npc;
    ebt_npc other;
    float value;
    ebt_cell cell;         /* where `npc` stood, or the place that a task event is about */
    const char* name;      /* never null */
    const char* text;      /* never null */
    const char* animation; /* of the new state, or of the step; empty if it names none */
    uint32_t missile;      /* names the missile of an EBT_EVENT_MISSILE or an EBT_EVENT_MISS */
} ebt_event;

/* What happened in the last ebt_world_tick or ebt_world_advance, in order. Step through it with EBT_AT. Most
   calls that change the world end the life of this array, so ask again after each: the events stay the same.
   One may name an NPC that has since been removed. */
EBT_API ebt_status ebt_world_events(const ebt_world* world, const ebt_event** events, uint32_t* count,
                                    uint32_t* stride);

/* ---- Looking at it --------------------------------------------------------------------------------- */

typedef struct ebt_world_info {
    uint32_t size;
    uint32_t tick; /* ticks run so far */
    uint32_t tick_rate;
    uint32_t finished; /* 1 once the story has ended or the time is up; it can still be ticked */
    uint32_t tick_limit;
    uint32_t npc_count; /* the dead among them */
    uint32_t width;     /* of the map, in cells; 0 without one */
    uint32_t depth;
    uint64_t seed;
    const char* scenario; /* the path of its file */
    const char* title;
    uint32_t behaviour_count;
    uint64_t path_work; /* the nodes that the last tick spent on NPCs' searches and on tables */
    const char* story;  /* the state that the story, or its leading hero, last entered; null without a story */
    ebt_npc winner;     /* 0 until someone ends the story */
    uint32_t object_count;
    uint32_t variable_count;           /* one more than the last ebt_variable */
    const char* const* variable_names; /* indexed by ebt_variable; ids differ between worlds */
    float cell_size;                   /* world units */
    const char* reload_refusal;        /* why ebt_world_reload has left edited files waiting; or null */
    uint32_t is_cut_short;             /* 1 if it plays a recording that lacks its end */
} ebt_world_info;

EBT_API ebt_status ebt_world_describe(const ebt_world* world, ebt_world_info* info);

/* Covers all that a game can observe, the events so far included, but not which behaviour drives an NPC. */
EBT_API ebt_status ebt_world_hash(const ebt_world* world, uint64_t* hash);

typedef struct ebt_npc_info {
    uint32_t size;
    ebt_npc npc;
    const char* name;
    const char* behaviour; /* null for a character without one */
    const char* state;     /* likewise */
    const char* fault;     /* null unless its behaviour failed */
    ebt_cell cell;
    float hp;
    float max_hp;
    uint32_t alive;
    uint32_t side;
    uint32_t type; /* EBT_CHARACTER_* */
    float heading;
    const char* character;    /* its character's name */
    const float* variables;   /* indexed by ebt_variable */
    const float* maxima;      /* likewise; 0 for a variable that its character lacks */
    const char* story;        /* the state of its own story; null unless it is one of the story's heroes */
    uint32_t behaviour_index; /* as ebt_world_behaviour_cost takes it; 0 without a behaviour */
    uint32_t state_index;     /* as ebt_world_state_cost takes it; likewise */
    ebt_point position;       /* as in ebt_senses */
    uint32_t game_moves;      /* 1 while the game has its body */
} ebt_npc_info;

/* Describes up to `capacity` NPCs, in the order in which they act. `count` becomes how many there are. */
EBT_API ebt_status ebt_world_npcs(const ebt_world* world, ebt_npc_info* npcs, uint32_t stride,
                                  uint32_t capacity, uint32_t* count);

/* Where to draw an NPC. */
typedef struct ebt_pose {
    uint32_t size;
    ebt_npc npc;
    ebt_point position; /* of its feet; it follows the cell that it has taken */
    float heading;
    float speed; /* world units a second */
    uint32_t alive;
} ebt_pose;

/* Every NPC's, in the same order, and smooth from one ebt_world_advance to the next. Valid until the next call
   of this function, or the next load. Step through it with EBT_AT. */
EBT_API ebt_status ebt_world_poses(ebt_world* world, const ebt_pose** poses, uint32_t* count, uint32_t* stride);

/* Where to draw a missile. */
typedef struct ebt_missile {
    uint32_t size;
    uint32_t missile; /* as in its EBT_EVENT_MISSILE */
    const char* action;
    ebt_npc caster;
    ebt_point position;
    float heading;
} ebt_missile;

/* Those that the world flies, oldest first, at the same instant as the poses. Valid until the next call of this
   function, or until the world changes. Step through it with EBT_AT. */
EBT_API ebt_status ebt_world_missiles(ebt_world* world, const ebt_missile** missiles, uint32_t* count,
                                      uint32_t* stride);

EBT_API ebt_status ebt_npc_find(const ebt_world* world, const char* name, ebt_npc* npc);
EBT_API ebt_status ebt_npc_describe(const ebt_world* world, ebt_npc npc, ebt_npc_info* info);

enum {
    EBT_VERDICT_BEST = 1,
    EBT_VERDICT_OUTRATED = 2,   /* it could be chosen, but another is better, or as good and earlier */
    EBT_VERDICT_IMPOSSIBLE = 3, /* `cast` says why */
    EBT_VERDICT_OVERHEALS = 4,  /* it would heal beyond the maximum */
    EBT_VERDICT_NO_GAIN = 5,    /* it is no attack, and no better than waiting */
    EBT_VERDICT_FORBIDDEN = 6   /* its behaviour has not offered it in this state; see ebt_world_keep_notes */
};

/* What the rating selector makes of one action, against the target of the NPC's intent. */
typedef struct ebt_rating {
    uint32_t size;
    uint32_t verdict; /* EBT_VERDICT_* */
    const char* action;
    float rating;   /* a cost: the lowest wins, and waiting rates 0 */
    uint32_t cast;  /* EBT_CAST_*: whether it could start, were no other under way */
    uint32_t aimed; /* 1 if it needs a target */
} ebt_rating;

/* A field of a native behaviour's memory, as it is now. */
typedef struct ebt_field_value {
    uint32_t size;
    const char* name;
    const char* text; /* such as "100", "true", "4 16", or "1; 2; 3" for an array */
} ebt_field_value;

/* What an NPC is about, for a debug overlay. */
typedef struct ebt_npc_details {
    uint32_t size;
    uint32_t suspended;
    const ebt_intent* intent; /* the one that stands; null unless a behaviour drives it */
    const char* casting;      /* the action under way or about to start, or null */

    const char* mover; /* as ebt_path_query takes it */
    float walk_speed;  /* cells a second */
    float run_speed;
    uint32_t movement; /* EBT_MOVEMENT_* */
    uint32_t path_count;
    const ebt_cell* path; /* the cells that it has yet to step to, as far as they are worked out */

    const ebt_task* task; /* the one that it is on, as it was given; or null */
    ebt_cell task_place;  /* these two are as in ebt_senses */
    float task_seconds_left;

    float sight;         /* cells */
    float field_of_view; /* degrees */
    uint32_t enemy_count;
    const ebt_npc* enemies; /* the living of those that it listed at its last look, nearest first */

    const char* selector;      /* null if it uses the rating selector */
    const ebt_rating* ratings; /* one for each of its actions, as things stand, whatever selector it uses */
    uint32_t rating_count;
    uint32_t rating_stride;

    const ebt_field_value* fields; /* those that its behaviour lists, while it runs */
    uint32_t field_count;
    uint32_t field_stride;

    uint32_t enemies_in_sight; /* all that it sees, listed or not */

    uint32_t way_point_count;
    const ebt_point* way_points; /* what is left of a route that the game gave */
} ebt_npc_details;

/* It changes nothing that anyone does. The arrays are valid until the next call of this function, or until the
   world changes. */
EBT_API ebt_status ebt_npc_inspect(ebt_world* world, ebt_npc npc, ebt_npc_details* details);

/* What an NPC is doing, and why. */
typedef struct ebt_activity {
    uint32_t size;

    /* All its active states, nodes and lasting actions, each before those within it. For a behaviour that does
       not explain itself, this is its one state. */
    uint32_t active_count;
    const ebt_active* active;
    uint32_t active_stride;

    /* The transition, the condition or the reason behind its last change, or null; and the values that it saw.
     */
    uint32_t seen_count;
    const ebt_cause* cause;
    const ebt_field_value* seen;
    uint32_t seen_stride;
} ebt_activity;

/* Empty for one that no behaviour runs. It changes nothing, and lasts as the answer of ebt_npc_inspect does. */
EBT_API ebt_status ebt_npc_activity(ebt_world* world, ebt_npc npc, ebt_activity* activity);

/* The NPCs whose activity has a cause of a later tick than `after`, in the order in which they act. So a tool
   finds the changes that make no event, such as a tree's new branch. Valid until the next call of this
   function. */
EBT_API ebt_status ebt_world_changes(ebt_world* world, uint32_t after, const ebt_npc** npcs, uint32_t* count);

/* Every node of the trees that an NPC runs, with their subtrees, each before those within it. Without notes, a
   node is running or idle. Valid until the next call of this function. Step through it with EBT_AT. */
EBT_API ebt_status ebt_npc_nodes(ebt_world* world, ebt_npc npc, const ebt_node** nodes, uint32_t* count,
                                 uint32_t* stride);

/* With 1, each think from now on leaves notes for a debugger: how each node of a tree ended, and which actions
   the behaviour let its selector choose from. What NPCs do stays the same. It holds through loads. */
EBT_API ebt_status ebt_world_keep_notes(ebt_world* world, uint32_t on);

enum {
    EBT_CANDIDATE_OPEN = 0, /* it has passed so far; its score is the most that it could still come to */
    EBT_CANDIDATE_BEST = 1,
    EBT_CANDIDATE_FILTERED = 2,    /* the query's criterion of the index `criterion` dropped it */
    EBT_CANDIDATE_UNREACHABLE = 3, /* or its path took too long to find */
    EBT_CANDIDATE_TAKEN = 4        /* someone else stands there, or holds a place too near */
};

/* A place that a query weighed. Those where the NPC could not stand are left out. */
typedef struct ebt_candidate {
    uint32_t size;
    uint32_t verdict; /* EBT_CANDIDATE_* */
    ebt_cell cell;
    ebt_point position;
    float score;
    uint32_t criterion;
} ebt_candidate;

/* An NPC's last question for a place. */
typedef struct ebt_place_report {
    uint32_t size;
    uint32_t asked_at; /* a tick */
    const ebt_place_answer* answer;
    const char* name;             /* of the query; empty if it has none */
    const ebt_place_query* query; /* null if the NPC has not asked */
    ebt_point subject;
    uint32_t answered_at;
    uint64_t work; /* nodes of the budget */

    /* Those of the latest 1,024 answers are kept, until a load or a reload. Step through them with EBT_AT. */
    const ebt_candidate* candidates;
    uint32_t candidate_count;
    uint32_t candidate_stride;
} ebt_place_report;

/* It changes nothing. What it points to is valid until the next call of this function, or the next load. */
EBT_API ebt_status ebt_npc_place_report(ebt_world* world, ebt_npc npc, ebt_place_report* report);

/* Fails if no character of the world has such a variable. One that only this NPC lacks reads 0. */
EBT_API ebt_status ebt_npc_variable(const ebt_world* world, ebt_npc npc, const char* name, float* value);

/* Whether one sees the other now, by its range, its field of view and the other's visibility and torch. */
EBT_API ebt_status ebt_npc_sees(const ebt_world* world, ebt_npc npc, ebt_npc other, uint32_t* sees);

/* How far one has got with noticing an enemy, for a meter. With 0 for `other`, that is the enemy of whom it is
   most aware, noticed or not. One who notices at once has the level 1 for those that it lists. */
EBT_API ebt_status ebt_npc_awareness(const ebt_world* world, ebt_npc npc, ebt_npc other,
                                     ebt_awareness* awareness);

/* One of EBT_RELATION_*. */
EBT_API ebt_status ebt_npc_relation(const ebt_world* world, ebt_npc npc, ebt_npc other, uint32_t* relation);

/* Whether its mover could step from one cell to the next, or stand on a cell that is both, whoever is there. */
EBT_API ebt_status ebt_npc_can_step(const ebt_world* world, ebt_npc npc, ebt_cell from, ebt_cell to,
                                    uint32_t* can);

/* The substates that a hero has yet to meet; `hero` is 0 for a story without heroes. Valid until the next call
   of this function, or the next load. Step through it with EBT_AT. */
EBT_API ebt_status ebt_world_goals(ebt_world* world, ebt_npc hero, const ebt_goal** goals, uint32_t* count,
                                   uint32_t* stride);

/* A named place, of the scenario or of the game. */
typedef struct ebt_object_info {
    uint32_t size;
    float radius;
    const char* name;
    ebt_cell cell;
    ebt_point position;

    const char* tags;    /* separated by spaces; never null */
    uint32_t slot_count; /* 0 for one without tags */
} ebt_object_info;

/* `index` is below the world's `object_count`. Removing an object may change the index of another. */
EBT_API ebt_status ebt_world_object(const ebt_world* world, uint32_t index, ebt_object_info* info);

/* The place for one NPC at an object. */
typedef struct ebt_slot_info {
    uint32_t size;
    ebt_npc holder; /* 0 while it is free */
    ebt_cell cell;
    ebt_point position;
} ebt_slot_info;

/* `slot` is below the object's `slot_count`. */
EBT_API ebt_status ebt_object_slot(const ebt_world* world, const char* object, uint32_t slot,
                                   ebt_slot_info* info);

/* The slot that an NPC holds. Its `object` is null if there is none. */
EBT_API ebt_status ebt_npc_claimed(const ebt_world* world, ebt_npc npc, ebt_claim* claim);

/* What a behaviour has cost since a load or reload made it. Subtract two readings for a stretch of ticks. */
typedef struct ebt_behaviour_cost {
    uint32_t size;
    uint32_t npc_count; /* that have it, the dead among them */
    const char* name;
    const char* library;  /* the id of the library that offers it, or of the one whose loader made it */
    const char* engine;   /* the loader's name; null for native code */
    uint64_t thinks;      /* one for each NPC, each time that it thought */
    uint64_t nanoseconds; /* inside the behaviour's own `prepare` and `think` */
    uint64_t bytes;       /* of NPC memory, in the host and in the behaviour */
    uint32_t state_count;
    const char* file; /* the file or folder that the loader made it from; null for native code */

    /* The whole cost of its thinks: `nanoseconds`, and also filling the senses and checking the intents. */
    uint64_t whole_nanoseconds;
} ebt_behaviour_cost;

/* `index` is below the world's `behaviour_count`. */
EBT_API ebt_status ebt_world_behaviour_cost(const ebt_world* world, uint32_t index, ebt_behaviour_cost* cost);

/* The part of that which went on the thinks that began in one state, while states were timed. */
typedef struct ebt_state_cost {
    uint32_t size;
    const char* name;
    uint64_t thinks;
    uint64_t nanoseconds;
} ebt_state_cost;

/* With 1, each batch holds the NPCs of one state, so that states can be timed. What they do stays the same. */
EBT_API ebt_status ebt_world_time_states(ebt_world* world, uint32_t on);
EBT_API ebt_status ebt_world_state_cost(const ebt_world* world, uint32_t behaviour, uint32_t state,
                                        ebt_state_cost* cost);

/* With 1, the scripts that can do so time their lines from now on, which slows them. What they do stays the
   same. */
EBT_API ebt_status ebt_world_time_lines(ebt_world* world, uint32_t on);

/* The slowest first; none for a behaviour that cannot time its lines. Valid until the next call of this
   function. Step through it with EBT_AT. */
EBT_API ebt_status ebt_world_line_costs(ebt_world* world, uint32_t behaviour, const ebt_line_cost** lines,
                                        uint32_t* count, uint32_t* stride);

/* Where the ticks' time has gone since the last load or reload, and what they did with it. Subtract two
   readings to measure a stretch of ticks. */
typedef struct ebt_profile {
    uint32_t size;
    uint32_t phase_count;
    const char* const* phase_names;    /* in the tick's order; a later release may divide it differently */
    const uint64_t* phase_nanoseconds; /* by the clock, however many threads shared the work */

    uint64_t moves;
    uint64_t destinations; /* that NPCs have set out for */
    uint64_t casts;
    uint64_t looks;
    uint64_t rays;  /* cast by those looks */
    uint64_t nodes; /* of searches and path tables */

    uint64_t map_bytes;       /* held now, for the cells of the map and the movers' tables */
    uint64_t map_nanoseconds; /* of the load, that went on making the movers' tables */
} ebt_profile;

EBT_API ebt_status ebt_world_profile(const ebt_world* world, ebt_profile* profile);

/* ---- Directing it ---------------------------------------------------------------------------------- */

/* Between ticks. Each copies what it is given, and its events come with the next tick's. */

typedef struct ebt_behaviour_options {
    uint32_t size;
    uint32_t every;                /* thinks on every n-th tick; 0 means 1 */
    const char* name;              /* as an ebt_swap's `to` */
    const char* start;             /* null is its first state */
    const char* selector;          /* null is the character's */
    const char* const* parameters; /* each as "leash=12", the value spelt as in XML */
    uint32_t parameter_count;
} ebt_behaviour_options;

/* Names are as in XML's <NPC>. */
typedef struct ebt_npc_options {
    uint32_t size;
    ebt_cell cell; /* must be free, and bear it, if it is to step over the grid */
    float heading;
    const char* name;      /* null makes one up */
    const char* character; /* null has 100 hp, and every default */
    const char* actions;   /* null has none */
    const char* mover;     /* null is the character's */
    uint32_t has_side;     /* 1 puts `side` in place of the character's */
    uint32_t side;
    const ebt_behaviour_options* behaviour; /* null makes a player: the game moves it, and casts for it */

    uint32_t has_position; /* 1 puts it at `position`, whatever `cell` says */
    ebt_point position;
    uint32_t game_moves; /* 1 leaves its body to the game from the start */
} ebt_npc_options;

/* Files are read, and behaviours set up, only the first time that they are named. `npc` may be null. */
EBT_API ebt_status ebt_npc_add(ebt_world* world, const ebt_npc_options* options, ebt_npc* npc);

/* Takes it out of the world, dead or alive. Its handle is stale from then on. */
EBT_API ebt_status ebt_npc_remove(ebt_world* world, ebt_npc npc);

/* Starts it on another behaviour, or with null on none. It keeps its variables and its tasks. */
EBT_API ebt_status ebt_npc_set_behaviour(ebt_world* world, ebt_npc npc, const ebt_behaviour_options* behaviour);

/* With 1 it stops thinking and stands, as a player does. With 0 it goes on where it left off. */
EBT_API ebt_status ebt_npc_suspend(ebt_world* world, ebt_npc npc, uint32_t suspended);

/* Puts it, dead or alive, anywhere on or over the ground, even where its mover could not go or someone else
   stands. It goes on with what it was doing, keeps its route unless it is now far off that, and gains no time.
 */
EBT_API ebt_status ebt_npc_move(ebt_world* world, ebt_npc npc, ebt_point position, float heading);

/* Has it start an action at the next tick. With no `target`, an attack goes to the nearest enemy that it sees.
   `answer`, unless null, becomes one of EBT_CAST_*, and nothing happens unless that is EBT_CAST_OK. */
EBT_API ebt_status ebt_npc_cast(ebt_world* world, ebt_npc npc, const char* action, ebt_npc target,
                                uint32_t* answer);

/* Reports that a missile which the game flies has struck `npc`, or with 0 that it has missed. One that is not
   reported within a minute is forgotten. */
EBT_API ebt_status ebt_missile_hit(ebt_world* world, uint32_t missile, ebt_npc npc);

/* `how` is one of EBT_GIVE_*. */
EBT_API ebt_status ebt_npc_give_task(ebt_world* world, ebt_npc npc, const ebt_task* task, uint32_t how);
EBT_API ebt_status ebt_npc_cancel_tasks(ebt_world* world, ebt_npc npc);

/* As the host's `ask_place`, for any living NPC. ebt_npc_place_report has the answer, after a tick or more. */
EBT_API ebt_status ebt_npc_ask_place(ebt_world* world, ebt_npc npc, const ebt_place_question* question);

/* The character must have the variable. The value is kept from 0 to its maximum, and an hp of 0 kills. */
EBT_API ebt_status ebt_npc_set_variable(ebt_world* world, ebt_npc npc, const char* name, float value);

EBT_API ebt_status ebt_world_send(ebt_world* world, const ebt_message* message);
EBT_API ebt_status ebt_world_stimulate(ebt_world* world, const ebt_stimulus* stimulus);

/* Tells the story that `npc`, who may be 0, did `event` ("arrive", "kill" or "use") to an object. */
EBT_API ebt_status ebt_world_raise(ebt_world* world, const char* object, const char* event, ebt_npc npc);

/* As XML's <Object>. */
typedef struct ebt_object_options {
    uint32_t size;
    uint32_t slot_count; /* 0 means 1, if it has tags */
    const char* name;    /* which no other object has */
    const char* tags;    /* separated by spaces, and each known to the scenario. May be null */
    ebt_cell cell;
    uint32_t has_position; /* 1 puts it at `position`, whatever `cell` says */
    ebt_point position;
    float radius; /* 0 means 1.5 */
} ebt_object_options;

/* Whoever holds a slot of an object keeps it when that moves, and loses it when that is removed. Either way it
   senses EBT_HAPPENED_CLAIM_CHANGED. An object that the story names cannot be removed. */
EBT_API ebt_status ebt_object_add(ebt_world* world, const ebt_object_options* options);
EBT_API ebt_status ebt_object_move(ebt_world* world, const char* object, ebt_point position);
EBT_API ebt_status ebt_object_remove(ebt_world* world, const char* object);

/* Gives a living NPC, such as the player, the nearest free slot of this object, in place of any that it holds.
   It fails if all are taken. With null, the NPC only gives up what it holds. */
EBT_API ebt_status ebt_npc_claim(ebt_world* world, ebt_npc npc, const char* object);

/* ---- Squads and blackboards ------------------------------------------------------------------------ */

/* Between ticks, as the orders above. */

/* Puts it last in a squad, or with null in none. A new name makes a squad, which ends with its blackboard when
   its last member leaves it or is removed. The scenario's squads never end. */
EBT_API ebt_status ebt_npc_set_squad(ebt_world* world, ebt_npc npc, const char* squad);

/* Its `name` is null, and all else 0, for one that has none. */
EBT_API ebt_status ebt_npc_squad(const ebt_world* world, ebt_npc npc, ebt_squad* squad);

/* As XML's <Squad>. Each that is 0 stays as it is. */
typedef struct ebt_squad_options {
    uint32_t size;
    uint32_t has_formation;
    uint32_t formation; /* EBT_FORMATION_* */
    float spacing;
    uint32_t has_tokens;
    uint32_t tokens;
    float token_seconds;
    ebt_npc leader; /* a member, who goes to the front */
} ebt_squad_options;

EBT_API ebt_status ebt_world_change_squad(ebt_world* world, const char* squad,
                                          const ebt_squad_options* options);

/* The blackboard is that of `squad`, or if that is null, of `side`. An entry that is missing has EBT_TYPE_NONE.
   `how` is one of EBT_WRITE_*. */
EBT_API ebt_status ebt_world_read_board(const ebt_world* world, const char* squad, uint32_t side,
                                        const char* key, ebt_value* value);
EBT_API ebt_status ebt_world_write_board(ebt_world* world, const char* squad, uint32_t side, const char* key,
                                         const ebt_value* value, uint32_t how);

/* ---- The game's bodies, routes and hits ------------------------------------------------------------ */

/* Between ticks, as the orders above. Units are the world's, and seconds. */

/* With 1 the game takes the body over, and with 0 it hands it back. The NPC thinks on, unless it is suspended.
   On a map, one that is handed back is put on the ground, and is refused if it has none under it. */
EBT_API ebt_status ebt_npc_set_game_moves(ebt_world* world, ebt_npc npc, uint32_t game_moves);

/* How an NPC wants its body moved. */
typedef struct ebt_steering {
    uint32_t size;
    ebt_npc npc;
    ebt_point velocity; /* along its route, gathering speed by its mover's acceleration; 0 while it stands */
    ebt_point next;     /* the next corner of its route; its own position if it has none */
    ebt_point goal;     /* likewise, where it is going */
    float heading;      /* as far as it has turned from the last that was reported */
} ebt_steering;

/* For each living body that the game has, in the order in which they act, as of the last tick. Valid until the
   next call of this function, or the next load. Step through it with EBT_AT. */
EBT_API ebt_status ebt_world_steering(ebt_world* world, const ebt_steering** items, uint32_t* count,
                                      uint32_t* stride);

typedef struct ebt_body {
    uint32_t size;
    ebt_npc npc;
    ebt_point position; /* of its feet */
    float heading;
} ebt_body;

/* As ebt_npc_move for each, but one that the game has may be off the map. A stale handle is passed over. So is
   a body that makes no sense, such as one with a NaN, which gets an EBT_EVENT_REFUSED and a warning in the log.
 */
EBT_API ebt_status ebt_world_report_bodies(ebt_world* world, const ebt_body* bodies, uint32_t count,
                                           uint32_t stride);

typedef struct ebt_route_request {
    uint32_t size;
    uint32_t request; /* each is higher than the last, until a load or a restore */
    ebt_npc npc;
    ebt_point from;
    ebt_point to;      /* take the walkable point nearest to it */
    const char* mover; /* empty if it has none */
} ebt_route_request;

/* All that wait for an answer, oldest first. Valid until the next call of this function, or the next load or
   reload. Step through it with EBT_AT. */
EBT_API ebt_status ebt_world_route_requests(ebt_world* world, const ebt_route_request** requests,
                                            uint32_t* count, uint32_t* stride);

typedef struct ebt_route {
    uint32_t size;
    uint32_t request;

    /* Its corners, with or without the start. None means that there is no way. If they end short of the goal,
       the NPC goes that far, and then has no path. At most 65,536. */
    const ebt_point* points;
    uint32_t point_count;
} ebt_route;

/* Answers some requests, now or any number of ticks later. One that waits no more is passed over. A route that
   makes no sense counts as no way, and gets an EBT_EVENT_REFUSED and a warning in the log. */
EBT_API ebt_status ebt_world_report_routes(ebt_world* world, const ebt_route* routes, uint32_t count,
                                           uint32_t stride);

/* Takes `amount` hp as it is, whatever anyone's strength. The victim senses who did it, and may die at once.
   `attacker` may be 0, dead or removed. Hurting or healing the dead does nothing. */
EBT_API ebt_status ebt_npc_hurt(ebt_world* world, ebt_npc victim, ebt_npc attacker, float amount);
EBT_API ebt_status ebt_npc_heal(ebt_world* world, ebt_npc npc, float amount);

/* Brings one who is dead back where it lies, with so many hp, or with 0 all. It keeps its other variables, and
   starts its behaviour and the scenario's tasks afresh. */
EBT_API ebt_status ebt_npc_revive(ebt_world* world, ebt_npc npc, float hp);

/* Breaks off the action under way, whose costs stay paid, and drops the one that waits. */
EBT_API ebt_status ebt_npc_interrupt(ebt_world* world, ebt_npc npc);

/* ---- Statuses, cooldowns and areas ----------------------------------------------------------------- */

/* Gives a status that the scenario or an actions file has, as an order between ticks. With 0 `seconds` it lasts
   as long as that says, and with FLT_MAX or more until it is cleared. `by` may be 0. The dead get none. */
EBT_API ebt_status ebt_npc_give_status(ebt_world* world, ebt_npc npc, const char* status, float seconds,
                                       ebt_npc by);

/* Ends it, if the NPC has it. Null ends them all. */
EBT_API ebt_status ebt_npc_clear_status(ebt_world* world, ebt_npc npc, const char* status);

/* Oldest first. Valid until the next call of this function, or until the world changes. Step through it with
   EBT_AT. */
EBT_API ebt_status ebt_npc_statuses(ebt_world* world, ebt_npc npc, const ebt_status_info** statuses,
                                    uint32_t* count, uint32_t* stride);

/* The seconds until it may start one of its actions again; 0 if it may at the next tick. */
EBT_API ebt_status ebt_npc_cooldown(const ebt_world* world, ebt_npc npc, const char* action, float* seconds);

/* The ground that an action covers. */
typedef struct ebt_area {
    uint32_t size;
    ebt_point centre; /* the feet of the target; for a cone, of the caster */
    float radius;     /* world units */
    float cone;       /* degrees in all, half to each side of `heading`; 0 for a circle */
    float heading;
    uint32_t hits; /* EBT_HITS_* */
    uint32_t npc_count;
    const ebt_npc* npcs; /* whom Ebertan would hit, in the order in which they act */
} ebt_area;

/* Where one of its actions would land now, if aimed at `target`. With 0, a cone goes the way that the NPC
   faces, and a circle is around the NPC. It fails if the action has no area. The array is valid until the next
   call of this function. */
EBT_API ebt_status ebt_npc_area(ebt_world* world, ebt_npc npc, const char* action, ebt_npc target,
                                ebt_area* area);

/* Does to one `victim` all that the attacker's action does to a target: damage by both their strengths, other
   effects and statuses. It is an order between ticks, for a game that decides who is hit. The attacker may be
   dead. Striking the dead does nothing. */
EBT_API ebt_status ebt_npc_strike(ebt_world* world, ebt_npc victim, ebt_npc attacker, const char* action);

/* ---- Saving, recording and reloading --------------------------------------------------------------- */

/* The whole world, for ebt_load_options. The bytes are valid until the next call of this function. */
EBT_API ebt_status ebt_world_save(ebt_world* world, const void** bytes, size_t* count);

/* Whatever befalls the process or the disk, the file is either the old one or the new one. */
EBT_API ebt_status ebt_world_save_file(ebt_world* world, const char* path);

/* A copy of all that changes in play, to go back to. It is far quicker than a save, and stays in memory. */
typedef struct ebt_snapshot ebt_snapshot;

/* Makes a snapshot if `*snapshot` is null, or else reuses that one's memory. One that was being reused when
   this failed is empty. */
EBT_API ebt_status ebt_world_snapshot(ebt_world* world, ebt_snapshot** snapshot);

/* Puts the world back as it was, any number of times and in any order, and ends the life of every array and
   text that it has given. It has no events until its next tick, and a recording goes back with it. A snapshot
   of another world, or from before a load or a reload, is refused, and the world is then as it was. */
EBT_API ebt_status ebt_world_restore(ebt_world* world, const ebt_snapshot* snapshot);

/* Before or after its world's end. Null does nothing. */
EBT_API void ebt_snapshot_destroy(ebt_snapshot* snapshot);

/* Writes the world as it is to a file, and from then on every call that changes it, all that the game and the
   code that it has registered answer, and each tick's hash. So it plays without the game. Null ends it, as does
   a load or the world's destruction. A tick fails, though it has been run, if it cannot be written; the
   recording is cut short there.

   A world that is loaded from a recording takes no orders until it is `finished`. Its tick fails with
   EBT_BAD_INPUT if it differs from the one recorded, and the message says what has changed since. */
EBT_API ebt_status ebt_world_record(ebt_world* world, const char* path);

typedef struct ebt_history_options {
    uint32_t size;
    float seconds_between_saves; /* 0 is 10. Going back replays up to that long, and each save is a long tick */
    uint64_t most_bytes;         /* 0 is 256 MiB. Past it, old saves thin out, and then the oldest ticks go */

    /* Unless null, called at the end of each ebt_world_tick, and of each ebt_world_advance that has run a tick.
       It may look at the world, but not change it. */
    void (*ticked)(void* data);
    void* ticked_data;
} ebt_history_options;

/* Has the world record into memory from now on, with every file that it reads, so that another world can play
   its past on any thread: see `like` in ebt_world_options, and `history` in ebt_load_options. A load starts the
   history anew, and a restore takes back what it undoes. The world may be empty, and becomes reloadable.

   It makes a history if *history is null. Otherwise the world must be playing that one, and takes it over: the
   later ticks are dropped, and this world takes orders and reads the disk again. `options` may be null. */
EBT_API ebt_status ebt_world_keep_history(ebt_world* world, const ebt_history_options* options,
                                          ebt_history** history);

/* Each answer of a behaviour or a function that the game has registered must be recorded, which can double a
   tick. With 1, the world gives its history up once those answers slow it by more than a few percent. The
   history is then empty until the next load, or until this is called with 0. It also saves a third as often. */
EBT_API ebt_status ebt_world_spare_history(ebt_world* world, uint32_t on);

typedef struct ebt_history_info {
    uint32_t size;
    uint32_t is_empty; /* 1 while the world is empty, has not been able to save, or spares itself */
    uint32_t run;      /* rises each time that it starts anew */
    uint32_t first_tick;
    uint32_t last_tick;
    uint32_t save_tick; /* where a load for the tick that was asked about would start */
    uint64_t bytes;
} ebt_history_info;

/* On any thread. */
EBT_API ebt_status ebt_history_describe(const ebt_history* history, uint32_t tick, ebt_history_info* info);

/* Before or after its world's end, but not during a call of that world's. Null does nothing. */
EBT_API void ebt_history_destroy(ebt_history* history);

/* Takes up each library that is new or rebuilt, and each file that is edited or supplied anew, once none has
   changed for `settle_seconds`. A file that is at fault changes nothing, and is no failure of this call: each
   file gets an EBT_EVENT_RELOAD with the next tick. While none changes, this only asks for their times. Either
   way, it ends the life of every array and text that the world has given. `reloaded` may be null. */
EBT_API ebt_status ebt_world_reload(ebt_world* world, float settle_seconds, uint32_t* reloaded);

/* ---- The ground and paths -------------------------------------------------------------------------- */

/* A mover is named as in XML. Null is the one of NPCs that have none: it goes wherever there is open ground.
   Without a map these calls fail, but for ebt_world_cell_at, and ebt_world_point_at, which gives the height 0.
 */

enum {
    EBT_CHANNEL_GREY = 0,
    EBT_CHANNEL_RED = 1,
    EBT_CHANNEL_GREEN = 2,
    EBT_CHANNEL_BLUE = 3,
    EBT_CHANNEL_ALPHA = 4
};

enum {
    EBT_BYTE_ORDER_UNSTATED = 0, /* little, but a file that looks big is refused */
    EBT_BYTE_ORDER_BIG = 1,      /* a sample's high byte comes first */
    EBT_BYTE_ORDER_LITTLE = 2
};

enum {
    EBT_SAMPLE_UNSTATED =
        0, /* unsigned up to 16 bits and float from 32, but a file that looks otherwise is refused */
    EBT_SAMPLE_UNSIGNED = 1,
    EBT_SAMPLE_SIGNED = 2,
    EBT_SAMPLE_FLOAT = 3
};

/* What a map file does not say for itself. A field that the file's format has no use for is an error. */
typedef struct ebt_map_options {
    uint32_t size;
    uint32_t channel; /* EBT_CHANNEL_*: which of a picture's holds the heights. With grey, colour is refused */

    /* Of a raw file. Each that is 0 is inferred from its length and its extension, taking it for a square. */
    uint32_t width;
    uint32_t depth;
    uint32_t bits;        /* 8, 16, 32 or 64 */
    uint32_t byte_order;  /* EBT_BYTE_ORDER_*; giving one implies 16 bits or more */
    uint32_t sample_type; /* EBT_SAMPLE_* */
} ebt_map_options;

typedef struct ebt_bare_map_options {
    uint32_t size;
    uint32_t has_height_scale; /* 0 means a scale of 1 */
    uint32_t has_max_step;     /* 0 means that any step will do */
    float height_scale;
    float max_step; /* up and down, in world units */
    float slope_cost;
    const ebt_map_options* file_options; /* may be null */
} ebt_bare_map_options;

/* Replaces the world's contents with a map file and no NPCs. The options describe the null mover, and may be
   null themselves. */
EBT_API ebt_status ebt_world_load_map(ebt_world* world, const char* path, const ebt_bare_map_options* options);

/* Each array runs row by row from the top left. Heights are in world units. */
typedef struct ebt_ground_info {
    uint32_t size;
    uint32_t kind_count;
    const float* heights;   /* NaN where there is no ground */
    const float* obstacles; /* their heights above the ground; 0 where there is none */
    const uint8_t* kinds;   /* each below `kind_count` */
    float cell_size;
    uint64_t version; /* differs whenever the arrays do, so that a copy of them need not be compared */
} ebt_ground_info;

typedef struct ebt_kind_info {
    uint32_t size;
    int32_t colour; /* 0xRRGGBB, or -1 if the scenario gives none */
    const char* name;
} ebt_kind_info;

EBT_API ebt_status ebt_world_ground(const ebt_world* world, ebt_ground_info* info);
EBT_API ebt_status ebt_world_kind(const ebt_world* world, uint32_t kind, ebt_kind_info* info);

/* The cell under a point; and the ground in the middle of a cell, whose y is NaN where there is none. */
EBT_API ebt_status ebt_world_cell_at(const ebt_world* world, ebt_point point, ebt_cell* cell);
EBT_API ebt_status ebt_world_point_at(const ebt_world* world, ebt_cell cell, ebt_point* point);

/* Whether no ground or obstacle between two points' cells rises above the line from one to the other. */
EBT_API ebt_status ebt_world_line_of_sight(const ebt_world* world, ebt_point from, ebt_point to,
                                           uint32_t* clear);

/* A change to a rectangle of cells, such as a door that opens or a wall that rises. */
typedef struct ebt_map_edit {
    uint32_t size;
    ebt_cell corner; /* top left */
    uint32_t width;  /* 0 means 1 */
    uint32_t depth;
    const char* kind; /* unless null, the new terrain kind; it brings that kind's obstacle, or none */
    uint32_t has_height;
    float height;
    uint32_t has_obstacle;
    float obstacle; /* its height; 0 clears it */
} ebt_map_edit;

/* These take effect at once. NPCs whose paths they spoil plan again, and tables are repaired over the next
   ticks, within the budget. An NPC on whom a wall rises steps out when it next moves. `cost` is from 0.01 to
   1,000, or infinity for impassable. */
EBT_API ebt_status ebt_world_edit_map(ebt_world* world, const ebt_map_edit* edit);
EBT_API ebt_status ebt_world_set_terrain_cost(ebt_world* world, const char* mover, const char* kind,
                                              float cost);

enum {
    EBT_PATH_EXACT = 0,    /* a cheapest path, by the quickest graph that is ready */
    EBT_PATH_FAST = 1,     /* may cost a few percent more */
    EBT_PATH_DIJKSTRA = 2, /* for comparison: exact, and blind */
    EBT_PATH_GREEDY = 3    /* for comparison: heads for the goal, whatever it costs */
};

typedef struct ebt_path_query {
    uint32_t size;
    uint32_t algorithm; /* EBT_PATH_* */
    ebt_cell from;
    ebt_cell to;
    const char* mover;
    uint32_t want_way_points; /* 1 fills those of the answer */
    uint32_t want_searched;
} ebt_path_query;

/* Its arrays are valid until the next query. */
typedef struct ebt_path {
    uint32_t size;
    uint32_t cell_count;   /* 0 when there is no path */
    const ebt_cell* cells; /* both ends included; the two ends of a link follow each other */
    double cost;
    const char* method; /* the graph that answered, such as "jump points" */
    uint32_t nodes_expanded;

    /* For engines that steer: a straight walk between two of these touches no cell that the mover cannot
       cross, nor dearer ground than the path does. Both ends are included. */
    uint32_t way_point_count;
    const ebt_cell* way_points;

    const ebt_cell* searched; /* the cell of each node expanded */
    uint32_t searched_count;
} ebt_path;

/* Answers at once, outside the NPCs' budget, and changes nothing that they do. It uses the tables that are
   ready and builds none. No path is no error. */
EBT_API ebt_status ebt_world_find_path(ebt_world* world, const ebt_path_query* query, ebt_path* path);

/* Builds now the tables that make a mover's long paths quick by this algorithm. NPCs use those of the
   scenario's `paths`. For a mover that no NPC has, call it again after an edit. */
EBT_API ebt_status ebt_world_prepare_paths(ebt_world* world, const char* mover, uint32_t algorithm);

/* ---- Plugins --------------------------------------------------------------------------------------- */

typedef struct ebt_library_info {
    uint32_t size;
    uint32_t offer_count;
    const char* path;    /* null for a library that the caller registered */
    const char* refusal; /* why it was not loaded; then the id and the version are null */
    const char* id;
    const char* version;
} ebt_library_info;

typedef struct ebt_offer_info {
    uint32_t size;
    /* One of "behaviour", "loader", "mover hooks", "query", "command", "lasting action", "selector" and
       "task script". */
    const char* kind;
    const char* name;
    const char* help;
    const char* hidden_by;          /* the id of an earlier library that offers the same name, or null */
    const ebt_behaviour* behaviour; /* its states and parameters, in this header's layout; null if not one */
    const ebt_function* function;   /* likewise, for a named function */
} ebt_offer_info;

/* Every library found or registered, in the order in which names are looked up. */
EBT_API ebt_status ebt_world_library_count(const ebt_world* world, uint32_t* count);
EBT_API ebt_status ebt_world_library(const ebt_world* world, uint32_t library, ebt_library_info* info);
EBT_API ebt_status ebt_world_offer(const ebt_world* world, uint32_t library, uint32_t offer,
                                   ebt_offer_info* info);

/* ---- Map files ------------------------------------------------------------------------------------- */

typedef struct ebt_map ebt_map;

typedef struct ebt_map_info {
    uint32_t size;
    uint32_t width;
    uint32_t depth;
    float full_scale;     /* the sample that becomes a height of `heightScale` */
    const float* samples; /* raw, row by row from the top left; NaN where there is no ground */
    const char* format;   /* such as "PNG, 16-bit grey" */
    float cell_size;      /* world units; 0 unless the file states it */
} ebt_map_info;

/* `options` may be null. */
EBT_API ebt_status ebt_map_open(const char* path, const ebt_map_options* options, ebt_map** map);
EBT_API void ebt_map_close(ebt_map* map);
EBT_API ebt_status ebt_map_describe(const ebt_map* map, ebt_map_info* info);

/* ---- For editors ----------------------------------------------------------------------------------- */

enum {
    EBT_FILE_SCENARIO = 0, /* or a shipped name, or a Tiled map */
    EBT_FILE_CHARACTER = 1,
    EBT_FILE_ACTIONS = 2,
    EBT_FILE_MOVER = 3,
    EBT_FILE_STORY = 4,    /* its objects are taken on trust */
    EBT_FILE_SCRIPT = 5,   /* whatever a loader takes: also a machine, a tree, or a folder of states */
    EBT_FILE_SETTINGS = 6, /* one that a behaviour reads, such as a dialogue */
    EBT_FILE_MAP = 7,      /* a height map that needs no options */
    EBT_FILE_TILESET = 8,
    EBT_FILE_SAVE = 9,
    EBT_FILE_RECORDING = 10,
    EBT_FILE_CUSTOM = 11, /* one that the caller reads */
    EBT_FILE_QUERY = 12   /* for a place; its tag is taken on trust */
};

typedef struct ebt_check_options {
    uint32_t size;
    uint32_t kind; /* EBT_FILE_* */

    /* For a part of a scenario: the folder of a scenario that would use it. Null is the file's own, or the one
       above if that is `characters`, `scripts` or the like. */
    const char* folder;

    /* For a save or a recording: the one to load it in. Null is a recording's own, and loads no save. */
    const char* scenario;

    /* For settings: the behaviour, and its parameter that names the file. */
    const char* behaviour;
    const char* parameter;

    /* For a custom file. It is called as a loader's `load` is, and reports its problems to `host`. */
    ebt_status (*read)(void* data, const ebt_host* host, const char* path);
    void* read_data;

    /* Those that the file may name. A count of 0 means all that are in any file of `characters` or `actions`,
       be it the folder's, a mod's or an installed one. */
    const char* const* variables;
    const char* const* actions;
    uint32_t variable_count;
    uint32_t action_count;

    uint32_t
        needs_no_map; /* for a scenario: 1 if the game that loads it moves the bodies or finds the routes */
} ebt_check_options;

typedef struct ebt_problem {
    uint32_t size;
    uint32_t level;      /* EBT_LOG_ERROR or EBT_LOG_WARNING */
    const char* message; /* the next three together, as `file:line: cause` */
    const char* file;    /* the `path` that was checked, or another file's; empty if none is at fault */
    const char* cause;
    uint32_t line; /* from 1; or 0 */
} ebt_problem;

/* Finds a file's errors and warnings as a load would, with the world's plugins and supplied files. They are no
   failure of this call. The world may be empty, and stays as it is. `options` may be null. The problems come
   file by file, in line order, and are valid until the next call of this function. Step through with EBT_AT. */
EBT_API ebt_status ebt_world_check_file(ebt_world* world, const char* path, const ebt_check_options* options,
                                        const ebt_problem** problems, uint32_t* count, uint32_t* stride);

/* The states and parameters of a behaviour, with no NPC that has it. `name` is as an ebt_swap's `to`, and is
   looked for as by a scenario in `folder`. The world may be empty, and stays as it is. The behaviour is only to
   be read, and is valid until the next call of this function. */
EBT_API ebt_status ebt_world_describe_behaviour(ebt_world* world, const char* name, const char* folder,
                                                const ebt_behaviour** behaviour);

/* The names of all that a scenario in `folder` could use of one `kind`, in order: "behaviours", "characters",
   "actions" or "movers". The world may be empty. They are valid until the next call of this function. */
EBT_API ebt_status ebt_world_names(ebt_world* world, const char* kind, const char* folder,
                                   const char* const** names, uint32_t* count);

/* A text file as a load reads it: in UTF-8, with every line ending in \n. The world may be empty. The text is
   valid until the next call of this function. */
EBT_API ebt_status ebt_world_read_text(ebt_world* world, const char* path, const char** text, size_t* length);

/* Likewise, but as the world runs it, whatever has become of the file since. *text is null if it runs no such
   file, or is not reloadable. */
EBT_API ebt_status ebt_world_text_in_use(ebt_world* world, const char* path, const char** text, size_t* length);

/* The folder of the shipped config, or what stands in for it. It lasts as long as the world. */
EBT_API ebt_status ebt_world_config_folder(ebt_world* world, const char** folder);

/* Every file that the world has read since it was created, whatever for: its libraries, a scenario and all that
   it names, a save. Each is spelt as it was opened. They are valid until the next call of this function. */
EBT_API ebt_status ebt_world_files_read(ebt_world* world, const char* const** paths, uint32_t* count);

/* `index` becomes that of the candidate that `name` most likely misspells, or `count` if none is near. */
EBT_API ebt_status ebt_suggest(const char* name, const char* const* candidates, uint32_t count,
                               uint32_t* index);

#ifdef __cplusplus
}
#endif

#endif
