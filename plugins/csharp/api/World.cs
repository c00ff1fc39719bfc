using System;
using System.Runtime.CompilerServices;
using Ebertan.Bridge;

namespace Ebertan;

/// <summary>Names, objects and the story, which are the same for every NPC.</summary>
public readonly unsafe ref struct World
{
    readonly Services services;

    internal World(Services services) => this.services = services;

    ebt_host* Host => services.Host;

    /// <summary>Ticks per second of game time.</summary>
    public int TickRate => (int)Host->tick_rate;

    /// <summary>The length of a cell's side, in world units.</summary>
    public float CellSize
    {
        [MethodImpl(MethodImplOptions.NoInlining)]
        get => Host->cell_size(Host);
    }

    /// <summary>The cell under a point.</summary>
    public Cell CellAt(Point point)
    {
        double side = CellSize;
        return new((int)Math.Floor(point.X / side), (int)Math.Floor(point.Z / side));
    }

    /// <summary>The names of the story's objects. Allocates.</summary>
    public string[] GetObjects() => services.ObjectNames();

    /// <summary>A character's name; null once it has left the world.</summary>
    public string? NameOf(NpcId npc) => Host->npc_name(Host, npc.Handle) is var name && name != null
        ? services.Texts.Read(name)
        : null;

    /// <summary>The character with this name, dead or alive.</summary>
    public NpcId? FindNpc(string name) => NpcId.From(Host->find_npc(Host, services.Scratch().Text(name)));

    /// <summary>The cell of a story object.</summary>
    /// <exception cref="ArgumentException">No object has this name.</exception>
    public Cell FindObject(string objectName)
    {
        Cell cell;
        if (Host->find_object(Host, services.Scratch().Text(objectName), &cell) == 0)
        {
            throw Refusal.Unknown(Host, "object", objectName, GetObjects());
        }
        return cell;
    }

    /// <summary>The position of a story object.</summary>
    /// <exception cref="ArgumentException">No object has this name.</exception>
    public Point ObjectPosition(string objectName)
    {
        Point point;
        if (Host->object_position(Host, services.Scratch().Text(objectName), &point) == 0)
        {
            throw Refusal.Unknown(Host, "object", objectName, GetObjects());
        }
        return point;
    }

    /// <summary>Counts the free slots with this tag.</summary>
    public int FreeSlots(string tag) => (int)Host->free_slots(Host, services.Scratch().Text(tag));

    /// <summary>
    /// The story's state: the hero's own if one is given, otherwise the world's. Empty if there is no story.
    /// </summary>
    public string StoryState(NpcId? hero = null) =>
        services.Texts.Read(Host->story_state(Host, NpcId.HandleOf(hero)));
}
