using System;

namespace Ebertan;

/// <summary>What can have happened to an NPC since its last think.</summary>
[Flags]
public enum Happened : uint
{
    /// <summary>Someone hurt it.</summary>
    Hit = 1 << 0,
    /// <summary>It started on a task.</summary>
    NewTask = 1 << 1,
    /// <summary>Its hit killed someone.</summary>
    Kill = 1 << 2,
    /// <summary>Its target died or left the world.</summary>
    TargetGone = 1 << 3,
    /// <summary>Part of what it decided made no sense, and was dropped.</summary>
    Refused = 1 << 4,
    /// <summary>A message reached it.</summary>
    Message = 1 << 5,
    /// <summary>A stimulus reached it.</summary>
    Stimulus = 1 << 6,
}

/// <summary>How an NPC has decided to move.</summary>
public enum Move : uint
{
    /// <summary>See <see cref="Npc.Stand"/>.</summary>
    Stand,
    /// <summary>See <see cref="Npc.GoTo"/>.</summary>
    To,
    /// <summary>See <see cref="Npc.Approach"/>.</summary>
    Follow,
    /// <summary>See <see cref="Npc.Flee"/>.</summary>
    Flee,
    /// <summary>See <see cref="Npc.FollowTask"/>.</summary>
    Task,
}

/// <summary>Which of its character's two speeds an NPC moves at.</summary>
public enum Pace : uint
{
    /// <summary>The slower.</summary>
    Walk,
    /// <summary>The faster.</summary>
    Run,
}

/// <summary>How a move is going.</summary>
public enum Movement : uint
{
    /// <summary>It stands.</summary>
    Idle,
    /// <summary>It is on its way.</summary>
    UnderWay,
    /// <summary>It is there, or as near as others leave room for.</summary>
    Arrived,
    /// <summary>Someone is in the way; it keeps trying.</summary>
    Blocked,
    /// <summary>There is no way there.</summary>
    NoPath,
}

/// <summary>What comes of asking for an action.</summary>
public enum CastResult : uint
{
    /// <summary>None was asked for.</summary>
    None,
    /// <summary>It starts.</summary>
    Ok,
    /// <summary>Another action is under way.</summary>
    Busy,
    /// <summary>It is not one of this NPC's actions.</summary>
    Unknown,
    /// <summary>It costs more than the NPC has.</summary>
    CannotPay,
    /// <summary>There is nobody to aim it at.</summary>
    NoTarget,
    /// <summary>The target is too far, or hidden.</summary>
    OutOfReach,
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
    /// <summary>All three.</summary>
    Any = 7,
}

/// <summary>The type that a character's XML gives it.</summary>
public enum CharacterType : uint
{
    /// <summary>Never fights, and talks.</summary>
    Villager = 1,
    /// <summary>Attacks any enemy that it sees.</summary>
    Guard,
    /// <summary>A rival.</summary>
    Enemy,
    /// <summary>The strongest.</summary>
    Boss,
    /// <summary>Has no tasks.</summary>
    Beast,
}

/// <summary>When an action's effect applies, and to whom.</summary>
public enum EffectKind : uint
{
    /// <summary>Paid at the start; its amount is negative.</summary>
    Cost = 1,
    /// <summary>To the caster, when the action works.</summary>
    OnCaster,
    /// <summary>To the target, when the action works.</summary>
    OnTarget,
    /// <summary>To the caster, when the action backfires.</summary>
    Backfire,
}

/// <summary>Where a new task goes in an NPC's queue.</summary>
public enum Give : uint
{
    /// <summary>At the end.</summary>
    Last,
    /// <summary>In place of all that it has.</summary>
    Instead,
    /// <summary>In front, as a sub-goal.</summary>
    First,
}
