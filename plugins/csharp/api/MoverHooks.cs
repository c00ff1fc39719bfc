namespace Ebertan;

/// <summary>Code that a mover can name in XML. Both hooks must depend only on their arguments.</summary>
public abstract class MoverHooks
{
    /// <summary>
    /// Returns the cost of an open cell. It runs at load and when the cell is edited, never during a path
    /// search.
    /// </summary>
    /// <returns>From 0.01 to 1,000, or <see cref="float.PositiveInfinity"/> for impassable.</returns>
    public virtual float Cost(Ground ground) => ground.Cost;

    /// <summary>Runs just before an NPC takes a step.</summary>
    public virtual void Travel(ref Step step) { }
}

/// <summary>One step of a path.</summary>
/// <param name="Npc">The NPC that takes the step.</param>
/// <param name="From">The cell that it leaves.</param>
/// <param name="To">The cell that it enters.</param>
/// <param name="Kind">The terrain of the cell that it enters.</param>
/// <param name="Cost">The mover's cost for that cell.</param>
/// <param name="Rise">The change in height, in world units; negative going down.</param>
/// <param name="Pace">Whether it walks or runs.</param>
public record struct Step(NpcId Npc, Cell From, Cell To, string Kind, float Cost, float Rise, Pace Pace)
{
    /// <summary>
    /// Cells per second, above 0. It starts as the character's speed, and the hook may change it.
    /// </summary>
    public float Speed { get; set; }

    /// <summary>An animation name that the hook may set. The game receives it in the move event.</summary>
    public string? Animation { get; set; }
}
