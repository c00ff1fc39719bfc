// The tables of functions of plugin.h, under its own names. One that is never used here is a `void*`.
using System.Runtime.CompilerServices;

#pragma warning disable CS0649 // the host writes them

[assembly: DisableRuntimeMarshalling]
[module: SkipLocalsInit]

namespace Ebertan;

// SuppressGCTransition makes a call as cheap as C's. It is only for functions that are brief, never block, and
// never run a plugin's or a game's code.
unsafe struct ebt_host
{
    public uint size, tick_rate, lane_count, script_work;
    public ulong script_memory;
    public void* extension;
    public delegate* unmanaged<ebt_host*, byte*, uint> variable_id, action_id;
    public delegate* unmanaged<ebt_host*, uint, byte*> variable_name, action_name, npc_name;
    public delegate* unmanaged<ebt_host*, byte*, uint> find_npc;
    public delegate* unmanaged<ebt_host*, byte*, Cell*, uint> find_object;
    public delegate* unmanaged<ebt_host*, uint, byte*> object_name, story_state;
    public delegate* unmanaged<ebt_host*, byte*, uint> function_id;
    public delegate* unmanaged<ebt_host*, uint, ebt_function*> function;
    public delegate* unmanaged<ebt_host*, byte*, byte**, uint, byte*> suggest;
    public delegate* unmanaged<ebt_host*, LogLevel, byte*, uint, byte*, void> report;
    public void* find_file;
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
    public delegate* unmanaged<ebt_host*, ebt_senses*, uint, uint, CastResult> can_cast;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_intent*, uint*, uint, uint> choose_action;
    public delegate* unmanaged<ebt_host*, ebt_senses*, uint, ebt_message*> message;
    public delegate* unmanaged<ebt_host*, ebt_senses*, uint, ebt_stimulus*> stimulus;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_task*> task;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_message*, byte*> send;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_stimulus*, byte*> stimulate;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_task*, byte*> push_task;
    public delegate* unmanaged<ebt_host*, ebt_senses*, byte*> finish_task;
    public delegate* unmanaged<ebt_host*, ebt_senses*, ebt_intent*, uint, ebt_value*, uint, ebt_value*, byte*>
        call;
    public delegate* unmanaged<ebt_host*, ebt_senses*, byte*, void> say, log, fault;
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
}

unsafe struct ebt_parameter
{
    public uint size;
    public DataType type;
    public byte* name, fallback, help;
    public double min, max;
}

unsafe struct ebt_memento
{
    public uint size, npc, lane, slot;
    public delegate* unmanaged<ebt_memento*, void*, nuint, void> write;
    public void* bytes;
    public nuint byte_count;
    public uint version;
    public byte* failure;
    public uint in_place;
}

enum BehaviourFlags : uint { RestoresInPlace = 1 }

unsafe struct ebt_behaviour
{
    public uint size, state_count;
    public byte* name, help;
    public byte** states;
    public ebt_parameter* parameters;
    public uint parameter_count, parameter_stride, memory_size, memory_version;
    public nint data;
    public delegate* unmanaged<nint, ebt_host*, nint*, Status> create;
    public delegate* unmanaged<nint, void> destroy;
    public delegate* unmanaged<nint, ebt_value*, nint*, Status> configure;
    public delegate* unmanaged<nint, ebt_batch*, Status> add;
    public delegate* unmanaged<nint, uint, uint, void> remove;
    public void* prepare;
    public delegate* unmanaged<nint, ebt_batch*, Status> think;
    public delegate* unmanaged<nint, ulong> bytes_held;
    public void* extension;
    public byte** animations;
    public delegate* unmanaged<nint, ebt_memento*, Status> save, restore;
    public void* migrate;
    public delegate* unmanaged<nint, nint, void> release;
    public ulong memory_layout;
    public void* fields;
    public uint field_count, field_stride;
    public BehaviourFlags flags;
}

// Only as far as it is read.
unsafe struct ebt_function
{
    public uint size, kind, flags;
    public DataType result_type;
    public byte* name;
}

unsafe struct ebt_task_script
{
    public uint size;
    public byte* name, help;
    public nint data;
    public delegate* unmanaged<nint, ebt_story_turn*, Status> enter;
}

unsafe struct ebt_mover_hooks
{
    public uint size;
    public byte* name, help;
    public nint data;
    public delegate* unmanaged<nint, ebt_host*, ebt_ground*, uint, uint, Status> cost;
    public delegate* unmanaged<nint, ebt_host*, ebt_step*, Status> travel;
}

unsafe struct ebt_library
{
    public uint size;
    public byte* id, version;
    public ebt_behaviour** behaviours;
    public void* loaders;
    public uint behaviour_count, loader_count;
    public void* extension;
    public ebt_mover_hooks** mover_hooks;
    public void* functions, selectors;
    public ebt_task_script** task_scripts;
    public uint mover_hook_count, function_count, selector_count, task_script_count;
}
