using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Ebertan;

/// <summary>A character, as an NPC perceives it.</summary>
public readonly struct Sighting
{
    // The only field, as the host writes arrays of these.
    readonly ebt_sighting native;

    internal Sighting(in ebt_sighting native) => this.native = native;

    /// <summary>Who it is.</summary>
    public NpcId Npc => new(native.npc);

    /// <summary>The type of its character.</summary>
    public CharacterType Type => native.type;

    /// <summary>How it stands to the NPC.</summary>
    public Relation Relation => native.relation;

    /// <summary>Its side's number.</summary>
    public int Side => (int)native.side;

    /// <summary>Where it is.</summary>
    public Cell Cell => native.cell;

    /// <summary>The point where its feet are.</summary>
    public Point Position => native.position;

    /// <summary>How far it is from the NPC.</summary>
    public float Distance => native.distance;

    /// <summary>Degrees clockwise from north.</summary>
    public float Heading => native.heading;

    /// <summary>Its hit points.</summary>
    public float Hp => native.hp;

    /// <summary>Its hit points when unhurt.</summary>
    public float MaxHp => native.max_hp;

    /// <summary>Whom it aims at.</summary>
    public NpcId? Target => NpcId.From(native.target);
}

/// <summary>A cell, as a mover sees it.</summary>
/// <param name="Cell">Which cell.</param>
/// <param name="Kind">Its terrain.</param>
/// <param name="Height">In world units.</param>
/// <param name="Cost">The mover's, from 0.01 to 1,000, or infinity.</param>
/// <param name="Slip">The chance that a step from here goes to the left instead; the same to the right.</param>
/// <param name="Hazard">The hp lost by each step onto it.</param>
public readonly record struct Ground(
    Cell Cell, string Kind, float Height, float Cost, float Slip, float Hazard);

/// <summary>
/// What a character can do in a fight. A target loses the listed hp × the caster's attack × its damage scale
/// ÷ the target's defense.
/// </summary>
/// <param name="Attack">Raises the damage that it deals.</param>
/// <param name="Defense">Lowers the damage that it takes.</param>
/// <param name="Casting">The action under way.</param>
/// <param name="Actions">All that it has.</param>
public sealed record Fighter(float Attack, float Defense, string? Casting, IReadOnlyList<ActionInfo> Actions);

/// <summary>An action, as its XML describes it.</summary>
/// <param name="Name">As <see cref="Npc.Cast"/> takes it.</param>
/// <param name="Seconds">How long it takes.</param>
/// <param name="Range">How far it reaches.</param>
/// <param name="Success">The chance that it works.</param>
/// <param name="Backfire">The chance that it backfires. What is left of 1 is that of a fizzle.</param>
/// <param name="Effects">What it costs, and what it does.</param>
public sealed record ActionInfo(
    string Name, float Seconds, float Range, float Success, float Backfire, IReadOnlyList<Effect> Effects)
{
    /// <summary>The least seconds from one start of it to the next.</summary>
    public float Cooldown { get; init; }

    /// <summary>Of its area, in cells; 0 if it has none.</summary>
    public float Radius { get; init; }

    /// <summary>The degrees of an area that spreads from the caster; 0 for a circle around the target.</summary>
    public float Cone { get; init; }
}

/// <summary>A change that an action makes to a variable.</summary>
/// <param name="Kind">When, and to whom.</param>
/// <param name="Variable">Its name.</param>
/// <param name="Amount">What is added to it.</param>
public readonly record struct Effect(EffectKind Kind, string Variable, float Amount);

/// <summary>
/// Goes to the character <see cref="To"/>, or else to the side <see cref="Side"/>, or else to everyone. What it
/// carries means what the sender and the receiver agree on.
/// </summary>
/// <param name="Kind">Such as <c>"help"</c>.</param>
public readonly record struct Message(string Kind)
{
    /// <summary>The sender. The host sets it for an NPC.</summary>
    public NpcId? From { get; init; }

    /// <summary>The one character that it is for.</summary>
    public NpcId? To { get; init; }

    /// <summary>The side that it is for.</summary>
    public int? Side { get; init; }

    /// <summary>Unless 0, it reaches only those this near the sender, or else <see cref="Cell"/>.</summary>
    public float Radius { get; init; }

    /// <summary>In seconds; with 0 it arrives at the next tick.</summary>
    public float Delay { get; init; }

    /// <summary>A character that it carries.</summary>
    public NpcId? About { get; init; }

    /// <summary>Words that it carries.</summary>
    public string Text { get; init; } = "";

    /// <summary>A place that it carries.</summary>
    public Cell Cell { get; init; }

    /// <summary>
    /// A point that it carries. One that is received always has it. It is passed over if
    /// <see cref="Cell"/> is set, and is not the cell under it.
    /// </summary>
    public Point Position
    {
        get;
        init => (field, HasPosition) = (value, true);
    }

    internal bool HasPosition { get; init; }

    /// <summary>A number that it carries.</summary>
    public double Value { get; init; }
}

/// <summary>Something that everyone near senses at the next tick, walls or not, but for its source.</summary>
/// <param name="Kind">Such as <c>"noise"</c>.</param>
/// <param name="Cell">Where it happens.</param>
/// <param name="Radius">How far it carries.</param>
/// <param name="Value">Means what its maker and those who sense it agree on.</param>
public readonly record struct Stimulus(string Kind, Cell Cell, float Radius, float Value = 0)
{
    /// <summary>One that happens at a point.</summary>
    [OverloadResolutionPriority(-1)]
    public Stimulus(string Kind, Point Position, float Radius, float Value = 0)
        : this(Kind, default(Cell), Radius, Value) => this.Position = Position;

    /// <summary>Who made it. The host sets it for an NPC.</summary>
    public NpcId? Source { get; init; }

    /// <summary>
    /// The point where it happens. One that is received always has it. It is passed over if
    /// <see cref="Cell"/> is set, and is not the cell under it.
    /// </summary>
    public Point Position
    {
        get;
        init => (field, HasPosition) = (value, true);
    }

    internal bool HasPosition { get; init; }
}

/// <summary>
/// Needs a place or a target. With a target, the NPC visits the places and then makes for that character, and
/// the task is done when the character is dead.
/// </summary>
public sealed record NpcTask
{
    /// <summary>Where to go.</summary>
    public IReadOnlyList<Place> Places { get; init; } = [];

    /// <summary>Whether to visit the places by a short route, whatever their order.</summary>
    public bool AnyOrder { get; init; }

    /// <summary>Whether to start over after the last place.</summary>
    public bool Loops { get; init; }

    /// <summary>The time limit, from when the task starts; 0 is none.</summary>
    public float Seconds { get; init; }

    /// <summary>Whom to make for.</summary>
    public NpcId? Target { get; init; }

    /// <summary>Means what a behaviour makes of it.</summary>
    public string Kind { get; init; } = "";

    /// <summary>Means what a behaviour makes of it.</summary>
    public double Value { get; init; }
}

/// <summary>One place of a task.</summary>
/// <param name="Cell">Where it is.</param>
/// <param name="Within">How near counts as there.</param>
/// <param name="Wait">The seconds that the NPC stays.</param>
/// <param name="Heading">The way that it faces meanwhile, in degrees clockwise from north.</param>
public readonly record struct Place(Cell Cell, float Within = 0, float Wait = 0, float? Heading = null)
{
    /// <summary>One that is a point.</summary>
    [OverloadResolutionPriority(-1)]
    public Place(Point Position, float Within = 0, float Wait = 0, float? Heading = null)
        : this(default(Cell), Within, Wait, Heading) => this.Position = Position;

    /// <summary>
    /// Null if it is only a cell. It is passed over if <see cref="Cell"/> is set, and is not the cell under it.
    /// </summary>
    public Point? Position { get; init; }
}
