// Written by `./dev generate` from plugins/bindings. Do not edit.
#pragma warning disable CS0649 // the host writes them

namespace Ebertan;

unsafe struct ebt_task_place
{
    public uint size;
    public Cell cell;
    public float within;
    public float wait;
    public uint has_heading;
    public float heading;
    public uint has_position;
    public Point position;
}

unsafe struct ebt_task
{
    public uint size;
    public uint place_count;
    public ebt_task_place* places;
    public uint place_stride;
    public uint any_order;
    public uint loops;
    public float seconds;
    public byte* kind;
    public double value;
    public uint target;
}

unsafe struct ebt_message
{
    public uint size;
    public Audience audience;
    public uint from;
    public uint to;
    public uint side;
    public float radius;
    public float delay;
    public uint about;
    public byte* kind;
    public byte* text;
    public Cell cell;
    public double value;
    public uint has_position;
    public Point position;
}

unsafe struct ebt_stimulus
{
    public uint size;
    public uint source;
    public byte* kind;
    public Cell cell;
    public float radius;
    public float value;
    public uint has_position;
    public Point position;
}

unsafe struct ebt_senses
{
    public uint size;
    public uint self;
    public uint slot;
    public Happened happened;
    public Cell cell;
    public float hp;
    public float max_hp;
    public uint enemies;
    public uint attackers;
    public uint nearest_enemy;
    public float enemy_distance;
    public uint target;
    public float target_distance;
    public Cell target_cell;
    public uint target_seen;
    public uint hit_by;
    public Movement movement;
    public CastResult cast;
    public uint casting;
    public float attack_range;
    public uint task;
    public float task_seconds_left;
    public Cell task_place;
    public float* variables;
    public float* maxima;
    public ebt_value* parameters;
    public nint settings;
    public uint side;
    public float heading;
    public uint last_enemy;
    public Cell last_enemy_cell;
    public float last_enemy_seconds;
    public uint sees_more;
    public Point position;
    public Point target_position;
    public Point last_enemy_position;
    public Point task_position;
    public uint is_new;
    public uint affected_by;
}

unsafe struct ebt_sighting
{
    public uint size;
    public uint npc;
    public Relation relation;
    public uint side;
    public Cell cell;
    public float distance;
    public float hp;
    public float max_hp;
    public uint target;
    public float heading;
    public CharacterType type;
    public Point position;
}

unsafe struct ebt_effect
{
    public uint size;
    public EffectKind kind;
    public uint variable;
    public float amount;
}

unsafe struct ebt_action_info
{
    public uint size;
    public uint action;
    public float seconds;
    public float range;
    public float success;
    public float backfire;
    public ebt_effect* effects;
    public uint effect_count;
    public uint effect_stride;
    public float cooldown;
    public float radius;
    public float cone;
    public uint hits;
    public uint interruptible;
    public uint status_count;
}

unsafe struct ebt_fighter
{
    public uint size;
    public uint npc;
    public float attack;
    public float defense;
    public ebt_action_info* actions;
    public uint action_count;
    public uint action_stride;
    public uint casting;
}

unsafe struct ebt_ground
{
    public uint size;
    public float height;
    public Cell cell;
    public byte* kind;
    public float cost;
    public float slip;
    public float hazard;
}

unsafe struct ebt_intent
{
    public uint size;
    public uint state;
    public Move move;
    public Pace pace;
    public Cell goal;
    public float distance;
    public uint target;
    public float damage_scale;
    public float healing_scale;
    public Facing face;
    public float face_heading;
    public Cell face_cell;
    public uint action;
    public uint cancel;
    public Point goal_position;
    public float speed;
}

unsafe struct ebt_batch
{
    public uint size;
    public uint count;
    public uint lane;
    public uint tick;
    public ebt_host* host;
    public ebt_senses* senses;
    public ebt_intent* intents;
    public void* memory;
    public uint senses_stride;
    public uint intent_stride;
    public uint memory_stride;
    public void* notes;
}

unsafe struct ebt_performance
{
    public uint size;
    public uint step;
    public void* memory;
    public uint outcome;
}

unsafe struct ebt_host
{
    public uint size;
    public uint tick_rate;
    public uint lane_count;
    public uint script_work;
    public ulong script_memory;
    public delegate* unmanaged<ebt_host*, byte*, nint> extension;
    public delegate* unmanaged<ebt_host*, byte*, uint> variable_id;
    public delegate* unmanaged<ebt_host*, byte*, uint> action_id;
    public delegate* unmanaged<ebt_host*, uint, byte*> variable_name;
    public delegate* unmanaged<ebt_host*, uint, byte*> action_name;
    public delegate* unmanaged<ebt_host*, uint, byte*> npc_name;
    public delegate* unmanaged<ebt_host*, byte*, uint> find_npc;
    public delegate* unmanaged<ebt_host*, byte*, Cell*, uint> find_object;
    public delegate* unmanaged<ebt_host*, uint, byte*> object_name;
    public delegate* unmanaged<ebt_host*, uint, byte*> story_state;
    public delegate* unmanaged<ebt_host*, byte*, uint> function_id;
    public delegate* unmanaged<ebt_host*, uint, ebt_function*> function;
    public delegate* unmanaged<ebt_host*, byte*, byte**, uint, byte*> suggest;
    public delegate* unmanaged<ebt_host*, LogLevel, byte*, uint, byte*, void> report;
    public delegate* unmanaged<ebt_host*, byte*, byte*, byte*, byte*> find_file;
    public delegate* unmanaged<ebt_host*, byte*, nuint*, byte*> read_text;
    public delegate* unmanaged<ebt_host*, byte*, uint, byte*> list_files;
    public delegate* unmanaged[SuppressGCTransition]<ebt_host*, ebt_senses*, uint, double> random;
    public delegate* unmanaged<ebt_host*, ebt_senses*, Relation, ebt_sighting*, uint, uint, uint*, uint> seen;
    public delegate* unmanaged[SuppressGCTransition]<ebt_host*, ebt_senses*, uint, ebt_sighting*, uint> inspect;
    public delegate* unmanaged[SuppressGCTransition]<ebt_host*, ebt_senses*, uint, uint, float> variable_of;
    public delegate* unmanaged<ebt_host*, ebt_senses*, uint, ebt_fighter*, uint> fighter;
    public delegate* unmanaged[SuppressGCTransition]<ebt_host*, ebt_senses*, Cell, ebt_ground*, uint> ground;
    public delegate* unmanaged[SuppressGCTransition]<ebt_host*, ebt_senses*, Cell, Cell, uint> can_step;
    public delegate* unmanaged[SuppressGCTransition]<ebt_host*, ebt_senses*, Cell, uint> can_stand;
    public delegate* unmanaged<ebt_host*, ebt_senses*, Cell, Cell> nearest_reachable;
    public delegate* unmanaged<ebt_host*, ebt_senses*, Cell, uint> can_see;
    public delegate* unmanaged<ebt_host*, ebt_senses*, uint, uint, uint> can_cast;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_intent*, uint*, uint, uint> choose_action;
    public delegate* unmanaged<ebt_host*, ebt_senses*, uint, ebt_message*> message;
    public delegate* unmanaged<ebt_host*, ebt_senses*, uint, ebt_stimulus*> stimulus;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_task*> task;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_message*, byte*> send;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_stimulus*, byte*> stimulate;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_task*, byte*> push_task;
    public delegate* unmanaged<ebt_host*, ebt_senses*, byte*> finish_task;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_intent*, uint, ebt_value*, uint, ebt_value*, byte*> call;
    public delegate* unmanaged<ebt_host*, ebt_senses*, byte*, void> say;
    public delegate* unmanaged<ebt_host*, ebt_senses*, byte*, void> log;
    public delegate* unmanaged<ebt_host*, ebt_senses*, byte*, void> fault;
    public delegate* unmanaged<ebt_host*, ebt_senses*, Relation, uint, uint> count_seen;
    public delegate* unmanaged[SuppressGCTransition]<ebt_host*, ebt_senses*, Cell, Point> point_at;
    public delegate* unmanaged<ebt_host*, ebt_senses*, Point, uint> can_see_point;
    public delegate* unmanaged<ebt_host*, byte*, Point*, uint> object_position;
    public delegate* unmanaged[SuppressGCTransition]<ebt_host*, float> cell_size;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_intent*, uint, ebt_value*, uint, ebt_performance*, byte*> perform;
    public delegate* unmanaged<ebt_host*, byte*, uint, byte*> name_at;
    public delegate* unmanaged<ebt_host*, byte*, byte*, byte*> check_name;
    public delegate* unmanaged<ebt_host*, ebt_senses*, byte*, byte*> claim;
    public delegate* unmanaged<ebt_host*, ebt_senses*, byte*> release;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_claim*, uint> claimed;
    public delegate* unmanaged<ebt_host*, byte*, uint> free_slots;
    public delegate* unmanaged<ebt_host*, ebt_senses*, uint, ebt_awareness*, uint> awareness;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_squad*, uint> squad;
    public delegate* unmanaged<ebt_host*, ebt_senses*, uint, float, byte*> set_formation;
    public delegate* unmanaged<ebt_host*, ebt_senses*, uint, void> ask_token;
    public delegate* unmanaged<ebt_host*, ebt_senses*, uint, byte*, ebt_value*, uint, byte*> write_board;
    public delegate* unmanaged<ebt_host*, ebt_senses*, uint, byte*, ebt_value*, void> read_board;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_place_question*, byte*> ask_place;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_place_answer*, uint> place_answer;
    public delegate* unmanaged<ebt_host*, ebt_senses*, Point, Point, uint> line_of_sight;
    public delegate* unmanaged<ebt_host*, ebt_senses*, Point, Point, uint*, float> path_cost;
    public delegate* unmanaged<ebt_host*, Cell, float> obstacle_height;
    public delegate* unmanaged<ebt_host*, ebt_senses*, uint, uint, ebt_status_info*, uint> status;
    public delegate* unmanaged<ebt_host*, ebt_senses*, uint, uint, float> cooldown;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_intent*, uint, ebt_forecast*, uint> forecast;
    public delegate* unmanaged<ebt_host*, ebt_senses*, byte*, void> because;
    public delegate* unmanaged<ebt_host*, ebt_senses*, uint, void> sleep;
    public delegate* unmanaged<ebt_host*, uint, void> wake;
}

unsafe struct ebt_director
{
    public uint size;
    public delegate* unmanaged<ebt_host*, uint, ebt_sighting*, byte*> inspect;
    public delegate* unmanaged<ebt_host*, uint, ebt_task*, Give, byte*> give_task;
    public delegate* unmanaged<ebt_host*, uint, byte*> cancel_tasks;
    public delegate* unmanaged<ebt_host*, uint, uint, float*, byte*> get_variable;
    public delegate* unmanaged<ebt_host*, uint, uint, float, byte*> set_variable;
    public delegate* unmanaged<ebt_host*, ebt_message*, byte*> send;
    public delegate* unmanaged<ebt_host*, ebt_stimulus*, byte*> stimulate;
    public delegate* unmanaged<ebt_host*, uint, byte*, byte*> say;
    public delegate* unmanaged<ebt_host*, byte*, byte*, uint, byte*> raise;
    public delegate* unmanaged<ebt_host*, uint, byte*, float, uint, byte*> give_status;
    public delegate* unmanaged<ebt_host*, uint, byte*, byte*> clear_status;
}

unsafe struct ebt_goal
{
    public uint size;
    public uint npc;
    public byte* name;
    public byte* @object;
    public byte* @event;
    public Cell cell;
    public float radius;
    public ulong has_position;
    public Point position;
}

unsafe struct ebt_story_turn
{
    public uint size;
    public uint tick;
    public ebt_host* host;
    public ebt_director* director;
    public byte* state;
    public byte* previous;
    public uint hero;
    public uint any_order;
    public ebt_goal* goals;
    public uint goal_count;
    public uint goal_stride;
    public byte* failure;
}

unsafe struct ebt_step
{
    public uint size;
    public uint npc;
    public Cell from;
    public Cell to;
    public byte* kind;
    public float cost;
    public float rise;
    public Pace pace;
    public float speed;
    public byte* animation;
    public byte* failure;
}

unsafe struct ebt_claim
{
    public uint size;
    public uint slot;
    public byte* @object;
    public byte* tag;
    public Cell cell;
    public Point position;
    public uint arrived;
}

unsafe struct ebt_awareness
{
    public uint size;
    public uint npc;
    public float level;
    public uint noticed;
    public Cell cell;
    public Point position;
}

unsafe struct ebt_squad
{
    public uint size;
    public uint member_count;
    public byte* name;
    public uint* members;
    public uint rank;
    public uint formation;
    public float spacing;
    public Point place;
    public uint formed;
    public uint tokens;
    public float token_seconds;
    public uint token;
}

unsafe struct ebt_criterion
{
    public uint size;
    public PlaceMeasure measure;
    public PlaceOf of;
    public float weight;
    public uint has_min;
    public float min;
    public uint has_max;
    public float max;
    public uint has_ideal;
    public float ideal;
    public uint has_enough;
    public float enough;
}

unsafe struct ebt_place_query
{
    public uint size;
    public PlaceLayout layout;
    public byte* tag;
    public PlaceOf around;
    public float radius;
    public float inner;
    public float spacing;
    public float apart;
    public uint criterion_count;
    public ebt_criterion* criteria;
    public uint criterion_stride;
}

unsafe struct ebt_place_question
{
    public uint size;
    public byte* name;
    public ebt_place_query* query;
    public Point subject;
}

unsafe struct ebt_place_answer
{
    public uint size;
    public Asking asking;
    public Cell cell;
    public Point position;
    public float score;
    public float path_cost;
}

unsafe struct ebt_status_info
{
    public uint size;
    public uint blocks;
    public byte* name;
    public float seconds_left;
    public uint by;
}

unsafe struct ebt_forecast
{
    public uint size;
    public uint enemies;
    public uint friends;
    public float damage;
    public float splash;
    public int kills;
    public float seconds_won;
    public float undisturbed;
}
