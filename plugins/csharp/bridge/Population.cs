using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Ebertan.Saving;

namespace Ebertan.Bridge;

// The NPC that a batch has reached. It lives on the stack, where lanes share no cache line.
unsafe struct Cursor
{
    public uint Index;
    public int SightingsLent;
    public ebt_intent* Intent;
    public uint Tick;
    public ebt_host* Host;
    public Services Services;

    // Those of `Services`, a load nearer.
    public Vocabulary Variables, Actions, Functions;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void MoveTo(uint index, ebt_intent* intent)
    {
        Index = index;
        SightingsLent = 0;
        Intent = intent;
    }
}

// A behaviour's instance in one world: an object for each of its NPCs.
abstract unsafe class Population(ebt_host* host) : IDisposable
{
    public ebt_host* Host => host;
    public abstract long BytesHeld { get; }

    // The result is the `settings` of the NPCs that have these values.
    public abstract nint Configure(ebt_value* values);

    public abstract void Release(nint number);
    public abstract Status Serve(ebt_batch* batch, bool joining);
    public abstract void Remove(uint lane, uint slot);
    public abstract Status Transfer(ebt_memento* memento, bool saving);
    public abstract void Dispose();
}

sealed unsafe class Population<TState>(Blueprint blueprint, nint host) : Population((ebt_host*)host)
    where TState : unmanaged, Enum
{
    sealed class Lane(ebt_host* host)
    {
        public readonly Services Services = new(host);
        public readonly Order Order = new();

        // Both by slot. An object holds all that its NPC remembers. A slot with no settings has no NPC.
        public Behaviour<TState>?[] Npcs = [];
        public Settings?[] Settings = [];
    }

    // The values of the parameters, and the bytes of an object that is made with them.
    sealed record Settings(nint Number, object?[] Values, int Size);

    readonly Lane?[] lanes = new Lane?[((ebt_host*)host)->lane_count];
    readonly Dictionary<nint, Settings> settings = []; // by the number that the host holds
    readonly Mementos mementos = new(blueprint);
    readonly Arena failure = new();
    readonly bool namesNpcs = blueprint.Parameters.Any(parameter => parameter.NamesNpcs);
    nint lastNumber;
    long objectBytes;

    // Found once, as a virtual call would wait for each object to come from memory before it could begin.
    readonly delegate*<object, Npc, TState, TState> think = (delegate*<object, Npc, TState, TState>)
        new Func<Npc, TState, TState>(((Behaviour<TState>)blueprint.Allocate()).Think)
            .Method.MethodHandle.GetFunctionPointer();

    public override long BytesHeld =>
        objectBytes + lanes.Sum(lane => (long)(lane?.Npcs.Length ?? 0) * 2 * sizeof(nint));

    public override nint Configure(ebt_value* values)
    {
        Floor floor = new(Host->cell_size(Host), 0);
        object?[] read =
            [.. blueprint.Parameters.Select((parameter, index) => parameter.Read(values[index], floor))];
        ++lastNumber;
        settings.Add(lastNumber, new(lastNumber, read, blueprint.SizeWith(read)));
        return lastNumber;
    }

    public override void Release(nint number)
    {
        if (settings.Remove(number, out Settings? released))
        {
            mementos.Forget(released.Values);
        }
    }

    public override Status Serve(ebt_batch* batch, bool joining)
    {
        using InvariantCulture culture = new();
        Lane lane = lanes[batch->lane] ??= new(Host);
        Cursor cursor = new()
        {
            Tick = batch->tick,
            Host = batch->host,
            Services = lane.Services,
            Variables = lane.Services.Variables,
            Actions = lane.Services.Actions,
            Functions = lane.Services.Functions,
        };
        if (namesNpcs && !joining)
        {
            FollowNames(lane, batch);
        }
        ReadOnlySpan<uint> next = joining ? [] : lane.Order.ByState(batch);
        for (uint first = joining ? 0 : batch->count;; first = joining ? cursor.Index + 1 : next[(int)cursor.Index])
        {
            try
            {
                if (joining)
                {
                    Join(lane, batch, first, ref cursor);
                }
                else
                {
                    Think(lane.Npcs, batch, next, first, ref cursor);
                }
                return Status.Ok;
            }
            catch (Exception exception)
            {
                Host->fault(Host, Strided.At(batch->senses, batch->senses_stride, cursor.Index),
                            lane.Services.Scratch().Text(Fault.Of(exception).ToString()));
            }
        }
    }

    public override void Remove(uint lane, uint slot)
    {
        if (lanes[lane] is { } found && slot < found.Npcs.Length && found.Settings[slot] is { } own)
        {
            objectBytes -= own.Size;
            found.Settings[slot] = null;
            blueprint.Clear(found.Npcs[slot]!);
        }
    }

    public override Status Transfer(ebt_memento* memento, bool saving)
    {
        using InvariantCulture culture = new();
        try
        {
            if (saving)
            {
                Save(memento);
            }
            else if (memento->byte_count != 0) // a snapshot also brings back what held nothing
            {
                Restore(memento);
            }
            return Status.Ok;
        }
        catch (Exception exception)
        {
            failure.Clear();
            memento->failure = failure.Text(Fault.Of(exception).ToString());
            return Status.Failed;
        }
    }

    public override void Dispose()
    {
        failure.Dispose();
        foreach (Lane? lane in lanes)
        {
            lane?.Services.Dispose();
        }
    }

    Owner OwnerOf(ebt_memento* memento)
    {
        Lane lane = lanes[memento->lane]!;
        return new(lane.Npcs[memento->slot]!, lane.Settings[memento->slot]!.Values);
    }

    void Save(ebt_memento* memento)
    {
        ReadOnlySpan<byte> bytes = memento->npc == 0 ? mementos.SaveShared() : mementos.Save(OwnerOf(memento));
        fixed (byte* first = bytes)
        {
            memento->write(memento, first, (nuint)bytes.Length);
        }
    }

    void Restore(ebt_memento* memento)
    {
        byte[] bytes = [.. new ReadOnlySpan<byte>(memento->bytes, checked((int)memento->byte_count))];
        if (memento->npc == 0)
        {
            mementos.RestoreShared(bytes);
        }
        else
        {
            mementos.Restore(OwnerOf(memento), bytes);
        }
    }

    // Settings are shared, so a point that XML wrote as a cell with no floor has the height 0 in them.
    void PutPointsOnItsFloor(object npc, ebt_senses* senses)
    {
        for (int index = 0; index < blueprint.Parameters.Length; ++index)
        {
            if (blueprint.Parameters[index] is { TakesPoints: true } parameter)
            {
                Floor floor = new(Host->cell_size(Host), senses->position.Y);
                parameter.Set(npc, parameter.Read(senses->parameters[index], floor));
            }
        }
    }

    // An NPC gets other settings when a name in its parameters comes to mean another NPC.
    void FollowNames(Lane lane, ebt_batch* batch)
    {
        for (uint index = 0; index < batch->count; ++index)
        {
            ebt_senses* senses = Strided.At(batch->senses, batch->senses_stride, index);
            if (lane.Settings[senses->slot] is { } before && before.Number != (nint)senses->settings)
            {
                Settings now = lane.Settings[senses->slot] = settings[(nint)senses->settings];
                blueprint.Update(lane.Npcs[senses->slot]!, before.Values, now.Values);
            }
        }
    }

    // Outside the `try`, which would keep its locals out of registers.
    [MethodImpl(MethodImplOptions.NoInlining)]
    void Think(Behaviour<TState>?[] npcs, ebt_batch* batch, ReadOnlySpan<uint> next, uint first, ref Cursor cursor)
    {
        for (uint index = first; index < (uint)next.Length; index = next[(int)index])
        {
            if (index >= batch->count)
            {
                continue;
            }
            ebt_senses* senses = Strided.At(batch->senses, batch->senses_stride, index);
            ebt_intent* intent = Strided.At(batch->intents, batch->intent_stride, index);
            cursor.MoveTo(index, intent);
            TState state = Unsafe.BitCast<uint, TState>(intent->state);
            state = think(npcs[senses->slot]!, new Npc(senses, ref cursor), state);
            intent->state = Unsafe.BitCast<TState, uint>(state);
        }
    }

    void Join(Lane lane, ebt_batch* batch, uint first, ref Cursor cursor)
    {
        for (uint index = first; index < batch->count; ++index)
        {
            ebt_senses* senses = Strided.At(batch->senses, batch->senses_stride, index);
            cursor.MoveTo(index, Strided.At(batch->intents, batch->intent_stride, index));
            int slot = (int)senses->slot;
            if (slot >= lane.Npcs.Length)
            {
                int length = Math.Max(slot + 1, 2 * lane.Npcs.Length);
                Array.Resize(ref lane.Npcs, length);
                Array.Resize(ref lane.Settings, length);
            }
            Remove(batch->lane, (uint)slot);
            Settings own = settings[(nint)senses->settings];

            // A slot keeps its object, so that they stay in order in memory. New ones at each respawn would end
            // up scattered, and waiting for those would take longer than the thinking.
            Behaviour<TState> npc = lane.Npcs[slot] ??= (Behaviour<TState>)blueprint.Allocate();
            lane.Settings[slot] = own;
            objectBytes += own.Size;
            blueprint.Construct(npc, own.Values);
            PutPointsOnItsFloor(npc, senses);
            npc.Start(new Npc(senses, ref cursor));
        }
    }
}
