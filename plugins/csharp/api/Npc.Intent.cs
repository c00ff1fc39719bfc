using System.Runtime.CompilerServices;

namespace Ebertan;

// What the NPC decides. Everything but an action stays in effect until it is replaced.
//
// Throughout the API, overloads for a point have lower priority, or `GoTo(new(4, 16))` would be ambiguous.
public readonly unsafe ref partial struct Npc
{
    ebt_intent* Intent => cursor.Intent;

    /// <summary>Stands still. An NPC that stands and casts nothing is resting.</summary>
    public void Stand() => Intent->move = Move.Stand;

    /// <summary>Goes to a cell, and stops <paramref name="within"/> cells from it or closer.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void GoTo(Cell goal, Pace pace = Pace.Walk, float within = 0)
    {
        SetMove(Move.To, pace);
        Intent->goal = goal;
        Intent->distance = within;
    }

    /// <summary>Goes to a point, and stops <paramref name="within"/> cells from it or closer.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining), OverloadResolutionPriority(-1)]
    public void GoTo(Point goal, Pace pace = Pace.Walk, float within = 0)
    {
        SetMove(Move.ToPoint, pace);
        Intent->goal_position = goal;
        Intent->distance = within;
    }

    /// <summary>
    /// Targets a character and follows it, staying in sight of it and at most <paramref name="within"/> cells
    /// away.
    /// </summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Approach(NpcId target, float within, Pace pace = Pace.Run)
    {
        SetMove(Move.Follow, pace);
        Intent->target = target.Handle;
        Intent->distance = within;
    }

    /// <summary>Moves away from the target and visible enemies, and towards the task if possible.</summary>
    public void Flee(Pace pace = Pace.Run) => SetMove(Move.Flee, pace);

    /// <summary>Visits the places of the current task.</summary>
    public void FollowTask(Pace pace = Pace.Walk) => SetMove(Move.Task, pace);

    /// <summary>Faces the target; or the direction of travel, if the NPC flees or has no target.</summary>
    public void FaceAhead() => Intent->face = Facing.Ahead;

    /// <summary>Turns to a heading, in degrees clockwise from north.</summary>
    public void Face(float heading)
    {
        Intent->face = Facing.Heading;
        Intent->face_heading = heading;
    }

    /// <summary>Keeps facing a cell.</summary>
    public void Face(Cell cell)
    {
        Intent->face = Facing.Cell;
        Intent->face_cell = cell;
    }

    /// <summary>Keeps facing the cell under a point.</summary>
    [OverloadResolutionPriority(-1)]
    public void Face(Point point) => Face(World.CellAt(point));

    /// <summary>Sets the NPC's target. Without a target, an attack goes to the nearest enemy.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void AimAt(NpcId? target) => Intent->target = NpcId.HandleOf(target);

    /// <summary>Starts an action. During a cast, the first different action requested is queued.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Cast(string action) => Intent->action = cursor.Actions.Id(action);

    /// <summary>Drops the queued action.</summary>
    public void Cancel() => Intent->cancel = 1;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    void SetMove(Move move, Pace pace)
    {
        Intent->move = move;
        Intent->pace = pace;
    }
}
