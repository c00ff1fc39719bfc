namespace Ebertan;

/// <summary>Code that a mover can name in XML. Both hooks must depend on their arguments alone.</summary>
public abstract class MoverHooks
{
    /// <summary>Prices an open cell: at load, and again when it is edited; never in a search.</summary>
    /// <returns>From 0.01 to 1,000, or <see cref="float.PositiveInfinity"/> for impassable.</returns>
    public virtual float Cost(Ground ground) => ground.Cost;

    /// <summary>Runs as an NPC is about to take a step.</summary>
    public virtual void Travel(ref Step step) { }
}

/// <summary>One step of a path.</summary>
/// <param name="Npc">Who takes it.</param>
/// <param name="From">The cell that it leaves.</param>
/// <param name="To">The cell that it enters.</param>
/// <param name="Kind">The terrain there.</param>
/// <param name="Cost">The mover's cost there.</param>
/// <param name="Rise">In world units; negative going down.</param>
/// <param name="Pace">Whether it walks or runs.</param>
public record struct Step(NpcId Npc, Cell From, Cell To, string Kind, float Cost, float Rise, Pace Pace)
{
    /// <summary>The hook may set it: cells a second, above 0. At first the character's own.</summary>
    public float Speed { get; set; }

    /// <summary>The hook may set it: a name that reaches the game in the move event.</summary>
    public string? Animation { get; set; }
}
