using System;

namespace Ebertan;

/// <summary>
/// The base class of a behaviour. Each NPC has its own object, constructed when it joins and when it respawns,
/// so the fields are its memory. NPCs think on many threads at once, and must not share data that changes.
/// </summary>
/// <typeparam name="TState">The enum of states. An NPC starts in the first, unless XML names another.</typeparam>
public abstract class Behaviour<TState> where TState : unmanaged, Enum
{
    /// <summary>Runs once before the first think, after the parameters are set.</summary>
    public virtual void Start(Npc npc) { }

    /// <summary>Decides what the NPC does next.</summary>
    /// <returns>The NPC's next state.</returns>
    public abstract TState Think(Npc npc, TState state);
}

/// <summary>
/// Lets XML set this field for each NPC: the field <c>MaxRange</c> is written <c>maxRange="…"</c>. Its type can
/// be float, double, int, bool, string, <see cref="Cell"/>, <see cref="Point"/> or <see cref="NpcId"/>,
/// nullable or not, or an array of one of those. Its initial value is the default.
/// </summary>
[AttributeUsage(AttributeTargets.Field)]
public sealed class ParameterAttribute : Attribute
{
    /// <summary>The minimum value that XML may set.</summary>
    public double Min { get; set; } = float.MinValue;

    /// <summary>The maximum value that XML may set.</summary>
    public double Max { get; set; } = float.MaxValue;
}

/// <summary>A one-line description of a script's class or a parameter, which tools show.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Field)]
public sealed class HelpAttribute(string text) : Attribute
{
    /// <summary>The description.</summary>
    public string Text { get; } = text;
}

/// <summary>The animation to name in the event for entering this state. A character's XML overrides it.</summary>
[AttributeUsage(AttributeTargets.Field)]
public sealed class AnimationAttribute(string name) : Attribute
{
    /// <summary>The game's name for the animation.</summary>
    public string Name { get; } = name;
}
