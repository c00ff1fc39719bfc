// Written by `./dev generate` from plugins/bindings. Do not edit.
using System;

namespace Ebertan;

/// <summary>What has happened to an NPC since its last think.</summary>
[Flags]
public enum Happened : uint
{
    /// <summary>Someone hurt the NPC.</summary>
    Hit = 1,
    /// <summary>The NPC started a task.</summary>
    NewTask = 2,
    /// <summary>The NPC's hit killed someone.</summary>
    Kill = 4,
    /// <summary>The NPC's target died or left the world.</summary>
    TargetGone = 8,
    /// <summary>Part of its intent or a request was rejected. A `refused` event says why.</summary>
    Refused = 16,
    /// <summary>The NPC received a message.</summary>
    Message = 32,
    /// <summary>The NPC sensed a stimulus, such as a noise.</summary>
    Stimulus = 64,
    /// <summary>A hit, a status or the game interrupted its action.</summary>
    Interrupted = 128,
    /// <summary>The slot that it had claimed has moved, has gone or cannot be reached.</summary>
    ClaimChanged = 256,
    /// <summary>Someone else changed its variables or gave it a status.</summary>
    Affected = 512,
    /// <summary>Its action succeeded, but hit nobody.</summary>
    Missed = 1024,
}

/// <summary>The progress of a move.</summary>
public enum Movement : uint
{
    /// <summary>The NPC is not trying to move.</summary>
    Idle = 0,
    /// <summary>The NPC is on its way.</summary>
    UnderWay = 1,
    /// <summary>The NPC is at its goal, or as close as other characters allow.</summary>
    Arrived = 2,
    /// <summary>Someone is in the way, or its body is stuck; it keeps trying.</summary>
    Blocked = 3,
    /// <summary>There is no path to the goal.</summary>
    NoPath = 4,
}

/// <summary>The result of requesting an action.</summary>
public enum CastResult : uint
{
    /// <summary>No action was requested.</summary>
    None = 0,
    /// <summary>The action starts.</summary>
    Ok = 1,
    /// <summary>Another action is in progress.</summary>
    Busy = 2,
    /// <summary>The NPC does not have this action.</summary>
    Unknown = 3,
    /// <summary>The action costs more than the NPC has.</summary>
    CannotPay = 4,
    /// <summary>There is nobody to aim the action at.</summary>
    NoTarget = 5,
    /// <summary>The target is too far, or hidden.</summary>
    OutOfReach = 6,
    /// <summary>The action's cooldown has not ended.</summary>
    CoolingDown = 7,
    /// <summary>A status prevents the NPC from casting.</summary>
    Blocked = 8,
}

/// <summary>How an NPC has decided to move.</summary>
public enum Move : uint
{
    /// <summary>Stand still. An NPC that stands and casts nothing is resting.</summary>
    Stand = 0,
    /// <summary>Go to within `distance` of `goal`.</summary>
    To = 1,
    /// <summary>Stay within `distance` of `target`, and in sight of it.</summary>
    Follow = 2,
    /// <summary>Move away from the target and visible enemies, and towards the task if possible.</summary>
    Flee = 3,
    /// <summary>Visit the places of the current task.</summary>
    Task = 4,
    /// <summary>Go to within `distance` of `goal_position`.</summary>
    ToPoint = 5,
    /// <summary>Keep formation behind the squad's leader.</summary>
    Formation = 6,
}

/// <summary>Which of its character's two speeds an NPC uses.</summary>
public enum Pace : uint
{
    /// <summary>The character's walking speed.</summary>
    Walk = 0,
    /// <summary>The character's running speed.</summary>
    Run = 1,
}

enum Facing : uint
{
    /// <summary>Its target; or its direction of travel, if it flees or has no target.</summary>
    Ahead = 0,
    /// <summary>The heading in `face_heading`.</summary>
    Heading = 1,
    /// <summary>The cell in `face_cell`.</summary>
    Cell = 2,
}

/// <summary>The relation between two sides.</summary>
[Flags]
public enum Relation : uint
{
    /// <summary>The sides fight each other.</summary>
    Enemy = 1,
    /// <summary>The sides are the same, or allied.</summary>
    Ally = 2,
    /// <summary>The sides leave each other alone.</summary>
    Neutral = 4,
    /// <summary>Matches all three, as a filter.</summary>
    Any = 7,
}

/// <summary>The type that a character's XML gives it.</summary>
public enum CharacterType : uint
{
    /// <summary>Talks, and never fights.</summary>
    Villager = 1,
    /// <summary>Attacks any enemy that it sees.</summary>
    Guard = 2,
    /// <summary>A rival.</summary>
    Enemy = 3,
    /// <summary>The strongest.</summary>
    Boss = 4,
    /// <summary>Has no tasks.</summary>
    Beast = 5,
}

/// <summary>When an action's effect applies, and to whom.</summary>
public enum EffectKind : uint
{
    /// <summary>Paid when the action starts. The amount is negative.</summary>
    Cost = 1,
    /// <summary>Applied to the caster when the action succeeds.</summary>
    OnCaster = 2,
    /// <summary>Applied to the target when the action succeeds.</summary>
    OnTarget = 3,
    /// <summary>Applied to the caster when the action backfires.</summary>
    Backfire = 4,
}

/// <summary>Where a new task goes in an NPC's queue.</summary>
public enum Give : uint
{
    /// <summary>At the end of the queue.</summary>
    Last = 0,
    /// <summary>Replaces all of the NPC's tasks.</summary>
    Instead = 1,
    /// <summary>At the front of the queue, as a sub-goal.</summary>
    First = 2,
}

/// <summary>How a query arranges its candidate places.</summary>
public enum PlaceLayout : uint
{
    /// <summary>In rows and columns.</summary>
    Grid = 0,
    /// <summary>On circles.</summary>
    Ring = 1,
    /// <summary>At the objects that have a tag.</summary>
    Objects = 2,
}

/// <summary>Who a query's criterion measures against.</summary>
public enum PlaceOf : uint
{
    /// <summary>The NPC that asks.</summary>
    Self = 0,
    /// <summary>The point that the question is about.</summary>
    Subject = 1,
    /// <summary>The nearest 8 enemies that the NPC sees.</summary>
    Enemies = 2,
    /// <summary>The NPC's nearest 16 allies, or the places that they hold.</summary>
    Allies = 3,
}

/// <summary>What a query measures at a place, against those that the criterion's `of` selects.</summary>
public enum PlaceMeasure : uint
{
    /// <summary>The distance in cells to the nearest of them.</summary>
    Distance = 0,
    /// <summary>The cost of the NPC's path to the place.</summary>
    PathCost = 1,
    /// <summary>The fraction of them with no line of sight to the place.</summary>
    Hidden = 2,
    /// <summary>The fraction of them with a line of sight to the place.</summary>
    InSight = 3,
    /// <summary>1 if a cell next to the place is hidden from all of them.</summary>
    Shelter = 4,
    /// <summary>World units above the highest of them.</summary>
    Height = 5,
    /// <summary>The smallest angle between the place and any of them, seen from the subject.</summary>
    Angle = 6,
    /// <summary>A random number from 0 to 1.</summary>
    Random = 7,
}

/// <summary>The progress of a search for a place.</summary>
public enum Asking : uint
{
    /// <summary>The NPC has not asked.</summary>
    None = 0,
    /// <summary>The answer is being calculated.</summary>
    Waiting = 1,
    /// <summary>A place was found.</summary>
    Found = 2,
    /// <summary>No candidate met the criteria.</summary>
    Nowhere = 3,
}

enum Audience : uint
{
    One = 0,
    Side = 1,
    All = 2,
}

enum DataType : uint
{
    None = 0,
    Number = 1,
    Name = 2,
    Place = 3,
    Npc = 4,
    Boolean = 5,
    Point = 6,
    List = 256,
}

enum LogLevel : uint
{
    Debug = 1,
    Info = 2,
    Warning = 3,
    Error = 4,
}
