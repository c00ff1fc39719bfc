using System.Runtime.CompilerServices;

namespace Ebertan;

// What it decides. All but an action stands until it is replaced.
//
// Throughout the API an overload for a point ranks below that for a cell, or `GoTo(new(4, 16))` would fit both.
public readonly unsafe ref partial struct Npc
{
    ebt_intent* Intent => cursor.Intent;

    /// <summary>Stands still. Standing and casting nothing is rest.</summary>
    public void Stand() => Intent->move = Move.Stand;

    /// <summary>Goes to a cell, or to <paramref name="within"/> that distance of it.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void GoTo(Cell goal, Pace pace = Pace.Walk, float within = 0)
    {
        SetMove(Move.To, pace);
        Intent->goal = goal;
        Intent->distance = within;
    }

    /// <summary>Goes to a point, or to <paramref name="within"/> so many cells of it.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining), OverloadResolutionPriority(-1)]
    public void GoTo(Point goal, Pace pace = Pace.Walk, float within = 0)
    {
        SetMove(Move.ToPoint, pace);
        Intent->goal_position = goal;
        Intent->distance = within;
    }

    /// <summary>Aims at a character, and keeps in sight of it and <paramref name="within"/> reach.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Approach(NpcId target, float within, Pace pace = Pace.Run)
    {
        SetMove(Move.Follow, pace);
        Intent->target = target.Handle;
        Intent->distance = within;
    }

    /// <summary>Moves away from its target and the enemies seen, and towards its task where it can.</summary>
    public void Flee(Pace pace = Pace.Run) => SetMove(Move.Flee, pace);

    /// <summary>Goes through the places of its task.</summary>
    public void FollowTask(Pace pace = Pace.Walk) => SetMove(Move.Task, pace);

    /// <summary>Faces its target, unless it flees; or else the way that it goes.</summary>
    public void FaceAhead() => Intent->face = Facing.Ahead;

    /// <summary>Turns to a heading, in degrees clockwise from north.</summary>
    public void Face(float heading)
    {
        Intent->face = Facing.Heading;
        Intent->face_heading = heading;
    }

    /// <summary>Keeps turned towards a cell.</summary>
    public void Face(Cell cell)
    {
        Intent->face = Facing.Cell;
        Intent->face_cell = cell;
    }

    /// <summary>Keeps turned towards the cell under a point.</summary>
    [OverloadResolutionPriority(-1)]
    public void Face(Point point) => Face(World.CellAt(point));

    /// <summary>Sets its target. Without one, an attack goes to the nearest enemy.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void AimAt(NpcId? target) => Intent->target = NpcId.HandleOf(target);

    /// <summary>Starts an action. During a cast, the first different action waits its turn.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Cast(string action) => Intent->action = cursor.Actions.Id(action);

    /// <summary>Drops the action that waits its turn.</summary>
    public void Cancel() => Intent->cancel = 1;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    void SetMove(Move move, Pace pace)
    {
        Intent->move = move;
        Intent->pace = pace;
    }
}
