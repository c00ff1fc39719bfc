using System;
using System.Runtime.CompilerServices;
using Ebertan.Bridge;

namespace Ebertan;

/// <summary>
/// One NPC while it thinks: what it senses, and what it decides. It is valid for one call only. An unknown name
/// or an invalid request throws <see cref="ArgumentException"/>.
/// </summary>
public readonly unsafe ref partial struct Npc
{
    // Two words, so that it is passed in registers.
    readonly ebt_senses* senses;
    readonly ref Cursor cursor;

    internal Npc(ebt_senses* senses, ref Cursor cursor)
    {
        this.senses = senses;
        this.cursor = ref cursor;
    }

    ebt_host* Host => cursor.Host;
    Services Services => cursor.Services;

    /// <summary>One of the NPC's variables, such as <c>"mana"</c>; 0 if only other characters have it.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public float Variable(string name) => senses->variables[cursor.Variables.Id(name)];

    /// <summary>The maximum of one of the NPC's variables.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public float Maximum(string name) => senses->maxima[cursor.Variables.Id(name)];

    /// <summary>Whether any of these has happened since the NPC's last think.</summary>
    public bool Noticed(Happened any) => (senses->happened & any) != 0;

    /// <summary>The number of the current tick.</summary>
    public long Tick => cursor.Tick;

    /// <summary>The game time, in seconds.</summary>
    public double Time => (double)cursor.Tick / Host->tick_rate;

    /// <summary>Names, objects and the story.</summary>
    public World World => new(Services);

    /// <summary>Whether the NPC saw an enemy at its last look.</summary>
    public bool SeesEnemy => senses->enemies != 0;

    /// <summary>Whether the NPC has a task.</summary>
    public bool HasTask => senses->task != 0;
}
