using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Ebertan.Bridge;

// The place that a batch has reached. It lives on the stack, where lanes share no cache line.
unsafe struct Cursor
{
    public ebt_senses* Senses;
    public ebt_intent* Intent;
    public uint Left; // this NPC, and those after it
    public int SightingsLent;
    public uint Tick;
    public ebt_host* Host;
    public Services Services;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Advance(ebt_batch* batch)
    {
        Senses = Strided.At(Senses, batch->senses_stride, 1);
        Intent = Strided.At(Intent, batch->intent_stride, 1);
        SightingsLent = 0;
        --Left;
    }
}

// A behaviour's instance in one world: an object for each of its NPCs.
abstract unsafe class Population(ebt_host* host) : IDisposable
{
    public ebt_host* Host => host;
    public abstract long BytesHeld { get; }

    // The result is the `settings` of the NPCs that have these values.
    public abstract nint Configure(ebt_value* values);

    public abstract Status Serve(ebt_batch* batch, bool joining);
    public abstract void Remove(uint lane, uint slot);
    public abstract void Dispose();
}

sealed unsafe class Population<TState>(BehaviourClass behaviour, nint host) : Population((ebt_host*)host)
    where TState : unmanaged, Enum
{
    sealed class Lane(ebt_host* host)
    {
        public readonly Services Services = new(host);

        // Both by slot. An object holds all that its NPC remembers.
        public Behaviour<TState>?[] Npcs = [];
        public int[] Sizes = [];
    }

    // The values of the parameters, and the bytes of an object that is made with them.
    sealed record Settings(object?[] Values, int Size);

    readonly Lane?[] lanes = new Lane?[((ebt_host*)host)->lane_count];
    readonly List<Settings> settings = [];
    long objectBytes;

    public override long BytesHeld =>
        objectBytes + lanes.Sum(lane => (long)(lane?.Npcs.Length ?? 0) * (sizeof(nint) + sizeof(int)));

    public override nint Configure(ebt_value* values)
    {
        object?[] read = [.. behaviour.Parameters.Select((parameter, index) => parameter.Read(values[index]))];
        settings.Add(new(read, SizeOfObject(read)));
        return settings.Count - 1;
    }

    public override Status Serve(ebt_batch* batch, bool joining)
    {
        Lane lane = lanes[batch->lane] ??= new(Host);
        Cursor cursor = new()
        {
            Senses = batch->senses,
            Intent = batch->intents,
            Left = batch->count,
            Tick = batch->tick,
            Host = batch->host,
            Services = lane.Services,
        };
        while (cursor.Left != 0)
        {
            try
            {
                if (joining)
                {
                    Join(lane, ref cursor, batch);
                }
                else
                {
                    Think(lane.Npcs, ref cursor, batch);
                }
            }
            catch (Exception exception)
            {
                Host->fault(Host, cursor.Senses, lane.Services.Scratch().Text(Fault.Of(exception).ToString()));
                cursor.Advance(batch);
            }
        }
        return Status.Ok;
    }

    public override void Remove(uint lane, uint slot)
    {
        if (lanes[lane] is { } found && slot < found.Npcs.Length)
        {
            objectBytes -= found.Sizes[slot];
            (found.Npcs[slot], found.Sizes[slot]) = (null, 0);
        }
    }

    public override void Dispose()
    {
        foreach (Lane? lane in lanes)
        {
            lane?.Services.Dispose();
        }
    }

    // Outside the `try`, which would keep its locals out of registers.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Think(Behaviour<TState>?[] npcs, ref Cursor cursor, ebt_batch* batch)
    {
        for (; cursor.Left != 0; cursor.Advance(batch))
        {
            var state = (TState*)&cursor.Intent->state;
            *state = npcs[cursor.Senses->slot]!.Think(new Npc(ref cursor), *state);
        }
    }

    void Join(Lane lane, ref Cursor cursor, ebt_batch* batch)
    {
        for (; cursor.Left != 0; cursor.Advance(batch))
        {
            int slot = (int)cursor.Senses->slot;
            if (slot >= lane.Npcs.Length)
            {
                int length = Math.Max(slot + 1, 2 * lane.Npcs.Length);
                Array.Resize(ref lane.Npcs, length);
                Array.Resize(ref lane.Sizes, length);
            }
            Remove(batch->lane, (uint)slot);
            Settings own = settings[(int)cursor.Senses->settings];
            Behaviour<TState> npc = Make(own.Values);
            (lane.Npcs[slot], lane.Sizes[slot]) = (npc, own.Size);
            objectBytes += own.Size;
            npc.Start(new Npc(ref cursor));
        }
    }

    Behaviour<TState> Make(object?[] values)
    {
        var npc = (Behaviour<TState>)Activator.CreateInstance(behaviour.Type, nonPublic: true)!;
        for (int index = 0; index < values.Length; ++index)
        {
            behaviour.Parameters[index].Set(npc, values[index]);
        }
        return npc;
    }

    int SizeOfObject(object?[] values)
    {
        Make(values); // reflection fills its caches
        long before = GC.GetAllocatedBytesForCurrentThread();
        Make(values);
        return (int)(GC.GetAllocatedBytesForCurrentThread() - before);
    }
}
