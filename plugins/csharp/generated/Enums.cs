// Written by `./dev generate` from plugins/bindings. Do not edit.
using System;

namespace Ebertan;

/// <summary>What can have happened to an NPC since its last think.</summary>
[Flags]
public enum Happened : uint
{
    /// <summary>Someone hurt it.</summary>
    Hit = 1,
    /// <summary>It started on a task.</summary>
    NewTask = 2,
    /// <summary>Its hit killed someone.</summary>
    Kill = 4,
    /// <summary>Its target died or left the world.</summary>
    TargetGone = 8,
    /// <summary>Part of what it decided was refused, as an event tells.</summary>
    Refused = 16,
    /// <summary>A message reached it.</summary>
    Message = 32,
    /// <summary>A stimulus reached it.</summary>
    Stimulus = 64,
    /// <summary>A hit, a status or the game broke off its action.</summary>
    Interrupted = 128,
    /// <summary>The game moved what it had claimed, or took it away.</summary>
    ClaimChanged = 256,
    /// <summary>Another changed its variables or gave it a status, for good or ill.</summary>
    Affected = 512,
    /// <summary>Its action worked, but touched nobody.</summary>
    Missed = 1024,
}

/// <summary>How a move is going.</summary>
public enum Movement : uint
{
    /// <summary>It stands.</summary>
    Idle = 0,
    /// <summary>It is on its way.</summary>
    UnderWay = 1,
    /// <summary>It is there, or as near as others leave room for.</summary>
    Arrived = 2,
    /// <summary>Someone is in the way, or its body is stuck; it keeps trying.</summary>
    Blocked = 3,
    /// <summary>There is no way there.</summary>
    NoPath = 4,
}

/// <summary>What comes of asking for an action.</summary>
public enum CastResult : uint
{
    /// <summary>None was asked for.</summary>
    None = 0,
    /// <summary>It starts.</summary>
    Ok = 1,
    /// <summary>Another action is under way.</summary>
    Busy = 2,
    /// <summary>It is not one of this NPC's actions.</summary>
    Unknown = 3,
    /// <summary>It costs more than the NPC has.</summary>
    CannotPay = 4,
    /// <summary>There is nobody to aim it at.</summary>
    NoTarget = 5,
    /// <summary>The target is too far, or hidden.</summary>
    OutOfReach = 6,
    /// <summary>Its cooldown has not passed.</summary>
    CoolingDown = 7,
    /// <summary>A status keeps it from casting.</summary>
    Blocked = 8,
}

/// <summary>How an NPC has decided to move.</summary>
public enum Move : uint
{
    /// <summary>It stands still. Standing and casting nothing is rest.</summary>
    Stand = 0,
    /// <summary>It goes to within its distance of its goal.</summary>
    To = 1,
    /// <summary>It keeps within its distance of its target, and in sight of it.</summary>
    Follow = 2,
    /// <summary>It moves away from its target and the enemies seen, towards its task if it can.</summary>
    Flee = 3,
    /// <summary>It goes through the places of its task.</summary>
    Task = 4,
    /// <summary>It goes to within its distance of a goal that is a point.</summary>
    ToPoint = 5,
    /// <summary>It keeps its place behind its squad's leader.</summary>
    Formation = 6,
}

/// <summary>Which of its character's two speeds an NPC moves at.</summary>
public enum Pace : uint
{
    /// <summary>The slower.</summary>
    Walk = 0,
    /// <summary>The faster.</summary>
    Run = 1,
}

enum Facing : uint
{
    /// <summary>Its target, unless it flees; or else the way that it goes.</summary>
    Ahead = 0,
    /// <summary>The heading that it has chosen.</summary>
    Heading = 1,
    /// <summary>The cell that it has chosen.</summary>
    Cell = 2,
}

/// <summary>How one side stands to another.</summary>
[Flags]
public enum Relation : uint
{
    /// <summary>They fight.</summary>
    Enemy = 1,
    /// <summary>They are the same, or allied.</summary>
    Ally = 2,
    /// <summary>They leave each other alone.</summary>
    Neutral = 4,
    /// <summary>All three, in a question.</summary>
    Any = 7,
}

/// <summary>The type that a character's XML gives it.</summary>
public enum CharacterType : uint
{
    /// <summary>Never fights, and talks.</summary>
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
    /// <summary>Paid at the start; its amount is negative.</summary>
    Cost = 1,
    /// <summary>To the caster, when the action works.</summary>
    OnCaster = 2,
    /// <summary>To the target, when the action works.</summary>
    OnTarget = 3,
    /// <summary>To the caster, when the action backfires.</summary>
    Backfire = 4,
}

/// <summary>Where a new task goes in an NPC's queue.</summary>
public enum Give : uint
{
    /// <summary>At the end.</summary>
    Last = 0,
    /// <summary>In place of all that it has.</summary>
    Instead = 1,
    /// <summary>In front, as a sub-goal.</summary>
    First = 2,
}

/// <summary>Where the candidates of a query lie.</summary>
public enum PlaceLayout : uint
{
    /// <summary>In rows and columns.</summary>
    Grid = 0,
    /// <summary>On circles.</summary>
    Ring = 1,
    /// <summary>At the objects that have a tag.</summary>
    Objects = 2,
}

/// <summary>Whom a query measures by.</summary>
public enum PlaceOf : uint
{
    /// <summary>The NPC that asks.</summary>
    Self = 0,
    /// <summary>The point that it asks about.</summary>
    Subject = 1,
    /// <summary>The nearest 8 enemies that it sees.</summary>
    Enemies = 2,
    /// <summary>Its nearest 16 allies, or the places that they hold.</summary>
    Allies = 3,
}

/// <summary>What a query can measure of a place.</summary>
public enum PlaceMeasure : uint
{
    /// <summary>Cells to the nearest.</summary>
    Distance = 0,
    /// <summary>What the way there costs.</summary>
    PathCost = 1,
    /// <summary>The share of them who would have no line of sight to it.</summary>
    Hidden = 2,
    /// <summary>The share of them who would have one.</summary>
    InSight = 3,
    /// <summary>1 if a cell beside it is hidden from them all.</summary>
    Shelter = 4,
    /// <summary>World units above the highest.</summary>
    Height = 5,
    /// <summary>Degrees around the subject from the nearest.</summary>
    Angle = 6,
    /// <summary>A number from 0 to 1.</summary>
    Random = 7,
}

/// <summary>How a question for a place stands.</summary>
public enum Asking : uint
{
    /// <summary>It has not asked.</summary>
    None = 0,
    /// <summary>The answer is being worked out.</summary>
    Waiting = 1,
    /// <summary>There is a place.</summary>
    Found = 2,
    /// <summary>No candidate passed.</summary>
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
