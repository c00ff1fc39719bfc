// The plain records of plugin.h, under its own names. A test checks each field and constant against the header.
using System.Runtime.InteropServices;

#pragma warning disable CS0649 // the host writes them

namespace Ebertan;

enum Status : uint { Ok, BadInput, Failed = 5 }

enum LogLevel : uint { Warning = 3, Error }

enum Facing : uint { Ahead, Heading, Cell }

enum Audience : uint { One, Side, All }

enum DataType : uint { None, Number, Name, Place, Npc, Boolean, List = 0x100 }

[StructLayout(LayoutKind.Explicit)]
unsafe struct ebt_value
{
    [FieldOffset(0)] public DataType type;
    [FieldOffset(4)] public uint count;
    [FieldOffset(8)] public double number;
    [FieldOffset(8)] public byte* name;
    [FieldOffset(8)] public Cell place;
    [FieldOffset(8)] public uint npc;
    [FieldOffset(8)] public ebt_value* items;
}

struct ebt_task_place
{
    public uint size;
    public Cell cell;
    public float within, wait;
    public uint has_heading;
    public float heading;
}

unsafe struct ebt_task
{
    public uint size, place_count;
    public ebt_task_place* places;
    public uint place_stride, any_order, loops;
    public float seconds;
    public byte* kind;
    public double value;
    public uint target;
}

unsafe struct ebt_message
{
    public uint size;
    public Audience audience;
    public uint from, to, side;
    public float radius, delay;
    public uint about;
    public byte* kind, text;
    public Cell cell;
    public double value;
}

unsafe struct ebt_stimulus
{
    public uint size, source;
    public byte* kind;
    public Cell cell;
    public float radius, value;
}

unsafe struct ebt_senses
{
    public uint size, self, slot;
    public Happened happened;
    public Cell cell;
    public float hp, max_hp;
    public uint enemies, attackers, nearest_enemy;
    public float enemy_distance;
    public uint target;
    public float target_distance;
    public Cell target_cell;
    public uint target_seen, hit_by;
    public Movement movement;
    public CastResult cast;
    public uint casting;
    public float attack_range;
    public uint task;
    public float task_seconds_left;
    public Cell task_place;
    public float* variables, maxima;
    public ebt_value* parameters;
    public nint settings;
    public uint side;
    public float heading;
    public uint last_enemy;
    public Cell last_enemy_cell;
    public float last_enemy_seconds;
}

struct ebt_sighting
{
    public uint size, npc;
    public Relation relation;
    public uint side;
    public Cell cell;
    public float distance, hp, max_hp;
    public uint target;
    public float heading;
    public CharacterType type;
}

struct ebt_effect
{
    public uint size;
    public EffectKind kind;
    public uint variable;
    public float amount;
}

unsafe struct ebt_action_info
{
    public uint size, action;
    public float seconds, range, success, backfire;
    public ebt_effect* effects;
    public uint effect_count, effect_stride;
}

unsafe struct ebt_fighter
{
    public uint size, npc;
    public float attack, defense;
    public ebt_action_info* actions;
    public uint action_count, action_stride, casting;
}

unsafe struct ebt_ground
{
    public uint size;
    public float height;
    public Cell cell;
    public byte* kind;
    public float cost, slip, hazard;
}

struct ebt_intent
{
    public uint size, state;
    public Move move;
    public Pace pace;
    public Cell goal;
    public float distance;
    public uint target;
    public float damage_scale, healing_scale;
    public Facing face;
    public float face_heading;
    public Cell face_cell;
    public uint action, cancel;
}

unsafe struct ebt_batch
{
    public uint size, count, lane, tick;
    public ebt_host* host;
    public ebt_senses* senses;
    public ebt_intent* intents;
    public void* memory;
    public uint senses_stride, intent_stride, memory_stride;
}

unsafe struct ebt_goal
{
    public uint size, npc;
    public byte* name, @object, @event;
    public Cell cell;
    public float radius;
}

unsafe struct ebt_story_turn
{
    public uint size, tick;
    public ebt_host* host;
    public ebt_director* director;
    public byte* state, previous;
    public uint hero, any_order;
    public ebt_goal* goals;
    public uint goal_count, goal_stride;
    public byte* failure;
}

unsafe struct ebt_step
{
    public uint size, npc;
    public Cell from, to;
    public byte* kind;
    public float cost, rise;
    public Pace pace;
    public float speed;
    public byte* animation, failure;
}
