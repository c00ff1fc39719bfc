// What a plugin offers, under the names of plugin.h. One that is never used here is a `void*`.
using System.Runtime.CompilerServices;

#pragma warning disable CS0649 // the host writes them

[assembly: DisableRuntimeMarshalling]
[module: SkipLocalsInit]

namespace Ebertan;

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
