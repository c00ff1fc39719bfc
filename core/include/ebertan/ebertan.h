/* The Ebertan host API: the functions that a game calls.

   Errors   Every call returns a status. After a failure, ebt_error_message() returns the reason, and the world
            is unchanged. There are two exceptions. If a call that changes the world runs out of memory, the
            world can only be loaded again or destroyed. And a tick can fail after it has run: see
            ebt_world_record. The library never prints, exits or throws.
   Threads  Use a world from one thread at a time. Worlds share nothing, and the library starts no threads.
   Structs  Later versions add fields at the end, as plugin.h describes. Zero a struct and set its `size` before
            you pass it, whether as input or output. Zero is the default of every field.
   Results  Returned strings and arrays are valid until the world next changes, unless a comment says otherwise.
            Step through an array that has a stride with EBT_AT, never with []. */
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

/* Returns the library's version, such as "1.0.0". */
EBT_API const char* ebt_version(void);

/* Returns the reason for this thread's last failed call, with one line for each error. An error in a file has
   the form `file:line: cause`. Valid until this thread's next failed call. */
EBT_API const char* ebt_error_message(void);

/* Sets the message that ebt_error_message returns, and returns `status`. It lets a library that is built on
   this one report its failures in the same way. */
EBT_API ebt_status ebt_fail(ebt_status status, const char* message);

/* ---- Making a world -------------------------------------------------------------------------------- */

typedef struct ebt_world ebt_world;
typedef struct ebt_history ebt_history;

typedef struct ebt_world_options {
    uint32_t size;

    /* Folders to search for plugins, in this order. They come before the scenario's `plugins` folder,
       EBERTAN_PLUGIN_PATH and the installed folder. An entry may also be the path of a single library. */
    uint32_t plugin_folder_count;
    const char* const* plugin_folders;

    uint32_t no_native_mods;   /* 1 loads libraries and C# only from the installed folders */
    uint32_t no_libraries;     /* 1 loads no libraries, so there is only what the game registers */
    uint32_t reloadable;       /* 1 loads a private copy of each library, which ebt_world_reload needs */
    const char* config_folder; /* replaces the installed config: shipped scenarios, characters and so on */

    /* `log` receives messages of `log_level` and above, on the thread that called the API. The default level is
       warnings. */
    uint32_t log_level;
    void (*log)(void* data, uint32_t level, const char* message);
    void* log_data;

    /* Must call `job(job_data, i)` for each i below `count`, on any threads, and return when all calls are
       done. If it is null, the jobs run one after another. The results are the same either way. */
    void (*parallel_for)(void* data, uint32_t count, void (*job)(void* job_data, uint32_t index),
                         void* job_data);
    void* parallel_data;

    /* For a profiler. Called with a name when a phase of the tick, a job or a behaviour's lane begins, and with
       a null `name` when it ends, on the thread that does the work. Calls nest. `name` is valid until the next
       load or reload. */
    void (*trace)(void* data, const char* name);
    void* trace_data;

    /* If not null, the new world uses the plugins, config and rules of the world that keeps this history,
       instead of the fields above. Recorded results replace the code that the game registered there, as in a
       recording. */
    const ebt_history* like;
} ebt_world_options;

/* Creates an empty world and loads its plugins. A rejected library does not make this call fail: it is logged,
   and ebt_world_library lists it. `options` may be null. */
EBT_API ebt_status ebt_world_create(const ebt_world_options* options, ebt_world** world);

/* `world` may be null. Never call this from inside one of the world's own callbacks. */
EBT_API void ebt_world_destroy(ebt_world* world);

/* Registers the game's own behaviours and functions. They are available from the next load on, and take
   priority over plugins. `library` must outlive the world. */
EBT_API ebt_status ebt_world_register(ebt_world* world, const ebt_library* library);

/* Makes the world use these bytes as the file at `path`, whatever is on the disk. Use it for a game's own
   archive, or for XML that is generated in memory. Supplied files find each other by their paths, as with
   "levels/one.xml" and "levels/characters/Sentry.xml". The bytes are copied. Null `bytes` removes the supplied
   file. A library cannot be supplied. */
EBT_API ebt_status ebt_world_supply(ebt_world* world, const char* path, const void* bytes, size_t count);

typedef struct ebt_file_info {
    uint32_t size;
    uint32_t is_folder;
    uint64_t byte_count;
    uint64_t version; /* a number that changes when the file does, for ebt_world_reload; or always 0 */
} ebt_file_info;

/* A game's own file system. Each path is relative to its root, as in "levels/one.xml". The root's path is
   empty. */
typedef struct ebt_file_system {
    uint32_t size;
    void* data;

    /* Fills `info` and returns 1, or returns 0 if there is no such file or folder. */
    uint32_t (*describe)(void* data, const char* path, ebt_file_info* info);

    /* Copies a file's `count` bytes to `bytes` and returns 1, or returns 0 if it cannot. */
    uint32_t (*read)(void* data, const char* path, void* bytes, size_t count);

    /* Returns the names of a folder's files and subfolders, separated by slashes. The string must stay valid
       until the next call. */
    const char* (*list)(void* data, const char* path);
} ebt_file_system;

/* Makes the world read everything under `folder`, such as "res://", through `files`, as it needs each file.
   These count as supplied files, but a file from ebt_world_supply takes priority. The struct is copied. Null
   `files` unmounts the folder. */
EBT_API ebt_status ebt_world_mount(ebt_world* world, const char* folder, const ebt_file_system* files);

/* A game's own map. Each array runs row by row from the top left, and is copied. */
typedef struct ebt_ground_source {
    uint32_t size;
    uint32_t width;
    uint32_t depth;
    float cell_size;        /* world units; 0 uses the scenario's, which is 1 by default */
    const float* heights;   /* world units; NaN where there is no ground. Null means flat */
    const float* obstacles; /* each obstacle's height above the ground, or 0 for none. May be null */
    const uint8_t* kinds;   /* indices of the scenario's <Terrain> elements. If null, those elements decide */
} ebt_ground_source;

/* Replaces the behaviour `from` with the behaviour `to`, for every NPC. Each is a name as in <FSM>, or a file
   as in <Script>. `to` may start with a library's id or an engine, as in "luajit:patrol.lua". */
typedef struct ebt_swap {
    uint32_t size;
    const char* from;
    const char* to;
} ebt_swap;

/* A line of sight that the game must test. */
typedef struct ebt_ray {
    uint32_t size;
    ebt_npc npc;   /* the NPC whose eye is at `from` */
    ebt_npc other; /* the NPC whose eye is at `to`, or 0 */
    ebt_point from;
    ebt_point to;
    uint32_t blocked; /* starts as 0; the game sets it to 1 if anything is in the way */
} ebt_ray;

typedef struct ebt_load_options {
    uint32_t size;
    uint32_t has_seed; /* 1 uses `seed` instead of the scenario's */
    uint64_t seed;
    uint32_t npc_count; /* resizes the scenario to this many NPCs; 0 keeps its own size */
    uint32_t swap_count;
    const ebt_swap* swaps;
    uint32_t swap_stride;
    uint32_t script_work; /* if not 0, these two override the limits in <Scripts>; see ebt_host */
    uint64_t script_memory;

    const ebt_ground_source* ground; /* replaces the heights of <Map>, which may then be left out */
    uint32_t game_flies_missiles;    /* 1: the game flies missiles, and calls ebt_missile_hit */

    /* Set `save` or `save_file` to continue from a save, or `recording_file` to replay a recording. Of the
       other options, only `ground`, `cast_rays` and `swaps` then apply, and `swaps` names substitutes for
       missing behaviours. Pass `ground` and `cast_rays` again if the saved world had them. To start part of the
       way through a recording, also set `save` to a save that was made during its replay. */
    const void* save;
    size_t save_size;
    const char* save_file;
    const char* recording_file;

    /* The jobs that the game takes over. Each is independent of the others. With `game_moves` or `game_routes`,
       the world does not need a map. */
    uint32_t game_moves;  /* 1: the game moves every body; see ebt_world_steering */
    uint32_t game_routes; /* 1: the game finds every route; see ebt_world_route_requests */
    uint32_t game_hits;   /* 1: the game applies actions to their targets; see ebt_npc_hurt */
    float cell_size;      /* world units, for a world without a map; 0 uses the scenario's */

    /* If not null, the game tests lines of sight. Each tick calls it on the ticking thread, in a few large
       batches, for the NPCs that are within range and in view. Any other ray that a behaviour needs is tested
       on the thread that runs the behaviour. Calls never overlap. Step through `rays` with EBT_AT. */
    void (*cast_rays)(void* data, ebt_ray* rays, uint32_t count, uint32_t stride);
    void* cast_rays_data;

    /* If not null, the world replays this history like a recording, starting at its latest save at or before
       `history_tick`. The world can tick as far as the history has reached, and rejects calls that would change
       it. */
    const ebt_history* history;
    uint32_t history_tick;
} ebt_load_options;

/* Replaces the world's contents with a scenario, given as a file or as the name of a shipped one. `scenario`
   may be null if there is a `ground` or no map is needed, and the world then starts with no NPCs. It may also
   be null for a recording, which knows its own scenario. `options` may be null. */
EBT_API ebt_status ebt_world_load(ebt_world* world, const char* scenario, const ebt_load_options* options);

/* ---- Running it ------------------------------------------------------------------------------------ */

/* Runs one tick, which is a fixed time step. A behaviour's fault causes an event, and does not fail this
   call. */
EBT_API ebt_status ebt_world_tick(ebt_world* world);

/* Takes a frame's duration, and runs the ticks that are due, which may be none. Time beyond a quarter of a
   second is dropped, so that a slow frame does not cause a slower one. `ticks` receives the number of ticks
   run, and may be null. */
EBT_API ebt_status ebt_world_advance(ebt_world* world, double seconds, uint32_t* ticks);

/* Event types. Each comment says what happened to the event's `npc`. */
enum {
    EBT_EVENT_STATE = 1,    /* left the state `text` for the state `name` */
    EBT_EVENT_MOVE = 2,     /* stepped to `cell` */
    EBT_EVENT_CAST = 3,     /* began the action `name` on `other`, if any. It takes `value` seconds */
    EBT_EVENT_OUTCOME = 4,  /* ended the action `name` on `other`. `text` is "works", "fizzles", "backfires" or
                               "interrupted" */
    EBT_EVENT_HIT = 5,      /* lost `value` hp to the action `name` of `other`, or to the terrain kind `name`.
                               `name` is empty for a hit that the game reported */
    EBT_EVENT_DEATH = 6,    /* was killed by `other` */
    EBT_EVENT_SPAWN = 7,    /* was added, or came back to life, at `cell` */
    EBT_EVENT_TASK = 8,     /* its task changed. `text` is "started", "reached", "done", "timed out",
                               "unreachable" or "cancelled". `name` is its kind, and `other` its target */
    EBT_EVENT_SAY = 9,      /* said `text` */
    EBT_EVENT_LOG = 10,     /* its behaviour logged `text` */
    EBT_EVENT_FAULT = 11,   /* its behaviour failed for the reason `text`, and has stopped running for this NPC.
                               If `npc` is 0, the task script failed */
    EBT_EVENT_REFUSED = 12, /* its intent was invalid, which is reported once for each kind of mistake; its
                               message, stimulus or blackboard write exceeded a limit; or the game reported an
                               invalid body or route for it. `text` is the reason */

    /* In these three, `npc` is the NPC that advanced the story, and may be 0. */
    EBT_EVENT_STORY = 13,    /* the story went from the state `text`, empty at the start, to the state `name` */
    EBT_EVENT_SUBSTATE = 14, /* the substate `name` was completed, on the object `text` */
    EBT_EVENT_END = 15,      /* the story ended in the state `name`, and `npc` won */

    /* Launched a missile of the action `name` at `other`. It flies `value` cells a second. */
    EBT_EVENT_MISSILE = 16,

    /* The file `name` has changed. `value` is 1 if the change was applied. Otherwise it is 0, and `text` is the
       reason. */
    EBT_EVENT_RELOAD = 17,

    /* Started to cross a link of the kind `name`, which is also the `animation`. It arrives at `cell` in
       `value` seconds. */
    EBT_EVENT_LINK = 18,

    /* Claimed or released the slot `value` of the object `name`. `text` is "claimed" or "released", and `cell`
       is the slot's place. */
    EBT_EVENT_CLAIM = 19,

    /* Its status `name`, which `other` gave it, changed. `text` is "begun", "renewed", "ended" or "cleared".
       For the first two, `value` is the duration in seconds, or FLT_MAX if the status has no time limit. */
    EBT_EVENT_STATUS = 20,

    /* Its action `name` worked, but hit nobody. `other` is the target. For a `missile`, `other` is 0 and `cell`
       is where the missile ended. The world hash does not include these events. */
    EBT_EVENT_MISS = 21,

    /* Its action `name`, aimed at `other` if any, covered a radius of `value` cells around `cell`, or a cone of
       that length from `cell`. See ebt_npc_area. */
    EBT_EVENT_AREA = 22
};

typedef struct ebt_event {
    uint32_t size;
    uint32_t type; /* EBT_EVENT_*; ignore types that you do not know */
    uint32_t tick; /* the first tick is 1 */
    ebt_npc npc;
    ebt_npc other;
    float value;
    ebt_cell cell;         /* where `npc` stood, or the place that a task event is about */
    const char* name;      /* never null */
    const char* text;      /* never null */
    const char* animation; /* of the new state, or of the step; empty if there is none */
    uint32_t missile;      /* the missile's id, in an EBT_EVENT_MISSILE or an EBT_EVENT_MISS */
} ebt_event;

/* Returns the events of the last ebt_world_tick or ebt_world_advance, in order. Step through them with EBT_AT.
   Most calls that change the world invalidate the array. After such a call, call this again to get the same
   events. An event may refer to an NPC that has since been removed. */
EBT_API ebt_status ebt_world_events(const ebt_world* world, const ebt_event** events, uint32_t* count,
                                    uint32_t* stride);

/* ---- Reading the world ----------------------------------------------------------------------------- */

typedef struct ebt_world_info {
    uint32_t size;
    uint32_t tick; /* ticks run so far */
    uint32_t tick_rate;
    uint32_t finished; /* 1 once the story has ended or the time is up; the world can still tick */
    uint32_t tick_limit;
    uint32_t npc_count; /* including the dead */
    uint32_t width;     /* of the map, in cells; 0 without one */
    uint32_t depth;
    uint64_t seed;
    const char* scenario; /* the path of its file */
    const char* title;
    uint32_t behaviour_count;
    uint64_t path_work; /* nodes that the last tick spent on NPCs' path searches and on path tables */
    const char* story;  /* the state that the story, or its leading hero, last entered; null without a story */
    ebt_npc winner;     /* 0 until someone ends the story */
    uint32_t object_count;
    uint32_t variable_count;           /* one more than the last ebt_variable */
    const char* const* variable_names; /* indexed by ebt_variable; ids differ between worlds */
    float cell_size;                   /* world units */
    const char* reload_refusal;        /* why ebt_world_reload has not applied the edited files; or null */
    uint32_t is_cut_short;             /* 1 if the world replays a recording whose end is missing */
} ebt_world_info;

EBT_API ebt_status ebt_world_describe(const ebt_world* world, ebt_world_info* info);

/* Returns a hash of everything that a game can observe, including the events so far, except LOG, REFUSED,
   RELOAD and MISS events. It does not depend on which behaviour controls an NPC. */
EBT_API ebt_status ebt_world_hash(const ebt_world* world, uint64_t* hash);

typedef struct ebt_npc_info {
    uint32_t size;
    ebt_npc npc;
    const char* name;
    const char* behaviour; /* null for an NPC without one */
    const char* state;     /* null for an NPC without a behaviour */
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
    const float* maxima;      /* indexed by ebt_variable; 0 for a variable that its character lacks */
    const char* story;        /* its state in the story; null unless it is one of the story's heroes */
    uint32_t behaviour_index; /* for ebt_world_behaviour_cost; 0 without a behaviour */
    uint32_t state_index;     /* for ebt_world_state_cost; 0 without a behaviour */
    ebt_point position;       /* as in ebt_senses */
    uint32_t game_moves;      /* 1 while the game moves its body */
} ebt_npc_info;

/* Describes up to `capacity` NPCs, in the order in which they act. `count` receives the total number of
   NPCs. */
EBT_API ebt_status ebt_world_npcs(const ebt_world* world, ebt_npc_info* npcs, uint32_t stride,
                                  uint32_t capacity, uint32_t* count);

/* Where to draw an NPC. */
typedef struct ebt_pose {
    uint32_t size;
    ebt_npc npc;
    ebt_point position; /* of its feet; it trails behind the cell that the NPC has stepped into */
    float heading;
    float speed; /* world units a second */
    uint32_t alive;
} ebt_pose;

/* Returns every NPC's pose, in the same order as ebt_world_npcs. Poses change smoothly from one
   ebt_world_advance to the next. Valid until the next call of this function, or the next load. Step through
   them with EBT_AT. */
EBT_API ebt_status ebt_world_poses(ebt_world* world, const ebt_pose** poses, uint32_t* count, uint32_t* stride);

/* Where to draw a missile. */
typedef struct ebt_missile {
    uint32_t size;
    uint32_t missile; /* the same id as in its EBT_EVENT_MISSILE */
    const char* action;
    ebt_npc caster;
    ebt_point position;
    float heading;
} ebt_missile;

/* Returns the missiles that Ebertan flies, oldest first, at the same instant as the poses. Valid until the next
   call of this function, or until the world changes. Step through them with EBT_AT. */
EBT_API ebt_status ebt_world_missiles(ebt_world* world, const ebt_missile** missiles, uint32_t* count,
                                      uint32_t* stride);

EBT_API ebt_status ebt_npc_find(const ebt_world* world, const char* name, ebt_npc* npc);
EBT_API ebt_status ebt_npc_describe(const ebt_world* world, ebt_npc npc, ebt_npc_info* info);

enum {
    EBT_VERDICT_BEST = 1,
    EBT_VERDICT_OUTRATED = 2,   /* another action rates better, or rates the same and comes first */
    EBT_VERDICT_IMPOSSIBLE = 3, /* it cannot start; `cast` has the reason */
    EBT_VERDICT_OVERHEALS = 4,  /* it would heal beyond the maximum */
    EBT_VERDICT_NO_GAIN = 5,    /* it is not an attack, and is no better than waiting */
    EBT_VERDICT_FORBIDDEN = 6   /* the behaviour has not offered it in this state; see ebt_world_keep_notes */
};

/* How the rating selector rates one action, against the target of the NPC's intent. */
typedef struct ebt_rating {
    uint32_t size;
    uint32_t verdict; /* EBT_VERDICT_* */
    const char* action;
    float rating;   /* a cost: the lowest wins, and waiting rates 0 */
    uint32_t cast;  /* EBT_CAST_*: whether it could start if no other action were in progress */
    uint32_t aimed; /* 1 if it needs a target */
} ebt_rating;

/* The current value of one field of a native behaviour's memory. */
typedef struct ebt_field_value {
    uint32_t size;
    const char* name;
    const char* text; /* such as "100", "true", "4 16", or "1; 2; 3" for an array */
} ebt_field_value;

/* Details of an NPC, for a debug overlay. */
typedef struct ebt_npc_details {
    uint32_t size;
    uint32_t suspended;
    const ebt_intent* intent; /* the intent in effect; null unless a behaviour controls the NPC */
    const char* casting;      /* the action in progress or about to start, or null */

    const char* mover; /* its mover's name, for ebt_path_query */
    float walk_speed;  /* cells a second */
    float run_speed;
    uint32_t movement; /* EBT_MOVEMENT_* */
    uint32_t path_count;
    const ebt_cell* path; /* the remaining cells of its path, as far as they are calculated */

    const ebt_task* task; /* its current task, as it was given; or null */
    ebt_cell task_place;  /* these two are as in ebt_senses */
    float task_seconds_left;

    float sight;         /* cells */
    float field_of_view; /* degrees */
    uint32_t enemy_count;
    const ebt_npc* enemies; /* the living enemies among those listed at its last look, nearest first */

    const char* selector;      /* null if it uses the rating selector */
    const ebt_rating* ratings; /* the current rating of each action, whichever selector it uses */
    uint32_t rating_count;
    uint32_t rating_stride;

    const ebt_field_value* fields; /* the fields that its behaviour lists, while that is running */
    uint32_t field_count;
    uint32_t field_stride;

    uint32_t enemies_in_sight; /* all the enemies that it sees, whether listed or not */

    uint32_t way_point_count;
    const ebt_point* way_points; /* the remaining corners of a route that the game supplied */
} ebt_npc_details;

/* Does not affect what any NPC does. The arrays are valid until the next call of this function, or until the
   world changes. */
EBT_API ebt_status ebt_npc_inspect(ebt_world* world, ebt_npc npc, ebt_npc_details* details);

/* What an NPC is doing, and why. */
typedef struct ebt_activity {
    uint32_t size;

    /* All its active states, nodes and lasting actions, with each parent before its children. For a behaviour
       without `explain`, this is just the current state. */
    uint32_t active_count;
    const ebt_active* active;
    uint32_t active_stride;

    /* `cause` is the transition, condition or reason that caused its last change, or null. `seen` has the
       values that the cause read. */
    uint32_t seen_count;
    const ebt_cause* cause;
    const ebt_field_value* seen;
    uint32_t seen_stride;
} ebt_activity;

/* The result is empty for an NPC with no running behaviour. The call changes nothing. The result is valid for
   as long as that of ebt_npc_inspect. */
EBT_API ebt_status ebt_npc_activity(ebt_world* world, ebt_npc npc, ebt_activity* activity);

/* Lists the NPCs whose activity has a cause from a tick later than `after`, in the order in which they act. A
   tool can use it to find changes that produce no event, such as a tree switching to another branch. Valid
   until the next call of this function. */
EBT_API ebt_status ebt_world_changes(ebt_world* world, uint32_t after, const ebt_npc** npcs, uint32_t* count);

/* Lists every node of the trees and subtrees that an NPC runs, with each parent before its children. Without
   ebt_world_keep_notes, a node is only running or idle. Valid until the next call of this function. Step
   through the nodes with EBT_AT. */
EBT_API ebt_status ebt_npc_nodes(ebt_world* world, ebt_npc npc, const ebt_node** nodes, uint32_t* count,
                                 uint32_t* stride);

/* With 1, each later think records notes for a debugger: the result of each node of a tree, and the actions
   that the behaviour offered to its selector. This does not change what NPCs do. The setting stays in effect
   after a load. */
EBT_API ebt_status ebt_world_keep_notes(ebt_world* world, uint32_t on);

enum {
    EBT_CANDIDATE_OPEN = 0, /* it has passed so far; its score is the highest that it could still reach */
    EBT_CANDIDATE_BEST = 1,
    EBT_CANDIDATE_FILTERED = 2,    /* the query's criterion at the index `criterion` rejected it */
    EBT_CANDIDATE_UNREACHABLE = 3, /* it has no path, or the search took too long */
    EBT_CANDIDATE_TAKEN = 4        /* another NPC stands there, or holds a place that is too near */
};

/* A place that a query considered. Places where the NPC could not stand are not listed. */
typedef struct ebt_candidate {
    uint32_t size;
    uint32_t verdict; /* EBT_CANDIDATE_* */
    ebt_cell cell;
    ebt_point position;
    float score;
    uint32_t criterion;
} ebt_candidate;

/* An NPC's last query for a place. */
typedef struct ebt_place_report {
    uint32_t size;
    uint32_t asked_at; /* a tick */
    const ebt_place_answer* answer;
    const char* name;             /* of the query; empty if it has none */
    const ebt_place_query* query; /* null if the NPC has not asked */
    ebt_point subject;
    uint32_t answered_at;
    uint64_t work; /* the nodes that it used from the budget */

    /* Candidates are kept for the latest 1,024 answers, until a load or a reload. Step through them with
       EBT_AT. */
    const ebt_candidate* candidates;
    uint32_t candidate_count;
    uint32_t candidate_stride;
} ebt_place_report;

/* Changes nothing. The report's pointers are valid until the next call of this function, or the next load. */
EBT_API ebt_status ebt_npc_place_report(ebt_world* world, ebt_npc npc, ebt_place_report* report);

/* Fails if no character in the world has this variable. If other characters have it but this NPC does not, the
   value is 0. */
EBT_API ebt_status ebt_npc_variable(const ebt_world* world, ebt_npc npc, const char* name, float* value);

/* Whether `npc` currently sees `other`. This takes account of the sight range and field of view of `npc`, and
   of the visibility and torch of `other`. */
EBT_API ebt_status ebt_npc_sees(const ebt_world* world, ebt_npc npc, ebt_npc other, uint32_t* sees);

/* How close `npc` is to noticing the enemy `other`, for a detection meter. If `other` is 0, it reports the
   enemy that `npc` is most aware of, whether noticed or not. An NPC that notices enemies at once has the level
   1 for each enemy that its senses list. */
EBT_API ebt_status ebt_npc_awareness(const ebt_world* world, ebt_npc npc, ebt_npc other,
                                     ebt_awareness* awareness);

/* `relation` receives one of EBT_RELATION_*. */
EBT_API ebt_status ebt_npc_relation(const ebt_world* world, ebt_npc npc, ebt_npc other, uint32_t* relation);

/* Whether the NPC's mover can step from a cell to a neighbouring one. If `from` and `to` are the same, whether
   it can stand there. Other NPCs are ignored. */
EBT_API ebt_status ebt_npc_can_step(const ebt_world* world, ebt_npc npc, ebt_cell from, ebt_cell to,
                                    uint32_t* can);

/* Lists the substates that a hero still has to complete. `hero` is 0 for a story without heroes. Valid until
   the next call of this function, or the next load. Step through the goals with EBT_AT. */
EBT_API ebt_status ebt_world_goals(ebt_world* world, ebt_npc hero, const ebt_goal** goals, uint32_t* count,
                                   uint32_t* stride);

/* A named place, which the scenario or the game created. */
typedef struct ebt_object_info {
    uint32_t size;
    float radius;
    const char* name;
    ebt_cell cell;
    ebt_point position;

    const char* tags;    /* separated by spaces; never null */
    uint32_t slot_count; /* 0 for an object without tags */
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

/* Returns the slot that an NPC holds. The claim's `object` is null if it holds none. */
EBT_API ebt_status ebt_npc_claimed(const ebt_world* world, ebt_npc npc, ebt_claim* claim);

/* What a behaviour has cost since a load or a reload created it. Subtract two readings to measure an
   interval. */
typedef struct ebt_behaviour_cost {
    uint32_t size;
    uint32_t npc_count; /* NPCs that have this behaviour, including the dead */
    const char* name;
    const char* library;  /* the id of the library that offers it, or whose loader created it */
    const char* engine;   /* the loader's name; null for native code */
    uint64_t thinks;      /* the number of thinks, summed over all its NPCs */
    uint64_t nanoseconds; /* inside the behaviour's own `prepare` and `think` */
    uint64_t bytes;       /* of NPC memory, in the host and in the behaviour */
    uint32_t state_count;
    const char* file; /* the file or folder that the loader created it from; null for native code */

    /* The total cost of its thinks: `nanoseconds`, plus the time to fill in the senses and check the
       intents. */
    uint64_t whole_nanoseconds;
} ebt_behaviour_cost;

/* `index` is below the world's `behaviour_count`. */
EBT_API ebt_status ebt_world_behaviour_cost(const ebt_world* world, uint32_t index, ebt_behaviour_cost* cost);

/* The cost of the thinks that began in one state, counted while ebt_world_time_states was on. */
typedef struct ebt_state_cost {
    uint32_t size;
    const char* name;
    uint64_t thinks;
    uint64_t nanoseconds;
} ebt_state_cost;

/* With 1, each batch contains only NPCs in the same state, so that states can be timed. This does not change
   what NPCs do. */
EBT_API ebt_status ebt_world_time_states(ebt_world* world, uint32_t on);
EBT_API ebt_status ebt_world_state_cost(const ebt_world* world, uint32_t behaviour, uint32_t state,
                                        ebt_state_cost* cost);

/* With 1, scripts that support it start to time each of their lines. This slows them down, but does not change
   what they do. */
EBT_API ebt_status ebt_world_time_lines(ebt_world* world, uint32_t on);

/* Returns the cost of each line, slowest first. The list is empty for a behaviour that cannot time its lines.
   Valid until the next call of this function. Step through the lines with EBT_AT. */
EBT_API ebt_status ebt_world_line_costs(ebt_world* world, uint32_t behaviour, const ebt_line_cost** lines,
                                        uint32_t* count, uint32_t* stride);

/* The time that ticks have taken since the last load or reload, and the work that they did. Subtract two
   readings to measure an interval. */
typedef struct ebt_profile {
    uint32_t size;
    uint32_t phase_count;
    const char* const* phase_names;    /* in the order that they run; a later release may have other phases */
    const uint64_t* phase_nanoseconds; /* wall-clock time, however many threads shared the work */

    uint64_t moves;
    uint64_t destinations; /* that NPCs have set out for */
    uint64_t casts;
    uint64_t looks;
    uint64_t rays;  /* cast for those looks */
    uint64_t nodes; /* of path searches and path tables */

    uint64_t map_bytes;       /* current memory of the map's cells and the movers' tables */
    uint64_t map_nanoseconds; /* the time that the load spent on building the movers' tables */
} ebt_profile;

EBT_API ebt_status ebt_world_profile(const ebt_world* world, ebt_profile* profile);

/* ---- Changing the world ---------------------------------------------------------------------------- */

/* Call these between ticks. Each call copies its arguments, and its events arrive with those of the next
   tick. */

typedef struct ebt_behaviour_options {
    uint32_t size;
    uint32_t every;                /* thinks on every n-th tick; 0 means 1 */
    const char* name;              /* in the same form as `to` in ebt_swap */
    const char* start;             /* the state to start in; null is the first state */
    const char* selector;          /* null uses the character's */
    const char* const* parameters; /* each like "leash=12", with the value written as in XML */
    uint32_t parameter_count;
} ebt_behaviour_options;

/* Names are the same as in an <NPC> element. */
typedef struct ebt_npc_options {
    uint32_t size;
    ebt_cell cell; /* if the NPC moves over the grid, this must be free and possible to stand on */
    float heading;
    const char* name;      /* null generates a name */
    const char* character; /* null means 100 hp, and the default for everything else */
    const char* actions;   /* null means no actions */
    const char* mover;     /* null uses the character's */
    uint32_t has_side;     /* 1 uses `side` instead of the character's */
    uint32_t side;
    const ebt_behaviour_options* behaviour; /* null makes a player, which the game moves and casts for */

    uint32_t has_position; /* 1 puts the NPC at `position`, and ignores `cell` */
    ebt_point position;
    uint32_t game_moves; /* 1: the game moves its body from the start */
} ebt_npc_options;

/* Adds an NPC. A file is read, and a behaviour is set up, only the first time that it is named. `npc` receives
   the handle, and may be null. */
EBT_API ebt_status ebt_npc_add(ebt_world* world, const ebt_npc_options* options, ebt_npc* npc);

/* Removes an NPC, dead or alive. Its handle is invalid from then on. */
EBT_API ebt_status ebt_npc_remove(ebt_world* world, ebt_npc npc);

/* Starts another behaviour for the NPC, or with null removes its behaviour. The NPC keeps its variables and its
   tasks. */
EBT_API ebt_status ebt_npc_set_behaviour(ebt_world* world, ebt_npc npc, const ebt_behaviour_options* behaviour);

/* With 1, the NPC stops thinking and stands still, like a player. With 0, it continues where it left off. */
EBT_API ebt_status ebt_npc_suspend(ebt_world* world, ebt_npc npc, uint32_t suspended);

/* Puts an NPC, dead or alive, anywhere on or above the ground, even where its mover could not go or where
   another NPC stands. The NPC continues what it was doing, and keeps its route unless it is now far from that
   route. It does not take its next step any sooner. */
EBT_API ebt_status ebt_npc_move(ebt_world* world, ebt_npc npc, ebt_point position, float heading);

/* Makes the NPC start an action at the next tick. If `target` is 0, an attack is aimed at the nearest enemy in
   sight. `answer`, if not null, receives one of EBT_CAST_*. The action starts only if that is EBT_CAST_OK. */
EBT_API ebt_status ebt_npc_cast(ebt_world* world, ebt_npc npc, const char* action, ebt_npc target,
                                uint32_t* answer);

/* For a missile that the game flies, reports that it hit `npc`, or with 0 that it missed. A missile that is not
   reported within a minute is forgotten. */
EBT_API ebt_status ebt_missile_hit(ebt_world* world, uint32_t missile, ebt_npc npc);

/* `how` is one of EBT_GIVE_*. */
EBT_API ebt_status ebt_npc_give_task(ebt_world* world, ebt_npc npc, const ebt_task* task, uint32_t how);
EBT_API ebt_status ebt_npc_cancel_tasks(ebt_world* world, ebt_npc npc);

/* Like `ask_place` in ebt_host, for any living NPC. ebt_npc_place_report has the answer after one or more
   ticks. */
EBT_API ebt_status ebt_npc_ask_place(ebt_world* world, ebt_npc npc, const ebt_place_question* question);

/* The NPC's character must have the variable. The value is clamped between 0 and its maximum. Setting hp to 0
   kills the NPC. */
EBT_API ebt_status ebt_npc_set_variable(ebt_world* world, ebt_npc npc, const char* name, float value);

EBT_API ebt_status ebt_world_send(ebt_world* world, const ebt_message* message);
EBT_API ebt_status ebt_world_stimulate(ebt_world* world, const ebt_stimulus* stimulus);

/* Tells the story that `npc`, which may be 0, did `event` ("arrive", "kill" or "use") to an object. */
EBT_API ebt_status ebt_world_raise(ebt_world* world, const char* object, const char* event, ebt_npc npc);

/* The fields match the attributes of <Object>. */
typedef struct ebt_object_options {
    uint32_t size;
    uint32_t slot_count; /* 0 means 1, if the object has tags */
    const char* name;    /* must be unique among objects */
    const char* tags;    /* separated by spaces; the scenario must know each tag. May be null */
    ebt_cell cell;
    uint32_t has_position; /* 1 puts the object at `position`, and ignores `cell` */
    ebt_point position;
    float radius; /* cells; 0 means 1.5 */
} ebt_object_options;

/* An NPC that holds a slot keeps it when the object moves, and loses it when the object is removed. In both
   cases the NPC senses EBT_HAPPENED_CLAIM_CHANGED. An object that the story refers to cannot be removed. */
EBT_API ebt_status ebt_object_add(ebt_world* world, const ebt_object_options* options);
EBT_API ebt_status ebt_object_move(ebt_world* world, const char* object, ebt_point position);
EBT_API ebt_status ebt_object_remove(ebt_world* world, const char* object);

/* Gives the object's nearest free slot to a living NPC, such as the player, instead of any slot that the NPC
   holds. Fails if all slots are taken. If `object` is null, the NPC just releases its slot. */
EBT_API ebt_status ebt_npc_claim(ebt_world* world, ebt_npc npc, const char* object);

/* ---- Squads and blackboards ------------------------------------------------------------------------ */

/* Call these between ticks. Arguments and events are handled as under "Changing the world". */

/* Makes the NPC the last member of a squad, or with null takes it out of its squad. A new name creates a squad.
   Such a squad and its blackboard are deleted when its last member leaves or is removed. The scenario's own
   squads are never deleted. */
EBT_API ebt_status ebt_npc_set_squad(ebt_world* world, ebt_npc npc, const char* squad);

/* For an NPC without a squad, `name` is null and the other fields are 0. */
EBT_API ebt_status ebt_npc_squad(const ebt_world* world, ebt_npc npc, ebt_squad* squad);

/* The fields match the attributes of <Squad>. A field that is 0 leaves its setting unchanged. */
typedef struct ebt_squad_options {
    uint32_t size;
    uint32_t has_formation;
    uint32_t formation; /* EBT_FORMATION_* */
    float spacing;
    uint32_t has_tokens;
    uint32_t tokens;
    float token_seconds;
    ebt_npc leader; /* a member, which moves to the front of the squad */
} ebt_squad_options;

EBT_API ebt_status ebt_world_change_squad(ebt_world* world, const char* squad,
                                          const ebt_squad_options* options);

/* These use the blackboard of `squad`, or of `side` if `squad` is null. A missing entry is read as
   EBT_TYPE_NONE. `how` is one of EBT_WRITE_*. */
EBT_API ebt_status ebt_world_read_board(const ebt_world* world, const char* squad, uint32_t side,
                                        const char* key, ebt_value* value);
EBT_API ebt_status ebt_world_write_board(ebt_world* world, const char* squad, uint32_t side, const char* key,
                                         const ebt_value* value, uint32_t how);

/* ---- The game's bodies, routes and hits ------------------------------------------------------------ */

/* Call these between ticks. Arguments and events are handled as under "Changing the world". Distances are in
   world units, and times in seconds. */

/* With 1, the game takes over moving this NPC's body. With 0, it hands the body back. The NPC keeps thinking
   unless it is suspended. On a map, a body that is handed back is put on the ground, and the call fails if
   there is no ground under it. */
EBT_API ebt_status ebt_npc_set_game_moves(ebt_world* world, ebt_npc npc, uint32_t game_moves);

/* How an NPC wants its body moved. */
typedef struct ebt_steering {
    uint32_t size;
    ebt_npc npc;
    ebt_point velocity; /* along its route, limited by its mover's acceleration; 0 while it stands still */
    ebt_point next;     /* the next corner of its route; its own position if it has none */
    ebt_point goal;     /* where it is going; its own position if it has no route */
    float heading;      /* the heading that it wants, turned from the last one that the game reported */
} ebt_steering;

/* Returns the steering that the last tick calculated for each living NPC that the game moves, in the order in
   which they act. Valid until the next call of this function, or the next load. Step through the items with
   EBT_AT. */
EBT_API ebt_status ebt_world_steering(ebt_world* world, const ebt_steering** items, uint32_t* count,
                                      uint32_t* stride);

typedef struct ebt_body {
    uint32_t size;
    ebt_npc npc;
    ebt_point position; /* of its feet */
    float heading;
} ebt_body;

/* Works like ebt_npc_move for each body, except that a body that the game moves may be off the map. The handle
   of a removed NPC is ignored. An invalid body, such as one with a NaN, is also ignored, and causes an
   EBT_EVENT_REFUSED and a warning in the log. */
EBT_API ebt_status ebt_world_report_bodies(ebt_world* world, const ebt_body* bodies, uint32_t count,
                                           uint32_t stride);

typedef struct ebt_route_request {
    uint32_t size;
    uint32_t request; /* each number is higher than the last, until a load or a restore */
    ebt_npc npc;
    ebt_point from;
    ebt_point to;      /* use the nearest walkable point to this */
    const char* mover; /* empty if it has none */
} ebt_route_request;

/* Lists all unanswered requests, oldest first. Valid until the next call of this function, or the next load or
   reload. Step through the requests with EBT_AT. */
EBT_API ebt_status ebt_world_route_requests(ebt_world* world, const ebt_route_request** requests,
                                            uint32_t* count, uint32_t* stride);

typedef struct ebt_route {
    uint32_t size;
    uint32_t request;

    /* The route's corners, with or without its start. At most 65,536. No points means that the goal cannot be
       reached. If the route ends before the goal, the NPC walks to its end, and then senses that it has no
       path. */
    const ebt_point* points;
    uint32_t point_count;
} ebt_route;

/* Answers some of the requests, at once or any number of ticks later. An answer that the NPC is no longer
   waiting for is ignored. An invalid route counts as no route, and causes an EBT_EVENT_REFUSED and a warning in
   the log. */
EBT_API ebt_status ebt_world_report_routes(ebt_world* world, const ebt_route* routes, uint32_t count,
                                           uint32_t stride);

/* ebt_npc_hurt subtracts exactly `amount` hp, whatever the strength of either NPC. The victim senses who
   attacked it, and may die at once. `attacker` may be 0, dead or removed. Hurting or healing a dead NPC does
   nothing. */
EBT_API ebt_status ebt_npc_hurt(ebt_world* world, ebt_npc victim, ebt_npc attacker, float amount);
EBT_API ebt_status ebt_npc_heal(ebt_world* world, ebt_npc npc, float amount);

/* Brings a dead NPC back to life where it lies, with `hp` hp, or with full hp if that is 0. The NPC keeps its
   other variables, and restarts its behaviour and the tasks that the scenario gave it. */
EBT_API ebt_status ebt_npc_revive(ebt_world* world, ebt_npc npc, float hp);

/* Stops the action in progress, without refunding its costs, and drops any action that is waiting to start. */
EBT_API ebt_status ebt_npc_interrupt(ebt_world* world, ebt_npc npc);

/* ---- Statuses, cooldowns and areas ----------------------------------------------------------------- */

/* Gives the NPC a status that the scenario or an actions file defines. Call it between ticks. If `seconds` is
   0, the status lasts as long as its definition says. With FLT_MAX or more, it lasts until it is cleared. `by`
   is the NPC that gives it, and may be 0. A dead NPC gets no status. */
EBT_API ebt_status ebt_npc_give_status(ebt_world* world, ebt_npc npc, const char* status, float seconds,
                                       ebt_npc by);

/* Ends the status, if the NPC has it. A null `status` ends all its statuses. */
EBT_API ebt_status ebt_npc_clear_status(ebt_world* world, ebt_npc npc, const char* status);

/* Lists the NPC's statuses, oldest first. Valid until the next call of this function, or until the world
   changes. Step through them with EBT_AT. */
EBT_API ebt_status ebt_npc_statuses(ebt_world* world, ebt_npc npc, const ebt_status_info** statuses,
                                    uint32_t* count, uint32_t* stride);

/* Returns the seconds until the NPC may start this action again, or 0 if it may at the next tick. */
EBT_API ebt_status ebt_npc_cooldown(const ebt_world* world, ebt_npc npc, const char* action, float* seconds);

/* The ground that an action covers. */
typedef struct ebt_area {
    uint32_t size;
    ebt_point centre; /* the target's feet; for a cone, the caster's feet */
    float radius;     /* world units */
    float cone;       /* the full angle in degrees, half on each side of `heading`; 0 for a circle */
    float heading;
    uint32_t hits; /* EBT_HITS_* */
    uint32_t npc_count;
    const ebt_npc* npcs; /* the NPCs that Ebertan would hit, in the order in which they act */
} ebt_area;

/* Returns the area that the NPC's action would cover now, if aimed at `target`. If `target` is 0, a cone points
   where the NPC faces, and a circle is centred on the NPC. Fails if the action has no area. The array is valid
   until the next call of this function. */
EBT_API ebt_status ebt_npc_area(ebt_world* world, ebt_npc npc, const char* action, ebt_npc target,
                                ebt_area* area);

/* Applies to one `victim` everything that the attacker's action does to a target: damage, which depends on the
   strength of both NPCs, other effects, and statuses. Use it if the game decides who is hit. Call it between
   ticks. The attacker may be dead. Striking a dead NPC does nothing. */
EBT_API ebt_status ebt_npc_strike(ebt_world* world, ebt_npc victim, ebt_npc attacker, const char* action);

/* ---- Saving, recording and reloading --------------------------------------------------------------- */

/* Saves the whole world, to be loaded with `save` in ebt_load_options. The bytes are valid until the next call
   of this function. */
EBT_API ebt_status ebt_world_save(ebt_world* world, const void** bytes, size_t* count);

/* Saves to a file atomically. Even if the process is killed or the disk fails, the file has either the old save
   or the new one. */
EBT_API ebt_status ebt_world_save_file(ebt_world* world, const char* path);

/* An in-memory copy of everything that changes during play. It is much faster than a save. */
typedef struct ebt_snapshot ebt_snapshot;

/* Creates a snapshot if `*snapshot` is null. Otherwise overwrites that snapshot, reusing its memory. If the
   call fails, a reused snapshot is left empty. */
EBT_API ebt_status ebt_world_snapshot(ebt_world* world, ebt_snapshot** snapshot);

/* Returns the world to the snapshot's state. Snapshots can be restored any number of times, in any order. This
   invalidates every array and string that the world has returned. There are no events until the next tick, and
   a recording is rewound too. A snapshot from another world, or from before a load or a reload, is rejected,
   and the world is then unchanged. */
EBT_API ebt_status ebt_world_restore(ebt_world* world, const ebt_snapshot* snapshot);

/* May be called before or after the snapshot's world is destroyed. Null does nothing. */
EBT_API void ebt_snapshot_destroy(ebt_snapshot* snapshot);

/* Starts a recording, which can be replayed without the game. It writes the current world to the file. From
   then on it writes every call that changes the world, every answer from the game and its registered code, and
   each tick's hash. A null `path` ends the recording, and so does loading or destroying the world. If a tick
   cannot be written, the tick runs but returns a failure, and the recording ends there.

   A world that is loaded from a recording rejects calls that would change it until it is `finished`. If a tick
   differs from the recorded one, it fails with EBT_BAD_INPUT, and the message says what has changed since the
   recording was made. */
EBT_API ebt_status ebt_world_record(ebt_world* world, const char* path);

typedef struct ebt_history_options {
    uint32_t size;
    float seconds_between_saves; /* 0 means 10. A seek replays up to this long, and a save slows its tick */
    uint64_t most_bytes;         /* 0 means 256 MiB. Above it, old saves are dropped, then the oldest ticks */

    /* If not null, called at the end of each ebt_world_tick, and of each ebt_world_advance that has run a tick.
       It may read the world, but must not change it. */
    void (*ticked)(void* data);
    void* ticked_data;
} ebt_history_options;

/* Makes the world record into memory from now on, including every file that it reads. Another world can then
   replay its past, on any thread: see `like` in ebt_world_options, and `history` in ebt_load_options. A load
   starts the history again, and a restore removes the ticks that it undoes. The world may be empty, and becomes
   reloadable. `options` may be null.

   If `*history` is null, this creates a history. Otherwise the world must be replaying that history, and takes
   it over: the later ticks are dropped, and this world accepts changes and reads the disk again. */
EBT_API ebt_status ebt_world_keep_history(ebt_world* world, const ebt_history_options* options,
                                          ebt_history** history);

/* Limits what a history costs. A history must record every result of the behaviours and functions that the game
   has registered, which can double the time of a tick. With 1, the world drops its history when recording those
   results slows it by more than a few percent. The history then stays empty until the next load, or until this
   is called with 0. With 1, the history also saves a third as often. */
EBT_API ebt_status ebt_world_spare_history(ebt_world* world, uint32_t on);

typedef struct ebt_history_info {
    uint32_t size;
    uint32_t is_empty; /* 1 while the world is empty, could not save, or has dropped its history */
    uint32_t run;      /* increases each time that the history starts again */
    uint32_t first_tick;
    uint32_t last_tick;
    uint32_t save_tick; /* the tick at which a load for the given `tick` would start */
    uint64_t bytes;
} ebt_history_info;

/* May be called on any thread. */
EBT_API ebt_status ebt_history_describe(const ebt_history* history, uint32_t tick, ebt_history_info* info);

/* May be called before or after the history's world is destroyed, but not during a call on that world. Null
   does nothing. */
EBT_API void ebt_history_destroy(ebt_history* history);

/* Applies each new or rebuilt library, and each file that was edited or supplied again, once none of them has
   changed for `settle_seconds`. An invalid file changes nothing, and does not fail this call. Each changed file
   gets an EBT_EVENT_RELOAD with the next tick. If nothing has changed, the call only checks modification times.
   In every case, it invalidates every array and string that the world has returned. `reloaded` may be null. */
EBT_API ebt_status ebt_world_reload(ebt_world* world, float settle_seconds, uint32_t* reloaded);

/* ---- The ground and paths -------------------------------------------------------------------------- */

/* Movers have the same names as in XML. A null mover is the default for NPCs that have none, and can go
   wherever there is open ground. Without a map these calls fail, except ebt_world_cell_at and
   ebt_world_point_at, which then returns the height 0. */

enum {
    EBT_CHANNEL_GREY = 0,
    EBT_CHANNEL_RED = 1,
    EBT_CHANNEL_GREEN = 2,
    EBT_CHANNEL_BLUE = 3,
    EBT_CHANNEL_ALPHA = 4
};

enum {
    EBT_BYTE_ORDER_UNSTATED = 0, /* little-endian, but a file that looks big-endian is rejected */
    EBT_BYTE_ORDER_BIG = 1,      /* a sample's high byte comes first */
    EBT_BYTE_ORDER_LITTLE = 2
};

/* With EBT_SAMPLE_UNSTATED, samples of up to 16 bits are unsigned, and those of 32 or more are floats. A file
   that looks otherwise is rejected. */
enum { EBT_SAMPLE_UNSTATED = 0, EBT_SAMPLE_UNSIGNED = 1, EBT_SAMPLE_SIGNED = 2, EBT_SAMPLE_FLOAT = 3 };

/* Information that a map file does not contain itself. Setting a field that the file's format does not use is
   an error. */
typedef struct ebt_map_options {
    uint32_t size;
    uint32_t channel; /* EBT_CHANNEL_*: the channel with the heights. With grey, a colour image is rejected */

    /* For a raw file. A field that is 0 is inferred from the file's length and extension, assuming a square
       map. */
    uint32_t width;
    uint32_t depth;
    uint32_t bits;        /* 8, 16, 32 or 64 */
    uint32_t byte_order;  /* EBT_BYTE_ORDER_*; setting it implies 16 bits or more */
    uint32_t sample_type; /* EBT_SAMPLE_* */
} ebt_map_options;

typedef struct ebt_bare_map_options {
    uint32_t size;
    uint32_t has_height_scale; /* 0 means a scale of 1 */
    uint32_t has_max_step;     /* 0 allows steps of any height */
    float height_scale;
    float max_step; /* up and down, in world units */
    float slope_cost;
    const ebt_map_options* file_options; /* may be null */
} ebt_bare_map_options;

/* Replaces the world's contents with a map file and no NPCs. The options describe the null mover. `options` may
   be null. */
EBT_API ebt_status ebt_world_load_map(ebt_world* world, const char* path, const ebt_bare_map_options* options);

/* Each array runs row by row from the top left. Heights are in world units. */
typedef struct ebt_ground_info {
    uint32_t size;
    uint32_t kind_count;
    const float* heights;   /* NaN where there is no ground */
    const float* obstacles; /* each obstacle's height above the ground; 0 where there is none */
    const uint8_t* kinds;   /* each below `kind_count` */
    float cell_size;
    uint64_t version; /* changes whenever the arrays do, so you can tell if your copy is out of date */
} ebt_ground_info;

typedef struct ebt_kind_info {
    uint32_t size;
    int32_t colour; /* 0xRRGGBB, or -1 if the scenario gives none */
    const char* name;
} ebt_kind_info;

EBT_API ebt_status ebt_world_ground(const ebt_world* world, ebt_ground_info* info);
EBT_API ebt_status ebt_world_kind(const ebt_world* world, uint32_t kind, ebt_kind_info* info);

/* ebt_world_cell_at returns the cell under a point. ebt_world_point_at returns the point on the ground in the
   middle of a cell, with a y of NaN where there is no ground. */
EBT_API ebt_status ebt_world_cell_at(const ebt_world* world, ebt_point point, ebt_cell* cell);
EBT_API ebt_status ebt_world_point_at(const ebt_world* world, ebt_cell cell, ebt_point* point);

/* `clear` receives 1 if no ground or obstacle between the two points' cells rises above the line between the
   points. */
EBT_API ebt_status ebt_world_line_of_sight(const ebt_world* world, ebt_point from, ebt_point to,
                                           uint32_t* clear);

/* A change to a rectangle of cells, such as a door that opens or a wall that rises. */
typedef struct ebt_map_edit {
    uint32_t size;
    ebt_cell corner; /* top left */
    uint32_t width;  /* 0 means 1 */
    uint32_t depth;
    const char* kind; /* if not null, the new terrain kind. The cells also get that kind's obstacle, or none */
    uint32_t has_height;
    float height;
    uint32_t has_obstacle;
    float obstacle; /* the obstacle's height; 0 removes it */
} ebt_map_edit;

/* Both calls take effect at once. NPCs whose paths are affected search again, and the path tables are repaired
   over the next ticks, within the budget. An NPC that is caught inside a new wall steps out when it next moves.
   `cost` is from 0.01 to 1,000, or infinity for impassable ground. */
EBT_API ebt_status ebt_world_edit_map(ebt_world* world, const ebt_map_edit* edit);
EBT_API ebt_status ebt_world_set_terrain_cost(ebt_world* world, const char* mover, const char* kind,
                                              float cost);

enum {
    EBT_PATH_EXACT = 0,    /* a cheapest path, found on the fastest graph that is ready */
    EBT_PATH_FAST = 1,     /* may cost a few percent more */
    EBT_PATH_DIJKSTRA = 2, /* for comparison: exact, with no heuristic */
    EBT_PATH_GREEDY = 3    /* for comparison: heads for the goal, whatever the path costs */
};

typedef struct ebt_path_query {
    uint32_t size;
    uint32_t algorithm; /* EBT_PATH_* */
    ebt_cell from;
    ebt_cell to;
    const char* mover;
    uint32_t want_way_points; /* 1 fills in `way_points` in the result */
    uint32_t want_searched;   /* 1 fills in `searched` in the result */
} ebt_path_query;

/* The arrays are valid until the next path query. */
typedef struct ebt_path {
    uint32_t size;
    uint32_t cell_count;   /* 0 when there is no path */
    const ebt_cell* cells; /* including both ends; a link is its two end cells in a row */
    double cost;
    const char* method; /* the graph that was searched, such as "jump points" */
    uint32_t nodes_expanded;

    /* For engines that do their own steering. A straight line between two consecutive way points touches no
       cell that the mover cannot cross, and no ground that is more expensive than the path's. Both ends are
       included. */
    uint32_t way_point_count;
    const ebt_cell* way_points;

    const ebt_cell* searched; /* the cell of each node expanded */
    uint32_t searched_count;
} ebt_path;

/* Finds a path immediately, outside the NPCs' budget, and without affecting what they do. It uses the tables
   that are ready, and builds none. Finding no path is not an error. */
EBT_API ebt_status ebt_world_find_path(ebt_world* world, const ebt_path_query* query, ebt_path* path);

/* Immediately builds the tables that speed up a mover's long paths with this algorithm. NPCs use the tables for
   the scenario's `paths` setting. For a mover that no NPC has, call this again after each map edit. */
EBT_API ebt_status ebt_world_prepare_paths(ebt_world* world, const char* mover, uint32_t algorithm);

/* ---- Plugins --------------------------------------------------------------------------------------- */

typedef struct ebt_library_info {
    uint32_t size;
    uint32_t offer_count;
    const char* path;    /* null for a library that the caller registered */
    const char* refusal; /* why it was not loaded, in which case `id` and `version` are null */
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
    const ebt_behaviour* behaviour; /* its states and parameters, in this header's layout; otherwise null */
    const ebt_function* function;   /* the same, for a named function */
} ebt_offer_info;

/* These list every library that was found or registered, in the order in which names are looked up. */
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
    EBT_FILE_SCENARIO = 0, /* may also be the name of a shipped scenario, or a Tiled map */
    EBT_FILE_CHARACTER = 1,
    EBT_FILE_ACTIONS = 2,
    EBT_FILE_MOVER = 3,
    EBT_FILE_STORY = 4,    /* its objects are assumed to exist */
    EBT_FILE_SCRIPT = 5,   /* any input of a loader, including a machine, a tree or a folder of states */
    EBT_FILE_SETTINGS = 6, /* a file that a behaviour reads, such as a dialogue */
    EBT_FILE_MAP = 7,      /* a height map that needs no options */
    EBT_FILE_TILESET = 8,
    EBT_FILE_SAVE = 9,
    EBT_FILE_RECORDING = 10,
    EBT_FILE_CUSTOM = 11, /* a file that the caller's `read` function reads */
    EBT_FILE_QUERY = 12   /* a query for a place; its tag is assumed to exist */
};

typedef struct ebt_check_options {
    uint32_t size;
    uint32_t kind; /* EBT_FILE_* */

    /* For a file that is part of a scenario: the folder of the scenario that would use it. Null means the
       file's own folder, or its parent if the folder is `characters`, `scripts` or similar. */
    const char* folder;

    /* For a save or a recording: the scenario to load it in. If null, a recording is loaded in its own
       scenario, and a save is only checked for damage. */
    const char* scenario;

    /* For a settings file: the behaviour, and the parameter of that behaviour which names the file. */
    const char* behaviour;
    const char* parameter;

    /* For a custom file. It is called like a loader's `load`, and reports problems to `host`. */
    ebt_status (*read)(void* data, const ebt_host* host, const char* path);
    void* read_data;

    /* The variables and actions that the file may use. A count of 0 allows all those from any file in
       `characters` or `actions`, whether in `folder`, in a mod or in the installed config. */
    const char* const* variables;
    const char* const* actions;
    uint32_t variable_count;
    uint32_t action_count;

    /* For a scenario: 1 if the game that loads it moves the bodies or finds the routes. */
    uint32_t needs_no_map;
} ebt_check_options;

typedef struct ebt_problem {
    uint32_t size;
    uint32_t level;      /* EBT_LOG_ERROR or EBT_LOG_WARNING */
    const char* message; /* the next three fields together, as `file:line: cause` */
    const char* file;    /* the `path` that was checked, or another file; empty if no file is at fault */
    const char* cause;
    uint32_t line; /* starts at 1; 0 if there is no line */
} ebt_problem;

/* Finds the errors and warnings that loading a file would report, using the world's plugins and supplied files.
   Problems do not fail this call. The world may be empty, and is not changed. `options` may be null. The
   problems are sorted by file and then by line, and are valid until the next call of this function. Step
   through them with EBT_AT. */
EBT_API ebt_status ebt_world_check_file(ebt_world* world, const char* path, const ebt_check_options* options,
                                        const ebt_problem** problems, uint32_t* count, uint32_t* stride);

/* Returns a behaviour's states and parameters, without giving it to an NPC. `name` has the same form as `to` in
   ebt_swap, and is looked up as it would be for a scenario in `folder`. The world may be empty, and is not
   changed. The result is only for reading, and is valid until the next call of this function. */
EBT_API ebt_status ebt_world_describe_behaviour(ebt_world* world, const char* name, const char* folder,
                                                const ebt_behaviour** behaviour);

/* Returns the sorted names of everything of one `kind` that a scenario in `folder` could use. `kind` is
   "behaviours", "characters", "actions" or "movers". The world may be empty. The names are valid until the next
   call of this function. */
EBT_API ebt_status ebt_world_names(ebt_world* world, const char* kind, const char* folder,
                                   const char* const** names, uint32_t* count);

/* Returns a text file as a load would read it: in UTF-8, with every line ending in \n. The world may be empty.
   The text is valid until the next call of this function. */
EBT_API ebt_status ebt_world_read_text(ebt_world* world, const char* path, const char** text, size_t* length);

/* Like ebt_world_read_text, but returns the version that the world is running, even if the file has changed
   since. `*text` is null if the world does not use this file, or is not reloadable. */
EBT_API ebt_status ebt_world_text_in_use(ebt_world* world, const char* path, const char** text, size_t* length);

/* Returns the folder of the shipped config, or the `config_folder` that replaces it. Valid for as long as the
   world exists. */
EBT_API ebt_status ebt_world_config_folder(ebt_world* world, const char** folder);

/* Lists every file that the world has read for any purpose since it was created: libraries, scenarios and their
   files, and saves. Each path is spelt as it was opened. Valid until the next call of this function. */
EBT_API ebt_status ebt_world_files_read(ebt_world* world, const char* const** paths, uint32_t* count);

/* `index` receives the index of the candidate that `name` is most likely a typo for, or `count` if no candidate
   is close. */
EBT_API ebt_status ebt_suggest(const char* name, const char* const* candidates, uint32_t count,
                               uint32_t* index);

#ifdef __cplusplus
}
#endif

#endif
