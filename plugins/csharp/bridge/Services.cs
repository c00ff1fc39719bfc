using System;
using System.Collections.Generic;

namespace Ebertan.Bridge;

// The host, with the tables and buffers that calls to it need. For one thread at a time: each lane has its own.
sealed unsafe class Services(ebt_host* host) : IDisposable
{
    const int MostSeenAtOnce = 32;

    readonly Arena scratch = new();
    Sighting[] sightings = [];

    public ebt_host* Host => host;
    public Texts Texts { get; } = new();

    public Vocabulary Variables { get; } =
        new(host, "variable", id => NameOrNull(host->variable_name(host, id)),
            name => Ask(host, host->variable_id, name));

    public Vocabulary Actions { get; } =
        new(host, "action", id => NameOrNull(host->action_name(host, id)), name => Ask(host, host->action_id, name));

    public Vocabulary Functions { get; } = new(host, "function", id =>
        host->function(host, id) is var function && function != null ? Texts.Decode(function->name) : null);

    static uint Ask(ebt_host* host, delegate* unmanaged<ebt_host*, byte*, uint> idOf, string name)
    {
        using Arena arena = new();
        return idOf(host, arena.Text(name));
    }

    // Memory for the arguments of one call. It lasts until this is called again.
    public Arena Scratch()
    {
        scratch.Clear();
        return scratch;
    }

    // Room after the sightings that this think has been `lent` already, which it may still be reading.
    public Span<Sighting> RoomForSightings(ref int lent)
    {
        if (sightings.Length - lent < MostSeenAtOnce)
        {
            sightings = new Sighting[4 * MostSeenAtOnce];
            lent = 0;
        }
        return sightings.AsSpan(lent, MostSeenAtOnce);
    }

    public string[] ObjectNames()
    {
        List<string> names = [];
        while (NameOrNull(host->object_name(host, (uint)names.Count)) is { } name)
        {
            names.Add(name);
        }
        return [.. names];
    }

    public void Dispose() => scratch.Dispose();

    static string? NameOrNull(byte* name) => name == null ? null : Texts.Decode(name);
}
