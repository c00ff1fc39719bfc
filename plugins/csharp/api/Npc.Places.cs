using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Ebertan.Bridge;

namespace Ebertan;

/// <summary>Measures each candidate place, drops those that are out of bounds, and scores the rest.</summary>
/// <param name="Measure">What to measure.</param>
/// <param name="Of">Who to measure against.</param>
/// <param name="Weight">The score for each unit of the value.</param>
/// <param name="Min">A candidate with a lower value is dropped.</param>
/// <param name="Max">A candidate with a higher value is dropped.</param>
/// <param name="Ideal">If set, the score falls by the weight for each unit away from this value.</param>
/// <param name="Enough">If set, any higher value scores the same as this one.</param>
public readonly record struct PlaceCriterion(
    PlaceMeasure Measure, PlaceOf Of = PlaceOf.Self, float Weight = 0, float? Min = null, float? Max = null,
    float? Ideal = null, float? Enough = null);

/// <summary>A query built in code: the equivalent of a file in <c>queries</c>.</summary>
/// <param name="Layout">How the candidate places are arranged.</param>
/// <param name="Radius">A candidate's maximum distance from the centre, in cells.</param>
/// <param name="Criteria">Up to 16 criteria.</param>
/// <param name="Around">The centre: the NPC, or the subject.</param>
/// <param name="Inner">A candidate's minimum distance from the centre, in cells.</param>
/// <param name="Spacing">Cells between candidates.</param>
/// <param name="Apart">The answer's minimum distance from places that other NPCs hold, in cells.</param>
/// <param name="Tag">The tag that candidate objects must have.</param>
public sealed record PlaceQuery(
    PlaceLayout Layout, float Radius, IReadOnlyList<PlaceCriterion> Criteria, PlaceOf Around = PlaceOf.Self,
    float Inner = 0, float Spacing = 1, float Apart = 1, string? Tag = null);

/// <summary>The result of a search for a place. The other values are 0 unless a place was found.</summary>
/// <param name="Asking">Whether the search is waiting, has found a place, or has failed.</param>
/// <param name="Cell">The best place.</param>
/// <param name="Position">The best place, as a point.</param>
/// <param name="Score">The place's score.</param>
/// <param name="PathCost">The cost of the path there; 0 unless the query measures it.</param>
public readonly record struct PlaceAnswer(Asking Asking, Cell Cell, Point Position, float Score, float PathCost);

// Asking for a place.
public readonly unsafe ref partial struct Npc
{
    /// <summary>
    /// Asks for the best place, using a file in <c>queries</c>. The answer arrives in a later think.
    /// </summary>
    public void AskPlace(string query, Point subject) =>
        Refusal.Check(Host->ask_place(Host, senses, Services.Scratch().Write(query, null, subject)));

    /// <summary>
    /// Asks for the best place, using a query built in code. The answer arrives in a later think.
    /// </summary>
    public void AskPlace(PlaceQuery query, Point subject) =>
        Refusal.Check(Host->ask_place(Host, senses, Services.Scratch().Write(null, query, subject)));

    /// <summary>
    /// The progress or the result of the NPC's last search for a place; null if it has not asked.
    /// </summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public PlaceAnswer? GetPlaceAnswer()
    {
        ebt_place_answer answer = new() { size = (uint)sizeof(ebt_place_answer) };
        return Host->place_answer(Host, senses, &answer) == (uint)Asking.None
            ? null
            : new(answer.asking, answer.cell, answer.position, answer.score, answer.path_cost);
    }
}
