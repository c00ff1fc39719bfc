using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Ebertan;

/// <summary>A character, as an NPC perceives it.</summary>
public readonly struct Sighting
{
    // The only field, as the host writes arrays of these.
    readonly ebt_sighting native;

    internal Sighting(in ebt_sighting native) => this.native = native;

    /// <summary>The character's id.</summary>
    public NpcId Npc => new(native.npc);

    /// <summary>The character's type.</summary>
    public CharacterType Type => native.type;

    /// <summary>The character's relation to the NPC.</summary>
    public Relation Relation => native.relation;

    /// <summary>The number of the character's side.</summary>
    public int Side => (int)native.side;

    /// <summary>The cell that the character is in.</summary>
    public Cell Cell => native.cell;

    /// <summary>The position of the character's feet.</summary>
    public Point Position => native.position;

    /// <summary>The distance from the NPC, in cells.</summary>
    public float Distance => native.distance;

    /// <summary>The way that the character faces, in degrees clockwise from north.</summary>
    public float Heading => native.heading;

    /// <summary>Its hit points.</summary>
    public float Hp => native.hp;

    /// <summary>Its maximum hit points.</summary>
    public float MaxHp => native.max_hp;

    /// <summary>The character's target.</summary>
    public NpcId? Target => NpcId.From(native.target);
}

/// <summary>A cell, as a mover sees it.</summary>
/// <param name="Cell">Which cell.</param>
/// <param name="Kind">Its terrain.</param>
/// <param name="Height">In world units.</param>
/// <param name="Cost">The cost for this mover: from 0.01 to 1,000, or infinity.</param>
/// <param name="Slip">The chance that a step from here slips left. It slips right with the same chance.</param>
/// <param name="Hazard">The hp lost by each step onto it.</param>
public readonly record struct Ground(
    Cell Cell, string Kind, float Height, float Cost, float Slip, float Hazard);

/// <summary>
/// What a character can do in a fight. Damage is the action's listed hp × the caster's attack × the caster's
/// damage scale ÷ the target's defense.
/// </summary>
/// <param name="Attack">Raises the damage that it deals.</param>
/// <param name="Defense">Lowers the damage that it takes.</param>
/// <param name="Casting">The action in progress.</param>
/// <param name="Actions">All of the character's actions.</param>
public sealed record Fighter(float Attack, float Defense, string? Casting, IReadOnlyList<ActionInfo> Actions);

/// <summary>An action, as its XML describes it.</summary>
/// <param name="Name">The name to pass to <see cref="Npc.Cast"/>.</param>
/// <param name="Seconds">How long it takes.</param>
/// <param name="Range">How far it reaches.</param>
/// <param name="Success">The chance that it succeeds.</param>
/// <param name="Backfire">The chance that it backfires. If it neither succeeds nor backfires, it fizzles.</param>
/// <param name="Effects">What it costs, and what it does.</param>
public sealed record ActionInfo(
    string Name, float Seconds, float Range, float Success, float Backfire, IReadOnlyList<Effect> Effects)
{
    /// <summary>The minimum seconds between two starts.</summary>
    public float Cooldown { get; init; }

    /// <summary>The radius of its area, in cells; 0 if it has none.</summary>
    public float Radius { get; init; }

    /// <summary>The degrees of a cone that spreads from the caster; 0 for a circle around the target.</summary>
    public float Cone { get; init; }
}

/// <summary>A change that an action makes to a variable.</summary>
/// <param name="Kind">When the effect applies, and to whom.</param>
/// <param name="Variable">The variable's name.</param>
/// <param name="Amount">The amount added to the variable.</param>
public readonly record struct Effect(EffectKind Kind, string Variable, float Amount);

/// <summary>
/// A message to the character <see cref="To"/> if that is set, otherwise to the side <see cref="Side"/>,
/// otherwise to everyone. The sender and the receiver decide what its contents mean.
/// </summary>
/// <param name="Kind">Such as <c>"help"</c>.</param>
public readonly record struct Message(string Kind)
{
    /// <summary>The sender. The host sets it for an NPC.</summary>
    public NpcId? From { get; init; }

    /// <summary>The character to send it to.</summary>
    public NpcId? To { get; init; }

    /// <summary>The side to send it to.</summary>
    public int? Side { get; init; }

    /// <summary>
    /// Unless this is 0, the message only reaches characters within this distance of the sender. Without a
    /// sender, the distance is measured from <see cref="Cell"/>.
    /// </summary>
    public float Radius { get; init; }

    /// <summary>In seconds. With 0, the message arrives at the next tick.</summary>
    public float Delay { get; init; }

    /// <summary>A character that the message is about.</summary>
    public NpcId? About { get; init; }

    /// <summary>A text to send with the message.</summary>
    public string Text { get; init; } = "";

    /// <summary>A cell to send with the message.</summary>
    public Cell Cell { get; init; }

    /// <summary>
    /// A point to send with the message. A received message always has one. It is ignored if <see cref="Cell"/>
    /// is set and is not the cell under it.
    /// </summary>
    public Point Position
    {
        get;
        init => (field, HasPosition) = (value, true);
    }

    internal bool HasPosition { get; init; }

    /// <summary>A number to send with the message.</summary>
    public double Value { get; init; }
}

/// <summary>
/// Something like a noise. At the next tick, everyone nearby except its source senses it, by default even
/// through walls.
/// </summary>
/// <param name="Kind">Such as <c>"noise"</c>.</param>
/// <param name="Cell">Where it happens.</param>
/// <param name="Radius">How far it reaches, in cells.</param>
/// <param name="Value">A number for behaviours to interpret.</param>
public readonly record struct Stimulus(string Kind, Cell Cell, float Radius, float Value = 0)
{
    /// <summary>Creates a stimulus at a point.</summary>
    [OverloadResolutionPriority(-1)]
    public Stimulus(string Kind, Point Position, float Radius, float Value = 0)
        : this(Kind, default(Cell), Radius, Value) => this.Position = Position;

    /// <summary>Who made it. The host sets it for an NPC.</summary>
    public NpcId? Source { get; init; }

    /// <summary>
    /// The point where it happens. A received stimulus always has one. It is ignored if <see cref="Cell"/> is
    /// set and is not the cell under it.
    /// </summary>
    public Point Position
    {
        get;
        init => (field, HasPosition) = (value, true);
    }

    internal bool HasPosition { get; init; }
}

/// <summary>
/// A task, which needs at least one place or a target. With a target, the NPC visits the places and then goes
/// after that character, and the task is done when the character is dead.
/// </summary>
public sealed record NpcTask
{
    /// <summary>Where to go.</summary>
    public IReadOnlyList<Place> Places { get; init; } = [];

    /// <summary>Whether the NPC may reorder the places for a short route.</summary>
    public bool AnyOrder { get; init; }

    /// <summary>Whether to start over after the last place.</summary>
    public bool Loops { get; init; }

    /// <summary>The time limit, counted from when the task starts; 0 is no limit.</summary>
    public float Seconds { get; init; }

    /// <summary>The character to go after.</summary>
    public NpcId? Target { get; init; }

    /// <summary>A name for the behaviour to interpret.</summary>
    public string Kind { get; init; } = "";

    /// <summary>A number for the behaviour to interpret.</summary>
    public double Value { get; init; }
}

/// <summary>One place of a task.</summary>
/// <param name="Cell">Where it is.</param>
/// <param name="Within">The distance that counts as arriving.</param>
/// <param name="Wait">The seconds that the NPC stays.</param>
/// <param name="Heading">The way that the NPC faces while it waits, in degrees clockwise from north.</param>
public readonly record struct Place(Cell Cell, float Within = 0, float Wait = 0, float? Heading = null)
{
    /// <summary>Creates a place at a point.</summary>
    [OverloadResolutionPriority(-1)]
    public Place(Point Position, float Within = 0, float Wait = 0, float? Heading = null)
        : this(default(Cell), Within, Wait, Heading) => this.Position = Position;

    /// <summary>
    /// The place's point; null if it is only a cell. It is ignored if <see cref="Cell"/> is set and is not the
    /// cell under it.
    /// </summary>
    public Point? Position { get; init; }
}
