using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Ebertan.Bridge;

namespace Ebertan;

/// <summary>Drops the candidates whose measure is out of bounds, and scores the others.</summary>
/// <param name="Measure">What it measures.</param>
/// <param name="Of">Whom it measures by.</param>
/// <param name="Weight">The score for each unit of the value.</param>
/// <param name="Min">A lower value drops the candidate.</param>
/// <param name="Max">So does a higher one.</param>
/// <param name="Ideal">Each unit away from this value loses the weight.</param>
/// <param name="Enough">A higher value scores as this one.</param>
public readonly record struct PlaceCriterion(
    PlaceMeasure Measure, PlaceOf Of = PlaceOf.Self, float Weight = 0, float? Min = null, float? Max = null,
    float? Ideal = null, float? Enough = null);

/// <summary>What a file in <c>queries</c> says, made in code.</summary>
/// <param name="Layout">Where its candidates lie.</param>
/// <param name="Radius">The most cells from the middle.</param>
/// <param name="Criteria">Up to 16.</param>
/// <param name="Around">The middle: the NPC, or the subject.</param>
/// <param name="Inner">The fewest cells from the middle.</param>
/// <param name="Spacing">Cells between candidates.</param>
/// <param name="Apart">The fewest cells from the answer to a place that another NPC holds.</param>
/// <param name="Tag">That the objects have.</param>
public sealed record PlaceQuery(
    PlaceLayout Layout, float Radius, IReadOnlyList<PlaceCriterion> Criteria, PlaceOf Around = PlaceOf.Self,
    float Inner = 0, float Spacing = 1, float Apart = 1, string? Tag = null);

/// <summary>How a question for a place stands. The rest is 0 unless one was found.</summary>
/// <param name="Asking">Whether it waits, or has found one.</param>
/// <param name="Cell">The best place.</param>
/// <param name="Position">Likewise, as a point.</param>
/// <param name="Score">Its score.</param>
/// <param name="PathCost">0 unless the query measures it.</param>
public readonly record struct PlaceAnswer(Asking Asking, Cell Cell, Point Position, float Score, float PathCost);

// Asking for a place.
public readonly unsafe ref partial struct Npc
{
    /// <summary>Asks for the best place by a file in <c>queries</c>. The answer comes at a later think.</summary>
    public void AskPlace(string query, Point subject) =>
        Refusal.Check(Host->ask_place(Host, senses, Services.Scratch().Write(query, null, subject)));

    /// <summary>Likewise, by a query that is made in code.</summary>
    public void AskPlace(PlaceQuery query, Point subject) =>
        Refusal.Check(Host->ask_place(Host, senses, Services.Scratch().Write(null, query, subject)));

    /// <summary>How its last question for a place stands, if it has asked.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public PlaceAnswer? GetPlaceAnswer()
    {
        ebt_place_answer answer = new() { size = (uint)sizeof(ebt_place_answer) };
        return Host->place_answer(Host, senses, &answer) == (uint)Asking.None
            ? null
            : new(answer.asking, answer.cell, answer.position, answer.score, answer.path_cost);
    }
}
