using System;

namespace Ebertan;

/// <summary>
/// What an NPC does. Each NPC has an object of its own, constructed when it joins and when it respawns, so the
/// fields are its memory. NPCs think on many threads at once, and must share nothing that changes.
/// </summary>
/// <typeparam name="TState">Its states. An NPC starts in the first, unless XML names another.</typeparam>
public abstract class Behaviour<TState> where TState : unmanaged, Enum
{
    /// <summary>Runs once before the first think, when the parameters are set.</summary>
    public virtual void Start(Npc npc) { }

    /// <summary>Decides what the NPC does next.</summary>
    /// <returns>The state that it is in from now on.</returns>
    public abstract TState Think(Npc npc, TState state);
}

/// <summary>
/// Lets XML set this field of a behaviour for each NPC: <c>MaxRange</c> is <c>maxRange="…"</c>. It is a
/// float, double, int, bool, string, <see cref="Cell"/>, <see cref="Point"/> or <see cref="NpcId"/>, nullable
/// or not, or an array of one of those. Its initial value is the default.
/// </summary>
[AttributeUsage(AttributeTargets.Field)]
public sealed class ParameterAttribute : Attribute
{
    /// <summary>The least number that XML may give.</summary>
    public double Min { get; set; } = float.MinValue;

    /// <summary>The greatest number that XML may give.</summary>
    public double Max { get; set; } = float.MaxValue;
}

/// <summary>A line about a script's class or a parameter, for tools to show.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Field)]
public sealed class HelpAttribute(string text) : Attribute
{
    /// <summary>The line.</summary>
    public string Text { get; } = text;
}

/// <summary>The animation that the event of entering this state names. A character's XML wins.</summary>
[AttributeUsage(AttributeTargets.Field)]
public sealed class AnimationAttribute(string name) : Attribute
{
    /// <summary>The game's name for it.</summary>
    public string Name { get; } = name;
}
