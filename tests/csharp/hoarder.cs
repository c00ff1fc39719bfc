// Keeps one of everything that a save can hold, changes it all at random, and logs it.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using Ebertan;

enum State { Only }

enum Weather { Fair, Rain, Snow }

[Flags]
enum Keys { None = 0, Brass = 1, Iron = 2 }

record Mood(string Name, int Patience);

record struct Visit(Cell Cell, List<double> Times);

class Link
{
    public Link? Next;
    public Hoarder? Owner;
    public int Number { get; set; }
}

sealed class Knot(string colour) : Link
{
    public override string ToString() => colour;
}

abstract class Keeper : Behaviour<State>
{
    int count;

    protected int Count() => count += 2;
}

class Hoarder : Keeper
{
    static readonly Mood Calm = new("calm", 3);
    static readonly Dictionary<string, Mood> Moods = new() { ["cross"] = new("cross", 1), ["calm"] = Calm };
    static readonly Func<int, int>[] Sums = [number => number + 1, number => 2 * number];

    readonly Dictionary<int, string> names = [];
    readonly Dictionary<string, Weather> skies = new(StringComparer.OrdinalIgnoreCase);
    readonly HashSet<Mood> felt = [];
    readonly Queue<Visit> visits = [];
    readonly Stack<char> letters = [];
    readonly int[,] grid = new int[2, 3];
    readonly List<int> left = [], right = [], untouched = [7];
    readonly Func<int, int> half = number => number / 2;

    int count;
    int started;
    (ulong Large, decimal Money, float Odd, sbyte Small, bool Even) numbers;
    Keys keys;
    Mood mood = Calm;
    Func<int, int> sum = Sums[0];
    List<int>? chosen;
    Link? ring;
    object? anything;
    NpcId? friend;
    Sighting? seen;
    Message? note;
    NpcTask? errand;
    Vector2 drift;

    public override void Start(Npc npc) => started = 5;

    public override State Think(Npc npc, State state)
    {
        int roll = (int)(npc.Random(0) * 12);
        int other = (int)(npc.Random(1) * 12);
        bool wasCalm = ReferenceEquals(mood, Calm);
        count = sum(count) % 1000;
        numbers = (ulong.MaxValue - (ulong)roll, numbers.Money + 0.1m, roll / (roll % 2f), -3, roll < 6);
        keys ^= (Keys)(roll % 4);
        mood = Moods[roll < 6 ? "calm" : "cross"];
        sum = Sums[other % 2];
        drift += new Vector2(0.1f, roll);
        Collect(npc, roll, other);
        Tie(roll);
        Remember(npc, roll);

        npc.Log(string.Join(" ", Count(), half(count), numbers, keys, drift, mood, wasCalm));
        npc.Log(Show(names) + Show(skies) + Show(felt) + Show(letters) + Show(grid.Cast<int>()) + Show(left)
                + Show(right) + Show(visits.Select(visit => visit.Cell + Show(visit.Times))));
        return state;
    }

    static string Show<T>(IEnumerable<T> items) => $"[{string.Join(",", items)}]";

    void Collect(Npc npc, int roll, int other)
    {
        if (!names.Remove(roll)) names[roll] = $"żółw {other}";
        if (!felt.Remove(new("odd", other))) felt.Add(new("odd", other));
        skies[roll % 2 == 0 ? "North" : "NORTH"] = (Weather)(other % 3);
        visits.Enqueue(new(new(roll, other), [npc.Time]));
        if (visits.Count > 3) visits.Dequeue();
        letters.Push((char)('a' + roll));
        grid[roll % 2, other % 3] += roll;
        if (chosen != untouched) chosen?.Add(roll);
        chosen = new[] { left, right, untouched }[other % 3];
    }

    void Tie(int roll)
    {
        Link link = roll < 6 ? new Link() : new Knot($"shade {roll}");
        (link.Number, link.Owner, link.Next) = (roll, this, ring?.Next ?? link);
        ring?.Next = link;
        ring = link;
    }

    // Logs what the last think left, and then replaces it.
    void Remember(Npc npc, int roll)
    {
        npc.Log(string.Join(" ", started, ring!.Next, ring.Next!.Number, ring.Next.Owner == this, anything,
                            anything?.GetType(), friend, seen?.Cell, note, Show(errand?.Places ?? [])));
        anything = new object[] { 1L, 2.5f, Weather.Snow, npc.Cell, "text", new int[1] }[roll % 6];
        seen = npc.Seen() is [var first, ..] ? first : null;
        friend = npc.Self;
        note = new Message("note") { About = friend, Value = roll };
        Place here = new(npc.Cell, Heading: roll);
        errand = new NpcTask { Places = roll < 6 ? [here] : [here, new(new(roll, 1))] };
        started = 0;
    }
}
