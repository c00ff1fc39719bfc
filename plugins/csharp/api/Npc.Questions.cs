using System;
using System.Runtime.CompilerServices;
using Ebertan.Bridge;

namespace Ebertan;

// What the NPC can ask the host about other characters, the ground and its actions.
//
// Calls to the host are never inlined. LineMarks puts all of a script's code in a `try`, where the JIT would
// make the call through a slow general stub.
public readonly unsafe ref partial struct Npc
{
    /// <summary>
    /// A random number in [0, 1) that depends only on the seed, the NPC, the tick and <paramref name="draw"/>.
    /// For a second number in one think, pass a different draw.
    /// </summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public double Random(int draw) => Host->random(Host, senses, (uint)draw);

    /// <summary>The characters that the NPC sees: enemies first, then nearest first.</summary>
    public ReadOnlySpan<Sighting> Seen(Relation relations = Relation.Any) => Seen(relations, out _);

    /// <summary>
    /// The characters that the NPC sees. <paramref name="more"/> says whether it sees more than it can list.
    /// </summary>
    public ReadOnlySpan<Sighting> Seen(Relation relations, out bool more)
    {
        Span<Sighting> room = Services.RoomForSightings(ref cursor.SightingsLent);
        uint count;
        uint others = 0;
        fixed (Sighting* first = room)
        {
            count = Host->seen(Host, senses, relations, (ebt_sighting*)first, (uint)sizeof(Sighting),
                               (uint)room.Length, &others);
        }
        cursor.SightingsLent += (int)count;
        more = others != 0;
        return room[..(int)count];
    }

    /// <summary>
    /// Counts the characters that the NPC sees, with no limit. Given a <paramref name="target"/>, counts only
    /// those aiming at it.
    /// </summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public int CountSeen(Relation relations = Relation.Any, NpcId? target = null) =>
        (int)Host->count_seen(Host, senses, relations, NpcId.HandleOf(target));

    /// <summary>Describes any living character, seen or not.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public Sighting? Inspect(NpcId other)
    {
        ebt_sighting sighting = new() { size = (uint)sizeof(ebt_sighting) };
        return Host->inspect(Host, senses, other.Handle, &sighting) != 0 ? new Sighting(sighting) : null;
    }

    /// <summary>Another character's variable; 0 if it is private.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public float VariableOf(NpcId other, string name) =>
        Host->variable_of(Host, senses, other.Handle, cursor.Variables.Id(name));

    /// <summary>What a living character, or the NPC itself, can do in a fight. Allocates.</summary>
    public Fighter? GetFighter(NpcId character)
    {
        ebt_fighter fighter = new() { size = (uint)sizeof(ebt_fighter) };
        return Host->fighter(Host, senses, character.Handle, &fighter) != 0 ? Services.Read(fighter) : null;
    }

    /// <summary>A cell as the NPC's mover sees it; null where there is no ground, or no map.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public Ground? GetGround(Cell cell)
    {
        ebt_ground ground = new() { size = (uint)sizeof(ebt_ground) };
        return Host->ground(Host, senses, cell, &ground) != 0 ? Services.Read(ground) : null;
    }

    /// <summary>Whether the NPC can stand on a cell, ignoring other characters.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public bool CanStand(Cell cell) => Host->can_stand(Host, senses, cell) != 0;

    /// <summary>Whether the NPC can step from one cell to the next, ignoring other characters.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public bool CanStep(Cell from, Cell to) => Host->can_step(Host, senses, from, to) != 0;

    /// <summary>The reachable cell nearest to the goal, which may be the goal itself.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public Cell NearestReachable(Cell goal) => Host->nearest_reachable(Host, senses, goal);

    /// <summary>Whether the NPC would see a character of its own height on this cell.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public bool CanSee(Cell cell) => Host->can_see(Host, senses, cell) != 0;

    /// <summary>Whether the NPC would see a character of its own height standing at this point.</summary>
    [MethodImpl(MethodImplOptions.NoInlining), OverloadResolutionPriority(-1)]
    public bool CanSee(Point point) => Host->can_see_point(Host, senses, point) != 0;

    /// <summary>The centre of a cell, on the floor nearest to the NPC's own.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public Point PointAt(Cell cell) => Host->point_at(Host, senses, cell);

    /// <summary>How many cells away a point is, in a straight line.</summary>
    public float DistanceTo(Point point)
    {
        double x = (double)point.X - Position.X;
        double y = (double)point.Y - Position.Y;
        double z = (double)point.Z - Position.Z;
        return (float)(Math.Sqrt(x * x + y * y + z * z) / World.CellSize);
    }

    /// <summary>
    /// Checks whether the NPC could start an action now. The target defaults to its current target.
    /// </summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public CastResult CheckCast(string action, NpcId? target = null) =>
        (CastResult)Host->can_cast(Host, senses, cursor.Actions.Id(action), target?.Handle ?? Intent->target);

    /// <summary>The action that the NPC's selector chooses. Naming actions limits the choice to those.</summary>
    /// <returns>Null if the selector chooses to do nothing.</returns>
    public string? ChooseAction(params ReadOnlySpan<string> among) => cursor.Actions.Name(Choose(among));

    /// <summary>
    /// Starts the action that <see cref="ChooseAction"/> returns, unless the NPC is already casting.
    /// </summary>
    public void CastBest(params ReadOnlySpan<string> among)
    {
        if (senses->casting == 0)
        {
            Intent->action = Choose(among);
        }
    }

    uint Choose(ReadOnlySpan<string> among)
    {
        uint* allowed = among.IsEmpty ? null : Services.Scratch().Allocate<uint>(among.Length);
        for (int index = 0; index < among.Length; ++index)
        {
            allowed[index] = cursor.Actions.Id(among[index]);
        }
        return Host->choose_action(Host, senses, Intent, allowed, (uint)among.Length);
    }
}
